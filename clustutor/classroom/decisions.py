"""The teacher's decisions: a YAML list, to which `review` only ever adds, so that comments in it stay."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from clustutor.classroom.intake.timing import read_span, read_time
from clustutor.exact import Num
from clustutor.notation.files import outline_of, read_text
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count, read_number
from clustutor.notation.vocabulary import squashed, unknown_word
from clustutor.words import Place

_PENALTY = re.compile(
    r"(?P<size>[\d./]+)\s*(?P<percent>%)?\s*(?:marks?|分)?\s*(?:(?:an?|per|each|/|每)\s*(?P<span>.+))?"
)


class Penalty(NamedTuple):
    """So many marks, or percent of the paper's marks; once, or for each period that has begun."""

    size: Num
    is_percent: bool
    period: timedelta | None


class Decision(NamedTuple):
    """`student`, `question`, `wrote` and `column` say what it is about, and the rest what was decided."""

    place: Place
    student: str | None = None
    question: str | None = None
    wrote: str | None = None
    column: str | None = None
    read_as: str | None = None
    marks: Num | None = None
    accept: str | None = None
    same_as: str | None = None
    attempt: int | None = None
    reviewed: str | None = None
    due: datetime | None = None
    late_penalty: Penalty | None = None
    late: timedelta | None = None
    extension: timedelta | None = None
    note: str | None = None


# Each key needs all the keys of one of its sets beside it.
_NEEDS: dict[str, list[set[str]]] = {
    "student": [{key} for key in Decision._fields[5:]],
    "question": [{"read_as"}, {"marks"}, {"accept"}, {"column"}],
    "wrote": [{"question", "read_as"}, {"question", "marks"}],
    "column": [{"question"}],
    "read_as": [{"question", "wrote"}, {"question", "student"}],
    "marks": [{"question"}, {"student"}],
    "accept": [{"question"}],
    **{key: [{"student"}] for key in ("same_as", "attempt", "reviewed", "late", "extension")},
}


def read_decisions(path: str) -> list[Decision]:
    return decisions_in(read_text(path), path)


def decisions_in(text: str, source: str) -> list[Decision]:
    root = outline_of(text, source)
    entries = [] if root.is_blank else dashed(root)
    if entries is None:
        raise root.refusal("classroom.not-decisions")
    return [_decision(entry) for entry in entries]


def _decision(entry: Node) -> Decision:
    keys = {squashed(key): key for key in Decision._fields[1:]}
    values: dict[str, Any] = {}
    pairs = mapping(entry)
    if not pairs:
        raise entry.refusal("classroom.not-decisions")
    for name, value in pairs:
        key = keys.get(squashed(name.text))
        if key is None:
            raise unknown_word(name, list(map(_as_typed, keys.values())), "key")
        if key in values:
            raise name.refusal("problem.repeated-key", key=name.raw)
        values[key] = _value(key, value)
    for key in values:
        if key in _NEEDS and not any(needed <= values.keys() for needed in _NEEDS[key]):
            ways = " / ".join(" + ".join(sorted(map(_as_typed, needed))) for needed in _NEEDS[key])
            raise entry.refusal("classroom.decision-needs", key=_as_typed(key), others=ways)
    return Decision(entry.place, **values)


def _value(key: str, node: Node) -> object:
    value: object = node.raw
    if key == "marks":
        value = marks if (marks := read_number(node)) >= 0 else None
    elif key == "attempt":
        value = read_count(node)
    elif key == "due":
        value = read_time(node.text) if re.match(r"\d{4}-\d\d?-\d", node.text) else None
    elif key in ("late", "extension"):
        value = read_span(node.text)
    elif key == "late_penalty":
        value = _penalty(node)
    if value is None:
        raise node.refusal(f"classroom.bad.{key}")
    return value


def _penalty(node: Node) -> Penalty | None:
    found = _PENALTY.fullmatch(node.text)
    period = read_span(found["span"]) if found and found["span"] else None
    if found is None or (found["span"] and not period):
        return None
    return Penalty(read_number(node.holding(found["size"])), bool(found["percent"]), period)


def _as_typed(key: str) -> str:
    return key.replace("_", " ")


def entry_text(decision: Mapping[str, str]) -> str:
    """One decision, as it stands in the file."""

    def quoted(text: str) -> str:
        is_plain = re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.]*", text) and text != "null"
        return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())

    return "- " + "  ".join(f"{_as_typed(key)}: {quoted(text)}\n" for key, text in decision.items())
