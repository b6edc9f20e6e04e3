/** The projector's page. */
export const wall = {
  projector: "Projector",
  joinAt: "Join at",
  qrCode: "QR code of the address",
  connected: "{count} connected",
  aboard: "{count} on board",
  noneLive: "The next battle appears here.",
  placing: "Placing the fleets",
  firesAt: "fires at {name}",

  team: "Team {number}: {score}",
  shipsLeft: "{count, plural, =0 {no ships} one {# ship} other {# ships}}",
  winner: "wins!",
  news: {
    sinking: "{name} sank {opponent}'s {ship}",
    run: "{name} has hit {count} times in a row",
    win: "{name} beat {opponent}",
    streak: "{name} beat {opponent}: {count} wins in a row!",
  },
} as const;
