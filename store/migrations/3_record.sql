-- Rules always state the size of their board.
UPDATE matches SET setup = json_insert(setup, '$.rules.size', 10);
UPDATE tournaments SET rules = json_insert(rules, '$.size', 10),
  playoff = json_insert(playoff, '$.terms.rules.size', 10);
