/** Getting a room full of PCs to one server. */
export const lan = {
  teacher: "I am the teacher",
  startOwn: "I am the teacher: start my own",
  notYours:
    "This browser found this Armada on the network, at {address}. Anyone can have started it, so do not type your password here.",
  goToWindow:
    "Go to Armada's black window on this PC. If you closed it, double-click Armada again.",
  pressKey: "Press {key} there. Your own console opens.",
  ifYours: "Is this Armada yours, on another PC? Then type its address in a private window.",
  backToGame: "Back to the game",
  appeared: "Another Armada has appeared on this network. Is your class there?",
  goTo: "Go to {address}",

  howToJoin: "How pupils join",
  pupilsOpen: "Pupils double-click Armada, or open",
  or: "or",
  noNetwork: "Nobody else can join: this PC is on no network, or Armada serves only this PC.",
  shortcut: "Download a desktop shortcut",
  opening: "Opening Armada…",
  roomName: "Name of this room",
  roomNameHint: "Anyone on the network can see this name.",
  listedAs: "Anyone on the network finds it as “{name}”.",
  save: "Save",

  unreached: "No other device has connected yet. If someone is trying, the likely causes are:",
  firewall: {
    windows:
      'The firewall. Allow Armada or Deno under "Allow an app through Windows Firewall", for public networks too. That needs an administrator.',
    darwin: "The firewall. Allow incoming connections in System Settings > Network > Firewall.",
    linux:
      'The firewall. Open the port: "sudo ufw allow {port}/tcp", or "sudo firewall-cmd --add-port={port}/tcp".',
  },
  isolation:
    "Wi-Fi client isolation, which keeps devices apart on guest and school networks. Use cables or a phone's hotspot, with everyone on the same network.",
  https: "The browser tried https. Type the whole address, as in {address}",
} as const;
