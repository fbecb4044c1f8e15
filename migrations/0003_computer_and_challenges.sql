-- The computer, house bots, games that start from given moves, challenges by name, and blocks.

ALTER TABLE accounts ADD COLUMN house_level TEXT;  -- how well the server plays for this bot
CREATE INDEX house_bots ON accounts (id) WHERE house_level IS NOT NULL;

ALTER TABLE standings ADD COLUMN ladder INTEGER NOT NULL DEFAULT 0;  -- the highest step beaten

-- A computer's seat holds its level, and the account of the other seat.
ALTER TABLE games ADD COLUMN x_computer TEXT;
ALTER TABLE games ADD COLUMN o_computer TEXT;
ALTER TABLE games ADD COLUMN start_ply INTEGER NOT NULL DEFAULT 0;  -- how many of its moves were given

ALTER TABLE challenges ADD COLUMN moves BLOB NOT NULL DEFAULT x'';  -- as in games
ALTER TABLE challenges ADD COLUMN recipient INTEGER REFERENCES accounts;
CREATE INDEX challenges_by_recipient ON challenges (recipient) WHERE recipient IS NOT NULL;

CREATE TABLE blocks (
    account INTEGER NOT NULL REFERENCES accounts,
    blocked INTEGER NOT NULL REFERENCES accounts,
    PRIMARY KEY (account, blocked)
) STRICT, WITHOUT ROWID;
