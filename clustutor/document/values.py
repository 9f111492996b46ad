"""How each form of value is written. The notation reads all of it back."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from clustutor.data import Cluster, Label, Tree
from clustutor.document.inline import Inline, spaced
from clustutor.steps import Form, Formula, Group, Result, formula, joined_by
from clustutor.steps.entry import key_text
from clustutor.words import say


def cluster(members: Iterable[Label], most: int | None = None) -> Formula:
    """`{A, B}`. With `most`, a longer one is cut short with `…`."""
    return Formula(("{", *joined_by(", ", members, most).pieces, "}"))


def partition(clusters: Iterable[Cluster]) -> Inline:
    return spaced([cluster(members) for members in clusters]) or cluster(())


def group(members: Cluster, most: int | None = None) -> Formula:
    """A cluster as a row or column of a matrix: `A`, or `{A, B}`."""
    return formula("{}", members[0]) if len(members) == 1 else cluster(members, most)


def tree(root: Tree) -> Formula:
    if not root.children:
        return formula("{}", root.members[0])
    branches = formula("({})", joined_by(", ", map(tree, root.children)))
    return branches if root.height is None else formula("{}:{}", branches, root.height)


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
            return value


def key_of(piece: Any) -> Inline:
    """One piece of a cell's key, as a heading."""
    if isinstance(piece, Group):
        return joined_by("+", piece)
    return piece if isinstance(piece, Label) else key_text(piece)
