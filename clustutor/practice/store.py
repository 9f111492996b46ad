"""What any keeper of the record must do; one that keeps it in memory; and the record as plain JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from clustutor.authoring.sampling.sampler import LEVELS
from clustutor.practice.history import Answer, Done, Script, Task
from clustutor.words import Place, Refusal, say

JSON_VERSION = 1


class Store(Protocol):
    def history(self) -> list[Done]:
        """Oldest first."""

    def begin(self, task: Task) -> int:
        """The id under which the problem's steps are saved."""

    def save(self, problem: int, number: int, answer: Answer) -> None:
        """Steps count from 1. One that is saved again takes the new ending, and keeps its mistakes."""

    def finish(self, problem: int) -> None: ...

    def exams(self) -> dict[int, Script]:
        """Those not handed in, by id, oldest first."""

    def begin_exam(self, script: Script) -> int: ...

    def save_exam(self, exam: int, seconds_used: int, changes: Mapping[str, str]) -> bool:
        """An empty text clears an answer. False if the exam has been closed meanwhile."""

    def close_exam(self, exam: int, results: Sequence[Done]) -> None:
        """The results take its place, all at once."""

    def fill(self, history: Sequence[Done], scripts: Sequence[Script]) -> None:
        """Only an empty record, so that nothing is lost or counted twice."""


class MemoryStore:
    """For a front end with no files. It keeps `to_json(store)` wherever it can."""

    def __init__(self, history: Sequence[Done] = (), scripts: Sequence[Script] = ()) -> None:
        self._history, self._exams = list(history), dict(enumerate(scripts, 1))
        self._last_exam = len(scripts)

    def history(self) -> list[Done]:
        return list(self._history)

    def begin(self, task: Task) -> int:
        self._history.append(Done(task, [], is_finished=False))
        return len(self._history) - 1

    def save(self, problem: int, number: int, answer: Answer) -> None:
        answers = list(self._history[problem].answers)
        earlier = [mistake for each in answers[number - 1 : number] for mistake in each.mistakes]
        mistakes = tuple(dict.fromkeys([*earlier, *answer.mistakes]))
        answers[number - 1 : number] = [answer._replace(mistakes=mistakes)]
        self._history[problem] = self._history[problem]._replace(answers=answers)

    def finish(self, problem: int) -> None:
        self._history[problem] = self._history[problem]._replace(is_finished=True)

    def exams(self) -> dict[int, Script]:
        return dict(self._exams)

    def begin_exam(self, script: Script) -> int:
        self._last_exam += 1
        self._exams[self._last_exam] = script
        return self._last_exam

    def save_exam(self, exam: int, seconds_used: int, changes: Mapping[str, str]) -> bool:
        if (script := self._exams.get(exam)) is not None:
            answers = {place: text for place, text in {**script.answers, **changes}.items() if text}
            self._exams[exam] = script._replace(seconds_used=seconds_used, answers=answers)
        return script is not None

    def close_exam(self, exam: int, results: Sequence[Done]) -> None:
        if self._exams.pop(exam, None) is not None:
            self._history += results

    def fill(self, history: Sequence[Done], scripts: Sequence[Script]) -> None:
        if self._history or self._exams:
            raise Refusal(say("web.record-not-empty"))
        self._history = list(history)
        for script in scripts:
            self.begin_exam(script)


def to_json(store: Store) -> str:
    problems = [
        {
            **done.task._asdict(),
            "finished": done.is_finished,
            "steps": [each._asdict() for each in done.answers],
        }
        for done in store.history()
    ]
    exams = [script._asdict() for script in store.exams().values()]
    whole = {"version": JSON_VERSION, "problems": problems, "exams": exams}
    return json.dumps(whole, ensure_ascii=False) + "\n"


def from_json(text: str, source: str = "") -> MemoryStore:
    try:
        whole = json.loads(text)
        if whole["version"] != JSON_VERSION:
            raise ValueError
        return MemoryStore(
            [_done(**each) for each in whole["problems"]], [_script(each) for each in whole["exams"]]
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Refusal(say("practice.record.not-json"), Place(source)) from None


def _done(finished: bool, steps: list[dict[str, Any]], **fields: Any) -> Done:
    task = Task(**fields)
    answers = [Answer(step["topic"], step["ending"], tuple(step["mistakes"])) for step in steps]
    _require(str, task.method, task.source, task.aimed_at or "", task.concept or "", task.name or "")
    _require(str, *(word for each in answers for word in (each.topic, each.ending, *each.mistakes)))
    _require(int, task.seed or 0)
    if task.level not in (None, *LEVELS):
        raise ValueError
    return Done(task, answers, bool(finished))


def _script(fields: dict[str, Any]) -> Script:
    script = Script(**fields)
    _require(str, script.name, script.text, *script.answers.values())
    _require(int, script.is_course, script.seconds_allowed, script.seconds_used)
    return script


def _require(kind: type, *values: object) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError
