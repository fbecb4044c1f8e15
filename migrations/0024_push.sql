-- The browsers that get a player's notifications: at most one for each sign-in.
CREATE TABLE push_subscriptions (
    token BLOB PRIMARY KEY,  -- the digest in tokens
    account INTEGER NOT NULL REFERENCES accounts,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    site TEXT NOT NULL,  -- the origin of the page that subscribed
    subscribed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX push_subscriptions_by_account ON push_subscriptions (account);

-- A cascading reference would also act on the REPLACE that notes a token's use, which fires no trigger.
CREATE TRIGGER push_subscription_ends_with_token AFTER DELETE ON tokens BEGIN
    DELETE FROM push_subscriptions WHERE token = old.digest;
END;
