-- Times are Unix times. Days are ISO dates in the time zone of the server's daily challenge, else in UTC.

CREATE TABLE daily_schedules (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    time TEXT NOT NULL, -- 21:30
    zone TEXT NOT NULL, -- Asia/Tokyo or UTC+05:30
    language TEXT NOT NULL, -- the admin's, for a server that has chosen none
    role_id INTEGER,
    thread INTEGER NOT NULL,
    stopped TEXT, -- why, or null while it runs
    due_at INTEGER NOT NULL DEFAULT 0 -- when to look at it next
);
CREATE INDEX daily_schedules_by_due_time ON daily_schedules (due_at) WHERE stopped IS NULL;

-- A day without a post takes no number, so a streak is a run of numbers.
CREATE TABLE dailies (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    day TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    sending_since INTEGER, -- null once the post is known to be out
    PRIMARY KEY (server_id, number),
    UNIQUE (server_id, day)
) WITHOUT ROWID;

CREATE TABLE races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    finished_rounds INTEGER NOT NULL DEFAULT 0,
    running INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX races_by_server ON races (server_id);
CREATE UNIQUE INDEX one_race_a_channel ON races (channel_id) WHERE running;

-- A puzzle belongs to a server's daily challenge, to one of its races, or to a user's practice.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER REFERENCES servers ON DELETE CASCADE,
    daily INTEGER,
    race_id INTEGER REFERENCES races ON DELETE CASCADE,
    user_id INTEGER REFERENCES users ON DELETE CASCADE,
    position INTEGER NOT NULL, -- in its daily challenge or race, from 1
    kind TEXT NOT NULL,
    trap TEXT NOT NULL,
    content TEXT NOT NULL, -- JSON: the question, the choices, the right one and the ruleset
    FOREIGN KEY (server_id, daily) REFERENCES dailies ON DELETE CASCADE,
    CHECK ((daily IS NOT NULL) + (race_id IS NOT NULL) + (user_id IS NOT NULL) = 1),
    CHECK ((server_id IS NULL) != (user_id IS NULL))
);
CREATE INDEX puzzles_by_daily ON puzzles (server_id, daily);
CREATE INDEX puzzles_by_race ON puzzles (race_id) WHERE race_id IS NOT NULL;
CREATE INDEX puzzles_by_user ON puzzles (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    puzzle_id INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    choice INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    points INTEGER NOT NULL,
    answered_at INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER, -- null unless the answer counts on the leaderboard
    UNIQUE (puzzle_id, user_id)
);
CREATE INDEX answers_by_user ON answers (user_id);

-- Sums of answers, which can be made again from them. Each is one user's, so it goes with their answers.
CREATE TABLE totals (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL, -- 0 for all time
    period TEXT NOT NULL, -- a week's Monday (2026-01-05), a month (2026-01), or '' for the whole season
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    points INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    PRIMARY KEY (server_id, season, period, user_id)
) WITHOUT ROWID;
CREATE INDEX totals_by_points ON totals (server_id, season, period, points DESC);
CREATE INDEX totals_by_user ON totals (user_id);

-- The name that a member had when they last answered, for leaderboards and exports.
CREATE TABLE players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE ratings (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    topic TEXT NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (user_id, topic)
) WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
