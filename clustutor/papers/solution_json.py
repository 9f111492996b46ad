"""The JSON of `solve`."""

from __future__ import annotations

import math
import sys
from typing import Any

from clustutor.data import Tree
from clustutor.document.voice import Voice
from clustutor.exact import Num
from clustutor.exact.show import sympy_text
from clustutor.output.json import dumps
from clustutor.papers.ties import with_notes
from clustutor.problem.answer_table import answer_table
from clustutor.problem.budget import refuse_large_json
from clustutor.problem.solution import Solution
from clustutor.words import Place


def solution_json(solution: Solution, language: str) -> str:
    refuse_large_json(solution.runs.values(), Place(solution.problem.source))
    voice = Voice(language)
    parts = [
        {
            "name": part.name,
            "method": part.part.method.name,
            "answers": _plain(answer_table(part.trace), {}),
            "notes": [
                {"id": note.id, "at": note.at, "text": voice.plain(note.text)} for note in part.trace.notes
            ],
        }
        for part in with_notes(solution).parts
    ]
    return dumps({"parts": parts})


def _plain(value: Any, numbers: dict[int, dict[str, Any]]) -> Any:
    """`numbers` keeps each number's JSON, since one value stands in several tables."""
    if isinstance(value, Num) and value.is_infinite:
        return None
    if isinstance(value, Num):
        if id(value) not in numbers:
            approx = float(value)
            finite = approx if math.isfinite(approx) else math.copysign(sys.float_info.max, approx)
            numbers[id(value)] = {"exact": sympy_text(value), "value": finite}
        return numbers[id(value)]
    if isinstance(value, Tree):
        if not value.children:
            return value.members[0]
        return {"height": _plain(value.height, numbers), "children": _plain(value.children, numbers)}
    if isinstance(value, dict):
        return {key: _plain(item, numbers) for key, item in value.items()}
    return [_plain(item, numbers) for item in value] if isinstance(value, (list, tuple)) else value
