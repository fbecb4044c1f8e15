-- Stats, ratings, achievements, histories and leaderboards. An account has no row here until it has something to keep.

CREATE TABLE standings (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    points INTEGER NOT NULL,
    wins_as_x INTEGER NOT NULL,  -- these three also count games in which the account held both seats
    wins_as_o INTEGER NOT NULL,
    ties INTEGER NOT NULL,
    new_game_presses INTEGER NOT NULL,
    lean_to_x INTEGER NOT NULL,
    stars INTEGER,
    board_style TEXT,
    mark_style TEXT,
    sound_style TEXT
) STRICT;

CREATE TABLE unlocks (
    account INTEGER NOT NULL REFERENCES accounts,
    achievement TEXT NOT NULL,
    unlocked_at INTEGER NOT NULL,
    PRIMARY KEY (account, achievement)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (account, variant)
) STRICT, WITHOUT ROWID;

CREATE TABLE rating_history (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    games INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (account, variant, played_at, games)
) STRICT, WITHOUT ROWID;

-- Hashes of an account's previous game of each variant, for the two achievements that compare with it.
CREATE TABLE previous_games (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    board INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    PRIMARY KEY (account, variant)
) STRICT, WITHOUT ROWID;

-- Each account's finished games, aborted ones apart.
CREATE TABLE played (
    account INTEGER NOT NULL REFERENCES accounts,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (account, ended_at, game)
) STRICT, WITHOUT ROWID;

-- In the next two, a pair stands once, under its lower id.
CREATE TABLE head_to_head (
    account INTEGER NOT NULL REFERENCES accounts,
    opponent INTEGER NOT NULL REFERENCES accounts,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (account, opponent)
) STRICT, WITHOUT ROWID;

-- How many games with points a pair has started, for the one latest day of each account.
CREATE TABLE meetings (
    account INTEGER NOT NULL REFERENCES accounts,
    day INTEGER NOT NULL,
    opponent INTEGER NOT NULL REFERENCES accounts,
    games INTEGER NOT NULL,
    PRIMARY KEY (account, day, opponent)
) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    players INTEGER NOT NULL,
    expires_at INTEGER  -- set for the board of a month or a week
) STRICT;
CREATE INDEX boards_by_expiry ON boards (expires_at) WHERE expires_at IS NOT NULL;

-- The key keeps an account's entries on one page. On a rating board, an established score is 1,000,000 higher.
CREATE TABLE entries (
    account INTEGER NOT NULL REFERENCES accounts,
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (account, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_in_order ON entries (board, score DESC, account);

-- How many hold each score. A rank is a sum over this, where counting entries would walk every one of them.
CREATE TABLE score_counts (
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, score)
) STRICT, WITHOUT ROWID;
