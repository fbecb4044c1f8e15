-- A game's rematch is the game whose `previous` it is. `rematch` is only set in older rows: it refers to its own table,
-- so that changing it makes SQLite rewrite the row and all its index entries.
CREATE INDEX games_by_previous ON games (previous) WHERE previous IS NOT NULL;
