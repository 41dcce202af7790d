-- The topics that the admins chose, with commas between them. Null for the usual ones.
ALTER TABLE daily_schedules ADD COLUMN topics TEXT;

-- The rules that held when it was posted, as the `rules` option takes them. If null, its first puzzle's.
ALTER TABLE dailies ADD COLUMN rules TEXT;

-- The last daily challenge whose result the member shared.
ALTER TABLE players ADD COLUMN shared_daily INTEGER;

-- Who answered an open challenge and then deleted their data. A row goes when the challenge closes.
CREATE TABLE spent_tries (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    daily INTEGER NOT NULL,
    digest BLOB NOT NULL, -- of the server, the challenge and the user's id
    PRIMARY KEY (server_id, daily, digest)
) WITHOUT ROWID;

CREATE TABLE exams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    topic TEXT NOT NULL, -- or 'any'
    rules TEXT NOT NULL, -- as the `rules` option takes them
    finished INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX exams_by_user ON exams (user_id);

ALTER TABLE puzzles ADD COLUMN exam_id INTEGER REFERENCES exams ON DELETE CASCADE;
CREATE UNIQUE INDEX puzzles_by_exam ON puzzles (exam_id, position) WHERE exam_id IS NOT NULL;

-- A server's own questions. A game stores its own copy of one in `puzzles`.
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    text TEXT NOT NULL,
    choices TEXT NOT NULL, -- one a line, the right one first
    explanation TEXT NOT NULL,
    hand TEXT NOT NULL, -- mpsz, or ''
    last_puzzle INTEGER NOT NULL DEFAULT 0 -- the id of its latest copy
);
CREATE INDEX questions_by_server ON questions (server_id);
