-- As played, for games from given moves, which count for nothing.
CREATE TABLE practice_played (
    account INTEGER NOT NULL REFERENCES accounts,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (account, ended_at, game)
) STRICT, WITHOUT ROWID;

INSERT INTO practice_played (account, ended_at, game)
SELECT accounts.id, ended_at, number FROM games JOIN accounts ON accounts.id IN (x_account, o_account)
WHERE start_ply > 0 AND reason <> 'aborted' AND NOT accounts.deleted;

-- The streak that ended two days before `solved`. An attempt that is won after midnight can still join the two.
ALTER TABLE daily_records ADD COLUMN streak_before INTEGER NOT NULL DEFAULT 0;
