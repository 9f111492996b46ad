"""The distance, or the similarity, of every pair of points."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.metrics import SIMILARITY_METRICS, Distance
from clustutor.authoring.steps.space import Space
from clustutor.data import Label, Pair, PairTable
from clustutor.exact import ONE
from clustutor.exact.matrix import GapForm
from clustutor.methods.distance.steps import MATCHES, Complement, MatchCount, Ranking, Similarity
from clustutor.steps import Work


class Setup(NamedTuple):
    space: Space
    # Whether a Mahalanobis distance takes its covariance from the points, and from how many.
    estimated_from: int = 0
    # The one point to measure from.
    query: Label | None = None

    @property
    def is_similarity(self) -> bool:
        return self.space.metric.name in SIMILARITY_METRICS

    @property
    def is_binary(self) -> bool:
        return all(value in (0, 1) for point in self.space.points.values() for value in point)

    def pairs(self) -> list[Pair]:
        labels, query = self.space.labels, self.query
        return list(combinations(labels, 2)) if query is None else [(query, x) for x in labels if x != query]


def measure(work: Work, setup: Setup) -> Outcome:
    counts = match_counts(work, setup) if setup.is_binary else {}
    table = similarities(work, setup, counts) if setup.is_similarity else distances(work, setup)
    if setup.query is not None:
        sign = -1 if setup.is_similarity else 1
        ranking = Ranking({x: table[query, x] * sign for query, x in setup.pairs()})
        work.each("ranking", {(): ranking}, refit=lambda written: {(): ranking.favouring(written[()])})
    return Outcome()


def match_counts(work: Work, setup: Setup) -> dict[str, Mapping[Pair, int]]:
    """f₀₁ and the like, for each ordered pair. A similarity goes on from those that have been worked out."""
    points = setup.space.points

    def steps(name: str) -> dict[Pair, MatchCount]:
        ordered = (each for pair in setup.pairs() for each in permutations(pair))
        return {(a, b): MatchCount(points[a], points[b], MATCHES[name]) for a, b in ordered}

    return {name: work.alternative(name, partial(steps, name)) for name in MATCHES}


def similarities(work: Work, setup: Setup, counts: Mapping[str, Mapping[Pair, int]]) -> PairTable:
    space, points, pairs = setup.space, setup.space.points, setup.pairs()
    counted = {name: table for name, table in counts.items() if table}
    steps = {
        (a, b): Similarity(
            space.metric, points[a], points[b], {name: each[a, b] for name, each in counted.items()}
        )
        for a, b in pairs
    }
    table = work.pairs("similarities", steps, diagonal=ONE if setup.query is None else None)
    work.on_demand("distances", lambda: {pair: Complement(table[pair]) for pair in pairs}, pairs=True)
    return table


def distances(work: Work, setup: Setup) -> PairTable:
    space, points = setup.space, setup.space.points
    if setup.estimated_from and work.convention("covariance", None, ("sample", "population")) == "population":
        space = _dividing_by_n(space, setup.estimated_from)
    if setup.query is None:
        return space.distances(work)
    steps = {(a, b): Distance(space.metric, points[a], points[b]) for a, b in setup.pairs()}
    return work.pairs("distances", steps, diagonal=None)


def _dividing_by_n(space: Space, count: int) -> Space:
    rows = space.metric.form.matrix
    inverse = tuple(tuple(cell * count / (count - 1) for cell in row) for row in rows)
    return Space(space.data, space.metric._replace(form=GapForm(inverse)))
