ALTER TABLE tournaments ADD is_strict INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD playoff TEXT; -- JSON
ALTER TABLE results ADD overruled TEXT; -- the verdict that the host has made void
ALTER TABLE results ADD feats TEXT; -- JSON; for a tournament's awards
