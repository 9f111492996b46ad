"""The student's record, as the queries that read and write it."""

from __future__ import annotations

import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain

from clustutor.practice.history import Answer, Done, Script, Task
from clustutor.practice.schema import MIGRATIONS
from clustutor.words import Refusal, say

_TASK = ", ".join(Task._fields)


class Store:
    """This one is in memory, for a front end with no files. `Record` is the one on disk."""

    def __init__(self, history: Sequence[Done] = (), scripts: Sequence[Script] = ()) -> None:
        self._memory = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._memory.close)
        for statement in chain(*MIGRATIONS):
            self._memory.execute(statement)
        _add_history(self._memory, history, scripts)
        self._memory.commit()

    def history(self) -> list[Done]:
        """Oldest first."""
        with self._transaction(is_writing=False) as database:
            mistakes, answers = defaultdict(list), defaultdict(list)
            for problem, number, mistake in database.execute(
                "SELECT problem, number, mistake FROM mistakes ORDER BY rowid"
            ):
                mistakes[problem, number].append(mistake)
            for problem, number, topic, ending in database.execute(
                "SELECT problem, number, topic, ending FROM steps ORDER BY problem, number"
            ):
                answers[problem].append(Answer(topic, ending, tuple(mistakes[problem, number])))
            problems = database.execute(f"SELECT id, finished, {_TASK} FROM problems ORDER BY id")
            return [Done(Task(*task), answers[id], bool(finished)) for id, finished, *task in problems]

    def begin(self, task: Task) -> int:
        """The id under which the problem's steps are saved. Ids count from 1."""
        with self._transaction() as database:
            return _add_problem(database, task)

    def save(self, problem: int, number: int, answer: Answer) -> None:
        """Steps count from 1. One that is saved again takes the new ending, and keeps its mistakes."""
        with self._transaction() as database:
            _add_step(database, problem, number, answer)

    def finish(self, problem: int) -> None:
        with self._transaction() as database:
            database.execute("UPDATE problems SET finished = 1 WHERE id = ?", (problem,))

    def exams(self) -> dict[int, Script]:
        """Those not handed in, by id, oldest first."""
        with self._transaction(is_writing=False) as database:
            answers: dict[int, dict[str, str]] = defaultdict(dict)
            for exam, place, text in database.execute("SELECT * FROM exam_answers ORDER BY rowid"):
                answers[exam][place] = text
            return {
                id: Script(name, bool(is_course), text, allowed, used, answers[id])
                for id, name, is_course, text, allowed, used in database.execute(
                    "SELECT * FROM exams ORDER BY id"
                )
            }

    def begin_exam(self, script: Script) -> int:
        with self._transaction() as database:
            return _add_exam(database, script)

    def save_exam(self, exam: int, seconds_used: int, changes: Mapping[str, str]) -> bool:
        """An empty text clears an answer. False if the exam has been closed meanwhile."""
        with self._transaction() as database:
            timed = database.execute(
                "UPDATE exams SET seconds_used = max(seconds_used, ?) WHERE id = ?", (seconds_used, exam)
            )
            if timed.rowcount:
                _add_answers(database, exam, changes)
            return bool(timed.rowcount)

    def close_exam(self, exam: int, results: Sequence[Done]) -> None:
        """The results take its place, all at once."""
        with self._transaction() as database:
            database.execute("DELETE FROM exam_answers WHERE exam = ?", (exam,))
            if database.execute("DELETE FROM exams WHERE id = ?", (exam,)).rowcount:
                _add_history(database, results)

    def fill(self, other: Store) -> None:
        """Only an empty record, so that nothing is lost or counted twice."""
        with self._transaction() as database:
            if database.execute("SELECT 1 FROM problems UNION SELECT 1 FROM exams").fetchone():
                raise self._not_empty()
            _add_history(database, other.history(), list(other.exams().values()))

    def _not_empty(self) -> Refusal:
        return Refusal(say("web.record-not-empty"))

    @contextmanager
    def _transaction(self, is_writing: bool = True) -> Iterator[sqlite3.Connection]:
        with self._memory:
            yield self._memory


def _add_problem(database: sqlite3.Connection, task: Task, is_finished: bool = False) -> int:
    added = database.execute(
        f"INSERT INTO problems (finished, {_TASK}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (is_finished, *task)
    )
    assert added.lastrowid is not None
    return added.lastrowid


def _add_step(database: sqlite3.Connection, problem: int, number: int, answer: Answer) -> None:
    database.execute(
        "INSERT OR REPLACE INTO steps (problem, number, topic, ending) VALUES (?, ?, ?, ?)",
        (problem, number, answer.topic, answer.ending),
    )
    database.executemany(
        "INSERT OR IGNORE INTO mistakes (problem, number, mistake) VALUES (?, ?, ?)",
        [(problem, number, mistake) for mistake in answer.mistakes],
    )


def _add_history(
    database: sqlite3.Connection, history: Sequence[Done], scripts: Sequence[Script] = ()
) -> None:
    for script in scripts:
        _add_exam(database, script)
    for done in history:
        problem = _add_problem(database, done.task, done.is_finished)
        for number, answer in enumerate(done.answers, 1):
            _add_step(database, problem, number, answer)


def _add_exam(database: sqlite3.Connection, script: Script) -> int:
    *columns, answers = script
    exam = database.execute("INSERT INTO exams VALUES (NULL, ?, ?, ?, ?, ?)", columns).lastrowid
    assert exam is not None
    _add_answers(database, exam, answers)
    return exam


def _add_answers(database: sqlite3.Connection, exam: int, answers: Mapping[str, str]) -> None:
    database.executemany(
        "INSERT OR REPLACE INTO exam_answers VALUES (?, ?, ?)", [(exam, *each) for each in answers.items()]
    )
    database.execute("DELETE FROM exam_answers WHERE text = ''")
