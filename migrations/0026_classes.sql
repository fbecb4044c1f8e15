-- Classes, with their teachers and pupils.

ALTER TABLE accounts ADD COLUMN teacher INTEGER NOT NULL DEFAULT 0;    -- an admin has appointed it
ALTER TABLE accounts ADD COLUMN sheltered INTEGER NOT NULL DEFAULT 0;  -- it meets only classmates and the computer

CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0,
    shelters INTEGER NOT NULL DEFAULT 1,  -- whether the pupils whom it manages are sheltered
    join_code TEXT UNIQUE                 -- NULL while nobody can join
) STRICT;

CREATE TABLE class_members (
    class INTEGER NOT NULL REFERENCES classes,
    account INTEGER NOT NULL REFERENCES accounts,
    role TEXT NOT NULL,         -- 'teacher' or 'pupil'
    managed INTEGER NOT NULL,   -- a teacher made the account, and this class's teachers have power over it
    archived INTEGER NOT NULL,
    real_name TEXT,             -- for this class's teachers alone
    PRIMARY KEY (class, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_members_by_account ON class_members (account);

-- What signs a managed pupil in.
CREATE TABLE cards (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    digest BLOB NOT NULL UNIQUE,
    made_at INTEGER NOT NULL,
    used_at INTEGER
) STRICT;

-- A copy of the account's column. Such an entry is left out of boards.players and score_counts.
ALTER TABLE entries ADD COLUMN sheltered INTEGER NOT NULL DEFAULT 0;
DROP INDEX entries_in_order;
CREATE INDEX entries_in_order ON entries (board, sheltered, score DESC, account);
