-- Members with this role may change the server's settings, like those with Manage Server.
ALTER TABLE servers ADD COLUMN manager_role_id INTEGER;

-- What a club wants said beside its rules, perhaps under a handbook topic too.
CREATE TABLE house_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    topic TEXT,
    text TEXT NOT NULL
);
CREATE INDEX house_notes_by_server ON house_notes (server_id);

-- Every change to a server's or a channel's rules, stored as in house_rules. A null preset means
-- that the place had no rules of its own. A user who is forgotten leaves the change behind, unsigned.
CREATE TABLE rule_history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    user_id INTEGER REFERENCES users ON DELETE SET NULL,
    made_at INTEGER NOT NULL, -- Unix time
    old_preset TEXT,
    old_changes TEXT,
    new_preset TEXT,
    new_changes TEXT,
    undoes INTEGER -- the id of the change that this one takes back
);
CREATE INDEX rule_history_by_server ON rule_history (server_id);
CREATE INDEX rule_history_by_user ON rule_history (user_id);

-- A poll on a change of rules, kept until its result has been posted.
CREATE TABLE votes (
    message_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    posted_in INTEGER NOT NULL,
    channel_id INTEGER, -- whose rules would change; null for the server's
    option TEXT NOT NULL,
    value TEXT NOT NULL,
    language TEXT NOT NULL,
    closes_at INTEGER NOT NULL -- Unix time
);
CREATE INDEX votes_by_server ON votes (server_id);

-- A published page of house rules, which the bot keeps current.
CREATE TABLE published_pages (
    message_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    posted_in INTEGER NOT NULL,
    channel_id INTEGER NOT NULL, -- whose rules it shows: for a thread, its channel
    language TEXT NOT NULL
);
CREATE INDEX published_pages_by_server ON published_pages (server_id);
