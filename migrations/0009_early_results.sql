-- 'no_points' for a draw that was agreed early, and 'nothing' for an online game that was resigned or agreed before both
-- sides had moved. Null for every other game, and so for all that ended under earlier rules.
ALTER TABLE games ADD COLUMN worth TEXT;
