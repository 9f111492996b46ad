"""`Total` and `Mean` rows and columns, which are left out once their numbers are checked."""

from __future__ import annotations

import re

from clustutor.exact import total
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_number, read_typed
from clustutor.notation.tables.grid import Row
from clustutor.notation.vocabulary import is_word

_MEAN = re.compile(r"(?i)(?:overall |column )?(?:means?|averages?|avg\.?)|平均[值数]?|均值")
_STATISTIC = re.compile(r"(?i)median|sd|std\.?(?: ?dev\.?)?|stdev|variance|subtotal|标准差|方差|中位数|小计")
_EXTREME = re.compile(r"(?i)m(?:in|ax)(?:imum|\.)?|最[小大]值")
_EXTREMES = {"min": min, "max": max, "最小值": min, "最大值": max}
_CENTRE = re.compile(r"(?i)centroid|cent(?:re|er)|质心|中心")


def without_summaries(rows: list[Row]) -> tuple[list[Row], list[Row], list[str]]:
    """The points; rows such as `Total`, still to be checked; and the names of rows such as `Max`."""
    summaries = [
        row for row in rows if is_summary(row[0]) or (row in rows[-2:] and any(map(is_summary, row[:2])))
    ]
    summaries = summaries if len(rows) > 1 else []
    points = [row for row in rows if row not in summaries]
    restated: list[str] = []
    while points and _restates(points[-1], points[:-1]):
        restated.insert(0, points.pop()[0].text)
    return points, summaries, restated


def _restates(row: Row, others: list[Row]) -> bool:
    """A row `Min`, `Max` or `Centroid` is a point, unless its numbers are just what its name says."""
    name, columns = row[0], list(zip(row, *others, strict=False))[1:]
    numeric = [list(column) for column in columns if all(map(is_number, column))]
    if len(others) < 2 or not numeric:
        return False
    if _CENTRE.fullmatch(name.text):
        return all(sums_up(name.holding("mean"), cell, rest) for cell, *rest in numeric)
    pick = _EXTREMES.get(name.text.lower()[:3]) if _EXTREME.fullmatch(name.text) else None
    return pick is not None and all(
        read_number(cell) == pick(map(read_number, rest)) for cell, *rest in numeric
    )


def is_summary(name: Node) -> bool:
    text = name.text.rstrip(":")
    return is_word(text, "total") or bool(_MEAN.fullmatch(text) or _STATISTIC.fullmatch(text))


def sums_up(name: Node, cell: Node, others: Row) -> bool:
    """Whether the cell is the sum or the mean that its name says, to the places written."""
    if not others or _STATISTIC.fullmatch(name.text) or not all(map(is_number, [cell, *others])):
        return False
    value, typed = total(map(read_number, others)), read_typed(cell)
    value = value / len(others) if _MEAN.fullmatch(name.text.rstrip(":")) else value
    return abs(float(value - typed.value)) <= max(
        0.51 * 10.0 ** -(typed.places or 0), 1e-9 * abs(float(value))
    )
