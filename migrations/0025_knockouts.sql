-- Knockouts, and tournaments that start at a set time. A bracket follows from the seeds and the pairings.

ALTER TABLE tournaments ADD COLUMN starts_at INTEGER;
ALTER TABLE tournaments ADD COLUMN tie_break_plies INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN seed INTEGER NOT NULL DEFAULT 0;  -- from 1, or 0 for one who is not in a bracket
