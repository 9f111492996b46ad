"""Reading a k from a curve."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from clustutor.exact import Num, greatest, least
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, Slip, Step, formula, joined_by

Curve = Mapping[int, Num]  # ascending in k
MOST_TERMS_SHOWN = 12


class Score(Step[Num]):
    """One clustering's mean silhouette, whose own steps have no place on the sheet."""

    __slots__ = ("value",)
    topic = "choose_k.score"

    def __init__(self, value: Num) -> None:
        self.value = value

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.value


class Elbow(Choice[int]):
    """The k farthest from the chord between the curve's ends.

    The vertical gap is a fixed multiple of the distance to the chord, however the axes are scaled.
    """

    __slots__ = ("sse",)
    form = Form.COUNT
    topic = "choose_k.elbow"

    def __init__(self, sse: Curve) -> None:
        self.sse = sse

    def slope(self) -> Num:
        first, *_, last = self.sse
        return (self.sse[last] - self.sse[first]) / (last - first)

    def chord(self, k: int) -> Num:
        first = next(iter(self.sse))
        return self.sse[first] + self.slope() * (k - first)

    def gaps(self) -> dict[int, Num]:
        return {k: abs(self.chord(k) - value) for k, value in self.sse.items()}

    def exists(self) -> bool:
        return len(self.sse) > 2 and any(self.gaps().values())

    def options(self) -> Sequence[int]:
        return greatest(self.gaps())

    def working(self) -> Formula:
        return formula("max({})", joined_by(", ", self.gaps().values(), MOST_TERMS_SHOWN))

    def adopt(self, value: int) -> int | None:
        return value if value in self.sse else None

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("choose_k.lowest-sse", k) for k in least(self.sse))
        drops = {k: self.sse[before] - self.sse[k] for before, k in pairwise(self.sse)}
        yield from (Slip("choose_k.biggest-drop", k) for k in greatest(drops))


class BestSilhouette(Choice[int]):
    __slots__ = ("silhouettes",)
    form = Form.COUNT
    topic = "choose_k.best"

    def __init__(self, silhouettes: Curve) -> None:
        self.silhouettes = silhouettes

    def options(self) -> Sequence[int]:
        return greatest(self.silhouettes)

    def working(self) -> Formula:
        return formula("max({})", joined_by(", ", self.silhouettes.values(), MOST_TERMS_SHOWN))

    def adopt(self, value: int) -> int | None:
        return value if value in self.silhouettes else None

    def slips(self) -> Iterator[Slip]:
        return (Slip("choose_k.lowest-silhouette", k) for k in least(self.silhouettes))
