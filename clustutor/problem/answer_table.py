"""Every answer of a run, nested by name, for JSON and for Python."""

from __future__ import annotations

from typing import Any

from clustutor.steps import Entry, Form, Group, Layout, Trace
from clustutor.steps.entry import key_pieces, key_text


def answer_table(trace: Trace) -> dict[str, Any]:
    """Dicts and lists, with the steps' own values at the leaves."""
    table: dict[str, Any] = {}
    for entry in trace.answers():
        if not entry.steps and entry.is_aside:
            continue
        _level(table, entry.path)[entry.path.rpartition(".")[2]] = _value(entry)
        if entry.also is not None and entry.also.position is not None:
            level, word = _level(table, entry.also.path), entry.also.path.rpartition(".")[2]
            if isinstance(entry.also.position, int):
                level.setdefault(word, []).append(_value(entry))
            else:
                level.setdefault(word, {})[key_text(entry.also.position)] = _value(entry)
    return table


def _level(table: dict[str, Any], path: str) -> dict[str, Any]:
    for word in path.split(".")[:-1]:
        table = table.setdefault(word, {})
    return table


def _value(entry: Entry) -> Any:
    if entry.layout is Layout.ASSIGNMENT:
        return entry.partition()
    cells = {
        key_pieces(key): value + 1 if entry.form is Form.SLOT else value
        for key, value in entry.values.items()
    }
    if entry.layout is Layout.PAIRS:
        groups = [piece for key in cells for piece in key if isinstance(piece, Group)]
        labels = dict.fromkeys(groups or entry.scope.data.labels)
        both = cells | {key[::-1]: value for key, value in cells.items()}
        both |= {(label, label): entry.diagonal for label in labels if entry.diagonal is not None}
        return {key_text(a): {key_text(b): both[a, b] for b in labels if (a, b) in both} for a in labels}
    return _nested(cells)


def _nested(cells: dict[tuple[Any, ...], Any]) -> Any:
    if () in cells:
        return cells[()]
    groups: dict[Any, dict[tuple[Any, ...], Any]] = {}
    for key, value in cells.items():
        groups.setdefault(key[0], {})[key[1:]] = value
    if isinstance(next(iter(groups), None), int):
        return [_nested(group) for group in groups.values()]
    return {key_text(head): _nested(group) for head, group in groups.items()}
