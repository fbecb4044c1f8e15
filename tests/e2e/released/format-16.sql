PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    game_id_key BLOB NOT NULL,  -- turns game numbers into the ids in links
    probe BLOB                  -- written to find out whether the disk takes writes again
, looks_edition TEXT, first_new_game INTEGER NOT NULL DEFAULT 1, first_new_account INTEGER NOT NULL DEFAULT 1, games_skipped INTEGER NOT NULL DEFAULT 0, file_number INTEGER, first_wordless_game INTEGER NOT NULL DEFAULT 1) STRICT;
INSERT INTO server VALUES(1,X'3e646719531baa921b6551d5c9e5d19e7da4590449ff8dcb02fb530920ec330e',NULL,'recipe 1, ICU 72.1',1,1,0,11004428,1);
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
, house_level TEXT, link_digest BLOB, link_expires_at INTEGER, admin INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0, temporary_password INTEGER NOT NULL DEFAULT 0, banned_with_owner INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO accounts VALUES(1,'person','Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$rph2T9RXVD2QrsAsoXynww$VA1RJTd1KHKnQFhBlZNJRZ7lST4GxWeaNNjWu9lPqK8',X'4eb1c38093ea9f4eb37563e9c85d02d8b52fc205bcec7fe17ee2f900d5c0e967',NULL,1798697142,1798697142,NULL,0,NULL,NULL,NULL,0,0,0,0);
INSERT INTO accounts VALUES(2,'person','Grâce','grâce','$argon2id$v=19$m=19456,t=2,p=1$1+jY/NpDtwsYPzq0h1doGQ$UUh7NncyEcRu6aKQG5QFQgGp3Wfcd3fOtyD0BnLKqHI',X'70c612d9afa02b82d508615129472b43fd048c823527ea98c1b83a34dcd37df8',NULL,1798697143,1798697143,NULL,0,NULL,NULL,NULL,0,0,0,0);
INSERT INTO accounts VALUES(3,'bot','Marvin','marvin',NULL,NULL,NULL,1798697143,1798697143,1,0,NULL,NULL,NULL,0,0,0,0);
INSERT INTO accounts VALUES(4,'guest','Guest Fox 1','guest fox 1',NULL,NULL,NULL,1798697143,1798697143,NULL,0,NULL,NULL,NULL,0,0,0,0);
INSERT INTO accounts VALUES(5,'person','Kim','kim','$argon2id$v=19$m=19456,t=2,p=1$cenfXPAR1QOsVekinUwUug$wt1f1b3rrUBCX4d4ioVjhcfth5ImGQHp+SUPmzktXNc',X'f505a3487c7263f53d1486326b870214758214970bc71d444399ecb3c03c4595',NULL,1798697144,1798697144,NULL,0,NULL,NULL,NULL,0,0,0,0);
INSERT INTO accounts VALUES(6,'person','Lee','lee','$argon2id$v=19$m=19456,t=2,p=1$zcfapO8J2E8CTPpzQYvQ6A$pcbpACf9fqa7+lm/h5RCNIs6zZ7SKDiey1eOY1XJDww',X'f249268419b45cf8aae2e83c0b292f45a0068610406c4f5454adc735ea971db9',NULL,1798697144,1798697144,NULL,0,NULL,NULL,NULL,0,0,0,0);
INSERT INTO accounts VALUES(7,'person','Max','max','$argon2id$v=19$m=19456,t=2,p=1$3raJZTytuIRFtGfbz6PuoQ$YPONyMa1xWNe408Ph/1Mu50JXq3ABX1/kRlyiWEFCqY',X'8ef6d982ddb613e7c08a930fbcce05e7487fc9b69e801355489fbb30c9f8deca',NULL,1798697144,1798697144,NULL,0,NULL,NULL,NULL,0,0,0,0);
CREATE TABLE tokens (
    digest BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    used_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO tokens VALUES(X'266704c96687f892ecd570a80692f913b5ee85f996d4eb07c9cf3ff543a46c15',5,1798697144);
INSERT INTO tokens VALUES(X'2fb38f860c6545a0971d32a7b73a12c0e0879ef44ad40e04f340d0bb0e32afed',1,1798697142);
INSERT INTO tokens VALUES(X'5222fb4238acf304b942205403c0b39e82aa20a8e453f5d8356c414efa539d5c',4,1798697143);
INSERT INTO tokens VALUES(X'579f2bd48f6ae7326877014587a9f202fad6a7e000895bf74e0055d8b43eb65c',2,1798697143);
INSERT INTO tokens VALUES(X'9d32bca3e74c98c020582e42a374e8b86643f287ae84c94954d35151ede16ff5',3,1798697143);
INSERT INTO tokens VALUES(X'cbf489a92fe0c5874b81b4caa4429423603b0db27f596a2c2c7885c71d3d92c9',6,1798697144);
INSERT INTO tokens VALUES(X'fcf9473d4b254bd5f3e24890a1794832b0a112253013ad16efaca6f8e092d29d',7,1798697144);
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
, moves BLOB NOT NULL DEFAULT x'', recipient INTEGER REFERENCES accounts) STRICT;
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
    x_rating INTEGER,  -- these six are set by the end of a rated game
    x_provisional INTEGER,
    x_change INTEGER,
    o_rating INTEGER,
    o_provisional INTEGER,
    o_change INTEGER
, x_computer TEXT, o_computer TEXT, start_ply INTEGER NOT NULL DEFAULT 0, listed INTEGER NOT NULL DEFAULT 0, previous INTEGER, swapped INTEGER NOT NULL DEFAULT 0, moved_at INTEGER, worth TEXT) STRICT;
INSERT INTO games VALUES(1,'classic',NULL,NULL,1,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'NJRJZK6K',1798697143,X'00000100000101010002',0,0,1,NULL,'x','line',1798697143,1500,1,162,1500,1,-162,NULL,NULL,0,1,NULL,0,1798697143,NULL);
INSERT INTO games VALUES(2,'classic',NULL,NULL,0,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'GX94463X',1798697143,X'',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697143,NULL);
INSERT INTO games VALUES(3,'missile',NULL,NULL,0,0,1,NULL,NULL,1,NULL,NULL,1,0,0,0,NULL,1798697143,X'',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697143,NULL);
INSERT INTO games VALUES(4,'classic',600,0,0,0,2,NULL,NULL,4,NULL,NULL,NULL,0,0,0,NULL,1798697143,X'00000100000101010002',599997,600000,1,NULL,'x','line',1798697144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697144,NULL);
INSERT INTO games VALUES(5,'classic',600,0,0,0,2,NULL,NULL,4,NULL,NULL,NULL,0,0,0,NULL,1798697144,X'00000100000101010002',599984,599984,1,NULL,'x','line',1798697144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697144,NULL);
INSERT INTO games VALUES(6,'classic',600,0,0,0,4,NULL,NULL,2,NULL,NULL,NULL,0,0,0,NULL,1798697144,X'',600000,600000,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697144,NULL);
INSERT INTO games VALUES(7,'classic',NULL,NULL,0,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'CD96HWVM',1798697144,X'',0,0,1,NULL,'x','resign',1798697144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697144,'nothing');
INSERT INTO games VALUES(8,'classic',NULL,NULL,0,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'RQXZGCHV',1798697144,X'00000100',0,0,1,NULL,NULL,'agreed',1798697144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697144,'no_points');
INSERT INTO games VALUES(9,'classic',600,0,0,1,5,NULL,NULL,6,NULL,NULL,NULL,0,0,0,NULL,1798697144,X'',600000,600000,1,NULL,'o','resign',1798697144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798697144,'nothing');
CREATE TABLE journal (
    serial INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    row INTEGER NOT NULL,
    col INTEGER NOT NULL,
    x_ms INTEGER NOT NULL,
    o_ms INTEGER NOT NULL
, moved_at INTEGER NOT NULL DEFAULT 0, to_row INTEGER, to_col INTEGER) STRICT;
INSERT INTO journal VALUES(1,1,0,0,0,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(2,1,1,1,0,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(3,1,2,0,1,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(4,1,3,1,1,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(5,2,0,0,0,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(6,2,1,1,0,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(7,2,2,0,1,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(8,2,3,1,1,0,0,1798697143,NULL,NULL);
INSERT INTO journal VALUES(9,3,0,5,2,0,0,1798697143,4,2);
INSERT INTO journal VALUES(10,3,1,4,2,0,0,1798697143,3,2);
INSERT INTO journal VALUES(11,3,2,5,1,0,0,1798697143,4,2);
INSERT INTO journal VALUES(12,3,3,4,2,0,0,1798697143,3,3);
INSERT INTO journal VALUES(13,3,4,3,2,0,0,1798697143,2,2);
INSERT INTO journal VALUES(14,4,0,0,0,600000,600000,1798697144,NULL,NULL);
INSERT INTO journal VALUES(15,4,1,1,0,600000,600000,1798697144,NULL,NULL);
INSERT INTO journal VALUES(16,4,2,0,1,599997,600000,1798697144,NULL,NULL);
INSERT INTO journal VALUES(17,4,3,1,1,599997,600000,1798697144,NULL,NULL);
INSERT INTO journal VALUES(18,5,0,0,0,600000,600000,1798697144,NULL,NULL);
INSERT INTO journal VALUES(19,5,1,1,0,600000,600000,1798697144,NULL,NULL);
INSERT INTO journal VALUES(20,5,2,0,1,599992,600000,1798697144,NULL,NULL);
INSERT INTO journal VALUES(21,5,3,1,1,599992,599984,1798697144,NULL,NULL);
INSERT INTO journal VALUES(22,8,0,0,0,0,0,1798697144,NULL,NULL);
INSERT INTO journal VALUES(23,8,1,1,0,0,0,1798697144,NULL,NULL);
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
, ladder INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO standings VALUES(1,2,1,1,0,2,1,0,1,0,1792,NULL,NULL,NULL,NULL,0);
INSERT INTO standings VALUES(2,4,2,1,1,0,2,0,1,0,-112,NULL,NULL,NULL,NULL,0);
INSERT INTO standings VALUES(4,2,0,0,2,0,0,0,0,0,-1792,NULL,NULL,NULL,NULL,0);
CREATE TABLE unlocks (
    account INTEGER NOT NULL REFERENCES accounts,
    achievement TEXT NOT NULL,
    unlocked_at INTEGER NOT NULL,
    PRIMARY KEY (account, achievement)
) STRICT, WITHOUT ROWID;
INSERT INTO unlocks VALUES(1,'minimum-effort',1798697143);
INSERT INTO unlocks VALUES(2,'deja-vu',1798697144);
INSERT INTO unlocks VALUES(2,'groundhog-day',1798697144);
INSERT INTO unlocks VALUES(2,'minimum-effort',1798697144);
INSERT INTO unlocks VALUES(2,'speedran',1798697143);
INSERT INTO unlocks VALUES(4,'deja-vu',1798697144);
INSERT INTO unlocks VALUES(4,'groundhog-day',1798697144);
INSERT INTO unlocks VALUES(4,'speedran',1798697144);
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
INSERT INTO ratings VALUES(1,'classic',1662.310893906297906,290.31896371798046629,0.059999675372338141798,1,1798697143);
INSERT INTO ratings VALUES(2,'classic',1337.6891060937020938,290.31896371798046629,0.059999675372338141798,1,1798697143);
CREATE TABLE rating_history (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    games INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (account, variant, played_at, games)
) STRICT, WITHOUT ROWID;
INSERT INTO rating_history VALUES(1,'classic',1798697143,1,1662);
INSERT INTO rating_history VALUES(2,'classic',1798697143,1,1338);
CREATE TABLE previous_games (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    board INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    PRIMARY KEY (account, variant)
) STRICT, WITHOUT ROWID;
INSERT INTO previous_games VALUES(1,'classic',3071578588098459543,3483115424220103175);
INSERT INTO previous_games VALUES(2,'classic',3071578588098459543,3483115424220103175);
INSERT INTO previous_games VALUES(4,'classic',1285101876135930532,-3805756528217217633);
CREATE TABLE played (
    account INTEGER NOT NULL REFERENCES accounts,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (account, ended_at, game)
) STRICT, WITHOUT ROWID;
INSERT INTO played VALUES(1,1798697143,1);
INSERT INTO played VALUES(1,1798697144,8);
INSERT INTO played VALUES(2,1798697143,1);
INSERT INTO played VALUES(2,1798697144,4);
INSERT INTO played VALUES(2,1798697144,5);
INSERT INTO played VALUES(2,1798697144,8);
INSERT INTO played VALUES(4,1798697144,4);
INSERT INTO played VALUES(4,1798697144,5);
CREATE TABLE head_to_head (
    account INTEGER NOT NULL REFERENCES accounts,
    opponent INTEGER NOT NULL REFERENCES accounts,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (account, opponent)
) STRICT, WITHOUT ROWID;
INSERT INTO head_to_head VALUES(1,2,1,1,0);
INSERT INTO head_to_head VALUES(2,4,2,0,0);
CREATE TABLE meetings (
    account INTEGER NOT NULL REFERENCES accounts,
    day INTEGER NOT NULL,
    opponent INTEGER NOT NULL REFERENCES accounts,
    games INTEGER NOT NULL,
    PRIMARY KEY (account, day, opponent)
) STRICT, WITHOUT ROWID;
INSERT INTO meetings VALUES(1,20818,2,3);
INSERT INTO meetings VALUES(5,20818,6,0);
CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    players INTEGER NOT NULL,
    expires_at INTEGER  -- set for the board of a month or a week
) STRICT;
INSERT INTO boards VALUES(1,'points person all all',2,NULL);
INSERT INTO boards VALUES(2,'points person all month 20788',2,1802131200);
INSERT INTO boards VALUES(3,'points person all week 20815',2,1804464000);
INSERT INTO boards VALUES(4,'points person classic all',2,NULL);
INSERT INTO boards VALUES(5,'points person classic month 20788',2,1802131200);
INSERT INTO boards VALUES(6,'points person classic week 20815',2,1804464000);
INSERT INTO boards VALUES(7,'rating person classic',2,NULL);
CREATE TABLE entries (
    account INTEGER NOT NULL REFERENCES accounts,
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (account, board)
) STRICT, WITHOUT ROWID;
INSERT INTO entries VALUES(1,1,2,1,1,0);
INSERT INTO entries VALUES(1,2,2,1,1,0);
INSERT INTO entries VALUES(1,3,2,1,1,0);
INSERT INTO entries VALUES(1,4,2,1,1,0);
INSERT INTO entries VALUES(1,5,2,1,1,0);
INSERT INTO entries VALUES(1,6,2,1,1,0);
INSERT INTO entries VALUES(1,7,1662,1,0,0);
INSERT INTO entries VALUES(2,1,0,0,1,1);
INSERT INTO entries VALUES(2,2,0,0,1,1);
INSERT INTO entries VALUES(2,3,0,0,1,1);
INSERT INTO entries VALUES(2,4,0,0,1,1);
INSERT INTO entries VALUES(2,5,0,0,1,1);
INSERT INTO entries VALUES(2,6,0,0,1,1);
INSERT INTO entries VALUES(2,7,1338,0,0,1);
CREATE TABLE score_counts (
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, score)
) STRICT, WITHOUT ROWID;
INSERT INTO score_counts VALUES(1,0,1);
INSERT INTO score_counts VALUES(1,2,1);
INSERT INTO score_counts VALUES(2,0,1);
INSERT INTO score_counts VALUES(2,2,1);
INSERT INTO score_counts VALUES(3,0,1);
INSERT INTO score_counts VALUES(3,2,1);
INSERT INTO score_counts VALUES(4,0,1);
INSERT INTO score_counts VALUES(4,2,1);
INSERT INTO score_counts VALUES(5,0,1);
INSERT INTO score_counts VALUES(5,2,1);
INSERT INTO score_counts VALUES(6,0,1);
INSERT INTO score_counts VALUES(6,2,1);
INSERT INTO score_counts VALUES(7,1338,1);
INSERT INTO score_counts VALUES(7,1662,1);
CREATE TABLE blocks (
    account INTEGER NOT NULL REFERENCES accounts,
    blocked INTEGER NOT NULL REFERENCES accounts,
    PRIMARY KEY (account, blocked)
) STRICT, WITHOUT ROWID;
INSERT INTO blocks VALUES(1,2);
CREATE TABLE game_names (
    account INTEGER NOT NULL REFERENCES accounts,
    game INTEGER NOT NULL REFERENCES games,
    name TEXT NOT NULL,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;
INSERT INTO game_names VALUES(1,2,'Friday');
CREATE TABLE preferences (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    sound INTEGER NOT NULL,
    music INTEGER NOT NULL,
    vibration INTEGER NOT NULL,
    theme TEXT NOT NULL,
    emotes INTEGER NOT NULL,
    custom_marks INTEGER NOT NULL,
    mark TEXT  -- JSON, as in messages
) STRICT;
INSERT INTO preferences VALUES(1,1,0,1,'dark',1,0,NULL);
CREATE TABLE puzzles (
    game INTEGER PRIMARY KEY REFERENCES games,
    layout TEXT NOT NULL,  -- the board at the start, in row order
    luck INTEGER NOT NULL,
    par INTEGER NOT NULL,
    day INTEGER,             -- of a daily puzzle
    ranked INTEGER NOT NULL  -- whether it is its player's first attempt of that day
) STRICT;
INSERT INTO puzzles VALUES(3,'........#..........#...........SCP..',7,11,NULL,0);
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
, streak_before INTEGER NOT NULL DEFAULT 0) STRICT;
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
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    organiser INTEGER NOT NULL REFERENCES accounts,
    format TEXT NOT NULL,
    variant TEXT NOT NULL,
    time_s INTEGER NOT NULL,
    increment_s INTEGER,
    rated INTEGER NOT NULL,
    public INTEGER NOT NULL,
    admits TEXT NOT NULL,
    minutes INTEGER,
    rounds INTEGER,
    break_ms INTEGER NOT NULL,
    created_at INTEGER NOT NULL,

    state TEXT NOT NULL,
    round INTEGER NOT NULL,
    players INTEGER NOT NULL,  -- without those who were removed
    time_left_ms INTEGER,      -- of an arena
    state_since INTEGER NOT NULL,
    started_at INTEGER
) STRICT;
INSERT INTO tournaments VALUES(1,'PMR7TBFKG','Cup',4,'swiss','classic',600,0,0,0,'all',NULL,1,0,1798697143,'over',1,2,NULL,1798697144,1798697143);
INSERT INTO tournaments VALUES(2,'79XXRXFK6','Cup',4,'round-robin','classic',600,0,0,0,'all',NULL,2,0,1798697144,'running',2,2,NULL,1798697144,1798697144);
INSERT INTO tournaments VALUES(3,'3GPWWN7DR','Odd',5,'swiss','classic',600,0,0,0,'all',NULL,1,10000,1798697144,'over',1,3,NULL,1798697144,1798697144);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    nickname TEXT,
    part TEXT NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    byes INTEGER NOT NULL,
    walkovers INTEGER NOT NULL,
    bonus INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    lean INTEGER NOT NULL,           -- games as X, less games as O
    last_opponent INTEGER NOT NULL,  -- a number, or 0
    rank INTEGER NOT NULL,           -- these two are right once the tournament is over
    buchholz INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO entrants VALUES(1,1,2,NULL,'in',1,0,0,0,0,0,1,1,2,1,0);
INSERT INTO entrants VALUES(1,2,4,'Zoë','in',0,0,1,0,0,0,0,-1,1,2,2);
INSERT INTO entrants VALUES(2,1,2,NULL,'in',1,0,0,0,0,0,1,1,2,1,0);
INSERT INTO entrants VALUES(2,2,4,'Zoë','in',0,0,1,0,0,0,0,-1,1,1,0);
INSERT INTO entrants VALUES(3,1,5,NULL,'in',0,0,0,0,0,0,0,1,2,3,0);
INSERT INTO entrants VALUES(3,2,6,NULL,'in',0,0,0,0,1,0,0,-1,1,2,0);
INSERT INTO entrants VALUES(3,3,7,NULL,'in',0,0,0,1,0,0,0,0,0,1,1);
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    serial INTEGER NOT NULL,
    round INTEGER NOT NULL,
    x INTEGER NOT NULL,  -- the entrants' numbers; a bye has 0 for o
    o INTEGER NOT NULL,
    game INTEGER REFERENCES games,
    result TEXT NOT NULL,
    PRIMARY KEY (tournament, serial)
) STRICT, WITHOUT ROWID;
INSERT INTO pairings VALUES(1,1,1,1,2,4,'x');
INSERT INTO pairings VALUES(2,1,1,1,2,5,'x');
INSERT INTO pairings VALUES(2,2,2,2,1,6,'playing');
INSERT INTO pairings VALUES(3,1,1,1,2,9,'walkover_o');
INSERT INTO pairings VALUES(3,2,1,3,0,NULL,'bye');
CREATE TABLE practice_played (
    account INTEGER NOT NULL REFERENCES accounts,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (account, ended_at, game)
) STRICT, WITHOUT ROWID;
CREATE TABLE name_looks (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    look TEXT NOT NULL
) STRICT;
INSERT INTO name_looks VALUES(1,'ada');
INSERT INTO name_looks VALUES(2,'grâce');
INSERT INTO name_looks VALUES(3,'rnarvln');
INSERT INTO name_looks VALUES(5,'klrn');
INSERT INTO name_looks VALUES(6,'lee');
INSERT INTO name_looks VALUES(7,'rnax');
CREATE TABLE former_names (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    is_news INTEGER NOT NULL  -- until the player has seen the new name
) STRICT;
CREATE TABLE days_run (
    serial INTEGER PRIMARY KEY,
    day INTEGER NOT NULL UNIQUE
) STRICT;
INSERT INTO days_run VALUES(1,20818);
CREATE TABLE erasures (account INTEGER PRIMARY KEY REFERENCES accounts) STRICT;
CREATE TABLE IF NOT EXISTS "game_removals" (
    serial INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    due INTEGER NOT NULL,  -- the serial in days_run from which it may go
    sole_account INTEGER   -- if one account holds both seats
) STRICT;
INSERT INTO game_removals VALUES(1,7,8,NULL);
INSERT INTO game_removals VALUES(2,9,8,NULL);
CREATE INDEX bots_by_owner ON accounts (owner) WHERE owner IS NOT NULL;
CREATE INDEX guests_by_use ON accounts (used_at) WHERE kind = 'guest' AND deleted = 0;
CREATE INDEX tokens_by_account ON tokens (account);
CREATE INDEX tokens_by_use ON tokens (used_at);
CREATE INDEX challenges_by_creator ON challenges (creator);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;
CREATE INDEX games_with_typed_names ON games (host) WHERE x_typed_name IS NOT NULL OR o_typed_name IS NOT NULL;
CREATE INDEX unfinished_by_x ON games (x_account) WHERE reason IS NULL;
CREATE INDEX unfinished_by_o ON games (o_account) WHERE reason IS NULL;
CREATE INDEX unfinished_by_host ON games (host) WHERE reason IS NULL AND host IS NOT NULL;
CREATE INDEX games_with_running_clocks ON games (number)
    WHERE reason IS NULL AND host IS NULL AND time_s IS NOT NULL AND begun = 1;
CREATE INDEX boards_by_expiry ON boards (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX entries_in_order ON entries (board, score DESC, account);
CREATE INDEX house_bots ON accounts (id) WHERE house_level IS NOT NULL;
CREATE INDEX challenges_by_recipient ON challenges (recipient) WHERE recipient IS NOT NULL;
CREATE INDEX admins ON accounts (id) WHERE admin = 1;
CREATE INDEX acts_by_player ON acts (player) WHERE player IS NOT NULL;
CREATE INDEX unfinished_tournaments ON tournaments (id) WHERE state != 'over';
CREATE INDEX finished_public_tournaments ON tournaments (id)
    WHERE state = 'over' AND public = 1 AND started_at IS NOT NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE UNIQUE INDEX entrants_by_account ON entrants (account, tournament);
CREATE UNIQUE INDEX pairings_by_game ON pairings (game) WHERE game IS NOT NULL;
CREATE INDEX open_pairings ON pairings (tournament, serial) WHERE result = 'playing';
CREATE INDEX games_by_previous ON games (previous) WHERE previous IS NOT NULL;
CREATE INDEX names_by_look ON name_looks (look);
CREATE INDEX former_names_by_key ON former_names (name_key);
CREATE INDEX game_removals_by_due ON game_removals (due);
CREATE INDEX game_removals_by_account ON game_removals (sole_account) WHERE sole_account IS NOT NULL;
COMMIT;
PRAGMA application_id = 1315927399;
PRAGMA user_version = 16;
