"""How one student rounds, breaks ties and errs."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from typing import Any, NamedTuple

Cells = dict[str, Any]  # a dotted name, and a float, a tuple of floats or the text of a set


class Exercise(NamedTuple):
    text: str
    data: Any


class Pencil:
    """`places` of None is a calculator that is never rounded. `shows` says whether working is handed in."""

    def __init__(self, rng: random.Random | None = None, digits: int = 2, mistake: str = "") -> None:
        self.rng, self.digits, self.mistake = rng, digits, mistake
        self.places = rng and rng.choice((2, 2, 2, 3, 3, 4, None))
        self.rounds_inside = bool(rng and rng.random() < 0.6)
        self.takes_roots = bool(rng and rng.random() < 0.35)
        self.shows = bool(rng and rng.random() < 0.5)

    def jot(self, value: float) -> float:
        """A named result, as it is written down and used again."""
        if self.places is None or value == 0:
            return value
        places = max(self.places, self.digits - 1 - math.floor(math.log10(abs(value))))
        return math.copysign(math.floor(abs(value) * 10**places + 0.5 + 1e-9), value) / 10**places

    def inner(self, value: float) -> float:
        """A value within a formula."""
        return self.jot(value) if self.rounds_inside else value

    def least(self, scores: dict[Any, float]) -> Any:
        low = min(scores.values())
        tied = [key for key, score in scores.items() if score <= low + 1e-9]
        return self.rng.choice(tied) if self.rng and not self.mistake else tied[0]

    def does(self, mistake: str) -> bool:
        return self.mistake == mistake


def scatter(rng: random.Random, count: int, dimensions: int = 2) -> dict[str, tuple[float, ...]]:
    """Different points with whole coordinates, or in a third of the problems one decimal."""
    scale = rng.choice((1, 1, 10))
    points: set[tuple[float, ...]] = set()
    while len(points) < count:
        points.add(tuple(rng.randint(0, 10 * scale) / scale for _ in range(dimensions)))
    return dict(zip("ABCDEFGHIJKL", rng.sample(sorted(points), count), strict=False))


def points_text(points: dict[str, tuple[float, ...]]) -> str:
    return "points: " + " ".join(f"{label}({', '.join(map(str, point))})" for label, point in points.items())


def sets_text(clusters: Sequence[Sequence[str]]) -> str:
    return " ".join(sorted("{" + ",".join(sorted(cluster)) + "}" for cluster in clusters if cluster))


def euclidean(pencil: Pencil, x: Sequence[float], y: Sequence[float]) -> float:
    return pencil.jot(math.sqrt(sum(pencil.inner((a - b) ** 2) for a, b in zip(x, y, strict=True))))
