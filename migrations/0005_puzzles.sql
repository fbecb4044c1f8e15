-- The missile puzzle. Its moves have four bytes: row, column, and the row and column that the piece goes to.
-- Its O seat holds the account of X. Days are counted from 1970 in UTC.

ALTER TABLE journal ADD COLUMN to_row INTEGER;
ALTER TABLE journal ADD COLUMN to_col INTEGER;

-- One row for each game whose variant is missile.
CREATE TABLE puzzles (
    game INTEGER PRIMARY KEY REFERENCES games,
    layout TEXT NOT NULL,  -- the board at the start, in row order
    luck INTEGER NOT NULL,
    par INTEGER NOT NULL,
    day INTEGER,             -- of a daily puzzle
    ranked INTEGER NOT NULL  -- whether it is its player's first attempt of that day
) STRICT;

-- As played, which holds only games for two.
CREATE TABLE puzzles_played (
    account INTEGER NOT NULL REFERENCES accounts,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    secret_until INTEGER NOT NULL,
    PRIMARY KEY (account, ended_at, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_records (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    tried INTEGER NOT NULL,   -- the day of the latest attempt
    moves INTEGER,            -- of that day's first attempt, once it has won
    solved INTEGER NOT NULL,  -- the last day of the streak
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL
) STRICT;
