-- The points that a player typed in one lesson, or with no class on in one day. They are added up
-- as they come, so that typing nonsense cannot fill the disk.
CREATE TABLE typed_points (
  player_id INTEGER NOT NULL REFERENCES players,
  class_id INTEGER,
  lesson_id INTEGER,
  at INTEGER NOT NULL, -- when the lesson or the day began
  read INTEGER NOT NULL,
  off_board INTEGER NOT NULL,
  unreadable INTEGER NOT NULL,
  swapped INTEGER NOT NULL,
  lately TEXT NOT NULL -- the last few, oldest first: 1 for one that was read, otherwise 0
) STRICT;
CREATE UNIQUE INDEX typed_points_by_player ON typed_points (player_id, ifnull(lesson_id, 0), at);
CREATE INDEX typed_points_by_time ON typed_points (class_id, at);

-- With no class on, today's work is found by its time.
CREATE INDEX attempts_by_time ON attempts (class_id, at);
CREATE INDEX matches_by_time ON matches (class_id, created_at);
