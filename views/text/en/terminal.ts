/** What Armada's own window says. */
export const terminal = {
  usage: `Armada: Battleship for a room full of computers.

Usage: armada [flags]      (from a clone: deno task serve [flags])

With no flags it opens the room's Armada in a browser, or else starts one.

  --serve           serve, and search for nothing (every flag but --join implies it)
  --join            only find a running Armada and open it
  --set-password    read a new host's password from standard input, store it and exit
  --port NUMBER     the port to listen on (default {port}; 0 takes any free one)
  --host ADDRESS    listen on this address only (default: all interfaces)
  --address NAME    the address or name to give out (default: the likeliest adapter's)
  --data FOLDER     where to keep the database (default: your user's data folder)
  --ai-delay MS     the computer's pause before each shot (default {delay}; 0 for none)
  --no-rate-limit   lift the limits on rates and counts, for benchmarks and bot leagues
  --help            show this text
  --version         show the version`,
  flags: {
    stray: '"{value}" belongs to no flag; --help lists them.',
    unknown: 'There is no flag {flag}; check "{flag}" against --help.',
    takesNoValue: "{flag} takes no value.",
    needsValue: "{flag} needs a value.",
    notWhole: '{flag} cannot be "{text}": give a whole number from {least} to {most}.',
    notBare: '{flag} must be a bare address or name, like 192.168.1.5, not "{text}".',
    joinAlone: "--join starts no server, so it cannot go with {flag}.",
  },
  portTaken: "Port {port} is already in use; choose another with --port.",
  portForbidden: "This user may not use port {port}; choose another with --port.",
  notOurAddress: '"{host}" is not an address of this machine; correct or drop --host.',
  closeWhenRead: "Close this window when you have read that.",
  databaseFailed: "The database failed ({reason}). Actions are refused until it works again.",

  searching: "Looking for Armada on this network…",
  alreadyHere: "Armada is already running on this PC: {address}",
  noneFound: "No Armada answered on this network; start the teacher's first, or type its address.",
  foundOne: "Found Armada at {room}",
  foundSeveral: "Found more than one Armada. Press a number to open one:",
  cannotChoose: "There is no terminal to choose in; open one of these addresses yourself.",
  unnamed: "no name",
  opened: "It opens in your browser. You can close this window.",
  startOwn: "I am the teacher: start my own. Press {key}.",
  openYourself: "No browser could be opened. Open this address yourself: {address}",

  joinAt: "Join Armada at {address}",
  joinAtEither: "Join Armada at {address} or {name}",
  alsoAt: "Armada also answers at {name}",
  doubts: {
    vpn: "This is a VPN's address, which the room may not reach.",
    "self-assigned": "No router gave out this address: check the cable or the Wi-Fi.",
  },
  loopbackOnly: "Armada is running for this machine only; drop --host to let others in.",
  noNetwork:
    "Armada is running, but this machine is on no network, so nobody else can join yet.\n" +
    "Plug in a cable or join the Wi-Fi, and the address will appear here.",
  onThisMachine: "On this machine: {address}",
  otherAddresses: "Other addresses (choose with --address):",
  keys: ["Type h and Enter for the host's console.", "Press Ctrl+C to stop."],
  dataFolder: "Data: {folder}",
  networkChanged: "The network has changed.",
  hostCode: `To become the host, open {address}/host and type this code: {code}
Or open this link: {link}
One of them works once, within {minutes} minutes.
Whoever uses it becomes the host and shuts out every other.`,

  askPassword: "New host's password:",
  askAgain: "Once more:",
  passwordsDiffer: "The two passwords differ, so nothing was changed.",
  passwordSet: "The host's password is set, in {folder}.",
} as const;
