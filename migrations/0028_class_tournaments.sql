-- Tournaments that belong to a class, their seasons, and the one that a class has every week.

ALTER TABLE tournaments ADD COLUMN class INTEGER;   -- 0, which nobody is in, once the class is deleted
ALTER TABLE tournaments ADD COLUMN season INTEGER;  -- NULL until its season is closed
ALTER TABLE tournaments ADD COLUMN weekly INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN planned_rounds INTEGER;  -- of a Swiss, which may end with fewer
CREATE INDEX tournaments_by_class ON tournaments (class, season) WHERE class IS NOT NULL;

CREATE TABLE weekly_tournaments (
    class INTEGER PRIMARY KEY,
    weekday INTEGER NOT NULL,  -- 1 is Monday
    hour INTEGER NOT NULL,
    minute INTEGER NOT NULL,
    time_zone TEXT NOT NULL,
    last_start INTEGER NOT NULL,  -- the start that has last been dealt with

    -- These are as in tournaments.
    name TEXT NOT NULL,
    organiser INTEGER NOT NULL REFERENCES accounts,
    format TEXT NOT NULL,
    variant TEXT NOT NULL,
    time_s INTEGER NOT NULL,
    increment_s INTEGER,
    rated INTEGER NOT NULL,
    minutes INTEGER,
    rounds INTEGER,
    planned_rounds INTEGER,
    break_ms INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    ranked_by TEXT NOT NULL,
    opening_plies INTEGER NOT NULL,
    tie_break_plies INTEGER NOT NULL
) STRICT;
