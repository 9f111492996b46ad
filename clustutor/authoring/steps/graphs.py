"""A weighted graph: given, or built from points or distances."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from clustutor.authoring.given import Given
from clustutor.authoring.settings import Count, Number, Option
from clustutor.authoring.setup import DataField
from clustutor.authoring.steps.graph_ties import GraphNeighbours, Lists
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES, NotNegative
from clustutor.authoring.steps.neighbours import Neighbours
from clustutor.authoring.steps.space import (
    DISTANCES,
    METRIC_SETTINGS,
    SIMILARITIES,
    Space,
    read_space,
    require_pairs,
)
from clustutor.data import Cluster, Label, Pair, PairTable
from clustutor.document.formula import formula
from clustutor.document.inline import Formula
from clustutor.exact import ONE, ZERO, Num, num
from clustutor.steps import EXACT, Answer, Known, Range, Rounding, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Sum, Term
from clustutor.words import Refusal, say

# Each kind of graph, and the setting that sizes it.
GRAPHS = {"gaussian": "sigma", "knn": "neighbours", "mutual-knn": "neighbours", "epsilon": "eps"}
GRAPH = Option("graph", list(GRAPHS))
SIGMA = Number("sigma", ("σ",), above=0)
NEIGHBOURS = Count("neighbours", ("knn", "kNN"))
EPS = Number("eps", ("ε", "Eps"), least=0)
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
    sizes = [key for key in dict.fromkeys(GRAPHS.values()) if key in given]
    if len(sizes) > 1 and "graph" not in given:
        raise given.refusal(sizes[1], "problem.both", first=sizes[0], second=sizes[1])
    implied = (kind for kind, key in GRAPHS.items() if key in given)
    kind = GRAPH.get(given) or next(implied, "")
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


class WeightedGraph(DataField[Graph]):
    answers = (
        DISTANCES,
        SIMILARITIES,
        Answer("adjacency", ("W", "w", "A"), Range.NOT_NEGATIVE),
        Answer("degrees", ("deg", "d", "D"), Range.NOT_NEGATIVE),
    )
    mistakes = (
        *("graphs.wrong-kernel", "graphs.wrong-neighbour-rule", "graphs.strict-eps"),
        *("graphs.counted-edges", "graphs.counted-self-loop", *DISTANCE_MISTAKES),
    )

    def __init__(self) -> None:
        super().__init__(read_graph, (GRAPH, SIGMA, NEIGHBOURS, EPS, *METRIC_SETTINGS), ["edges"])


def _read_size(given: Given, kind: str) -> Num:
    if kind == "gaussian":
        return SIGMA.read(given)
    if kind == "epsilon":
        return EPS.read(given)
    count, others = NEIGHBOURS.read(given), len(given.data.labels) - 1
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


def neighbour_lists(work: Work, graph: Graph, distances: PairTable) -> dict[Label, Cluster]:
    labels = graph.labels
    if graph.space.data.kind == "similarities":
        distances = {pair: -similarity for pair, similarity in distances.items()}
    rows = {a: {b: distances[a, b] for b in labels if b is not a} for a in labels}
    lists = Lists({a: Neighbours(a, rows[a], int(graph.size)) for a in labels}, graph.kind == "mutual-knn")
    return work.unseen("graph").each("neighbours", {a: GraphNeighbours(lists, a) for a in labels})


@step("graphs.edge")
class Edge(Settled[Num], NotNegative):
    """A weight read from the list of edges."""


class Bell(Term):
    """exp(−d²/(2σ²)). A graph of 200 points has 19,900 of these, so it is one term and not a tree."""

    def __init__(self, distance: Num, sigma: Num, keeps_closed_form: bool) -> None:
        self.distance, self.sigma, self.keeps_closed_form = distance, sigma, keeps_closed_form

    def value(self, r: Rounding = EXACT) -> Num:
        weight = (-r(r.square(self.distance**2) / (2 * self.sigma**2))).exp()
        return weight if self.keeps_closed_form else inexact(weight)

    def numbers(self) -> list[Num]:
        return [self.distance]

    def written(self, tight: bool = False) -> Formula:
        return formula("exp(−{}/(2×{}²))", self.distance**2, self.sigma)


@step("graphs.gaussian")
class GaussianWeight(NotNegative):
    distance: Num
    sigma: Num
    keeps_closed_form: bool

    def formula(self) -> Term:
        return Bell(self.distance, self.sigma, self.keeps_closed_form)

    def slips(self) -> Iterator[Slip]:
        d, sigma = self.distance, self.sigma
        exponents = {
            "no-two": d**2 / sigma**2,
            "plain-sigma": d**2 / (2 * sigma),
            "plain-d": d / (2 * sigma**2),
        }
        for name, exponent in exponents.items():
            yield Slip("graphs.wrong-kernel", (-exponent).exp(), f"graphs.kernel.{name}")


@step("graphs.epsilon")
class WithinEps(NotNegative):
    distance: Num
    eps: Num

    def result(self) -> Num:
        return ONE if self.distance <= self.eps else ZERO

    def slips(self) -> Iterator[Slip]:
        yield Slip("graphs.strict-eps", ONE if self.distance < self.eps else ZERO)


@step("graphs.knn")
class NeighbourWeight(NotNegative):
    listings: int  # how many of the two points list the other
    mutual: bool

    def result(self) -> Num:
        return ONE if self.listings >= (2 if self.mutual else 1) else ZERO

    def slips(self) -> Iterator[Slip]:
        if self.listings == 1:
            yield Slip("graphs.wrong-neighbour-rule", 1 - self.compute())


@step("graphs.degree")
class Degree(NotNegative):
    row: Sequence[Num]

    def formula(self) -> Term:
        weights = list(filter(None, self.row))
        if len(weights) > MOST_TERMS_SHOWN:
            # A sum that is cut short shows the terms that matter.
            weights.sort(key=float, reverse=True)
        return Sum(weights, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("graphs.counted-edges", num(sum(map(bool, self.row))))
        yield Slip("graphs.counted-self-loop", self.compute() + 1)
