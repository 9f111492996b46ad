"""One small error in a value of any form."""

from __future__ import annotations

import math
import random
import re
from typing import Any

LEAST_ERROR = 0.05
_HEIGHT = re.compile(r"\):([\d.e-]+)")


def can_slip(value: Any) -> bool:
    match value:
        case bool() | math.inf:
            return False
        case set():
            return len(value) > 1
        case [set(), *_]:
            return len(value) > 1 and any(len(cluster) > 1 for cluster in value)
    return isinstance(value, (int, float, tuple))


def slipped(value: Any, rng: random.Random, places: int) -> Any:
    """A number is off by 0.05 to 1, a count by 1, a set loses a point, and a partition misplaces one."""
    match value:
        case int():
            return value + (rng.choice((-1, 1)) if value > 1 else 1)
        case float():
            return _moved(value, rng, places)
        case tuple():
            axis = rng.randrange(len(value))
            return tuple(_moved(x, rng, places) if i == axis else x for i, x in enumerate(value))
        case set():
            return value - {rng.choice(sorted(value))}
    source = rng.choice([cluster for cluster in value if len(cluster) > 1])
    target, point = rng.choice([each for each in value if each is not source]), rng.choice(sorted(source))
    return [cluster | {point} if cluster is target else cluster - {point} for cluster in value]


def _moved(value: float, rng: random.Random, places: int) -> float:
    """It stays possible: it keeps its sign, and what may be a probability stays within 1."""
    while True:
        moved = round(value + rng.choice((-1, 1)) * LEAST_ERROR * 20 ** rng.random(), places)
        keeps_sign = moved < 0 if value < 0 else moved > 0
        if keeps_sign and (abs(moved) < 1 or abs(value) > 1) and is_far(moved, value):
            return moved


def is_far(value: Any, right: Any) -> bool:
    """Whether it is plainly another value, and not the right one to fewer places."""
    match value:
        case tuple():
            return any(map(is_far, value, right))
        case float():
            return abs(value - right) > LEAST_ERROR + 1e-9 and value != round(right, 0)
        case str() if _HEIGHT.sub("", value) == _HEIGHT.sub("", right):
            heights = (tuple(map(float, _HEIGHT.findall(tree))) for tree in (value, right))
            return is_far(*heights)
        case [set(), *_]:
            return set(map(frozenset, value)) != set(map(frozenset, right))
    return bool(value != right)
