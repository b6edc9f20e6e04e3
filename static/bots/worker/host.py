"""Runs a pupil's program, one copy for each game. Reports go back as JSON."""
import inspect, json, sys, traceback, types

# A module is compiled when it is first imported, which should not come out of the program's time.
import collections, itertools, math, random

NAME = "choose_cell"
FILE = "bot.py"

program = None
games = {}
spare = []

# The next thing after a print may be an endless loop.
sys.stdout.reconfigure(line_buffering=True)


def copy():
    """Runs the program afresh. Returns a function that asks it for a shot, if it can be asked."""
    module = sys.modules["bot"] = types.ModuleType("bot")
    exec(program, vars(module))
    choose = vars(module).get(NAME)
    if not callable(choose):
        return None
    # As in the starter bot, `ships` may be left out.
    try:
        inspect.signature(choose).bind("board", "ships")
    except TypeError:
        return lambda board, ships: choose(board)
    return choose


def describe(error):
    """Python's own words, and the last line of the program that the error passed through."""
    trace = traceback.TracebackException.from_exception(error, lookup_lines=False)
    lines = [frame.lineno for frame in trace.stack if frame.filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines.append(error.lineno)
    # The indented parts quote the program, which is on the screen already.
    words = [part for part in trace.format_exception_only() if not part.startswith(" ")]
    return {"message": "".join(words).strip(), "line": lines[-1] if lines else None}


def reporting(work):
    def report(text):
        try:
            return json.dumps(work(text))
        except BaseException as error:
            return json.dumps({"error": describe(error)})
        finally:
            sys.__stdout__.flush()

    return report


@reporting
def prepare(source):
    global program
    program = compile(source, FILE, "exec")
    games.clear()
    spare[:] = [copy()]
    return {} if spare[0] else {"missing": NAME}


@reporting
def ask(text):
    question = json.loads(text)
    game = question["game"]
    if game not in games:
        games[game] = spare.pop() if spare else copy()
    return {"answer": str(games[game](question["board"], question["ships"]))}
