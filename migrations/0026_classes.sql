-- Classes, with their teachers and pupils.

ALTER TABLE accounts ADD COLUMN teacher INTEGER NOT NULL DEFAULT 0;    -- an admin has appointed it
ALTER TABLE accounts ADD COLUMN sheltered INTEGER NOT NULL DEFAULT 0;  -- it meets only classmates and the computer

CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0,
    shelters INTEGER NOT NULL DEFAULT 1,  -- whether the pupils whom it manages are sheltered
    join_code TEXT UNIQUE,                -- NULL while nobody can join
    deleted INTEGER NOT NULL DEFAULT 0,   -- the row stays without a name, and its members go a few at a time
    untaught_since INTEGER                -- while it has no teacher who is not banned
) STRICT;

-- A row is never deleted or resized, as SQLite could then leave copies of it behind. It is overwritten with zeros.
CREATE TABLE real_names (
    id INTEGER PRIMARY KEY,
    name BLOB NOT NULL
) STRICT;

CREATE TABLE class_members (
    class INTEGER NOT NULL REFERENCES classes,
    account INTEGER NOT NULL REFERENCES accounts,
    role TEXT NOT NULL,         -- 'teacher' or 'pupil'
    managed INTEGER NOT NULL,   -- a teacher made the account, and this class's teachers have power over it
    archived INTEGER NOT NULL,
    real_name_id INTEGER,       -- in real_names, for this class's teachers alone
    PRIMARY KEY (class, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_members_by_account ON class_members (account);
CREATE INDEX class_teachers ON class_members (class) WHERE role = 'teacher';

-- What signs a managed pupil in.
CREATE TABLE cards (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    digest BLOB NOT NULL UNIQUE,
    made_at INTEGER NOT NULL,
    used_at INTEGER,  -- for the first time
    added_by BLOB     -- the digest of the request that made the account, by which a repeat is known
) STRICT;
CREATE INDEX cards_by_request ON cards (added_by) WHERE added_by IS NOT NULL;

-- A copy of the account's column. Such an entry is left out of boards.players and score_counts.
ALTER TABLE entries ADD COLUMN sheltered INTEGER NOT NULL DEFAULT 0;
DROP INDEX entries_in_order;
CREATE INDEX entries_in_order ON entries (board, sheltered, score DESC, account);
