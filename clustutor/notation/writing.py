"""How a step's value and its key are written. The notation reads all of it back."""

from __future__ import annotations

from typing import Any, cast

from clustutor.data import Label
from clustutor.document.inline import Inline
from clustutor.document.values import cluster, partition, tree
from clustutor.steps import Form, Group, Result, joined_by
from clustutor.steps.entry import key_text
from clustutor.words import say


def value_of(form: Form, value: Any) -> Inline:
    match form:
        case Form.NUMBER | Form.POINT:
            return Result(value)
        case Form.YES_NO:
            return say("solving.yes" if value else "solving.no")
        case Form.LETTERS:
            return ", ".join(value)
        case Form.SET:
            return cluster(value)
        case Form.SEQUENCE:
            return joined_by(", ", value)
        case Form.PARTITION:
            return partition(value)
        case Form.SLOT:
            return say("solving.cluster-number", number=value + 1)
        case Form.TREE:
            return tree(value)
        case Form.COUNT | Form.LABEL:
            return cast(int | Label, value)


def key_of(piece: Any) -> Inline:
    """One piece of a cell's key, as a heading."""
    if isinstance(piece, Group):
        return joined_by("+", piece)
    return piece if isinstance(piece, Label) else key_text(piece)
