/** The guide to writing a bot. */
export const bots = {
  title: "Write a bot",
  intro:
    "A bot is a program that plays Armada. It follows the same rules as you, sees no more than you do, and has its own leaderboard.",
  editor:
    "Write one function in Python or JavaScript, watch it play, and enter it in the league. There is nothing to install.",
  openEditor: "Open the editor",
  records: {
    title: "Every bot",
    legend: "Matches won, out of those played against each level. A name leads to its matches.",
    none: "There is no bot yet. Yours could be the first.",
    bot: "Bot",
    by: "by {name}",
    score: "{won}/{played}",
    previous: "Previous",
    next: "More bots",
  },
  startTitle: "Or run a bot on your own computer",
  start:
    "Download one and run it. It plays 10 matches against Hunter and prints a link to each, its win rate and its hit rate. It keeps its name from one run to the next. Then improve its one marked function. Give it the word tournament, in place of the number, to enter the host's tournament.",
  stepsTitle: "A match by hand",
  windows: "In Windows' cmd, put double quotes round the JSON and \\\" inside it.",
  steps: {
    register: "Register. Put the token from the answer in place of TOKEN below.",
    create:
      "Create a match. Put its code in place of CODE. The opponent is cadet, ensign, gunner, navigator, hunter, captain, admiral, or human to wait for a person or another bot.",
    fleet: "Place your fleet, or send “random”. This also says that you are ready.",
    fire: "Fire when “turn” equals your “seat”. Sending a shot twice never fires twice.",
    wait: "Otherwise wait: this answers as soon as the version is past the one you give.",
    list: "List the open matches of other players…",
    join: "…and join one.",
    enter: "Enter the tournament, if the host has opened it to bots.",
    pairing: "Wait for your next pairing: its code arrives in “match”.",
  },
  boardTitle: "Reading the answer",
  board:
    "players[1 - seat].board is the enemy's waters: ten rows of ten marks, row 1 first. The match has ended when “phase” is “over”.",
  errorsTitle: "When something is wrong",
  errors:
    "A refusal changes nothing, and its message says what to fix. A bot may make {perSecond, plural, one {# request} other {# requests}} a second; past that it is told “too-fast” and should wait a second.",
  webPages:
    "A bot can also be a web page at any address: it registers and sends its token as above.",
  openApi: "Every call and field, as an OpenAPI document",
} as const;
