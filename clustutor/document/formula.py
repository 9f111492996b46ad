"""Formulas, written as one would type them: `(x − c)²`, `√17`, `(a + b)/2`, `c₁`, `x_(ij)`, `e^(−x)`.

Writers turn this linear form into fractions, roots and scripts. Numbers stay numbers until then, so
they get the problem's decimals, and brackets where their neighbours call for them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from clustutor.document.inline import Formula, Inline

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def formula(pattern: str, *operands: Inline) -> Formula:
    """Each `{}` takes an operand: a Num, an int, a Label, a Result, a Formula or more mathematics."""
    pieces: list[Inline] = []
    first, *rest = pattern.split("{}")
    pieces.append(first)
    for operand, after in zip(operands, rest, strict=True):
        pieces += operand.pieces if isinstance(operand, Formula) else [operand]
        pieces.append(after)
    return Formula(tuple(piece for piece in pieces if not isinstance(piece, str) or piece))


def joined_by(separator: str, operands: Iterable[Inline], most: int | None = None) -> Formula:
    """`a + b + c`. With `most`, the middle of a longer run becomes `…`."""
    items = list(operands)
    if most is not None and len(items) > most:
        items = [*items[: most - 2], "…", items[-1]]
    return formula(separator.join(["{}"] * len(items)), *items)


def subscript(symbol: str, index: int) -> str:
    """`subscript("c", 0)` is c₁: code counts from 0 and people from 1."""
    return symbol + str(index + 1).translate(_SUBSCRIPTS)


def coordinates(point: Sequence[Inline]) -> Formula:
    """`(a, b)` as an operand; no brackets in one dimension."""
    return formula("{}", point[0]) if len(point) == 1 else formula("({})", joined_by(", ", point))
