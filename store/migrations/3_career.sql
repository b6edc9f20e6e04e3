ALTER TABLE players ADD emblem TEXT; -- null until the player chooses one
