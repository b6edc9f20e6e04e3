"""An Armada bot. Run it with:  python starter.py [matches] [level] [sea|classic]"""
import json, random, sys, time, urllib.error, urllib.request

API = "http://127.0.0.1:1234/api/v1"
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # the server is on the LAN


def choose_cell(board):
    """IMPROVE ME. board[row][column] is  . unknown   o miss   - known water   x hit   # sunk"""
    unknown = [(row, column) for row in range(10) for column in range(10)
               if board[row][column] == "."]
    row, column = random.choice(unknown)  # First idea: if there is an x, fire next to it.
    return "ABCDEFGHIJ"[column] + str(row + 1)


def call(path, body=None, token=""):
    data = None if body is None else json.dumps(body).encode()
    headers = {"Content-Type": "application/json", "Authorization": "Bearer " + token}
    try:
        with opener.open(urllib.request.Request(API + path, data, headers)) as answer:
            return json.load(answer)
    except urllib.error.HTTPError as error:
        refusal = json.load(error)
        if refusal["error"] != "too-fast":
            sys.exit(refusal["message"])
        time.sleep(1)
        return call(path, body, token)
    except urllib.error.URLError as error:
        sys.exit(f"Cannot reach {API}: {error.reason}")


def play(level, rules, token):
    """Plays one match. Returns whether we won, and how often we missed."""
    match = call("/matches", {"opponent": level, "rules": rules}, token)
    path, me = "/matches/" + match["code"], match["seat"]
    match = call(path + "/fleet", {"fleet": "random"}, token)
    while match["phase"] != "over":
        if match["turn"] == me:
            cell = choose_cell(match["players"][1 - me]["board"])
            match = call(path + "/shots", {"cell": cell}, token)
        else:
            match = call(f"{path}?after={match['version']}", token=token)  # waits for a change
    misses = sum(shot["seat"] == me and shot["result"] == "miss" for shot in match["shots"])
    return match["winner"] == me, misses


given = sys.argv[1:4]
count, level, rules = given + ["10", "hunter", "sea"][len(given):]
token = call("/players", {"name": f"Python {random.randrange(1_000_000)}"})["token"]
wins, misses = zip(*[play(level, rules, token) for _ in range(int(count))])
print(f"{count} matches against {level}: win rate {sum(wins) / len(wins):.0%}, "
      f"mean misses {sum(misses) / len(misses):.1f}")
