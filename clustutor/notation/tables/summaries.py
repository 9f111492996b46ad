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
