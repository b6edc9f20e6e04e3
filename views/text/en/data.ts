/** Backups, restoring, and where the data is kept. */
export const data = {
  notices: {
    rewritten:
      "The data folder was deleted while Armada was running. Armada has saved everything again in {folder}. The older backups there are gone.",
    rescued:
      "The data folder has gone, or was replaced. Armada has saved everything in {folder}, and goes on there. Next time, start Armada as usual on this PC: the console will offer to restore this copy.",
    lost:
      "The data folder {folder} has gone, and Armada cannot save. Moves are refused. If it is on a USB stick, put the stick back and start Armada again.",
    cannotSave:
      "Armada cannot save in {folder}: the disk is full, or it is failing. Moves are refused until you free some space. What was saved before is safe.",
    noBackup:
      "Armada could not make a backup in {folder} ({cause}). The disk may be full. It tries again every minute.",
    unscrubbed: "What you deleted is still in {count, plural, one {# backup} other {# backups}}.",
    offer: "A backup from {when} has data that is missing here. It holds {holds}.",
    moved:
      "The data is now in {folder}, in the folder “Armada data”. From now on, start Armada from there. The old copy stays on this PC, and gets no new results.",
    oldCopy:
      "This is an old copy of the data. It was moved to {folder}: stop Armada, and start it from there.",
    askStick:
      "Armada runs from a USB stick, but its data is on this PC. Shall the data go with the stick?",
    askWiped:
      "Is this PC wiped when it restarts, as many school PCs are? Your classes would be lost.",
  },
  wiped: "Yes, or I am not sure",
  notWiped: "No, it keeps its files",
  toStick: "Copy it to the stick",
  stayHere: "Keep it on this PC",
  useOldCopy: "Use this copy from now on",
  decline: "I do not need it",
  seeWhich: "See which",
  unscrubbedHow:
    "Armada tries again every minute. Close any program that has these files open, and put back any stick that they are on. A damaged file can only be deleted.",
  tryAgain: "Try again now",
  delete: "Delete",

  moveTitle: "Take Armada and its data to a stick or another disk",
  moveHow:
    "Put a USB stick into Armada's PC, or choose a disk that is not wiped. Armada copies its own file and its data there, and goes on there. Next time, start it from there, on any PC.",
  place: "The drive or folder, such as E: or /media/stick",
  move: "Copy it there",

  automatic: "Automatic backups",
  where: "The data is in {folder}, and the backups are in the folder “backups” there.",
  none: "There are none yet.",
  kinds: {
    daily: "Daily",
    beforeUpgrade: "Before an upgrade",
    beforeRestore: "Before a restore",
    damaged: "Damaged",
    left: "Rescued, or left behind by a move",
    other: "Put there by hand",
  },
  summary:
    "{classes, plural, one {# class} other {# classes}}, {players, plural, one {# player} other {# players}} and {matches, plural, one {# match} other {# matches}}",
  pupils: "{count, plural, one {# pupil} other {# pupils}}",
  unreadable: "cannot be read",
  own: "Your own copies",
  file: "A backup that you downloaded, of up to {gigabytes} GB",

  restore: "Restore…",
  restoreTitle: "Restore a backup",
  backupOf: "The backup of {when}",
  present: "What it replaces",
  restoreWarning:
    "Armada first makes a backup of what is here now, so you can go back. Everyone else is signed out. Your password stays as it is today.",
  restoreWord: "RESTORE",
  typeWord: "Type {word} to confirm.",
  restoreNow: "Restore",
  restored: "The backup is restored. Pupils must sign in again.",

  terminal: {
    noHome: "This user has no home folder, so name a place for the data with --data.",
    share:
      "{folder} is on a network share, where pupils could read it; keep the data on this PC or a stick, with --data.",
    unwritable: "Armada cannot write to {folder} ({cause}); choose another with --data.",
    inUse: "Another Armada is already using {folder}; stop it, or choose another with --data.",
    newer: "{file} comes from a newer Armada and was left untouched; upgrade to open it.",
    damaged:
      "{file} is damaged ({cause}) and was left untouched; move it away, start again and restore a backup in the console.",
    offer: "{file} is damaged ({cause}). These backups can take its place:",
    choose: "Type a number and Enter to restore that backup, or only Enter to change nothing.",
    untouched: "Nothing was restored, and the damaged file was left untouched.",
    restored: "The backup is restored. The damaged file is kept as {file}.",
    stopped: "Armada has stopped.",
    saved: "Armada has stopped, and every match is saved.",
  },
} as const;
