-- Lookalike names, and what renamed accounts were called.

-- What the name of each person and bot looks like. It comes from ICU's data, so the server fills the table at its start,
-- and again whenever `looks_edition` is not its own. Accounts from before this table may share a look.
CREATE TABLE name_looks (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    look TEXT NOT NULL
) STRICT;
CREATE INDEX names_by_look ON name_looks (look);
ALTER TABLE server ADD COLUMN looks_edition TEXT;

CREATE TABLE former_names (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    is_news INTEGER NOT NULL  -- until the player has seen the new name
) STRICT;
CREATE INDEX former_names_by_key ON former_names (name_key);
