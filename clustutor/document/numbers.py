"""Numbers among their neighbours: which need brackets, and which sign leads to a result."""

from __future__ import annotations

from collections.abc import Callable

from clustutor.document.inline import Grid, Result
from clustutor.exact import Num, num
from clustutor.exact.show import Shown, show

_POWERS = frozenset("²³^")


def operand_text(
    value: Num | int, places: int | None, before: str, after: str, extra_places: int = 0
) -> tuple[str, bool]:
    """A number inside a formula, and whether it had to be rounded."""
    shown = show(num(value), places, extra_places)
    text = shown.bare
    left, right = before.rstrip()[-1:] or " ", after.lstrip()[:1] or " "
    is_sum = " " in text
    is_compound = is_sum or "/" in text or "e" in text or "√" in text[1:]
    needs_brackets = (
        (text[0] == "−" and (left in "+−×·/√^" or right in _POWERS))
        or (is_compound and (left in "/√^" or right in _POWERS or right == "/"))
        or (is_sum and (left in "−×·" or right in "×·"))
        or ("√" in text and (right in _POWERS or right == "/" or left == "√"))
    )
    return f"({text})" if needs_brackets else text, shown.exact is None


def result_text(result: Result, places: int | None, before: str = "", after_rounding: bool = False) -> str:
    """`7/3 ≈ 2.333`, led by = or ≈ if a formula stands before it."""
    values = result.value if isinstance(result.value, tuple) else (result.value,)
    shown = [show(value, places) for value in values]

    def written(texts: list[str]) -> str:
        return texts[0] if len(texts) == 1 else f"({', '.join(texts)})"

    stages = []
    if all(each.exact for each in shown):
        exact = written([each.bare for each in shown])
        stages.append(("≈" if result.rounded or after_rounding else "=", exact))
    if any(each.rounded for each in shown):
        stages.append(("≈", written([each.decimal for each in shown])))
    if before and before.rpartition("= ")[2] == stages[0][1]:
        # The working is already the result, as in √17 = √17.
        stages.pop(0)
    text = "".join(f" {sign} {value}" for sign, value in stages)
    return text if before and not before.endswith((" ", "(")) else text[1:].removeprefix("= ")


def grid_text(grid: Grid, places: int | None) -> str:
    """`[[2/3, 0], [0, 1]] ≈ [[0.667, 0], [0, 1]]`"""
    shown = [[show(value, places) for value in row] for row in grid.rows]

    def written(text: Callable[[Shown], str]) -> str:
        return "[" + ", ".join("[" + ", ".join(map(text, row)) + "]" for row in shown) + "]"

    stages = []
    if all(each.exact for row in shown for each in row):
        stages.append(("≈ " if grid.rounded else "") + written(lambda each: each.bare))
    if any(each.rounded for row in shown for each in row):
        stages.append("≈ " + written(lambda each: each.decimal))
    return " ".join(stages)
