-- Several games have a ladder, and each has its own progress.

CREATE TABLE ladders (
    account INTEGER NOT NULL REFERENCES accounts,
    variant TEXT NOT NULL,
    climbed INTEGER NOT NULL,  -- the highest step beaten
    ahead INTEGER NOT NULL,    -- steps in a row above the open one that uploads have beaten
    PRIMARY KEY (account, variant)
) STRICT, WITHOUT ROWID;

INSERT INTO ladders SELECT account, 'super', ladder, ladder_ahead FROM standings WHERE ladder > 0 OR ladder_ahead > 0;
ALTER TABLE standings DROP COLUMN ladder;
ALTER TABLE standings DROP COLUMN ladder_ahead;
