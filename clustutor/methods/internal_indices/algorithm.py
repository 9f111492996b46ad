"""Cohesion, separation, and the indices that weigh one against the other."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import combinations

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import Mean, Sse, centroid, centroids_of
from clustutor.authoring.steps.from_pairs import SseFromPairs, mean_square, variance_from_pairs
from clustutor.authoring.steps.metrics import distance
from clustutor.authoring.steps.space import Space, pairs_within
from clustutor.data import PairTable, Partition, Point
from clustutor.exact import ZERO, Num
from clustutor.methods.internal_indices.steps import (
    CalinskiHarabasz,
    DaviesBouldin,
    Dunn,
    Ssb,
    SsbAsRest,
    TssAsSum,
)
from clustutor.steps import Step, Work
from clustutor.words import Message, Refusal, say

INDICES = ("calinski_harabasz", "davies_bouldin", "dunn")


def title(name: str) -> Message:
    return say(f"internal_indices.answer.{name}")


class Setup:
    """`asked` holds those of INDICES that the problem asks for."""

    def __init__(self, space: Space, clusters: Partition, asked: tuple[str, ...] = ()) -> None:
        self.space, self.clusters, self.asked = space, clusters, asked

    @cached_property
    def undefined(self) -> dict[str, Message]:
        """The indices that have no value, and why."""
        causes = dict.fromkeys(INDICES, "one-cluster") if len(self.clusters) == 1 else self._causes()
        return {
            name: say(f"internal_indices.undefined.{cause}", index=title(name))
            for name, cause in causes.items()
            if cause
        }

    def _causes(self) -> dict[str, str]:
        space, points, pairs = self.space, self.space.points, self.space.data.pairs
        within = pairs_within(self.clusters)
        if points:
            has_error = any(points[a] != points[b] for a, b in within)
            has_width = any(distance(space.metric, points[a], points[b]) for a, b in within)
        else:
            has_error = has_width = any(pairs[pair] for pair in within)
        centroids = tuple(centroid([points[label] for label in each]) for each in self.clusters if points)
        table = {**pairs, **{(label, label): ZERO for label in space.labels}}
        try:
            trouble = (
                "" if all(davies_bouldin(self, lambda: table, centroids).gaps.values()) else "same-centroid"
            )
        except ArithmeticError:
            trouble = "no-direction" if points else "not-euclidean"
        no_error, no_width = ("" if has else "no-width" for has in (has_error, has_width))
        return {"calinski_harabasz": no_error, "davies_bouldin": trouble, "dunn": no_width}


def internal_indices(work: Work, setup: Setup) -> Outcome:
    space, clusters = setup.space, setup.clusters
    table = space.distances_on_demand(work, needed="dunn" in setup.asked)
    centroids = centroids_of(work, space.points, clusters) if space.points else ()
    sse, ssb = (
        squares_by_centroids(work, setup, centroids) if centroids else squares_by_pairs(work, setup, table())
    )

    def index(name: str, step: Callable[[], Step[Num]]) -> None:
        if name in setup.undefined:
            work.undefined(name)
            work.note("undefined", name, setup.undefined[name])
        elif name not in setup.asked:
            work.on_demand(name, lambda: _unless_zero_divides(step()))
        elif not work.each(name, _unless_zero_divides(step())):
            raise Refusal(say("internal_indices.rounded-to-zero", index=title(name)))

    index("calinski_harabasz", lambda: CalinskiHarabasz(ssb, sse, len(space.labels), len(clusters)))
    index("davies_bouldin", lambda: davies_bouldin(setup, table, centroids))
    index("dunn", lambda: Dunn(table(), clusters))
    return Outcome(clusters, centroids or None)


def _unless_zero_divides(step: Step[Num]) -> dict[tuple[()], Step[Num]]:
    """An index that is defined may still fail on rounded or mistaken working."""
    try:
        step.compute()
    except ArithmeticError:
        return {}
    return {(): step}


def squares_by_centroids(work: Work, setup: Setup, centroids: tuple[Point, ...]) -> tuple[Num, Num]:
    """SSE and SSB. After a slip, TSS = SSE + SSB fails, and a student may have gone by it or not."""
    points, clusters = setup.space.points, setup.clusters
    middle = work.one("mean", Mean(list(points.values())))
    sse = work.one("sse", Sse(points, clusters, centroids))
    tss = Sse(points, (setup.space.labels,), [middle])
    direct = Ssb([len(each) for each in clusters], centroids, middle)

    def goes_by_identity(name: str, ssb: Num) -> bool:
        differs = sse + ssb != tss.compute()
        return differs and work.convention(name, None, ("direct", "identity")) == "identity"

    ssb = work.one(
        "ssb", SsbAsRest(tss.compute(), sse) if goes_by_identity("ssb", direct.compute()) else direct
    )
    total = TssAsSum(ssb, sse) if goes_by_identity("tss", ssb) else tss
    work.on_demand("tss", lambda: {(): total})
    return sse, ssb


def squares_by_pairs(work: Work, setup: Setup, table: PairTable) -> tuple[Num, Num]:
    sse = work.one("sse", SseFromPairs(table, setup.clusters))
    tss = work.one("tss", SseFromPairs(table, (setup.space.labels,)))
    return sse, work.one("ssb", SsbAsRest(tss, sse))


def davies_bouldin(
    setup: Setup, table: Callable[[], PairTable], centroids: tuple[Point, ...]
) -> DaviesBouldin:
    clusters, points, metric = setup.clusters, setup.space.points, setup.space.metric
    pairs = list(combinations(range(len(clusters)), 2))
    if centroids:
        radii = [[distance(metric, points[x], centroids[j]) for x in each] for j, each in enumerate(clusters)]
        return DaviesBouldin(radii, {(i, j): distance(metric, centroids[i], centroids[j]) for i, j in pairs})
    # Between centroids, d² is the mean d² across, less each side's variance. A point is a side with none.
    variances = [variance_from_pairs(table(), cluster) for cluster in clusters]
    radii = [
        [(mean_square(table(), (x,), each) - variances[j]).sqrt() for x in each]
        for j, each in enumerate(clusters)
    ]
    across = {(i, j): mean_square(table(), clusters[i], clusters[j]) for i, j in pairs}
    return DaviesBouldin(
        radii, {(i, j): (across[i, j] - variances[i] - variances[j]).sqrt() for i, j in pairs}
    )
