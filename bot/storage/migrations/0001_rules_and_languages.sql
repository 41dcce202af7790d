-- Whatever belongs to a server or a user refers to its row here, and goes when that row does.
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT
);

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    language TEXT
);

-- The rules of a server, of one of its channels, or of a user.
CREATE TABLE house_rules (
    server_id INTEGER REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    user_id INTEGER UNIQUE REFERENCES users ON DELETE CASCADE,
    preset TEXT NOT NULL,
    changes TEXT NOT NULL, -- a JSON object: option name to the value's spelling
    CHECK ((server_id IS NULL) != (user_id IS NULL)),
    CHECK (channel_id IS NULL OR server_id IS NOT NULL)
);
CREATE UNIQUE INDEX house_rules_by_place ON house_rules (server_id, ifnull(channel_id, 0));

-- A server with no row here answers in public everywhere.
CREATE TABLE public_channels (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, channel_id)
) WITHOUT ROWID;

-- A digest of the slash commands as Discord last received them.
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL
);
