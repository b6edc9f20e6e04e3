/** Why something was not done. `{detail}` is the value at fault, or the limit. */
export const refusals = {
  "bad-cell":
    "“{detail}” is not a cell on this board. Give a column's letter and a row's number, like B5.",
  "bad-point": "“{detail}” is not a point. Type x, a comma, and then y, like 3, 2.",
  "x-off-board": "{detail} is off the board. x comes first: find it along the bottom edge.",
  "y-off-board": "{detail} is off the board. y comes second: find it up the left edge.",
  "no-centre":
    "Four quadrants need a centre cell, and {detail} × {detail} has none. Choose the Mini rules, or a board of 7 or 9.",
  "bad-ship":
    "“{detail}” is not a ship. Give two ends in one row or column, like A1-D1, or one cell.",
  "wrong-ships": "Those ship lengths are not the fleet that these rules need: {detail}.",
  "off-board": "The ship at {detail} would be off the board.",
  overlapping: "The ship at {detail} would overlap another.",
  touching: "The ship at {detail} would touch another. Leave a gap, even at the corners.",
  "bad-volley":
    "This turn takes exactly {detail, select, 1 {one cell} other {{detail} different cells}}, no more and no fewer.",
  "bad-size": "“{detail}” will not do as a board. Give a side from 6 to 10, like 8.",
  "bad-ship-count": "A fleet has 1 to 10 ships, and that one has {detail}.",
  "bad-ship-length":
    "“{detail}” is not a ship's length. Give 1 to 5 for each ship, like 4, 3, 2, 2.",
  "board-too-small":
    "That fleet does not fit well on that board. Choose a board of {detail} × {detail}, or fewer or shorter ships.",
  "fleet-too-large": "That fleet is too large for any board. On this one, try the ships {detail}.",
  "bad-opponent":
    "“{detail}” is not an opponent. Choose human, cadet, ensign, gunner, navigator, hunter, captain or admiral; in a browser, also device.",
  "own-name":
    "That is your own name. To play at one screen, choose Two at one screen in the lobby.",
  "bad-rules": "“{detail}” is not a rule set. Choose sea, classic, quick, salvo or arsenal.",
  "bad-clock": "“{detail}” will not do as a clock. Give whole seconds up to 600, like 30.",
  "clock-required": "A tournament needs a clock, or it could not end by the bell.",
  "bad-version":
    "“{detail}” is not a version. Send the whole number that you last received, like 14.",
  "bad-field": "That choice is not on offer: {detail}.",
  "bad-body": "The request arrived cut short or garbled. Send it again.",
  "bad-time":
    "“{detail}” will not do. Give 1 to 720 minutes, or a time within 12 hours, like 10:45.",
  "name-empty": "Type a name first, like Sari.",
  "name-too-long": "That name is too long. Use at most {detail} letters.",
  "text-empty": "Type a message first.",
  "text-too-long": "That message is too long. Use at most {detail} letters.",
  "wrong-code": "That name and code do not match, or the code has run out. Ask for a new one.",
  "password-too-short": "That is too short. Use at least {detail} characters.",
  "password-too-long": "That is too long. Use at most {detail} characters.",
  "wrong-password": "That is not the password.",
  "no-host-password": "No password has been set. Use the code from the server's window.",
  "lesson-code-needed": "A class is on. Type the lesson code first: your teacher has it.",
  "wrong-lesson-code": "That is not the code of this lesson. Check it, or ask your teacher.",
  "wrong-name-or-pin": "That name and PIN do not match. Check them, or use the lesson code.",
  "guest-password-needed":
    "“{detail}” is kept with a PIN or password. Type it, or choose another name.",
  "wrong-guest-password": "That is not the PIN or password for {detail}.",
  "not-a-guest": "Your name is on the class list, so it is kept for you already.",
  "too-many-guesses": "Too many wrong tries. Wait {detail} s, and then try again.",
  "wrong-host-code":
    "That code is wrong or has run out. Type h and Enter in the server's window for a new one.",
  "not-confirmed": "Nothing was changed. To go ahead, confirm with “{detail}”.",
  "list-empty": "No names were found in that list. Paste one pupil on each line.",
  "list-garbled":
    "Some letters of that list were lost (�). Open it in its own program, and copy it from there.",
  "list-unclear": "It is unclear which column has the names. Choose one as “column”: {detail}",
  "list-doubtful":
    "It is unclear which pupil of the class “{detail}” is. Check the list, and choose.",
  "listing-too-long": "A name may have 60 letters and a number 30. Shorten line {detail}",
  "too-many-pupils": "A class may have at most {detail} pupils.",
  "questions-none":
    "No questions were found. Paste a table with headings, two columns, or numbered questions.",
  "questions-format":
    "That text is in the {detail} format, which Armada does not read. Paste a table, two columns, or numbered questions.",
  "questions-garbled":
    "Some letters of those questions were lost (�). Open them in their own program, and copy them from there.",
  "too-many-questions": "A set may have at most {detail} questions. Paste them as two sets.",
  "questions-too-large": "Those questions are larger than {detail} KB. Paste them as two sets.",
  "which-pupil": "More than one pupil is called “{detail}”. Pick yours from the list.",
  "bad-crew": "A crew is two or three different pupils.",
  "name-look-alike": "That looks too much like “{detail}”, which is taken. Choose another name.",
  "name-taken": "Someone is already called “{detail}”. Try adding a letter or a number.",
  "name-reserved": "“{detail}” is the computer's name. Choose another.",
  "name-banned": "The host does not allow that name. Choose another.",
  "name-fixed": "This name was set by the host, and cannot be changed here.",
  "name-in-use":
    "{detail} is signed in on another PC. If that is your name, ask the host to free it.",
  "no-class": "The host has not started a class.",
  "class-name-taken":
    "There is already a class called “{detail}”, perhaps in the archive. Choose another name, or rename that one first.",
  "arcade-shut": "The host has shut the arcade. Your games are saved.",
  "not-for-bots":
    "Bots from the editor can play only Sea battle and Classic. Choose one of these for a tournament of bots.",
  "class-archived": "That class is archived. Bring it back first.",
  frozen: "The host has frozen the room. Eyes to the front!",
  "seat-taken": "This match has no seat for you, but you can watch it.",
  "already-joined": "Someone has just joined, so the match can no longer be cancelled.",
  "clock-running": "Your clock is running in match {detail}. Finish that one first.",
  "opponent-busy": "That player is in another match now. Try again when it has ended.",
  "came-late": "That click arrived too late because the connection was lost, so nothing happened.",
  "page-outdated": "This page is out of date. Load it again.",
  "fleet-locked": "Your fleet is ready and can no longer change.",
  "fleet-incomplete": "Place all of your ships first, or press Random.",
  "none-left": "No such ship is left to place. Click one on the board to pick it up.",
  "no-ship-there": "There is no ship at {detail}.",
  "no-completion": "The other ships no longer fit. Move a ship, or press Clear.",
  "no-last-fleet": "Your last fleet is on offer only against the computer, after one match.",
  "not-your-turn": "It is not your turn yet.",
  "stale-turn": "That shot was aimed during an earlier turn. Look at the board and fire again.",
  "already-fired": "You have already fired at {detail}. Choose another cell.",
  "known-water": "{detail} is known water: it must be empty. Choose another cell.",
  "swapped-point": "{detail} is already known. Did you swap x and y? First go across, then up.",
  "not-loaded": "You have no shell. Answer a question to load the guns.",
  "no-question": "There is no question to answer in this match now.",
  "stale-question": "That question has gone, so your answer was not counted. Here is the next one.",
  "read-the-answer": "Read the right answer first. The next question comes in a moment.",
  "answers-undecided": "Which answer is right for “{detail}”? Give it, or leave the question out.",
  "answer-empty": "Type an answer first.",
  "answer-too-long": "An answer can have at most {detail} letters.",
  "no-such-answer": "That is not among this lesson's wrong answers any more.",
  "no-such-set": "There is no such set of questions. It may have been deleted.",
  "set-built-in": "A built-in set stays as it is. Make a copy, and change that.",
  "too-many-sets": "There is room for {detail} sets of questions. Delete one first.",
  "no-weapon": "You have no {detail} to use in this match.",
  "nothing-in-reach":
    "From {detail} it would reach only cells that are already known. Aim elsewhere.",
  "nothing-marked": "Nothing is marked yet. Choose a cell in the enemy's waters first.",
  "hand-over": "Pass the screen on first. The next player then presses the button with their name.",
  "no-hand-over": "The screen is already with the player whose move it is.",
  "not-invited": "Only the player who was asked can decline.",
  "no-next-level": "The next level is on offer after a win against the one below it.",
  "unknown-rules":
    "This tournament is under the rules “{detail}”. If your bot knows them, add ?rules=all to the address.",
  "match-over": "This match is over.",
  "match-running": "This match has not ended yet.",
  "cannot-claim":
    "You can claim the win once your opponent has been gone for two minutes, unless the match is waiting for them.",
  "no-coach": "The coach helps only against the computer, outside tournaments.",
  "no-rematch": "A rematch is not possible here. Start a new match from the lobby.",
  "chat-closed": "Chat is closed at the moment.",
  "phrases-only": "The host allows only the ready-made phrases.",
  muted: "The host has muted you.",
  "no-tournament": "No tournament is running.",
  "tournament-running": "A tournament is already running. End it first.",
  "before-bell": "A play-off comes after the bell. End the tournament first.",
  "too-few-present":
    "Only {detail} of the tournament's players are here. Choose a smaller play-off.",
  "no-playoff": "There is no such play-off match.",
  "playoff-running": "This tournament has a play-off. Let it finish, or call it off.",
  "playoff-result": "A play-off match needs a winner. Order a replay instead.",

  "tie-at-cut": "Some players are level at the cut. Choose {detail} of them.",

  "player-left": "One of the two players has left, so this match cannot be played again.",

  "lesson-on":
    "This lesson has not ended. End it first, by pressing its class and then “End the lesson”.",

  "no-such-lesson": "There is no such lesson.",

  "bad-target":
    "{detail, select, missing {Say whose board you fire at.} self {You cannot fire at your own board.} mate {You cannot fire at your own team.} sunk {That fleet has gone.} again {You fired at that rival last turn, and no ship is burning there. Choose another.} other {There is no such seat in this match.}}",

  "bad-seats": "“{detail}” will not do. A match has 2 to 6 seats.",

  "odd-teams": "Teams need 4 or 6 captains, not {detail}.",

  "too-few-seated": "A melee needs three captains, and has {detail}.",

  "table-full": "Every seat in this melee is taken.",

  "not-a-melee": "This is a match of two, not a melee.",

  "not-creator": "Only the player who opened this melee can do that.",

  "melees-running": "The melees are still being played. Ring their bell first.",

  "no-melees": "No melees that you dealt are being played.",

  "nobody-present": "Nobody is here to be dealt in.",
  "no-result": "Match “{detail}” has no result.",
  "not-for-wall": "Only a public match that is being played can go on the wall.",
  "not-eligible": "The host has not opened this tournament to your kind of player.",
  "unreadable-match": "The record of match {detail} is damaged. Other matches are not affected.",
  "game-over": "This game has ended. Press New game.",
  sailing: "Wait until the boat has arrived.",
  "out-of-reach": "The boat is at the other bank. Cross first.",
  "boat-full": "The boat has room for only one. Unload it first.",
  "not-named": "Choose a name on the first page, then try again.",
  "not-seated": "You are not playing in this match.",
  "not-host": "Only the host may do this. If you are the host, sign in at /host.",
  "link-used": "This link is used up. Type h and Enter in the server's window for a new one.",
  "foreign-origin":
    "That request came from another site ({detail}), so it was refused. If Armada is behind a proxy, the proxy must pass on Host or set X-Forwarded-Host.",
  prefetched: "The browser fetched this link ahead of time. Load it again to use it.",
  "admissions-closed": "The host has closed the room to new players.",
  "not-on-list": "“{detail}” is not on the class list. Pick your name, or ask the host.",
  "pin-needed": "Type the PIN for {detail}.",
  "wrong-pin": "That is not the PIN for {detail}.",
  removed: "The host has removed you from the room. Ask to be let back in.",
  "no-such-match": "No match has the code “{detail}”. Check it and try again.",
  "no-such-player": "There is no such player.",
  "which-rival": "More than one pupil is called “{detail}”. Pick the one you mean from the list.",
  "no-such-name":
    "Nobody here is called “{detail}”. Check the spelling, or pick a name from the list.",
  "no-such-page": "There is nothing at {detail}.",
  "no-such-class": "There is no such class.",
  "no-such-tournament": "There is no tournament “{detail}”.",
  "bad-json": `The body must be a JSON object, like '{'"cell": "B7"'}', but it was: {detail}`,
  "bad-token":
    "“{detail}” is not a bot's token. Get one from POST /api/v1/players and send the header Authorization: Bearer TOKEN.",
  "wrong-method": "That method does not work at this address. Use {detail}.",
  "no-backup-chosen": "Choose a backup first.",
  "no-such-backup": "There is no backup “{detail}”. If you uploaded it, upload it again.",
  "backup-foreign": "That file is not a backup of Armada. Nothing was changed.",
  "backup-damaged": "That backup is damaged. Nothing was changed. Try another one.",
  "backup-newer": "That backup comes from a newer Armada. Nothing was changed. Upgrade to open it.",
  "backup-too-large": "That file is too large: the limit is {detail} GB. Nothing was changed.",
  "no-such-place": "Armada's PC has no drive or folder “{detail}”. Type its whole path.",
  "network-share":
    "“{detail}” is on the network, where pupils could read it. Choose a stick or a disk.",
  "place-has-data":
    "“{detail}” has its own “Armada data”, which was left as it is. Choose another place.",
  "disk-refused": "The disk refused ({detail}). Nothing was changed.",
  "body-too-large": "That was too much to send. The limit is {detail} bytes.",
  "list-too-large":
    "That list is larger than {detail} KB. Paste only the columns with names and numbers.",
  "too-fast": "Too many requests. Wait a few seconds and try again.",
  "too-many-matches": "You already have {detail} matches going. Finish or leave one first.",
  "too-many-challenges":
    "You have asked that player three times in vain. Try again in {detail} min.",
  "too-many-sockets": "You already have {detail} pages open. Close some.",
  "too-many-players": "Too many new players at once. Wait a few seconds and try again.",
  "too-many-host-codes":
    "Too many wrong codes. Type h and Enter in the server's window for a new one, or use the link.",
  "too-many-pins": "Too many wrong PINs for {detail}. Ask the host for a new one.",
  "not-saved": "The server could not save that, so nothing happened. Its disk may be full.",
} as const;
