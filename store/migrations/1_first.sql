-- Times are milliseconds since 1970. Flags are 0 or 1.

CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('person', 'bot', 'computer')),
  name TEXT NOT NULL,
  name_key TEXT UNIQUE, -- null once signed out
  muted INTEGER NOT NULL DEFAULT 0,
  removed INTEGER NOT NULL DEFAULT 0,
  rating INTEGER NOT NULL,
  -- Rated matches only, kept here so that the leaderboard never reads the results.
  wins INTEGER NOT NULL DEFAULT 0,
  draws INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_ranked ON players (kind, rating DESC) WHERE wins + draws + losses > 0;

CREATE TABLE credentials (
  hash TEXT PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;
CREATE INDEX credentials_by_player ON credentials (player_id);

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  rules TEXT NOT NULL, -- JSON
  clock INTEGER NOT NULL,
  field TEXT NOT NULL,
  bell_at INTEGER NOT NULL,
  ended INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE entries (
  tournament_id INTEGER NOT NULL REFERENCES tournaments,
  player_id INTEGER NOT NULL REFERENCES players,
  status TEXT NOT NULL,
  PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  setup TEXT NOT NULL, -- JSON
  tournament_id INTEGER REFERENCES tournaments,
  rematch_of TEXT,
  created_at INTEGER NOT NULL,
  ended_at INTEGER,
  reason TEXT,
  assisted INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX matches_unfinished ON matches (id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_tournament ON matches (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX matches_by_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL;

-- The codes of erased matches, so that an old link never opens a stranger's match.
CREATE TABLE retired_codes (code TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE events (
  match_id INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  at INTEGER NOT NULL,
  event TEXT NOT NULL, -- JSON
  PRIMARY KEY (match_id, sequence)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
  match_id INTEGER NOT NULL REFERENCES matches,
  seat INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players,
  opponent_id INTEGER NOT NULL REFERENCES players,
  ended_at INTEGER NOT NULL,
  verdict TEXT NOT NULL,
  score INTEGER NOT NULL,
  shots INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  misses INTEGER NOT NULL,
  rating_change INTEGER, -- null if not rated
  fleet TEXT, -- null if never locked
  PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player_id, ended_at);

CREATE TABLE chat (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  code TEXT NOT NULL,
  author_id INTEGER NOT NULL REFERENCES players,
  text TEXT NOT NULL,
  is_phrase INTEGER NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX chat_by_match ON chat (code, id);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE arcade_saves (
  player_id INTEGER NOT NULL REFERENCES players,
  game TEXT NOT NULL,
  state TEXT NOT NULL, -- JSON
  PRIMARY KEY (player_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE arcade_bests (
  player_id INTEGER NOT NULL REFERENCES players,
  game TEXT NOT NULL,
  figure INTEGER NOT NULL, -- each game's own measure
  ms INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (game, player_id)
) STRICT, WITHOUT ROWID;
