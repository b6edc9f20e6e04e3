-- LESSONS

ALTER TABLE lessons ADD ended_at INTEGER; -- null while it is on, or interrupted
ALTER TABLE lessons ADD interruption TEXT; -- JSON: how to go on, after another class took the room
ALTER TABLE lessons ADD deleted INTEGER NOT NULL DEFAULT 0;
UPDATE lessons SET ended_at = started_at
  WHERE id IS NOT (SELECT value ->> 'id' FROM settings WHERE name = 'lesson');
CREATE INDEX lessons_interrupted ON lessons (class_id) WHERE interruption IS NOT NULL;

-- Format 2 did not say in which lesson a thing was done. It was the last that its doer had come to.
CREATE TEMP TABLE came (player_id, started_at, lesson_id, class_id);
INSERT INTO came
  WITH people AS (
    SELECT player_id, lesson_id FROM attendance
    UNION SELECT crew_id, lesson_id FROM attendance JOIN crew_members USING (player_id)
      JOIN players crew ON crew.id = crew_id
      JOIN lessons ON lessons.id = lesson_id AND lessons.class_id = crew.class_id),
  everyone AS (
    SELECT * FROM people
    UNION SELECT bot_id, lesson_id FROM people JOIN bot_owners ON owner_id = player_id
    UNION SELECT players.id, lessons.id FROM players JOIN lessons USING (class_id)
      WHERE role = 'guest' AND players.id NOT IN (SELECT player_id FROM attendance)
        AND players.id NOT IN (SELECT bot_id FROM bot_owners))
  SELECT player_id, started_at, id, class_id FROM everyone JOIN lessons ON id = lesson_id;
CREATE INDEX temp.came_by_player ON came (player_id, started_at);

-- TOURNAMENTS AND MATCHES

ALTER TABLE tournaments ADD lesson_id INTEGER;
UPDATE tournaments SET
  rules = json_insert(rules, '$.size', 10),
  playoff = json_insert(playoff, '$.terms.rules.size', 10),
  lesson_id = (SELECT max(id) FROM lessons
    WHERE class_id = tournaments.class_id AND started_at <= bell_at);

ALTER TABLE results RENAME TO old_results;
ALTER TABLE matches RENAME TO old_matches;

-- Matches and results have no foreign keys: their class is erased first, and they follow in slices.
CREATE TABLE matches (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  setup TEXT NOT NULL, -- JSON
  class_id INTEGER,
  lesson_id INTEGER,
  tournament_id INTEGER,
  round TEXT,
  deal_id INTEGER,
  rematch_of TEXT,
  created_at INTEGER NOT NULL,
  put_aside INTEGER NOT NULL DEFAULT 0, -- it waits until its players have opened it again
  taken_up_at INTEGER, -- when they last did
  ended_at INTEGER,
  reason TEXT,
  assisted INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO matches (id, code, setup, class_id, lesson_id, tournament_id, round, rematch_of,
    created_at, ended_at, reason, assisted)
  SELECT m.id, code, json_insert(setup, '$.rules.size', 10),
    iif(t.id IS NULL, coalesce(came.class_id, creator.class_id), t.class_id),
    iif(t.id IS NULL, came.lesson_id, t.lesson_id),
    tournament_id, setup ->> '$.round', rematch_of, created_at, ended_at, reason, assisted
  FROM old_matches m
    LEFT JOIN tournaments t ON t.id = tournament_id
    LEFT JOIN players creator ON creator.id = setup ->> '$.creator.id'
    LEFT JOIN came ON came.rowid = (SELECT rowid FROM came
      WHERE player_id = creator.id AND started_at <= created_at ORDER BY started_at DESC LIMIT 1);

UPDATE matches SET put_aside = 1 WHERE ended_at IS NULL AND class_id IS NOT NULL
  AND lesson_id IS NOT (SELECT value ->> 'id' FROM settings WHERE name = 'lesson');

-- A waiting match ends if one of its players can no longer come back to it.
UPDATE matches SET ended_at = created_at, reason = 'host' WHERE put_aside AND EXISTS (
  SELECT 1 FROM players
  WHERE id IN (SELECT setup ->> '$.creator.id'
      UNION SELECT event ->> '$.player.id' FROM events WHERE match_id = matches.id)
    AND kind <> 'computer' AND (class_id IS NOT matches.class_id OR removed AND role = 'guest'));
INSERT INTO events
  SELECT id, (SELECT count(*) FROM events WHERE match_id = id), ended_at,
    '{"type":"end","outcome":{"winner":null,"reason":"host"}}'
  FROM matches WHERE put_aside AND ended_at IS NOT NULL;

-- The bell's rule has changed, so each log now says how the bell decided it.
UPDATE events SET event = json_object('type', 'end', 'outcome', json_object(
    'winner', (SELECT seat FROM old_results r
      WHERE r.match_id = events.match_id AND coalesce(overruled, verdict) = 'win'),
    'reason', (SELECT reason FROM matches WHERE id = match_id)))
  WHERE match_id IN (SELECT id FROM matches WHERE reason IN ('bell', 'abandoned'))
    AND event ->> 'type' = 'bell';

-- RESULTS

-- A crew's members never change, so `player_id` also says which pupils sat there.
CREATE TABLE results (
  match_id INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  player_id INTEGER NOT NULL,
  class_id INTEGER,
  ended_at INTEGER NOT NULL,
  verdict TEXT NOT NULL, -- as played
  place INTEGER,
  score INTEGER NOT NULL,
  shots INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  misses INTEGER NOT NULL,
  points REAL NOT NULL DEFAULT 0,
  walkover INTEGER NOT NULL DEFAULT 0,
  left_early INTEGER NOT NULL DEFAULT 0, -- a melee, which went on without them
  rating_change INTEGER, -- null if not rated
  fleet TEXT, -- null if never locked
  feats TEXT, -- JSON; what a review found
  correction TEXT, -- 'void' or 'replaced': the only column that the host can change
  counts INTEGER GENERATED ALWAYS AS (
    verdict <> 'void' AND correction IS NULL AND NOT (walkover AND verdict = 'win')),
  PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;

INSERT INTO results (match_id, seat, player_id, class_id, ended_at, verdict, score, shots, hits,
    misses, rating_change, fleet, feats, correction)
  SELECT match_id, seat, player_id, class_id, r.ended_at, coalesce(overruled, verdict), score, shots,
    hits, misses, rating_change, fleet, feats, iif(overruled IS NULL, NULL, 'void')
  FROM old_results r JOIN matches ON id = match_id;
UPDATE results SET place = iif(verdict = 'loss', 2, 1) WHERE verdict <> 'void';

-- Stored tournaments keep their points. In format 2 only a repeated walkover earned nothing.
UPDATE results SET walkover = 1 WHERE match_id IN (
  SELECT match_id FROM (
    SELECT match_id,
      row_number() OVER (PARTITION BY t.id, player_id, opponent_id ORDER BY match_id) AS nth
    FROM old_results JOIN matches m ON m.id = match_id JOIN tournaments t ON t.id = tournament_id
    WHERE is_strict AND round IS NULL AND verdict = 'loss' AND shots < 5
      AND reason NOT IN ('sunk', 'bell'))
  WHERE nth > 1);
UPDATE results SET points = iif(verdict = 'win', 2.0, 1.0) / (
    SELECT iif(kind = 'computer', 2, 1) FROM old_results r JOIN players ON id = opponent_id
    WHERE r.match_id = results.match_id AND r.seat = results.seat)
  WHERE verdict IN ('win', 'draw') AND NOT walkover
    AND match_id IN (SELECT id FROM matches WHERE tournament_id IS NOT NULL AND round IS NULL);
UPDATE results SET correction = 'replaced' WHERE verdict <> 'void' AND match_id IN (
  SELECT m.id FROM matches m JOIN tournaments t ON t.id = tournament_id
  WHERE round IS NOT NULL AND playoff IS NOT NULL
    AND code NOT IN (SELECT value FROM json_each(playoff, '$.matches')));

-- ENROLMENTS

-- Each stay of a pupil in a class. `pupils` is the lists as they stand today.
CREATE TABLE enrolments (
  id INTEGER PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players,
  class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  after_lesson INTEGER NOT NULL, -- the class's later lessons are theirs to attend
  opening_rating INTEGER NOT NULL,
  rating_before INTEGER NOT NULL, -- what this class's own results had given them until then
  -- The rest is written when they leave.
  why_left TEXT, -- 'moved' or 'takenOff'
  last_lesson INTEGER,
  place INTEGER,
  listed_name TEXT,
  number TEXT,
  pin TEXT
) STRICT;
CREATE INDEX enrolments_by_class ON enrolments (class_id, player_id);
CREATE INDEX enrolments_by_player ON enrolments (player_id);

-- Whoever came to a class's lessons, and is not on its list, was moved or taken off.
INSERT INTO enrolments (player_id, class_id, after_lesson, opening_rating, rating_before, why_left,
    last_lesson, place, listed_name, number, pin)
  SELECT p.id, l.class_id, min(l.id) - 1, 1200, 1200,
    iif(p.class_id = l.class_id, 'takenOff', 'moved'), max(l.id), coalesce(place, 0),
    coalesce(listed_name, name), coalesce(number, ''),
    coalesce(pin, printf('%04d', abs(random()) % 10000))
  FROM attendance a JOIN lessons l ON l.id = lesson_id JOIN players p ON p.id = a.player_id
    LEFT JOIN pupils ON pupils.player_id = p.id
  WHERE p.class_id <> l.class_id OR pupils.player_id IS NULL AND p.class_id IS NOT NULL
  GROUP BY p.id, l.class_id;
INSERT INTO enrolments (player_id, class_id, after_lesson, opening_rating, rating_before)
  SELECT id, class_id,
    iif(id NOT IN (SELECT player_id FROM enrolments), 0, coalesce(
      (SELECT min(lesson_id) - 1 FROM came WHERE player_id = p.id AND class_id = p.class_id),
      (SELECT max(id) FROM lessons))),
    1200, 1200
  FROM players p WHERE id IN (SELECT player_id FROM pupils);

-- What a pupil did not earn in their present class, they brought along.
UPDATE enrolments SET opening_rating = (SELECT rating FROM players WHERE id = enrolments.player_id) - (
    SELECT coalesce(sum(r.rating_change), 0) FROM old_results r JOIN matches m ON m.id = match_id
    WHERE r.player_id = enrolments.player_id AND m.class_id = enrolments.class_id
      AND overruled IS NULL)
  WHERE why_left IS NOT 'moved';

DROP TABLE old_results;
DROP TABLE old_matches;
ALTER TABLE tournaments DROP COLUMN is_strict;

CREATE INDEX matches_unfinished ON matches (class_id, id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_class ON matches (class_id, lesson_id);
CREATE INDEX matches_by_tournament ON matches (tournament_id, round) WHERE tournament_id IS NOT NULL;
CREATE INDEX matches_by_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX results_by_player ON results (player_id, ended_at);
CREATE INDEX results_of_melees ON results (match_id) WHERE seat = 2;
CREATE INDEX results_with_note ON results (match_id) WHERE walkover OR correction = 'replaced';

-- Each time that the host dealt the room into melees.
CREATE TABLE deals (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class_id INTEGER REFERENCES classes ON DELETE CASCADE,
  lesson_id INTEGER,
  started_at INTEGER NOT NULL
) STRICT;
CREATE INDEX matches_by_deal ON matches (deal_id) WHERE deal_id IS NOT NULL;

-- Erased, and waiting for their turn to be deleted.
CREATE TABLE erased_matches (id INTEGER PRIMARY KEY) STRICT;
CREATE VIEW kept_matches AS SELECT * FROM matches WHERE id NOT IN erased_matches;

-- PRACTICE

ALTER TABLE attempts RENAME TO old_attempts;
-- Each first try at a practice position. The position follows from the set and the number.
CREATE TABLE attempts (
  player_id INTEGER NOT NULL REFERENCES players,
  class_id INTEGER,
  lesson_id INTEGER,
  set_code TEXT NOT NULL,
  number INTEGER NOT NULL,
  cell INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX attempts_by_player ON attempts (player_id, set_code, number, ifnull(class_id, 0));
CREATE INDEX attempts_by_lesson ON attempts (class_id, lesson_id);
INSERT INTO attempts
  SELECT id, coalesce(came.class_id, p.class_id), lesson_id, set_code, number, cell, solved, at
  FROM old_attempts a JOIN players p ON id = a.player_id
    LEFT JOIN came ON came.rowid = (SELECT rowid FROM came
      WHERE player_id = p.id AND started_at <= at ORDER BY started_at DESC LIMIT 1);
DROP TABLE old_attempts;
DROP TABLE came;

-- TOTALS: of a player's present class. They are now of every match that counts, rated or not.

UPDATE players SET class_id = (
    SELECT owner.class_id FROM bot_owners JOIN players owner ON owner.id = owner_id
    WHERE bot_id = players.id)
  WHERE id IN (SELECT bot_id FROM bot_owners);

ALTER TABLE players ADD rated INTEGER NOT NULL DEFAULT 0;
DROP INDEX players_ranked;
UPDATE players SET (rating, rated, wins, draws, losses) = (
    SELECT 1200 + total(rating_change), count(rating_change), total(verdict = 'win'),
      total(verdict = 'draw'), total(verdict = 'loss')
    FROM results WHERE player_id = players.id AND class_id IS players.class_id AND counts)
  WHERE kind <> 'computer';
UPDATE players SET rating = rating + opening_rating - rating_before FROM enrolments e
  WHERE player_id = players.id AND e.class_id = players.class_id;
CREATE INDEX players_ranked ON players (class_id, kind, rating DESC) WHERE rated > 0;

DELETE FROM bot_records;
INSERT INTO bot_records
  SELECT bot.id, level.name, sum(r.verdict = 'win'), count(*) FROM players bot
    JOIN results r ON r.player_id = bot.id AND r.class_id IS bot.class_id AND r.counts
    JOIN results rival ON rival.match_id = r.match_id
    JOIN players level ON level.id = rival.player_id AND level.kind = 'computer'
  WHERE bot.kind = 'bot' GROUP BY bot.id, level.name;
