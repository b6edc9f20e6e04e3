/** The host's guide, for a teacher who has only the executable. */
export const guide = {
  parts: [
    {
      title: "Start a lesson",
      lines: [
        "Open the projector page. Pupils double-click Armada, type the address in a browser, or scan the QR code. In a class, they also type the lesson code that it shows.",
        "If you have set up a class, press its name. Pupils then pick their names, and keep their results from week to week.",
        "“Send everyone to” moves every pupil's page at once. In “Lesson plans”, each step has a button that sets everything up.",
        "Press “Start the tournament”. After the bell you can add a play-off for the best 2, 4 or 8.",
        "The markbook has attendance and points for each pupil.",
      ],
    },
    {
      title: "Keep order",
      lines: [
        "“Freeze every screen” covers the pupils' screens and stops all clocks. Nothing is lost.",
        "Press a pupil's tile to rename, mute or remove them, or to let them move to another PC.",
        "To take back a win that was not earned, open “Results” and press “Void”.",
      ],
    },
    {
      title: "If something goes wrong",
      lines: [
        "Pupils cannot open the address: check that they are on the same network, and that this PC's firewall allows Armada or Deno on private and public networks.",
        "This PC restarted: start Armada again. The pages come back by themselves, and every match goes on.",
        "You forgot your password, or a pupil saw it: type h and Enter in Armada's window, sign in with the code, and save a new password.",
      ],
    },
    {
      title: "Your data",
      lines: [
        "Everything is in the file armada.db on this PC. Armada's window shows its folder.",
        "The folder “backups” beside it has a copy for each of the last five days of use. To keep a copy somewhere else, press “Download a backup”.",
        "To go back to a copy, or to take the data to a USB stick, press “Backups and restoring” in the console.",
        "What you erase is also erased from the automatic copies. The console tells you if that fails.",
      ],
    },
  ],
} as const;
