"""The working that stands before a result, as `(6+8+4+6)/4` does in `(6+8+4+6)/4 = 5`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from clustutor.exact import Num, num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import match_number
from clustutor.grading.verdict import Fit
from clustutor.notation.coordinates import coordinates_of
from clustutor.notation.node import Node
from clustutor.notation.numbers import WORKING_SIGN, Typed, read_typed
from clustutor.steps import Form, Slip
from clustutor.words import Refusal

ARITHMETIC = Slip("grading.arithmetic", None)
# One stage of the working: a number, or each coordinate of a point.
Stage = Sequence[Typed]


def stages_of(cell: Judged) -> list[Stage]:
    """Those that calculate something. Names and plain numbers before an `=` are no working."""
    if not any(sign in cell.written.text for sign in "=≈~"):
        return []
    size, stages = len(_result(cell)), []
    with suppress(Refusal):
        *before, last = Node(cell.written.text, "").undecorated().split(WORKING_SIGN)
        for node in [*before, last]:
            with suppress(Refusal):
                pieces = coordinates_of(node) if cell.step.form is Form.POINT else [node]
                # A coordinate may have working of its own: ((1+3)/2 = 2, 5).
                if node is not last or any("=" in piece.text for piece in pieces):
                    stages.append([read_typed(piece.split(WORKING_SIGN)[0]) for piece in pieces])
    return [each for each in stages if len(each) == size and any(x.places is None for x in each)]


def _result(cell: Judged) -> Stage:
    if cell.step.form is Form.COUNT and cell.fit is not Fit.UNREADABLE:
        return [Typed(num(cell.written.value), 0)]
    return [typed for typed, _ in cell.numbers_beside(cell.expected)] if cell.is_numeric else []


def comes_to(stage: Stage, value: object) -> bool:
    """Rounded numbers may have gone into the working, so with decimals in it, near is enough."""
    numbers = value if isinstance(value, tuple) else (num(value) if isinstance(value, int) else value,)
    return len(numbers) == len(stage) and all(
        isinstance(number, Num) and _is_about(typed, number)
        for typed, number in zip(stage, numbers, strict=True)
    )


def _is_about(typed: Typed, number: Num) -> bool:
    is_near = abs(typed.value.approx - number.approx) <= 0.01 * abs(number.approx)
    return typed.value == number or (typed.has_decimals and is_near)


def gives_result(stage: Stage, cell: Judged) -> bool:
    return all(
        match_number(result, typed.value, None) <= Fit.SHORT
        for typed, result in zip(stage, _result(cell), strict=True)
    )


def has_slip_of_arithmetic(cell: Judged) -> bool:
    """Whether the working is right, and was worked out wrongly."""
    return any(comes_to(stage, cell.expected) and not gives_result(stage, cell) for stage in stages_of(cell))


def has_wrong_working(cell: Judged) -> bool:
    """For a result that is accepted: whether its working comes to something else."""
    return any(
        not comes_to(stage, cell.expected) and not gives_result(stage, cell) for stage in stages_of(cell)
    )
