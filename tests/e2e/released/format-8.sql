PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    game_id_key BLOB NOT NULL,  -- turns game numbers into the ids in links
    probe BLOB                  -- written to find out whether the disk takes writes again
) STRICT;
INSERT INTO server VALUES(1,X'9625615fdfdb12d6fee2d195d6a3d687da01bd5bed0bd3bc5a8a13a87fdad005',NULL);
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
, house_level TEXT, link_digest BLOB, link_expires_at INTEGER, admin INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO accounts VALUES(1,'person','Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$xp1s5msZGhebu2i528X80w$HxAq02ckR/nL2zdpwWED9ur3Ti8/ZNOvSynz50cno8U',X'a513be8caf02dd10a7fb038ba9e883a5452ade8445b5b7c30a2b75e8bbefb49e',NULL,1798615587,1798615587,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO accounts VALUES(2,'person','Grâce','grâce','$argon2id$v=19$m=19456,t=2,p=1$HYS7GwZ9Ibwvi948zy558A$8r7E1eOwTV43AL4a7EmU4IZY7NQTUOBS/7niGn3XeAA',X'6190e7748e146def020a50e6ca7f36a5439480ff6c979f7ae91e2452cc218ab2',NULL,1798615587,1798615587,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO accounts VALUES(3,'bot','Marvin','marvin',NULL,NULL,NULL,1798615587,1798615587,1,0,NULL,NULL,NULL,0,0);
INSERT INTO accounts VALUES(4,'guest','Guest Fox 1','guest fox 1',NULL,NULL,NULL,1798615587,1798615587,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO accounts VALUES(5,'person','Kim','kim','$argon2id$v=19$m=19456,t=2,p=1$krtXg9sBYBcrM62XeJ3VJg$6Na7dEvlIg4LzXFs+ls/ZU/IyoQRHBNR33CqIa5pVpQ',X'3b7edaced1caf94c07f16763781140955a65c5cbcc07d54f8b6985f1b88303b8',NULL,1798615587,1798615587,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO accounts VALUES(6,'person','Lee','lee','$argon2id$v=19$m=19456,t=2,p=1$28wakJY0RonxK7GK6GoE3Q$H0HrPQcPPGi6lDOATIXRCYPm1Anj05sX2I/lOuJo+Dk',X'8562885af098901b0d8f1460271fa8c44f91b4a99aa427c72c05ae050bad5605',NULL,1798615587,1798615587,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO accounts VALUES(7,'person','Max','max','$argon2id$v=19$m=19456,t=2,p=1$rD7929qSpjZB+RmSy4XRZw$3VsRL6Meg69xLYaWnU4EcMKVhTAD/0GgNlT6XASgvrY',X'e730c513b7f9b4e2d65066638f6fab403b9b776e444c256f293897b8b6900822',NULL,1798615587,1798615587,NULL,0,NULL,NULL,NULL,0,0);
CREATE TABLE tokens (
    digest BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    used_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO tokens VALUES(X'330e60c4980a7eb81bba0d00810223c59d6d0b814352e0d035e7e4332df0abfc',3,1798615587);
INSERT INTO tokens VALUES(X'4b9b8210bf0321173c6c00cbe59fef3a86204ba112dd8801eb6b0adb9fc7a805',7,1798615587);
INSERT INTO tokens VALUES(X'803613515432826b15b79cc7bf3d41890ae441db307848efee9ee7969d7ccf7b',5,1798615587);
INSERT INTO tokens VALUES(X'8e6140f965af1a099e18a0e233d48199e547cf045607e436e0811b9e8e6ee03a',6,1798615587);
INSERT INTO tokens VALUES(X'cf4b3a8aa4ec9f7c749684213ed6abf4d5014f704932139cf263587f2323ebf9',1,1798615587);
INSERT INTO tokens VALUES(X'debc21d522f31b5304f2e50f8f9ef4134501969e5541bda4ff26dd711c85dcfe',4,1798615587);
INSERT INTO tokens VALUES(X'ee7f92607ead25b2ceff2de650906af08158cb2661c7674fe142e7fd96d69069',2,1798615587);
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
    rematch INTEGER REFERENCES games,
    x_rating INTEGER,  -- these six are set by the end of a rated game
    x_provisional INTEGER,
    x_change INTEGER,
    o_rating INTEGER,
    o_provisional INTEGER,
    o_change INTEGER
, x_computer TEXT, o_computer TEXT, start_ply INTEGER NOT NULL DEFAULT 0, listed INTEGER NOT NULL DEFAULT 0, previous INTEGER, swapped INTEGER NOT NULL DEFAULT 0, moved_at INTEGER) STRICT;
INSERT INTO games VALUES(1,'classic',NULL,NULL,1,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'PZRCZ97R',1798615587,X'00000100000101010002',0,0,1,NULL,'x','line',1798615587,NULL,1500,1,162,1500,1,-162,NULL,NULL,0,1,NULL,0,1798615587);
INSERT INTO games VALUES(2,'classic',NULL,NULL,0,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'RR44QZ36',1798615587,X'',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
INSERT INTO games VALUES(3,'missile',NULL,NULL,0,0,1,NULL,NULL,1,NULL,NULL,1,0,0,0,NULL,1798615587,X'',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
INSERT INTO games VALUES(4,'classic',600,0,0,0,2,NULL,NULL,4,NULL,NULL,NULL,0,0,0,NULL,1798615587,X'00000100000101010002',599999,599999,1,NULL,'x','line',1798615587,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
INSERT INTO games VALUES(5,'classic',600,0,0,0,2,NULL,NULL,4,NULL,NULL,NULL,0,0,0,NULL,1798615587,X'00000100000101010002',599995,599999,1,NULL,'x','line',1798615587,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
INSERT INTO games VALUES(6,'classic',600,0,0,0,4,NULL,NULL,2,NULL,NULL,NULL,0,0,0,NULL,1798615587,X'',600000,600000,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
INSERT INTO games VALUES(7,'classic',NULL,NULL,0,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'SJQ9YTJ9',1798615587,X'',0,0,1,NULL,'x','resign',1798615587,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
INSERT INTO games VALUES(8,'classic',NULL,NULL,0,1,1,NULL,NULL,2,NULL,NULL,NULL,0,0,0,'HJCMRSPB',1798615587,X'00000100',0,0,1,NULL,NULL,'agreed',1798615587,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
INSERT INTO games VALUES(9,'classic',600,0,0,1,5,NULL,NULL,6,NULL,NULL,NULL,0,0,0,NULL,1798615587,X'',600000,600000,1,NULL,'o','resign',1798615587,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,1798615587);
CREATE TABLE journal (
    serial INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    row INTEGER NOT NULL,
    col INTEGER NOT NULL,
    x_ms INTEGER NOT NULL,
    o_ms INTEGER NOT NULL
, moved_at INTEGER NOT NULL DEFAULT 0, to_row INTEGER, to_col INTEGER) STRICT;
INSERT INTO journal VALUES(1,1,0,0,0,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(2,1,1,1,0,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(3,1,2,0,1,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(4,1,3,1,1,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(5,2,0,0,0,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(6,2,1,1,0,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(7,2,2,0,1,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(8,2,3,1,1,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(9,3,0,5,2,0,0,1798615587,4,2);
INSERT INTO journal VALUES(10,3,1,4,2,0,0,1798615587,3,2);
INSERT INTO journal VALUES(11,3,2,5,1,0,0,1798615587,4,2);
INSERT INTO journal VALUES(12,3,3,4,2,0,0,1798615587,3,3);
INSERT INTO journal VALUES(13,3,4,3,2,0,0,1798615587,2,2);
INSERT INTO journal VALUES(14,4,0,0,0,600000,600000,1798615587,NULL,NULL);
INSERT INTO journal VALUES(15,4,1,1,0,600000,600000,1798615587,NULL,NULL);
INSERT INTO journal VALUES(16,4,2,0,1,600000,600000,1798615587,NULL,NULL);
INSERT INTO journal VALUES(17,4,3,1,1,600000,599999,1798615587,NULL,NULL);
INSERT INTO journal VALUES(18,5,0,0,0,600000,600000,1798615587,NULL,NULL);
INSERT INTO journal VALUES(19,5,1,1,0,600000,600000,1798615587,NULL,NULL);
INSERT INTO journal VALUES(20,5,2,0,1,599997,600000,1798615587,NULL,NULL);
INSERT INTO journal VALUES(21,5,3,1,1,599997,599999,1798615587,NULL,NULL);
INSERT INTO journal VALUES(22,8,0,0,0,0,0,1798615587,NULL,NULL);
INSERT INTO journal VALUES(23,8,1,1,0,0,0,1798615587,NULL,NULL);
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
INSERT INTO standings VALUES(1,3,2,1,0,5,2,0,1,0,2368,NULL,NULL,NULL,NULL,0);
INSERT INTO standings VALUES(2,5,2,1,2,1,2,0,1,0,-1108,NULL,NULL,NULL,NULL,0);
INSERT INTO standings VALUES(4,2,0,0,2,0,0,0,0,0,-1792,NULL,NULL,NULL,NULL,0);
INSERT INTO standings VALUES(5,1,0,0,1,0,0,0,0,0,1024,NULL,NULL,NULL,NULL,0);
INSERT INTO standings VALUES(6,1,1,0,0,2,0,1,0,0,-1024,NULL,NULL,NULL,NULL,0);
CREATE TABLE unlocks (
    account INTEGER NOT NULL REFERENCES accounts,
    achievement TEXT NOT NULL,
    unlocked_at INTEGER NOT NULL,
    PRIMARY KEY (account, achievement)
) STRICT, WITHOUT ROWID;
INSERT INTO unlocks VALUES(1,'minimum-effort',1798615587);
INSERT INTO unlocks VALUES(2,'deja-vu',1798615587);
INSERT INTO unlocks VALUES(2,'groundhog-day',1798615587);
INSERT INTO unlocks VALUES(2,'minimum-effort',1798615587);
INSERT INTO unlocks VALUES(2,'speedran',1798615587);
INSERT INTO unlocks VALUES(4,'deja-vu',1798615587);
INSERT INTO unlocks VALUES(4,'groundhog-day',1798615587);
INSERT INTO unlocks VALUES(4,'speedran',1798615587);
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
INSERT INTO ratings VALUES(1,'classic',1662.310893906297906,290.31896371798046629,0.059999675372338141798,1,1798615587);
INSERT INTO ratings VALUES(2,'classic',1337.6891060937020938,290.31896371798046629,0.059999675372338141798,1,1798615587);
CREATE TABLE rating_history (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    games INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (account, variant, played_at, games)
) STRICT, WITHOUT ROWID;
INSERT INTO rating_history VALUES(1,'classic',1798615587,1,1662);
INSERT INTO rating_history VALUES(2,'classic',1798615587,1,1338);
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
INSERT INTO previous_games VALUES(5,'classic',-806596452702089060,1033384525232948146);
INSERT INTO previous_games VALUES(6,'classic',-806596452702089060,1033384525232948146);
CREATE TABLE played (
    account INTEGER NOT NULL REFERENCES accounts,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (account, ended_at, game)
) STRICT, WITHOUT ROWID;
INSERT INTO played VALUES(1,1798615587,1);
INSERT INTO played VALUES(1,1798615587,7);
INSERT INTO played VALUES(1,1798615587,8);
INSERT INTO played VALUES(2,1798615587,1);
INSERT INTO played VALUES(2,1798615587,4);
INSERT INTO played VALUES(2,1798615587,5);
INSERT INTO played VALUES(2,1798615587,7);
INSERT INTO played VALUES(2,1798615587,8);
INSERT INTO played VALUES(4,1798615587,4);
INSERT INTO played VALUES(4,1798615587,5);
INSERT INTO played VALUES(5,1798615587,9);
INSERT INTO played VALUES(6,1798615587,9);
CREATE TABLE head_to_head (
    account INTEGER NOT NULL REFERENCES accounts,
    opponent INTEGER NOT NULL REFERENCES accounts,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (account, opponent)
) STRICT, WITHOUT ROWID;
INSERT INTO head_to_head VALUES(1,2,2,1,0);
INSERT INTO head_to_head VALUES(2,4,2,0,0);
INSERT INTO head_to_head VALUES(5,6,0,0,1);
CREATE TABLE meetings (
    account INTEGER NOT NULL REFERENCES accounts,
    day INTEGER NOT NULL,
    opponent INTEGER NOT NULL REFERENCES accounts,
    games INTEGER NOT NULL,
    PRIMARY KEY (account, day, opponent)
) STRICT, WITHOUT ROWID;
INSERT INTO meetings VALUES(1,20817,2,4);
INSERT INTO meetings VALUES(5,20817,6,1);
CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    players INTEGER NOT NULL,
    expires_at INTEGER  -- set for the board of a month or a week
) STRICT;
INSERT INTO boards VALUES(1,'points person all all',4,NULL);
INSERT INTO boards VALUES(2,'points person all month 20788',4,1802131200);
INSERT INTO boards VALUES(3,'points person all week 20815',4,1804464000);
INSERT INTO boards VALUES(4,'points person classic all',4,NULL);
INSERT INTO boards VALUES(5,'points person classic month 20788',4,1802131200);
INSERT INTO boards VALUES(6,'points person classic week 20815',4,1804464000);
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
INSERT INTO entries VALUES(1,1,5,2,1,0);
INSERT INTO entries VALUES(1,2,5,2,1,0);
INSERT INTO entries VALUES(1,3,5,2,1,0);
INSERT INTO entries VALUES(1,4,5,2,1,0);
INSERT INTO entries VALUES(1,5,5,2,1,0);
INSERT INTO entries VALUES(1,6,5,2,1,0);
INSERT INTO entries VALUES(1,7,1662,1,0,0);
INSERT INTO entries VALUES(2,1,1,0,1,2);
INSERT INTO entries VALUES(2,2,1,0,1,2);
INSERT INTO entries VALUES(2,3,1,0,1,2);
INSERT INTO entries VALUES(2,4,1,0,1,2);
INSERT INTO entries VALUES(2,5,1,0,1,2);
INSERT INTO entries VALUES(2,6,1,0,1,2);
INSERT INTO entries VALUES(2,7,1338,0,0,1);
INSERT INTO entries VALUES(5,1,0,0,0,1);
INSERT INTO entries VALUES(5,2,0,0,0,1);
INSERT INTO entries VALUES(5,3,0,0,0,1);
INSERT INTO entries VALUES(5,4,0,0,0,1);
INSERT INTO entries VALUES(5,5,0,0,0,1);
INSERT INTO entries VALUES(5,6,0,0,0,1);
INSERT INTO entries VALUES(6,1,2,1,0,0);
INSERT INTO entries VALUES(6,2,2,1,0,0);
INSERT INTO entries VALUES(6,3,2,1,0,0);
INSERT INTO entries VALUES(6,4,2,1,0,0);
INSERT INTO entries VALUES(6,5,2,1,0,0);
INSERT INTO entries VALUES(6,6,2,1,0,0);
CREATE TABLE score_counts (
    board INTEGER NOT NULL REFERENCES boards,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, score)
) STRICT, WITHOUT ROWID;
INSERT INTO score_counts VALUES(1,0,1);
INSERT INTO score_counts VALUES(1,1,1);
INSERT INTO score_counts VALUES(1,2,1);
INSERT INTO score_counts VALUES(1,5,1);
INSERT INTO score_counts VALUES(2,0,1);
INSERT INTO score_counts VALUES(2,1,1);
INSERT INTO score_counts VALUES(2,2,1);
INSERT INTO score_counts VALUES(2,5,1);
INSERT INTO score_counts VALUES(3,0,1);
INSERT INTO score_counts VALUES(3,1,1);
INSERT INTO score_counts VALUES(3,2,1);
INSERT INTO score_counts VALUES(3,5,1);
INSERT INTO score_counts VALUES(4,0,1);
INSERT INTO score_counts VALUES(4,1,1);
INSERT INTO score_counts VALUES(4,2,1);
INSERT INTO score_counts VALUES(4,5,1);
INSERT INTO score_counts VALUES(5,0,1);
INSERT INTO score_counts VALUES(5,1,1);
INSERT INTO score_counts VALUES(5,2,1);
INSERT INTO score_counts VALUES(5,5,1);
INSERT INTO score_counts VALUES(6,0,1);
INSERT INTO score_counts VALUES(6,1,1);
INSERT INTO score_counts VALUES(6,2,1);
INSERT INTO score_counts VALUES(6,5,1);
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
) STRICT;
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
INSERT INTO tournaments VALUES(1,'MJYMQ66H7','Cup',4,'swiss','classic',600,0,0,0,'all',NULL,1,0,1798615587,'over',1,2,NULL,1798615587,1798615587);
INSERT INTO tournaments VALUES(2,'YZ7W76H9R','Cup',4,'round-robin','classic',600,0,0,0,'all',NULL,2,0,1798615587,'running',2,2,NULL,1798615587,1798615587);
INSERT INTO tournaments VALUES(3,'NYRYW9677','Odd',5,'swiss','classic',600,0,0,0,'all',NULL,1,10000,1798615587,'over',1,3,NULL,1798615587,1798615587);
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
INSERT INTO entrants VALUES(3,1,5,NULL,'in',0,0,1,0,0,0,0,1,2,3,2);
INSERT INTO entrants VALUES(3,2,6,NULL,'in',1,0,0,0,0,0,1,-1,1,1,0);
INSERT INTO entrants VALUES(3,3,7,NULL,'in',0,0,0,1,0,0,0,0,0,1,0);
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
INSERT INTO pairings VALUES(3,1,1,1,2,9,'o');
INSERT INTO pairings VALUES(3,2,1,3,0,NULL,'bye');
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
COMMIT;
PRAGMA application_id = 1315927399;
PRAGMA user_version = 8;
