-- Games by days, and open offers of them. Such a game has its days as seconds in time_s, and no increment_s.

-- The milliseconds for which the server has been open for play. Deadlines count in these, and not by the date.
ALTER TABLE server ADD COLUMN uptime_ms INTEGER NOT NULL DEFAULT 0;

-- One row for each unfinished game by days.
CREATE TABLE deadlines (
    game INTEGER PRIMARY KEY REFERENCES games,
    ends_ms INTEGER NOT NULL,  -- the uptime at which the side to move is late
    due_ms INTEGER NOT NULL    -- when the game next needs the server: for a reminder, and after that at ends_ms
) STRICT;
CREATE INDEX deadlines_by_due ON deadlines (due_ms);

-- Start-up reads the games in this index, so it leaves out those by days.
DROP INDEX games_with_running_clocks;
CREATE INDEX games_with_running_clocks ON games (number)
    WHERE reason IS NULL AND host IS NULL AND time_s < 86400 AND begun = 1;

-- They and their tokens do not expire.
CREATE VIEW guests_playing_by_days AS SELECT id FROM accounts WHERE kind = 'guest' AND (
    EXISTS (SELECT 1 FROM games WHERE reason IS NULL AND x_account = accounts.id AND time_s >= 86400) OR
    EXISTS (SELECT 1 FROM games WHERE reason IS NULL AND o_account = accounts.id AND time_s >= 86400));

ALTER TABLE challenges ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX open_offers ON challenges (id) WHERE listed = 1;
