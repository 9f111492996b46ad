"""A weighted graph: given, or built from points or distances."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from clustutor.authoring.given import Given
from clustutor.authoring.steps.neighbours import Lists, Neighbours
from clustutor.authoring.steps.space import METRIC_SETTINGS, Space, read_space, require_pairs
from clustutor.data import Cluster, Label, Pair, PairTable, cluster_of
from clustutor.exact import ONE, ZERO, Num, num, total
from clustutor.steps import (
    EXACT,
    Formula,
    Known,
    Rounding,
    Slip,
    Step,
    Work,
    formula,
    joined_by,
)
from clustutor.words import Refusal, say

# Each kind of graph, and the setting that sizes it.
GRAPHS = {"gaussian": "sigma", "knn": "neighbours", "mutual-knn": "neighbours", "epsilon": "eps"}
GRAPH_SETTINGS = ("graph", "sigma", "neighbours", "eps", *METRIC_SETTINGS)
GRAPH_MISTAKES = tuple(
    f"graphs.{id}"
    for id in ("wrong-kernel", "wrong-neighbour-rule", "strict-eps", "counted-edges", "counted-self-loop")
)
MOST_CLOSED_WEIGHTS = 12
MOST_TERMS_SHOWN = 6


class Graph(NamedTuple):
    """`kind` is empty where the data are the weights. `size` is σ, the number of neighbours or eps."""

    space: Space
    kind: str = ""
    size: Num = ZERO

    @property
    def labels(self) -> Cluster:
        return self.space.labels


def read_graph(given: Given) -> Graph:
    data = given.data
    if data.kind in ("", "contingency"):
        raise given.missing("edges", "adjacency", "similarities", "points", "distances")
    if len(data.labels) < 2:
        raise Refusal(say("graphs.one-node"), given.place)
    implied = (kind for kind, key in GRAPHS.items() if key in given)
    kind = given.stated("graph", GRAPHS) or next(implied, "")
    if data.kind in ("points", "distances"):
        if not kind:
            raise given.missing("sigma", "neighbours", "eps")
        return Graph(read_space(given), kind, _read_size(given, kind))
    require_pairs(given, list(combinations(data.labels, 2)))
    if data.kind == "similarities" and kind.endswith("knn"):
        return Graph(Space(data), kind, _read_size(given, kind))
    if kind:
        key = "graph" if "graph" in given else GRAPHS[kind]
        raise given.refusal(key, "graphs.already-a-graph", key=key, kind=data.kind)
    for (a, b), weight in data.pairs.items():
        if weight.sign < 0:
            raise given.refusal(data.kind, "graphs.negative", a=a, b=b)
    return Graph(Space(data))


def _read_size(given: Given, kind: str) -> Num:
    if kind == "gaussian":
        return given.number("sigma", above=0)
    if kind == "epsilon":
        return given.number("eps", least=0)
    count, others = given.count("neighbours"), len(given.data.labels) - 1
    if count > others:
        raise given.refusal("neighbours", "graphs.too-many-neighbours", others=others)
    return num(count)


def adjacency(work: Work, graph: Graph) -> PairTable:
    """The answer `adjacency`, with the distances and neighbours that it comes from."""
    pairs = list(combinations(graph.labels, 2))
    steps: Mapping[Pair, Step[Num]]
    if not graph.kind:
        given = graph.space.data.pairs
        is_list = graph.space.data.kind == "edges"
        return work.pairs("adjacency", {pair: (Edge if is_list else Known)(given[pair]) for pair in pairs})
    distances = graph.space.distances(work)
    if graph.kind == "gaussian":
        is_small = len(graph.labels) <= MOST_CLOSED_WEIGHTS
        steps = {pair: GaussianWeight(distances[pair], graph.size, is_small) for pair in pairs}
        return {pair: inexact(weight) for pair, weight in work.pairs("adjacency", steps).items()}
    if graph.kind == "epsilon":
        steps = {pair: WithinEps(distances[pair], graph.size) for pair in pairs}
    else:
        lists, mutual = neighbour_lists(work, graph, distances), graph.kind == "mutual-knn"
        steps = {(a, b): NeighbourWeight((b in lists[a]) + (a in lists[b]), mutual) for a, b in pairs}
    return work.pairs("adjacency", steps)


def inexact(value: Num) -> Num:
    """Without its closed form, unless it is rational."""
    return value if value.ratio is not None else value.carried()


def degrees(work: Work, labels: Cluster, weights: PairTable) -> dict[Label, Num]:
    return work.each("degrees", {a: Degree([weights[a, b] for b in labels]) for a in labels})


def components(labels: Cluster, weights: PairTable) -> tuple[Cluster, ...]:
    found, left = [], list(labels)
    while left:
        members = [left.pop(0)]
        for member in members:
            members += [other for other in left if weights[member, other]]
            left = [other for other in left if not weights[member, other]]
        found.append(cluster_of(members))
    return tuple(found)


def neighbour_lists(work: Work, graph: Graph, distances: PairTable) -> dict[Label, Cluster]:
    mutual, descending = graph.kind == "mutual-knn", graph.space.data.kind == "similarities"
    lists = Lists(graph.labels, distances, int(graph.size), mutual, descending)
    return work.unseen("graph").each(
        "neighbours", {label: Neighbours(lists, label) for label in graph.labels}
    )


class Weight(Step[Num]):
    __slots__ = ()

    def adopt(self, value: Num) -> Num | None:
        return value if value.sign >= 0 else None


class Edge(Weight):
    """A weight read from the list of edges."""

    __slots__ = ("weight",)
    topic = "graphs.edge"

    def __init__(self, weight: Num) -> None:
        self.weight = weight

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.weight


class GaussianWeight(Weight):
    """exp(−d²/2σ²)"""

    __slots__ = ("closed", "distance", "sigma")
    topic = "graphs.gaussian"

    def __init__(self, distance: Num, sigma: Num, closed: bool) -> None:
        self.distance, self.sigma, self.closed = distance, sigma, closed

    def compute(self, r: Rounding = EXACT) -> Num:
        weight = (-r(r.square(self.distance**2) / (2 * self.sigma**2))).exp()
        return weight if self.closed else inexact(weight)

    def working(self) -> Formula:
        return formula("exp(−{}/(2×{}²))", self.distance**2, self.sigma)

    def slips(self) -> Iterator[Slip]:
        d, sigma = self.distance, self.sigma
        exponents = {
            "no-two": d**2 / sigma**2,
            "plain-sigma": d**2 / (2 * sigma),
            "plain-d": d / (2 * sigma**2),
        }
        for name, exponent in exponents.items():
            yield Slip("graphs.wrong-kernel", (-exponent).exp(), f"graphs.kernel.{name}")


class WithinEps(Weight):
    __slots__ = ("distance", "eps")
    topic = "graphs.epsilon"

    def __init__(self, distance: Num, eps: Num) -> None:
        self.distance, self.eps = distance, eps

    def compute(self, r: Rounding = EXACT) -> Num:
        return ONE if self.distance <= self.eps else ZERO

    def slips(self) -> Iterator[Slip]:
        yield Slip("graphs.strict-eps", ONE if self.distance < self.eps else ZERO)


class NeighbourWeight(Weight):
    """`listings` counts how many of the two points list the other."""

    __slots__ = ("listings", "mutual")
    topic = "graphs.knn"

    def __init__(self, listings: int, mutual: bool) -> None:
        self.listings, self.mutual = listings, mutual

    def compute(self, r: Rounding = EXACT) -> Num:
        return ONE if self.listings > self.mutual else ZERO

    def slips(self) -> Iterator[Slip]:
        if self.listings == 1:
            yield Slip("graphs.wrong-neighbour-rule", 1 - self.compute(EXACT))


class Degree(Weight):
    """The sum of a row of W."""

    __slots__ = ("weights",)
    topic = "graphs.degree"

    def __init__(self, row: Sequence[Num]) -> None:
        self.weights = [weight for weight in row if weight]

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self.weights)

    def working(self) -> Formula | None:
        # A sum that is cut short shows the terms that matter.
        terms = self.weights if len(self.weights) <= MOST_TERMS_SHOWN else sorted(self.weights, reverse=True)
        return joined_by(" + ", terms, MOST_TERMS_SHOWN) if len(terms) > 1 else None

    def slips(self) -> Iterator[Slip]:
        yield Slip("graphs.counted-edges", num(len(self.weights)))
        yield Slip("graphs.counted-self-loop", total(self.weights) + 1)
