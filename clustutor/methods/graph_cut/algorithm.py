"""The cut of a partition, and its two balanced forms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.graphs import Graph, Weight, adjacency, degrees
from clustutor.data import Cluster, Pair, PairTable, Partition, membership
from clustutor.document.values import cluster
from clustutor.exact import Num, num, total
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, Work, formula, joined_by
from clustutor.words import say

VOLUMES = ("degrees", "edges")
MOST_TERMS_SHOWN = 8


class Setup(NamedTuple):
    graph: Graph
    clusters: Partition
    volume: str


def _sum_of(terms: Sequence[Num]) -> Formula | None:
    return joined_by(" + ", terms, MOST_TERMS_SHOWN) if len(terms) > 1 else None


class Cut(Weight):
    """The total weight of the edges that cross."""

    __slots__ = ("weights",)
    topic = "graph_cut.cut"

    def __init__(self, weights: Sequence[Num]) -> None:
        self.weights = weights

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self.weights)

    def working(self) -> Formula | None:
        return _sum_of(self.weights)

    def slips(self) -> Iterator[Slip]:
        yield Slip("graph_cut.counted-twice", 2 * total(self.weights))
        yield Slip("graphs.counted-edges", num(len(self.weights)))


class Volume(Weight):
    """The sum of a cluster's degrees, or of the edges inside it and the edges that leave it."""

    __slots__ = ("degrees", "inside", "kind", "leaving")
    topic = "graph_cut.volume"

    def __init__(self, kind: str, degrees: Sequence[Num], inside: Num, leaving: Num) -> None:
        self.kind, self.degrees, self.inside, self.leaving = kind, degrees, inside, leaving

    def terms(self, kind: str) -> Sequence[Num]:
        return self.degrees if kind == "degrees" else [self.inside, self.leaving]

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self.terms(self.kind))

    def working(self) -> Formula | None:
        return _sum_of(self.terms(self.kind))

    def slips(self) -> Iterator[Slip]:
        other = VOLUMES[self.kind == VOLUMES[0]]
        yield Slip("graph_cut.wrong-volume", total(self.terms(other)), f"graph_cut.by-{other}")
        yield Slip("graph_cut.wrong-volume", self.inside, "graph_cut.by-inside")
        yield Slip("graph_cut.size-for-volume", num(len(self.degrees)))


class RatioCut(Step[Num]):
    """Σ cut(Cᵢ)/|Cᵢ|. `others` are the divisors of the other balanced cut."""

    __slots__ = ("cuts", "divisors", "others")
    topic = "graph_cut.ratio"
    mix_up = "graph_cut.volume-for-size"

    def __init__(self, cuts: Sequence[Num], divisors: Sequence[Num], others: Sequence[Num]) -> None:
        self.cuts, self.divisors, self.others = cuts, divisors, others

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(r(cut / divisor) for cut, divisor in zip(self.cuts, self.divisors, strict=True))

    def working(self) -> Formula:
        terms = (formula("{}/{}", *pair) for pair in zip(self.cuts, self.divisors, strict=True))
        return joined_by(" + ", terms, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("graph_cut.halved", self.compute(EXACT) / 2)
        for cut, divisor in list(zip(self.cuts, self.divisors, strict=True))[:2]:
            yield Slip("graph_cut.one-side-only", cut / divisor)
        yield Slip(self.mix_up, RatioCut(self.cuts, self.others, ()).compute(EXACT))


class NormalisedCut(RatioCut):
    """Σ cut(Cᵢ)/vol(Cᵢ)"""

    __slots__ = ()
    topic = "graph_cut.normalised"
    mix_up = "graph_cut.size-for-volume"


def crossing(clusters: Partition, weights: PairTable) -> dict[Pair, Num]:
    """The edges whose ends lie in different clusters."""
    home = membership(clusters)
    return {(a, b): w for (a, b), w in weights.items() if w and a.order < b.order and home[a] != home[b]}


def leaving(members: Cluster, crossed: PairTable) -> list[Num]:
    inside = set(members)
    return [weight for pair, weight in crossed.items() if not inside.isdisjoint(pair)]


def graph_cut(work: Work, setup: Setup) -> Outcome:
    clusters = setup.clusters
    weights = adjacency(work, setup.graph)
    degree = degrees(work, setup.graph.labels, weights)
    crossed = crossing(clusters, weights)
    cut = work.one("cut", Cut(list(crossed.values())))
    if len(clusters) == 2:
        cuts: tuple[Num, ...] = (cut, cut)
    else:
        cuts = work.unseen("each").row("cut", (Cut(leaving(members, crossed)) for members in clusters))

    def volume(members: Cluster, own_cut: Num) -> Volume:
        inside = total(weights[pair] for pair in combinations(members, 2))
        return Volume(setup.volume, [degree[label] for label in members], inside, own_cut)

    volumes = work.by_cluster("volumes", map(volume, clusters, cuts))
    sizes = [num(len(members)) for members in clusters]
    work.aside("ratio_cut", lambda: {(): RatioCut(cuts, sizes, volumes)})
    if all(volumes):
        work.one("normalised_cut", NormalisedCut(cuts, volumes, sizes))
    else:
        work.aside("normalised_cut", dict)
        empty = cluster(clusters[[bool(each) for each in volumes].index(False)], MOST_TERMS_SHOWN)
        work.note("undefined", "normalised_cut", say("graph_cut.no-volume", cluster=empty))
    if len(clusters) == 1:
        work.note("degenerate", "cut", say("graph_cut.one-cluster"))
    return Outcome(clusters)
