"""An Armada bot. Run it with:  python starter.py [matches] [level] [sea|classic]
or, to enter the host's tournament:  python starter.py tournament"""
import http.client, json, pathlib, random, sys, time, urllib.error, urllib.request

API = "http://127.0.0.1:1234/api/v1"
NAME = "Python"  # Give your bot a name. If it is taken, a number is added.


def choose_cell(board):
    """IMPROVE ME. board[row][column] is  . unknown   o miss   - known water   x hit   # sunk"""
    unknown = [(row, column) for row in range(10) for column in range(10)
               if board[row][column] == "."]
    row, column = random.choice(unknown)  # First idea: if there is an x, fire next to it.
    return "ABCDEFGHIJ"[column] + str(row + 1)


SITE = API[:-len("/api/v1")]
SAVED = pathlib.Path(__file__).with_suffix(".token.json")  # Whoever has this file can be your bot.
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # the server is on the LAN


def send(path, body, token):
    """Returns the server's answer, or None if there is none just now."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Content-Type": "application/json", "Authorization": "Bearer " + token}
    try:
        try:
            answer = opener.open(urllib.request.Request(API + path, data, headers), timeout=40)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            return json.load(answer) if answer.code < 500 else None
    except (OSError, ValueError, http.client.HTTPException):
        return None


def call(path, body=None, token="", expected=(), if_lost=None):
    """Keeps trying until the server answers. A refusal ends the program, unless it is expected."""
    answer = send(path, body, token)
    if answer is None:
        print(f"No answer from {SITE}. Waiting for it; Ctrl+C stops.", flush=True)
    while answer is None or answer.get("error") in ("too-fast", "too-many-players"):
        if answer is None and if_lost:  # A shot may have landed all the same: look, do not repeat.
            path, body = if_lost, None
        time.sleep(1)
        answer = send(path, body, token)
    if "error" in answer and answer["error"] not in expected:
        sys.exit(answer["message"])
    return answer


def sign_in():
    """Returns the token of the last run. Only if the server does not know it, registers anew."""
    try:
        bots = json.loads(SAVED.read_text())
    except (OSError, ValueError):
        bots = {}
    bot = bots.get(NAME, {"name": NAME, "token": ""})
    if "error" not in call("/me", token=bot["token"], expected=["bad-token"]):
        return bot["token"]
    bot = call("/players", {"name": bot["name"]}, expected=["name-taken"])
    while "error" in bot:
        name = f"{NAME[:19]} {random.randrange(10_000)}"
        bot = call("/players", {"name": name}, expected=["name-taken"])
    try:
        SAVED.write_text(json.dumps({**bots, NAME: bot}))
    except OSError:
        print(f"Cannot write {SAVED}, so the next run will be a new bot.")
    return bot["token"]


def play(code, token):
    """Plays one match, from wherever it stands. Returns whether we won, and our shots."""
    path = "/matches/" + code
    print(SITE + path, flush=True)
    match = call(path, token=token)
    me = match["seat"]
    while match["phase"] != "over":
        if not match["players"][me]["ready"]:
            match = call(path + "/fleet", {"fleet": "random"}, token, ["match-over"], path)
        elif match["turn"] == me:
            cell = choose_cell(match["players"][1 - me]["board"])
            match = call(path + "/shots", {"cell": cell}, token, ["match-over"], path)
        else:
            match = call(f"{path}?after={match['version']}", token=token)  # waits for a change
        if "error" in match:  # The bell has rung, or the opponent has left.
            match = call(path, token=token)
    return match["winner"] == me, [shot for shot in match["shots"] if shot["seat"] == me]


def play_level(level, rules, token):
    return play(call("/matches", {"opponent": level, "rules": rules}, token)["code"], token)


def play_tournament(token):
    """Waits for a tournament, and plays every match that it gives us."""
    print("Waiting for a tournament. Ctrl+C stops.", flush=True)
    while "error" in call("/tournament/join", {}, token, ["no-tournament"]):
        time.sleep(2)
    results = []
    while True:
        tournament = call("/tournament?wait", token=token)
        if tournament["match"]:
            results.append(play(tournament["match"], token))
        elif tournament["running"] and tournament["status"] == "absent":
            call("/tournament/join", {}, token, ["no-tournament"])
        elif not tournament["running"] or tournament["status"] != "playing":
            return results


def report(results, where):
    """Not the misses: a better bot lasts longer before it loses, and so may miss more often."""
    wins = sum(won for won, _ in results)
    shots = [shot for _, fired in results for shot in fired]
    hits = sum(shot["result"] != "miss" for shot in shots)
    print(f"{len(results)} matches {where}: win rate {wins / max(len(results), 1):.0%}, "
          f"hit rate {hits / max(len(shots), 1):.0%}")


given = [word.lower() for word in sys.argv[1:4]]
count, level, rules = given + ["10", "hunter", "sea"][len(given):]
if count != "tournament" and (not count.isdecimal() or int(count) == 0):
    sys.exit(f'"{count}" is not a number of matches. Try:  python starter.py 10 hunter')
token = sign_in()
bot = call("/me", token=token)
print(f"Playing as {bot['name']}. Every bot's record is at {SITE}/bots", flush=True)
for left_over in bot["matches"][:-10]:  # Stopped runs leave matches behind, and 20 is the limit.
    call(f"/matches/{left_over['code']}/resign", {}, token, expected=["match-over"])
if count == "tournament":
    report(play_tournament(token), "in the tournament")
else:
    report([play_level(level, rules, token) for _ in range(int(count))], f"against {level}")
