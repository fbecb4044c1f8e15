-- The latest days on which the server ran, in the order in which it last saw them. Age is counted in these.
CREATE TABLE days_run (
    serial INTEGER PRIMARY KEY,
    day INTEGER NOT NULL UNIQUE
) STRICT;

-- Deleted accounts whose history is still being erased, a portion at a time.
CREATE TABLE erasures (account INTEGER PRIMARY KEY REFERENCES accounts) STRICT;

-- Finished games that are to be removed, unless something still refers to them then.
CREATE TABLE spare_games (
    serial INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    due INTEGER NOT NULL,  -- the serial in days_run from which it may go
    sole_account INTEGER   -- if one account holds both seats
) STRICT;
CREATE INDEX spare_games_by_due ON spare_games (due);
CREATE INDEX spare_games_by_account ON spare_games (sole_account) WHERE sole_account IS NOT NULL;

-- The first day after the upgrade has the serial 1, so these stay for a week.
INSERT INTO spare_games (game, due, sole_account)
SELECT number, 8, iif(x_account = o_account, x_account, NULL) FROM games
WHERE reason = 'aborted' OR worth = 'nothing'
      OR (reason IS NOT NULL AND NOT EXISTS (SELECT 1 FROM accounts WHERE id IN (x_account, o_account) AND NOT deleted));
