"""The student's record, as the queries that read and write it."""

from __future__ import annotations

import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import cast

from clustutor.practice.history import Answer, Done, Script, Task
from clustutor.practice.schema import MIGRATIONS
from clustutor.words import Refusal, say

_TASK = ", ".join(Task._fields)


class Store:
    """This one is in memory, for a front end with no files. `Record` is the one on disk."""

    def __init__(self, history: Sequence[Done] = (), scripts: Sequence[Script] = ()) -> None:
        self._memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._memory.close)
        for statement in chain(*MIGRATIONS):
            self._memory.execute(statement)
        self._add(history, scripts)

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
            added = database.execute(f"INSERT INTO problems ({_TASK}) VALUES (?, ?, ?, ?, ?, ?, ?)", task)
            return cast(int, added.lastrowid)

    def save(self, problem: int, number: int, answer: Answer) -> None:
        """Steps count from 1. One that is saved again takes the new ending, and keeps its mistakes."""
        with self._transaction() as database:
            database.execute(
                "INSERT OR REPLACE INTO steps (problem, number, topic, ending) VALUES (?, ?, ?, ?)",
                (problem, number, answer.topic, answer.ending),
            )
            mistakes = [(problem, number, mistake) for mistake in answer.mistakes]
            database.executemany("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?)", mistakes)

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
            added = database.execute("INSERT INTO exams VALUES (NULL, ?, ?, ?, ?, ?)", script[:-1])
            exam = cast(int, added.lastrowid)
            self.save_exam(exam, script.seconds_used, script.answers)
            return exam

    def save_exam(self, exam: int, seconds_used: int, changes: Mapping[str, str]) -> bool:
        """An empty text clears an answer. False if the exam has been closed meanwhile."""
        with self._transaction() as database:
            timing = "UPDATE exams SET seconds_used = max(seconds_used, ?) WHERE id = ?"
            if not database.execute(timing, (seconds_used, exam)).rowcount:
                return False
            answers = [(exam, place, text) for place, text in changes.items()]
            database.executemany("INSERT OR REPLACE INTO exam_answers VALUES (?, ?, ?)", answers)
            database.execute("DELETE FROM exam_answers WHERE text = ''")
            return True

    def close_exam(self, exam: int, results: Sequence[Done]) -> None:
        """The results take its place, all at once."""
        with self._transaction() as database:
            database.execute("DELETE FROM exam_answers WHERE exam = ?", (exam,))
            if database.execute("DELETE FROM exams WHERE id = ?", (exam,)).rowcount:
                self._add(results)

    def fill(self, other: Store) -> None:
        """Only an empty record, so that nothing is lost or counted twice."""
        with self._transaction() as database:
            if database.execute("SELECT 1 FROM problems UNION SELECT 1 FROM exams").fetchone():
                raise self._not_empty()
            self._add(other.history(), other.exams().values())

    def _add(self, history: Iterable[Done], scripts: Iterable[Script] = ()) -> None:
        for done in history:
            problem = self.begin(done.task)
            for number, answer in enumerate(done.answers, 1):
                self.save(problem, number, answer)
            if done.is_finished:
                self.finish(problem)
        for script in scripts:
            self.begin_exam(script)

    def _not_empty(self) -> Refusal:
        return Refusal(say("web.record-not-empty"))

    def _transaction(self, is_writing: bool = True) -> AbstractContextManager[sqlite3.Connection]:
        """One within another is part of it. In memory, nothing is shared or can be left half done."""
        return nullcontext(self._memory)
