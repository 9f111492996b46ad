"""The student's record: one SQLite file, written a step at a time."""

from __future__ import annotations

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from clustutor.practice.history import Answer, Done, Task
from clustutor.practice.schema import APPLICATION_ID, MIGRATIONS
from clustutor.words import Place, Refusal, say

FILE_NAME = "progress.sqlite3"
MOST_SECONDS_WAITED = 60
_SIGNATURE = b"SQLite format 3\0"
_APPLICATION_ID_AT = slice(68, 72)
_STAMP = f"PRAGMA application_id = {APPLICATION_ID}"
# Python 3.10 gives no error codes. These are SQLite's words for faults that are not the file's own.
_OUTSIDE_FAULTS = ("locked", "readonly", "unable to open", "disk is full", "disk I/O", "permission")


def record_path() -> Path:
    folder = os.environ.get("CLUSTUTOR_DATA_DIR")
    return Path(os.path.expanduser(folder or user_data_path("clustutor", appauthor=False))) / FILE_NAME


class Record:
    """Each call is one transaction, so no lock is held while the student thinks."""

    def __init__(self, path: Path, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
        self.path, self._migrations = path, migrations

    def history(self) -> list[Done]:
        """Oldest first. The whole file is checked on the way, and none is made if there is none."""
        if not os.path.lexists(self.path):
            return []
        with self._transaction(is_writing=False) as database:
            mistakes, answers = defaultdict(list), defaultdict(list)
            for problem, number, mistake in database.execute("SELECT problem, number, mistake FROM mistakes"):
                mistakes[problem, number].append(mistake)
            for problem, number, topic, ending in database.execute(
                "SELECT problem, number, topic, ending FROM steps ORDER BY problem, number"
            ):
                answers[problem].append(Answer(topic, ending, tuple(mistakes.get((problem, number), ()))))
            problems = database.execute(
                "SELECT id, finished, method, level, seed, aimed_at, concept FROM problems ORDER BY id"
            )
            return [Done(Task(*task), answers[id], bool(finished)) for id, finished, *task in problems]

    def prepare(self) -> None:
        """Finds out that the record cannot be written before any work is done for it."""
        with self._transaction() as database:
            database.execute(_STAMP)

    def begin(self, task: Task) -> int:
        """The id under which the problem's steps are saved."""
        with self._transaction() as database:
            added = database.execute(
                "INSERT INTO problems (method, level, seed, aimed_at, concept) VALUES (?, ?, ?, ?, ?)", task
            )
            assert added.lastrowid is not None
            return added.lastrowid

    def save(self, problem: int, number: int, answer: Answer) -> None:
        """A step that is saved again takes the new ending, and keeps its mistakes."""
        with self._transaction() as database:
            database.execute(
                "INSERT OR REPLACE INTO steps (problem, number, topic, ending) VALUES (?, ?, ?, ?)",
                (problem, number, answer.topic, answer.ending),
            )
            database.executemany(
                "INSERT OR IGNORE INTO mistakes (problem, number, mistake) VALUES (?, ?, ?)",
                [(problem, number, mistake) for mistake in answer.mistakes],
            )

    def finish(self, problem: int) -> None:
        with self._transaction() as database:
            database.execute("UPDATE problems SET finished = 1 WHERE id = ?", (problem,))

    @contextmanager
    def _transaction(self, is_writing: bool = True) -> Iterator[sqlite3.Connection]:
        """A failure closes the connection before the commit, which undoes all of it, a migration too."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            header = self._checked_header()
            with closing(sqlite3.connect(self.path, MOST_SECONDS_WAITED, isolation_level=None)) as database:
                if not header:
                    # Alone, this is one write. In a longer one, a kill could leave the file with no header.
                    database.execute(_STAMP)
                # A read lock cannot wait its turn to become a write lock, so a migration starts with one.
                is_writing = is_writing or self._version(database) < len(self._migrations)
                database.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
                version = self._version(database)
                if database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                    raise self._refusal("damaged")
                self._migrate(database, version)
                yield database
                database.execute("COMMIT")
        except OSError as error:
            raise self._refusal("unusable", reason=error.strerror or "") from None
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            is_outside = any(words in str(error) for words in _OUTSIDE_FAULTS)
            raise self._refusal("unusable" if is_outside else "damaged", reason=str(error)) from None

    def _checked_header(self) -> bytes:
        """SQLite may change a file just by opening it, so it never sees one that is not ours."""
        try:
            with open(self.path, "rb") as file:
                header = file.read(_APPLICATION_ID_AT.stop)
        except FileNotFoundError:
            return b""
        # An empty file is what a kill leaves of a record that was being made.
        if header and not header.startswith(_SIGNATURE):
            raise self._refusal("damaged")
        if header and int.from_bytes(header[_APPLICATION_ID_AT], "big") != APPLICATION_ID:
            raise self._refusal("foreign")
        return header

    def _version(self, database: sqlite3.Connection) -> int:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._migrations):
            raise self._refusal("newer", version=version, known=len(self._migrations))
        if version < 0:
            raise self._refusal("damaged")
        return version

    def _migrate(self, database: sqlite3.Connection, version: int) -> None:
        for reached, statements in enumerate(self._migrations[version:], version + 1):
            for statement in statements:
                database.execute(statement)
            database.execute(f"PRAGMA user_version = {reached}")

    def _refusal(self, fault: str, **arguments: object) -> Refusal:
        return Refusal(say(f"practice.record.{fault}", **arguments), Place(str(self.path)))
