-- Tournaments, their players, and who was paired with whom.

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    organiser INTEGER NOT NULL REFERENCES accounts,
    format TEXT NOT NULL,
    variant TEXT NOT NULL,
    time_s INTEGER NOT NULL,
    increment_s INTEGER,
    rated INTEGER NOT NULL,
    public INTEGER NOT NULL,
    admits TEXT NOT NULL,
    minutes INTEGER,
    rounds INTEGER,
    break_ms INTEGER NOT NULL,
    created_at INTEGER NOT NULL,

    state TEXT NOT NULL,
    round INTEGER NOT NULL,
    players INTEGER NOT NULL,  -- without those who were removed
    time_left_ms INTEGER,      -- of an arena
    state_since INTEGER NOT NULL,
    started_at INTEGER
) STRICT;
CREATE INDEX unfinished_tournaments ON tournaments (id) WHERE state != 'over';
CREATE INDEX finished_public_tournaments ON tournaments (id)
    WHERE state = 'over' AND public = 1 AND started_at IS NOT NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    nickname TEXT,
    part TEXT NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    byes INTEGER NOT NULL,
    walkovers INTEGER NOT NULL,
    bonus INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    lean INTEGER NOT NULL,           -- games as X, less games as O
    last_opponent INTEGER NOT NULL,  -- a number, or 0
    rank INTEGER NOT NULL,           -- these two are right once the tournament is over
    buchholz INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX entrants_by_account ON entrants (account, tournament);

CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    serial INTEGER NOT NULL,
    round INTEGER NOT NULL,
    x INTEGER NOT NULL,  -- the entrants' numbers; a bye has 0 for o
    o INTEGER NOT NULL,
    game INTEGER REFERENCES games,
    result TEXT NOT NULL,
    PRIMARY KEY (tournament, serial)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX pairings_by_game ON pairings (game) WHERE game IS NOT NULL;
CREATE INDEX open_pairings ON pairings (tournament, serial) WHERE result = 'playing';
