-- Arenas that rank by strength, random openings, and the time of each move.

ALTER TABLE tournaments ADD COLUMN ranked_by TEXT NOT NULL DEFAULT 'points';
ALTER TABLE tournaments ADD COLUMN opening_plies INTEGER NOT NULL DEFAULT 0;       -- of a game with a person in it
ALTER TABLE tournaments ADD COLUMN bots_opening_plies INTEGER NOT NULL DEFAULT 0;  -- of a game between two bots
ALTER TABLE tournaments ADD COLUMN opening_seed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN one_bot_per_owner INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN strength INTEGER;  -- these two are right once the tournament is over
ALTER TABLE entrants ADD COLUMN margin INTEGER;
ALTER TABLE entrants ADD COLUMN pairings INTEGER NOT NULL DEFAULT 0;

-- What an unfinished arena remembers of two players who have met.
CREATE TABLE arena_pairs (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    first INTEGER NOT NULL,   -- the entrants' numbers, the lower first
    second INTEGER NOT NULL,
    next_x INTEGER NOT NULL,  -- who has X in their return game, or 0 if none is owed
    opening INTEGER NOT NULL, -- the serial of the pairing that the return game answers
    meetings REAL NOT NULL,   -- these three fade
    results REAL NOT NULL,
    firsts_wins REAL NOT NULL,
    firsts_pairings INTEGER NOT NULL,  -- entrants.pairings when they were worked out
    seconds_pairings INTEGER NOT NULL,
    PRIMARY KEY (tournament, first, second)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN opening_plies INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN move_ms BLOB;  -- in a tournament: the time of each move, as unsigned LEB128 numbers
ALTER TABLE journal ADD COLUMN took_ms INTEGER;
