-- Gives older games what newer ones have, so that all are read in the same way.

-- Before format 4, the time of a move was not stored. Such a game shows its end, or else its start.
UPDATE games SET moved_at = ifnull(ended_at, started_at) WHERE moved_at IS NULL;
UPDATE journal SET moved_at = games.moved_at FROM games WHERE number = game AND journal.moved_at = 0;

-- Before format 4, only `rematch` linked a game to the next. The players changed sides unless O had won.
UPDATE games SET previous = earlier.number, swapped = earlier.winner IS NOT 'o'
FROM games AS earlier WHERE earlier.rematch = games.number AND games.previous IS NULL;
ALTER TABLE games DROP COLUMN rematch;

-- The queue of finished games to remove is named for what it is.
ALTER TABLE spare_games RENAME TO game_removals;
DROP INDEX spare_games_by_due;
DROP INDEX spare_games_by_account;
CREATE INDEX game_removals_by_due ON game_removals (due);
CREATE INDEX game_removals_by_account ON game_removals (sole_account) WHERE sole_account IS NOT NULL;
