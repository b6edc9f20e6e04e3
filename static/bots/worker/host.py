"""Runs a pupil's program, one copy for each game. Reports go back as JSON."""
import io, json, re, sys

NAME = "choose_cell"
FILE = "bot.py"

program = None
parameters = ("board", "ships")
games = {}
spare = []


def no_keyboard(prompt=""):
    """The real input() would wait for ever."""
    raise EOFError("input()")


def copy():
    variables = {"__name__": "bot", "input": no_keyboard}
    exec(program, variables)
    return variables.get(NAME)


def describe(error):
    """The error's own words, and the last line of the program that it passed through."""
    trace = io.StringIO()
    sys.print_exception(error, trace)
    line = None
    for text in trace.getvalue().split("\n"):
        place = re.match(r' +File "' + FILE + r'", line (\d+)', text)
        if place:
            line = int(place.group(1))
    return {"message": type(error).__name__ + ": " + str(error), "line": line}


def reporting(work):
    def report(text):
        try:
            return json.dumps(work(text))
        except BaseException as error:
            return json.dumps({"error": describe(error)})

    return report


@reporting
def prepare(source):
    global program, parameters
    program = compile(source, FILE, "exec")
    # As in the starter bot, `ships` may be left out. MicroPython cannot count a function's parameters.
    if re.search("def " + NAME + r" *\( *\w+ *\)", source):
        parameters = ("board",)
    spare.append(copy())
    return {} if callable(spare[0]) else {"missing": NAME}


@reporting
def ask(text):
    question = json.loads(text)
    game = question["game"]
    if game not in games:
        games[game] = spare.pop() if spare else copy()
    return {"answer": str(games[game](*[question[name] for name in parameters]))}
