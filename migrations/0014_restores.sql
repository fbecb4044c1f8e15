-- A restored backup leaves out the numbers that may have been given after it was made.
ALTER TABLE server ADD COLUMN first_new_game INTEGER NOT NULL DEFAULT 1;
ALTER TABLE server ADD COLUMN first_new_account INTEGER NOT NULL DEFAULT 1;
ALTER TABLE server ADD COLUMN games_skipped INTEGER NOT NULL DEFAULT 0;
