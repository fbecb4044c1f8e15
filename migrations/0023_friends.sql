-- Friends, who may challenge a player, and take-backs in online games.

-- Where an account stands with another. Two friends have a row each.
CREATE TABLE friend_links (
    account INTEGER NOT NULL REFERENCES accounts,
    other INTEGER NOT NULL REFERENCES accounts,
    state INTEGER NOT NULL,    -- 0: it has asked; 1: they are friends; 2: the request or the friendship has ended
    refused INTEGER NOT NULL,  -- the other has declined, removed or blocked it, and is shown no more of its requests
    is_news INTEGER NOT NULL,  -- a first request that awaits its answer
    asked_at INTEGER,          -- of its first request; NULL if it only accepted one
    PRIMARY KEY (account, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX friend_links_by_other ON friend_links (other, state, refused, asked_at);

ALTER TABLE preferences ADD COLUMN challenges TEXT NOT NULL DEFAULT 'everyone';

-- The open request of a running game, or the agreed one that ended a game.
CREATE TABLE take_backs (
    game INTEGER PRIMARY KEY REFERENCES games,
    side TEXT NOT NULL,
    agreed INTEGER NOT NULL
) STRICT;
