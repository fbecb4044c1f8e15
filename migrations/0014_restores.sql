-- A restored backup leaves out the numbers that may have been given after it was made.
ALTER TABLE server ADD COLUMN first_new_game INTEGER NOT NULL DEFAULT 1;
ALTER TABLE server ADD COLUMN first_new_account INTEGER NOT NULL DEFAULT 1;
ALTER TABLE server ADD COLUMN games_skipped INTEGER NOT NULL DEFAULT 0;

-- The inode of the file on which a server last started. Another one means a copy, which may lack the latest changes.
ALTER TABLE server ADD COLUMN file_number INTEGER;
