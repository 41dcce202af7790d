-- The notes that a change took away and added: JSON lists of [id, topic, text].
ALTER TABLE rule_history ADD COLUMN removed_notes TEXT NOT NULL DEFAULT '[]';
ALTER TABLE rule_history ADD COLUMN added_notes TEXT NOT NULL DEFAULT '[]';

-- A digest of what the page says, and whether the last try at editing it failed.
ALTER TABLE published_pages ADD COLUMN shown TEXT NOT NULL DEFAULT '';
ALTER TABLE published_pages ADD COLUMN stale INTEGER NOT NULL DEFAULT 0;

-- How each vote ended, so that its Apply button can tell when it has been overtaken.
CREATE TABLE vote_results (
    message_id INTEGER PRIMARY KEY, -- the poll's
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    option TEXT NOT NULL,
    value TEXT NOT NULL,
    passed INTEGER NOT NULL,
    played TEXT NOT NULL -- the option's value when the vote ended
);
CREATE INDEX vote_results_by_server ON vote_results (server_id);

-- Each time that a user deleted their data, so that restoring a backup can delete it again.
CREATE TABLE deletions (
    mark INTEGER PRIMARY KEY, -- random, to tell one deletion from another in any copy of the database
    digest BLOB NOT NULL -- of the user's id
);
