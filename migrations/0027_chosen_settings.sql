-- What admins have set on the admin page: one row, once anything has been set. NULL leaves a setting at its default.
CREATE TABLE chosen_settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    changed_at INTEGER NOT NULL,
    name TEXT,
    private INTEGER,
    guests INTEGER,
    registration TEXT,
    invitation_code TEXT  -- empty unless registration is 'code'
) STRICT;
