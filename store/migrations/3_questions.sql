-- The host's sets. `questions` is JSON.
CREATE TABLE question_sets (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  ignores_accents INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  size INTEGER NOT NULL,
  saved_at INTEGER NOT NULL,
  questions TEXT NOT NULL
) STRICT;

CREATE TABLE question_decks (
  player_id INTEGER PRIMARY KEY REFERENCES players,
  deck TEXT NOT NULL
) STRICT;

-- For unfinished matches. `tried_at` is the match's version at the seat's latest answer.
CREATE TABLE guns (
  match_id INTEGER NOT NULL REFERENCES matches,
  seat INTEGER NOT NULL,
  shells INTEGER NOT NULL,
  tried_at INTEGER NOT NULL,
  PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;

-- Each question as it was asked, so that changing a set changes no record.
CREATE TABLE asked_questions (
  id INTEGER PRIMARY KEY,
  wording TEXT NOT NULL UNIQUE
) STRICT;

-- Each pupil's first try at a question in a sitting: a lesson, or with no class on its stand-in.
-- `answerer_id` is the pupil, or their crew.
CREATE TABLE first_tries (
  sitting TEXT NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players,
  question_id INTEGER NOT NULL REFERENCES asked_questions,
  answerer_id INTEGER NOT NULL REFERENCES players,
  class_id INTEGER,
  lesson_id INTEGER,
  tournament_id INTEGER,
  answer TEXT NOT NULL,
  is_right INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (sitting, player_id, question_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX first_tries_by_lesson ON first_tries (class_id, lesson_id);
CREATE INDEX first_tries_by_tournament ON first_tries (tournament_id);

