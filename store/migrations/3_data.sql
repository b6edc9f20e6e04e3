-- After a restore or a fresh start, an id is given out again. A fingerprint is not, so it tells
-- whether a row in a backup is the same one. Rows from before format 3 have none.
CREATE TABLE fingerprints (
  subject TEXT NOT NULL, -- 'player' or 'class'
  id INTEGER NOT NULL,
  fingerprint TEXT NOT NULL,
  PRIMARY KEY (subject, id)
) STRICT, WITHOUT ROWID;

-- The first player is the computer, whose fingerprint tells one school's data from another's.
INSERT INTO fingerprints
  SELECT 'player', id, 'upgraded ' || hex(randomblob(8)) FROM players WHERE id = 1;

CREATE TRIGGER fingerprint_player AFTER INSERT ON players BEGIN
  REPLACE INTO fingerprints VALUES ('player', NEW.id, hex(randomblob(8)));
END;

CREATE TRIGGER fingerprint_class AFTER INSERT ON classes BEGIN
  REPLACE INTO fingerprints VALUES ('class', NEW.id, hex(randomblob(8)));
END;

-- What the host has deleted here, and is still to be deleted from backups. It holds no names.
CREATE TABLE scrubs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  deletion TEXT NOT NULL, -- JSON
  backups TEXT -- JSON: those that are left; null until they have been listed
) STRICT;
