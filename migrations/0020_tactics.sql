-- An account's first try at each tactic. Ratings, counts and streaks all follow from these rows.
CREATE TABLE tactic_tries (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    rating INTEGER NOT NULL,  -- the tactic's
    solved INTEGER NOT NULL,
    tried_at INTEGER NOT NULL,
    PRIMARY KEY (account, variant, number)
) STRICT, WITHOUT ROWID;
