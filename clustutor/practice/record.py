"""The student's record on disk: one SQLite file, written a step at a time."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

from platformdirs import user_data_path

from clustutor.practice.schema import APPLICATION_ID, MIGRATIONS
from clustutor.practice.store import Store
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


class Record(Store):
    """Each call is one transaction, so no lock is held while the student thinks."""

    def __init__(self, path: Path, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
        super().__init__()
        self.path, self._migrations = path, migrations
        self._open: sqlite3.Connection | None = None

    def prepare(self) -> None:
        """Finds out that the record cannot be written before any work is done for it."""
        with self._transaction() as database:
            database.execute(_STAMP)

    def _not_empty(self) -> Refusal:
        return self._refusal("not-empty")

    def _transaction(self, is_writing: bool = True) -> AbstractContextManager[sqlite3.Connection]:
        if not is_writing and not os.path.lexists(self.path):
            return super()._transaction()  # It is empty, and reading makes no file.
        return nullcontext(self._open) if self._open else self._opened(is_writing)

    @contextmanager
    def _opened(self, is_writing: bool) -> Iterator[sqlite3.Connection]:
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
                # A lost table shows here, before a migration or a write is committed.
                database.execute("SELECT 1 FROM problems, steps, mistakes, exams, exam_answers LIMIT 0")
                self._open = database
                yield database
                database.execute("COMMIT")
        except OSError as error:
            raise self._refusal("unusable", reason=error.strerror or "") from None
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            is_outside = any(words in str(error) for words in _OUTSIDE_FAULTS)
            raise self._refusal("unusable" if is_outside else "damaged", reason=str(error)) from None
        finally:
            self._open = None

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
