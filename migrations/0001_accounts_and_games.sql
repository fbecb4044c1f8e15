-- Times are seconds since 1970 in UTC. Digests are BLAKE2b-256.

CREATE TABLE server (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    game_id_key BLOB NOT NULL,  -- turns game numbers into the ids in links
    probe BLOB                  -- written to find out whether the disk takes writes again
) STRICT;
INSERT INTO server (one, game_id_key) VALUES (1, randomblob(32));

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,  -- the name after NFKC case folding
    password_hash TEXT,             -- Argon2id, in PHC form
    recovery_digest BLOB,
    utc_offset_min INTEGER,
    created_at INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    owner INTEGER REFERENCES accounts,  -- of a bot
    deleted INTEGER NOT NULL        -- the row stays, under an anonymous name, for its opponents' games
) STRICT;
CREATE INDEX bots_by_owner ON accounts (owner) WHERE owner IS NOT NULL;
CREATE INDEX guests_by_use ON accounts (used_at) WHERE kind = 'guest' AND deleted = 0;

CREATE TABLE tokens (
    digest BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    used_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_account ON tokens (account);
CREATE INDEX tokens_by_use ON tokens (used_at);

-- Here and in games: no clock if time_s is null, else quick mode if increment_s is null.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    creator INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    time_s INTEGER,
    increment_s INTEGER,
    rated INTEGER NOT NULL,
    side TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_creator ON challenges (creator);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    variant TEXT NOT NULL,
    time_s INTEGER,
    increment_s INTEGER,
    rated INTEGER NOT NULL,
    scored INTEGER NOT NULL,  -- whether it gives points
    x_account INTEGER NOT NULL REFERENCES accounts,
    x_typed_name TEXT,
    x_token BLOB,  -- the digest of the token that seated this account at the host's device
    o_account INTEGER NOT NULL REFERENCES accounts,
    o_typed_name TEXT,
    o_token BLOB,
    host INTEGER REFERENCES accounts,  -- null for an online game
    series_x INTEGER NOT NULL,         -- the series before this game
    series_o INTEGER NOT NULL,
    series_draws INTEGER NOT NULL,
    code TEXT,
    started_at INTEGER NOT NULL,

    moves BLOB NOT NULL,  -- two bytes a move: row, column. Later moves may stand in the journal.
    x_ms INTEGER NOT NULL,
    o_ms INTEGER NOT NULL,
    begun INTEGER NOT NULL,
    draw_offer TEXT,
    winner TEXT,
    reason TEXT,  -- null while the game is unfinished
    ended_at INTEGER,
    rematch INTEGER REFERENCES games,
    x_rating INTEGER,  -- these six are set by the end of a rated game
    x_provisional INTEGER,
    x_change INTEGER,
    o_rating INTEGER,
    o_provisional INTEGER,
    o_change INTEGER
) STRICT;
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;
CREATE INDEX games_with_typed_names ON games (host) WHERE x_typed_name IS NOT NULL OR o_typed_name IS NOT NULL;
CREATE INDEX unfinished_by_x ON games (x_account) WHERE reason IS NULL;
CREATE INDEX unfinished_by_o ON games (o_account) WHERE reason IS NULL;
CREATE INDEX unfinished_by_host ON games (host) WHERE reason IS NULL AND host IS NOT NULL;
CREATE INDEX games_with_running_clocks ON games (number)
    WHERE reason IS NULL AND host IS NULL AND time_s IS NOT NULL AND begun = 1;

-- Recent moves. It has no index and no foreign key, which makes an append cheap; only start-up reads it.
CREATE TABLE journal (
    serial INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    row INTEGER NOT NULL,
    col INTEGER NOT NULL,
    x_ms INTEGER NOT NULL,
    o_ms INTEGER NOT NULL
) STRICT;
