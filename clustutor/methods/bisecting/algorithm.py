"""Split one cluster in two with K-means, until there are k."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations

from clustutor.authoring import Distances, Given, Outcome, Settings, Space, optional
from clustutor.authoring.settings import K, Option
from clustutor.authoring.steps.centres import Sse, centre_of
from clustutor.authoring.steps.metrics import SQUARED, distance
from clustutor.authoring.steps.partitions import cuts_through
from clustutor.authoring.steps.trees import Cut
from clustutor.data import Cluster, Partition, Points, by_first_member
from clustutor.document.formula import coordinates
from clustutor.exact import Num, greatest, least, num, total
from clustutor.methods.kmeans.settings import INITS, require_distinct_points
from clustutor.methods.kmeans.steps import Round
from clustutor.methods.kmeans.steps import Setup as KMeansSetup
from clustutor.methods.restarts import BestRun, scored
from clustutor.steps import EXACT, Form, Formula, Goal, Greatest, Rounding, Slip, Work, formula, step
from clustutor.steps.terms import Sum, Term, WorkedOut
from clustutor.words import Refusal, say

MOST_CLUSTERS_SHOWN = 12


class AboutMean(Term):
    """One cluster's SSE. Its centroid has no place on the sheet, so this is where it may be rounded."""

    def __init__(self, points: Points, cluster: Cluster) -> None:
        self.points, self.cluster = points, cluster

    def value(self, r: Rounding = EXACT) -> Num:
        centre = tuple(map(r.aside, centre_of(self.points, self.cluster)))
        return Sse(self.points, (self.cluster,), [centre]).compute(r)


def scores_by(rule: str, points: Points, clusters: Iterable[Cluster]) -> dict[Cluster, Num]:
    if rule == "largest":
        return {each: num(len(each)) for each in clusters}
    return {each: AboutMean(points, each).value() for each in clusters}


@step("bisecting.choose", Form.SET)
class ClusterToSplit(Greatest[Cluster]):
    """The cluster with the largest SSE, or the most points."""

    points: Points
    rule: str
    is_given: bool = False

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        return goal.path == "clusters" and option in goal.value

    def slips(self) -> Iterator[Slip]:
        other = "largest-sse" if self.rule == "largest" else "largest"
        for cluster in greatest(scores_by(other, self.points, self.scores)):
            yield Slip("bisecting.wrong-split-rule", cluster, f"bisecting.by.{other}")


@step("bisecting.halves")
class Halves(BestRun):
    """The two clusters of the best trial."""

    def options(self) -> Sequence[Partition]:
        return [by_first_member(option) for option in super().options()]

    def working(self) -> Formula | None:
        if len(self.runs) > 1:
            return super().working()
        return formula("c₁ = {}, c₂ = {}", *map(coordinates, least(self.runs)[0].centroids))

    def adopt(self, value: Partition) -> Partition | None:
        return value if self.covers_all(value) and sum(map(bool, value)) == 2 else None

    def rules_out(self, value: Partition) -> bool:
        return sum(map(bool, value)) != 2

    def clashes(self, option: Partition, goal: Goal) -> bool:
        """A split is final, so it cannot cut through one of the last clusters."""
        return goal.path == "clusters" and cuts_through(option, goal.value)


@step("bisecting.total-sse")
class TotalSse(Sse):
    halves: Partition  # the two newest clusters

    def formula(self) -> Term:
        shares = (WorkedOut(AboutMean(self.points, cluster)) for cluster in self.clusters)
        return Sum(shares, MOST_CLUSTERS_SHOWN) if self.halves else super().formula()

    def slips(self) -> Iterator[Slip]:
        yield from super().slips()
        if self.halves:
            yield Slip("bisecting.halves-only", total(AboutMean(self.points, x).value() for x in self.halves))


class Setup(Settings):
    """`inits` holds the trial pairs of the first splits. Any others start from the farthest pair."""

    space = Distances(coordinates=True, mistakes=())
    k = K
    split = Option("split", ("largest-sse", "largest"))
    inits = optional(INITS, [])

    def check(self, given: Given) -> None:
        # Marking runs the problem many times, and these take longest to find.
        self.farthest_pair = cache(partial(farthest_pair, self.space))
        k = self.k
        require_distinct_points(given, k)
        if k == 2 and self.inits:
            # With one split, a plain list of pairs can only be its trials.
            self.inits = [[pair for trials in self.inits for pair in trials]]
        if len(self.inits) >= k:
            raise given.refusal("inits", "bisecting.too-many-inits", count=len(self.inits), k=k, splits=k - 1)
        for number, trials in enumerate(self.inits, 1):
            if any(len(pair) != 2 or pair[0] == pair[1] for pair in trials):
                raise given.refusal("inits", "bisecting.not-a-pair", number=number)


def farthest_pair(space: Space, cluster: Cluster) -> Greatest[Cluster]:
    metric, points = SQUARED if space.metric.is_euclidean else space.metric, space.points
    gaps: dict[Cluster, Num] = {
        (a, b): distance(metric, points[a], points[b]) for a, b in combinations(cluster, 2)
    }
    return Greatest(gaps).worded_as("bisecting.farthest-pair", Form.SET)


def bisecting(work: Work, setup: Setup) -> Outcome:
    points = setup.space.points
    setup.space.distances_on_demand(work)
    clusters: Partition = (setup.space.labels,)
    halves: Partition = ()

    def total_sse() -> TotalSse:
        return TotalSse(points, clusters, [centre_of(points, each) for each in clusters], halves)

    for number in range(1, setup.k):
        work.checkpoint(clusters)
        split = work.at(f"split_{number}")
        # A cluster of equal points cannot be split.
        scores = scores_by(setup.split, points, (c for c in clusters if len({points[x] for x in c}) > 1))
        chosen = split.one("cluster", ClusterToSplit(scores, points, setup.split, is_given=number == 1))
        runs = trials(split, setup, chosen, number)
        halves = by_first_member(split.one("clusters", Halves(least(runs)[0].clusters, runs)))
        clusters = by_first_member([*(other for other in clusters if other != chosen), *halves])
        split.one("sse", total_sse())
    final = Cut(clusters, k=len(clusters)).worded_as("bisecting.final")
    clusters = by_first_member(work.one("clusters", final))
    work.one("sse", sse := total_sse())
    return Outcome(clusters, tuple(sse.centres))


def trials(work: Work, setup: Setup, cluster: Cluster, number: int) -> dict[Round, Num]:
    """K-means with k = 2 on one cluster, from each of its starts."""
    space = Space(setup.space.data.only(cluster), setup.space.metric)
    if number <= len(setup.inits):
        starts = setup.inits[number - 1]
    else:
        pair = work.unseen("start").one("pair", setup.farthest_pair(cluster))
        starts = [tuple(space.points[label] for label in pair)]
    # A half that ends empty would be no split, so its centroid moves to the farthest point.
    runs = dict(
        scored(work.unseen(f"trial_{trial}"), KMeansSetup(space, start, empty="farthest"))
        for trial, start in enumerate(starts, 1)
    )
    if not all(all(run.clusters) for run in runs):
        raise Refusal(say("bisecting.no-split", number=number))
    return runs
