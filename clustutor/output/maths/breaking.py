"""Where a formula may break across lines."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.output.maths.tree import Atom, Fenced, Node, Row, Scripted, is_tall, kind_of, size

LONGEST_WHOLE = 28
LONGEST_TALL = 40
LONGEST_FACTOR = 14
_TIMES = (Atom("operator", "×"), Atom("operator", "·"))


def pieces(row: Row, roomy: bool, longest_whole: int = LONGEST_WHOLE) -> list[Row]:
    """A long formula breaks before a sign, or after a comma. A short one is one piece."""
    if size(row) <= longest_whole:
        return [row]
    found: list[list[Node]] = [[]]
    for node in _opened(row, roomy):
        last = found[-1]
        is_sign = kind_of(node) in ("operator", "relation")
        if is_sign and node in _TIMES:
            is_sign = size(tuple(last)) > LONGEST_FACTOR
        if last and (is_sign or kind_of(last[-1]) == "comma"):
            found.append([])
        found[-1].append(node)
    return [tuple(piece) for piece in found]


def _opened(row: Row, roomy: bool) -> Iterator[Node]:
    """Long brackets become single characters, since nothing can break inside a stretched pair."""
    for node in row:
        inner = node.base[0] if isinstance(node, Scripted) and node.base else node
        tall = isinstance(inner, Fenced) and is_tall(inner.body)
        if (
            isinstance(inner, Fenced)
            and inner.left
            and size(inner.body) > (LONGEST_TALL if tall else LONGEST_WHOLE)
        ):
            yield Atom("tall" if tall and roomy else "open", inner.left)
            yield from _opened(inner.body, roomy)
            close = Atom("tall" if tall and roomy else "close", inner.right)
            yield node._replace(base=(close,)) if isinstance(node, Scripted) else close
        else:
            yield node
