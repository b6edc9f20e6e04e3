-- What a person has written in the bot editor, in each programming language.
CREATE TABLE programs (
  player_id INTEGER NOT NULL REFERENCES players,
  language TEXT NOT NULL,
  source TEXT NOT NULL,
  revision INTEGER NOT NULL,
  tab TEXT NOT NULL, -- the page that saved it
  saved_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, language)
) STRICT;

-- The bot that plays a person's programs.
CREATE TABLE bot_owners (
  bot_id INTEGER PRIMARY KEY REFERENCES players,
  owner_id INTEGER NOT NULL UNIQUE REFERENCES players
) STRICT;

-- Running totals, so that the list of bots never reads the results: one bot can have thousands.
CREATE TABLE bot_records (
  bot_id INTEGER NOT NULL REFERENCES players,
  level TEXT NOT NULL,
  won INTEGER NOT NULL,
  played INTEGER NOT NULL,
  PRIMARY KEY (bot_id, level)
) STRICT, WITHOUT ROWID;

INSERT INTO bot_records
  SELECT bot.id, level.name, sum(verdict = 'win'), count(*) FROM results
  JOIN players bot ON bot.id = player_id AND bot.kind = 'bot'
  JOIN players level ON level.id = opponent_id AND level.kind = 'computer'
  WHERE verdict <> 'void' GROUP BY bot.id, level.name;

CREATE TRIGGER count_bot_result AFTER INSERT ON results WHEN NEW.verdict <> 'void' BEGIN
  INSERT INTO bot_records
    SELECT bot.id, level.name, NEW.verdict = 'win', 1 FROM players bot, players level
    WHERE bot.id = NEW.player_id AND bot.kind = 'bot'
      AND level.id = NEW.opponent_id AND level.kind = 'computer'
    ON CONFLICT DO UPDATE SET won = won + excluded.won, played = played + 1;
END;

-- Each first try at a practice position. The position follows from the set and the number.
CREATE TABLE attempts (
  player_id INTEGER NOT NULL REFERENCES players,
  set_code TEXT NOT NULL,
  number INTEGER NOT NULL,
  cell INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (player_id, set_code, number)
) STRICT, WITHOUT ROWID;
