-- Games from this number on have ids in an alphabet that spells no words. Earlier games keep the ids in their links.
ALTER TABLE server ADD COLUMN first_wordless_game INTEGER NOT NULL DEFAULT 1;
UPDATE server SET first_wordless_game = coalesce((SELECT max(number) + 1 FROM games), 1);
