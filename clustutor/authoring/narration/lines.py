"""Lines of working: a name, the numbers put in, and the result."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS, sentences
from clustutor.authoring.narration.cells import cell_value
from clustutor.authoring.narration.titles import key_title
from clustutor.data import Point
from clustutor.document.blocks import Block, Lines
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.exact import Num
from clustutor.notation.writing import key_of
from clustutor.steps import Cell, Entry, Formula, Result, formula, joined_by
from clustutor.steps.kinds import NUMERIC
from clustutor.steps.terms import Term


def equation(name: Inline, entry: Entry, key: object = ()) -> Formula:
    """`name = numbers put in = result`"""
    return formula("{} = {}", name, entry.line(key))


def equals(name: Inline, value: Point | Num) -> Formula:
    """`c₁ = (0, 1)`"""
    return formula("{} = {}", name, Result(value))


def cell_line(cell: Cell) -> Inline:
    """`γ₁(A) = numbers put in = result`. A choice is `what it goes by → choice`."""
    entry, step = cell.entry, cell.entry.steps[cell.key]
    name = symbol_of(cell)
    if entry.form in NUMERIC and name:
        return equation(name, entry, cell.key)
    value = entry.line(cell.key) if entry.form in NUMERIC else cell_value(entry, cell.key)
    if name:
        value = formula("{} = {}", name, value)
    if entry.form not in NUMERIC and (working := step.working()):
        value = formula("{} → {}", working, value)
    is_named = name or not cell.name.key
    return value if is_named else [key_title(entry.scope, entry.path, cell.name.key), ": ", value]


def symbol_of(cell: Cell) -> Inline:
    """The answer's first symbol, with the cell's numbers below it and its points in brackets: `d₁²(A)`."""
    if not cell.entry.answer.symbols:
        return ""
    symbol, key = cell.entry.answer.symbols[0], cell.name.key
    stem = symbol.rstrip("²′")
    raised = symbol[len(stem) :]
    for number in (piece for piece in key if isinstance(piece, int)):
        # The product πf has the number below each factor.
        factors = stem if len(stem) == 2 and stem[0] == "π" and stem[1].isalpha() else [stem]
        stem = "".join(subscript(factor, number) for factor in factors)
    names = cell.entry.steps[cell.key].subjects() or [
        key_of(each) for each in key if not isinstance(each, int)
    ]
    return formula("{}({})", stem + raised, joined_by(", ", names)) if names else formula(stem + raised)


def in_full(entry: Entry, keys: Iterable[object] | None = None) -> Lines:
    """A line for each of these cells, or for them all."""
    return Lines(
        [cell_line(Cell(entry.name(key), entry, key)) for key in (entry.steps if keys is None else keys)]
    )


def explained(entry: Entry, keys: Iterable[object] | None = None) -> list[Block]:
    """The same, after the idea and the general formula."""
    step = next(iter(entry.steps.values()))
    hints = [step.message(f"{step.topic}.{kind}") or "" for kind in ("idea", "formula")]
    return [sentences(hints), in_full(entry, keys)]


def worked(name: Inline, term: Term) -> Formula:
    """`name = numbers put in = result`"""
    return formula("{} = {}{}", name, term.working() or "", Result(term.value().simplified().brief()))


def shortened(lines: Sequence[Formula]) -> list[Formula]:
    return list(lines) if len(lines) <= MOST_WORKED_ROWS else [*lines[:2], formula("…")]
