-- When the bot was found to have been removed from the server, in Unix time. Null while it is there.
ALTER TABLE servers ADD COLUMN left_at INTEGER;
