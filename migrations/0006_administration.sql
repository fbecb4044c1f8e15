-- Admins, bans, and the record of what admins have done.

ALTER TABLE accounts ADD COLUMN admin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX admins ON accounts (id) WHERE admin = 1;

-- A banned account's entries, until the ban is lifted. A board may expire meanwhile, and its id be used again.
CREATE TABLE hidden_entries (
    account INTEGER NOT NULL REFERENCES accounts,
    board_name TEXT NOT NULL,
    score INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (account, board_name)
) STRICT, WITHOUT ROWID;

CREATE TABLE acts (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    admin INTEGER REFERENCES accounts,  -- null for a command on the server's machine
    kind TEXT NOT NULL,
    player INTEGER REFERENCES accounts,
    detail TEXT
) STRICT;
CREATE INDEX acts_by_player ON acts (player) WHERE player IS NOT NULL;
