"""The tables of the record, as the steps that build them."""

# "Clus" in ASCII. SQLite keeps it in the file's header, which tells our file from any other.
APPLICATION_ID = 0x436C7573

# Step n takes a file from version n - 1 to version n. Add steps at the end, and never edit a released one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE problems (
            id INTEGER PRIMARY KEY,
            started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            method TEXT NOT NULL,
            level INTEGER CHECK (level IN (1, 2, 3)),
            seed INTEGER,
            aimed_at TEXT,
            concept TEXT,
            finished INTEGER NOT NULL DEFAULT 0,
            CHECK ((level IS NULL) <> (concept IS NULL))
        )""",
        """CREATE TABLE steps (
            problem INTEGER NOT NULL REFERENCES problems,
            number INTEGER NOT NULL,
            topic TEXT NOT NULL,
            ending TEXT NOT NULL,
            PRIMARY KEY (problem, number)
        )""",
        """CREATE TABLE mistakes (
            problem INTEGER NOT NULL,
            number INTEGER NOT NULL,
            mistake TEXT NOT NULL,
            PRIMARY KEY (problem, number, mistake),
            FOREIGN KEY (problem, number) REFERENCES steps
        )""",
    ),
    (
        # SQLite cannot drop a CHECK, so the table is made again.
        """CREATE TABLE wider_problems (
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
        )""",
        """INSERT INTO wider_problems
            SELECT id, started, method, level, seed, aimed_at, concept, finished, 'practice', NULL
            FROM problems""",
        "DROP TABLE problems",
        "ALTER TABLE wider_problems RENAME TO problems",
        """CREATE TABLE exams (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            is_course INTEGER NOT NULL,
            text TEXT NOT NULL,
            seconds_allowed INTEGER NOT NULL,
            seconds_used INTEGER NOT NULL
        )""",
        """CREATE TABLE exam_answers (
            exam INTEGER NOT NULL REFERENCES exams,
            place TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (exam, place)
        )""",
    ),
)
