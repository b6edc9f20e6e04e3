-- One row.
CREATE TABLE host_access (
  secret BLOB NOT NULL, -- each lesson's code is worked out from it
  password TEXT -- a slow hash; null until one is set
) STRICT;
INSERT INTO host_access (secret) VALUES (randomblob(32));

CREATE TABLE host_sign_ins (
  hash TEXT PRIMARY KEY,
  kind TEXT NOT NULL CHECK (kind IN ('host', 'wall')),
  used_at INTEGER
) STRICT;
INSERT INTO host_sign_ins (hash, kind)
  SELECT value ->> '$', 'host' FROM settings WHERE name = 'hostHash' AND value <> 'null';
DELETE FROM settings WHERE name = 'hostHash';

-- The last lesson whose code a bot gave. A browser keeps the proof in a cookie instead.
CREATE TABLE bot_admissions (
  player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  lesson_id INTEGER NOT NULL
) STRICT;

ALTER TABLE chat ADD lesson_id INTEGER; -- null while no class is on

CREATE TABLE guest_passwords (
  player_id INTEGER PRIMARY KEY REFERENCES players,
  hash TEXT NOT NULL
) STRICT;
