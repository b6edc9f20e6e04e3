CREATE TABLE classes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  uses_pins INTEGER NOT NULL DEFAULT 0,
  admits_guests INTEGER NOT NULL DEFAULT 0,
  archived INTEGER NOT NULL DEFAULT 0
) STRICT;

ALTER TABLE players ADD class_id INTEGER REFERENCES classes;
ALTER TABLE players ADD role TEXT NOT NULL DEFAULT 'guest';
ALTER TABLE players ADD name_fixed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD language TEXT;
CREATE INDEX players_by_class ON players (class_id, kind);
DROP INDEX players_ranked;
CREATE INDEX players_ranked ON players (class_id, kind, rating DESC) WHERE wins + draws + losses > 0;

CREATE TABLE pupils (
  player_id INTEGER PRIMARY KEY REFERENCES players,
  place INTEGER NOT NULL, -- in the list
  listed_name TEXT NOT NULL,
  number TEXT NOT NULL,
  pin TEXT NOT NULL -- not hashed: the host prints it again
) STRICT;

CREATE TABLE crew_members (
  crew_id INTEGER NOT NULL REFERENCES players,
  player_id INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (crew_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX crews_by_member ON crew_members (player_id);

CREATE TABLE lessons (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  started_at INTEGER NOT NULL
) STRICT;
CREATE INDEX lessons_by_class ON lessons (class_id);

CREATE TABLE attendance (
  lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (lesson_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX attendance_by_player ON attendance (player_id);

ALTER TABLE tournaments ADD class_id INTEGER REFERENCES classes;
CREATE INDEX tournaments_by_class ON tournaments (class_id);
