"""The distance, or the similarity, of every pair of points."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.metrics import SIMILARITY_METRICS
from clustutor.authoring.steps.space import Space
from clustutor.exact import ONE
from clustutor.exact.matrix import GapForm
from clustutor.methods.distance.steps import Complement, Similarity
from clustutor.steps import Work


class Setup(NamedTuple):
    """`estimated` says that a Mahalanobis distance takes its covariance from the points."""

    space: Space
    estimated: bool = False

    @property
    def is_similarity(self) -> bool:
        return self.space.metric.name in SIMILARITY_METRICS


def measure(work: Work, setup: Setup) -> Outcome:
    space, points = setup.space, setup.space.points
    if setup.is_similarity:
        pairs = list(combinations(space.labels, 2))
        steps = {(a, b): Similarity(space.metric, points[a], points[b]) for a, b in pairs}
        table = work.pairs("similarities", steps, diagonal=ONE)
        work.on_demand("distances", lambda: {pair: Complement(table[pair]) for pair in pairs}, pairs=True)
    elif setup.estimated and work.convention("covariance", None, ("sample", "population")) == "population":
        _dividing_by_n(space).distances(work)
    else:
        space.distances(work)
    return Outcome()


def _dividing_by_n(space: Space) -> Space:
    count = len(space.labels)
    rows = space.metric.inverse_covariance.matrix
    inverse = tuple(tuple(cell * count / (count - 1) for cell in row) for row in rows)
    return Space(space.data, space.metric._replace(inverse_covariance=GapForm(inverse)))
