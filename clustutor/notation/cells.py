"""The text of one cell, read as its form asks."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

from clustutor.notation.clusters import read_clusters
from clustutor.notation.coordinates import coordinates_of
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.notation.numbers import last_value, read_count, read_typed
from clustutor.notation.programs import as_brackets
from clustutor.notation.trees import read_tree
from clustutor.notation.vocabulary import read_yes_no
from clustutor.steps import Form

# `min(2, 7)`, with no result after it.
_UNMADE_CHOICE = re.compile(r"(?i)\b(?:min|max) ?[({][^=≈~]*,[^=≈~]*$")


def read_value(form: Form, node: Node, names: Names, dimensions: int | None = None) -> Any:
    """Numbers come as `Typed`, a partition as `Clusters` and a tree as `TypedTree`."""
    if form in (Form.NUMBER, Form.POINT, Form.COUNT) and _UNMADE_CHOICE.search(node.text):
        raise node.refusal("grading.choice-not-made")
    match form:
        case Form.NUMBER:
            inner = as_brackets(last_value(node)).inside("[{")
            return read_typed(inner or node)
        case Form.POINT:
            # On a line one number is expected, so the comma of `11,5` is decimal.
            is_decimal = dimensions == 1 and re.fullmatch(r"-?\d+,\d+", last_value(node).text)
            cells = [node] if is_decimal else coordinates_of(node)
            if not cells:
                raise node.refusal("reading.no-coordinates")
            if len(cells) != (dimensions or len(cells)):
                raise node.refusal("reading.coordinate-count", has=len(cells), wanted=dimensions)
            return tuple(map(read_typed, cells))
        case Form.COUNT:
            return read_count(node)
        case Form.YES_NO:
            return read_yes_no(node)
        case Form.LETTERS:
            return read_letters(node)
        case Form.LABEL:
            return names.one(node)
        case Form.SET:
            return names.members(node)
        case Form.SEQUENCE:
            return names.sequence(node)
        case Form.PARTITION:
            return read_clusters(node, names)
        case Form.SLOT:
            return read_position(node)
        case Form.TREE:
            return read_tree(node, names)


def read_letters(node: Node) -> str:
    text = re.sub(r"\b(?:and|options?)\b|选项?|和", " ", node.text, flags=re.IGNORECASE).upper()
    explained = re.match(r"\s*\(?([A-Z])[.):] +\S{2}", text)
    letters = explained[1] if explained else re.sub(r"[\s,;.+&()\[\]{}]", "", text)
    if not re.fullmatch("[A-H]+|[A-Z]", letters) or len(set(letters)) < len(letters):
        raise node.refusal("reading.not-letters")
    return "".join(sorted(letters))


def read_position(node: Node) -> int:
    """`2`, `c2`, `c₂` and `cluster 2` are all the second."""
    name = unicodedata.normalize("NFKC", re.sub(r"²|\^\{?2\}?", "", node.text))
    found = re.fullmatch(r"\D*?([0-9]{1,4})\W*", name)
    if found is None or not int(found[1]):
        raise node.refusal("grading.not-a-position")
    return int(found[1]) - 1
