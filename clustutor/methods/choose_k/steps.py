"""Reading a k from a curve."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from clustutor.exact import Num, greatest, least
from clustutor.steps import Choice, Form, Greatest, Settled, Slip, step
from clustutor.steps.terms import Max, Term

Curve = Mapping[int, Num]  # ascending in k
MOST_TERMS_SHOWN = 12


@step("choose_k.score")
class Score(Settled[Num]):
    """One clustering's mean silhouette, whose own steps have no place on the sheet."""


@step("choose_k.elbow", Form.COUNT)
class Elbow(Choice[int]):
    """The k farthest below the chord between the curve's ends.

    The vertical gap is a fixed multiple of the distance to the chord, however the axes are scaled.
    """

    sse: Curve

    def slope(self) -> Num:
        first, *_, last = self.sse
        return (self.sse[last] - self.sse[first]) / (last - first)

    def chord(self, k: int) -> Num:
        first = next(iter(self.sse))
        return self.sse[first] + self.slope() * (k - first)

    def gaps(self) -> dict[int, Num]:
        return {k: self.chord(k) - value for k, value in self.sse.items()}

    def exists(self) -> bool:
        return len(self.sse) > 2 and max(self.gaps().values()) > 0

    def options(self) -> Sequence[int]:
        return greatest(self.gaps())

    def formula(self) -> Term:
        return Max(self.gaps().values(), MOST_TERMS_SHOWN)

    def adopt(self, value: int) -> int | None:
        return value if value in self.sse else None

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("choose_k.lowest-sse", k) for k in least(self.sse))
        drops = {k: self.sse[before] - self.sse[k] for before, k in pairwise(self.sse)}
        yield from (Slip("choose_k.biggest-drop", k) for k in greatest(drops))


@step("choose_k.best", Form.COUNT)
class BestSilhouette(Greatest[int]):
    def slips(self) -> Iterator[Slip]:
        return (Slip("choose_k.lowest-silhouette", k) for k in least(self.scores))
