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
)
