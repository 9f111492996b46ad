-- A record as version 2 wrote it. It must always open, so never edit it: add a file for each new version.
PRAGMA application_id = 1131181427;
PRAGMA user_version = 2;
CREATE TABLE problems (
    id INTEGER PRIMARY KEY,
    started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    method TEXT NOT NULL,
    level INTEGER CHECK (level IN (1, 2, 3)),
    seed INTEGER,
    aimed_at TEXT,
    concept TEXT,
    finished INTEGER NOT NULL DEFAULT 0,
    source TEXT NOT NULL DEFAULT 'practice',
    name TEXT
);
CREATE TABLE steps (
    problem INTEGER NOT NULL REFERENCES problems,
    number INTEGER NOT NULL,
    topic TEXT NOT NULL,
    ending TEXT NOT NULL,
    PRIMARY KEY (problem, number)
);
CREATE TABLE mistakes (
    problem INTEGER NOT NULL,
    number INTEGER NOT NULL,
    mistake TEXT NOT NULL,
    PRIMARY KEY (problem, number, mistake),
    FOREIGN KEY (problem, number) REFERENCES steps
);
CREATE TABLE exams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    is_course INTEGER NOT NULL,
    text TEXT NOT NULL,
    seconds_allowed INTEGER NOT NULL,
    seconds_used INTEGER NOT NULL
);
CREATE TABLE exam_answers (
    exam INTEGER NOT NULL REFERENCES exams,
    place TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (exam, place)
);
INSERT INTO problems (id, started, method, level, seed, aimed_at, concept, finished) VALUES
    (1, '2026-03-02 09:00:00', 'kmeans', 1, 11, NULL, NULL, 1),
    (2, '2026-03-02 09:05:00', 'centre', 1, 12, NULL, NULL, 1),
    (3, '2026-03-02 09:09:00', 'kmeans', NULL, NULL, NULL, 'sse-never-rises', 1),
    (4, '2026-03-03 18:30:00', 'centre', 1, 40, 'centres.forgot-to-divide', NULL, 0);
INSERT INTO steps VALUES
    (1, 1, 'kmeans.assign', 'first'),
    (1, 2, 'centres.mean', 'first'),
    (2, 1, 'centres.mean', 'later'),
    (2, 2, 'centres.sse', 'first'),
    (3, 1, 'choice.pick', 'first'),
    (4, 1, 'centres.mean', 'open');
INSERT INTO mistakes VALUES
    (2, 1, 'centres.forgot-to-divide'),
    (4, 1, 'centres.forgot-to-divide');
INSERT INTO exams VALUES (1, 'q4', 0, 'method: gmm', 300, 42);
INSERT INTO exam_answers VALUES (1, 'responsibilities.x.1', '6/13');
