-- Saved games, series, public games, settings, marks, and links that carry a guest to another browser.

ALTER TABLE accounts ADD COLUMN link_digest BLOB;
ALTER TABLE accounts ADD COLUMN link_expires_at INTEGER;

ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;   -- whether the list of live games may show it
ALTER TABLE games ADD COLUMN previous INTEGER;                    -- the game of which it is the rematch
ALTER TABLE games ADD COLUMN swapped INTEGER NOT NULL DEFAULT 0;  -- whether the players have changed sides since
ALTER TABLE games ADD COLUMN moved_at INTEGER;
ALTER TABLE journal ADD COLUMN moved_at INTEGER NOT NULL DEFAULT 0;

-- What an account calls its unfinished games.
CREATE TABLE game_names (
    account INTEGER NOT NULL REFERENCES accounts,
    game INTEGER NOT NULL REFERENCES games,
    name TEXT NOT NULL,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;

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
