"""The record as plain JSON, in which it moves between computers and lives in a browser."""

from __future__ import annotations

import json
import sqlite3
from typing import Any

from clustutor.practice.history import Answer, Done, Script, Task
from clustutor.practice.store import Store
from clustutor.words import Place, Refusal, say

JSON_VERSION = 1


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


def from_json(text: str, source: str = "") -> Store:
    try:
        whole = json.loads(text)
        if whole["version"] != JSON_VERSION:
            raise ValueError
        return Store(
            [_done(**each) for each in whole["problems"]], [_script(each) for each in whole["exams"]]
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError, sqlite3.Error):
        raise Refusal(say("practice.record.not-json"), Place(source)) from None


def _done(finished: bool, steps: list[dict[str, Any]], **fields: Any) -> Done:
    task = Task(**fields)
    answers = [Answer(step["topic"], step["ending"], tuple(step["mistakes"])) for step in steps]
    _require(str, task.method, task.source, task.aimed_at or "", task.concept or "", task.name or "")
    _require(str, *(word for each in answers for word in (each.topic, each.ending, *each.mistakes)))
    _require(int, task.seed or 0)
    return Done(task, answers, bool(finished))


def _script(fields: dict[str, Any]) -> Script:
    script = Script(**fields)
    _require(str, script.name, script.text, *script.answers.values())
    _require(int, script.is_course, script.seconds_allowed, script.seconds_used)
    return script


def _require(kind: type, *values: object) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError
