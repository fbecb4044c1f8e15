-- A BCP 47 tag. Empty follows the browser or the system.
ALTER TABLE preferences ADD COLUMN language TEXT NOT NULL DEFAULT '';
