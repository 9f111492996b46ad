"""DBSCAN: clusters are the dense regions, and the rest is noise."""

from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from itertools import product
from math import inf

from clustutor.authoring import Method, Solved, Space
from clustutor.authoring.narration.task import own_words
from clustutor.data import Pair, cluster_of
from clustutor.methods.dbscan import narration
from clustutor.methods.dbscan.algorithm import Setup, dbscan
from clustutor.methods.dbscan.graph import Neighbours, beside, linked_groups
from clustutor.steps import Answer, Note, Range
from clustutor.words import say

# Within these sizes it builds a search tree. Otherwise it compares every pair, by another formula.
TREE_LEAST_POINTS, TREE_MOST_DIMENSIONS = 12, 15
# These divide one count by another, which rounds just as eps itself does.
COUNTING_METRICS = ("hamming", "jaccard", "smc")
_WIDE = Context(prec=100)


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    """Degenerate results, and where scikit-learn would print something else for this very problem."""
    setup, trace = solved.setup, solved.trace
    if not trace["core"].value and (words := own_words(solved, "all-noise")):
        yield Note("degenerate", "core", words)
    if not setup.counts_self:
        yield Note("library", "core", say("dbscan.library.count-self", count=setup.min_pts + 1))
    if trace["clusters.border"].ties:
        yield Note("library", "clusters", say("dbscan.library.tie"))
    if setup.by_similarity:
        return
    neighbours = trace["neighbours"].values
    at_eps = [pair for pair, gap in trace["distances"].values.items() if gap == setup.eps]
    for lost in lost_in_floats(setup.space, float(setup.eps), at_eps):
        gone = set(lost)
        in_floats = {p: tuple(q for q in near if (p, q) not in gone) for p, near in neighbours.items()}
        if lost and _result(setup, in_floats) != _result(setup, neighbours):
            a, b = cluster_of(lost[0])
            yield Note("library", "neighbours", say("dbscan.library.floats", a=a, b=b))
            return


def _result(setup: Setup, neighbours: Neighbours) -> object:
    core = tuple(point for point, near in neighbours.items() if len(near) >= setup.min_pts)
    return [(group, beside(group, neighbours)) for group in linked_groups(core, neighbours)]


def lost_in_floats(space: Space, eps: float, at_eps: Sequence[Pair]) -> Iterator[list[Pair]]:
    """For each way that a machine may round, the (p, q) where q drops out of p's neighbourhood."""
    if space.points and space.metric.name not in COUNTING_METRICS:
        pairs = [pair for a, b in at_eps for pair in ((a, b), (b, a))]
        bound = eps * eps if space.metric.name == "euclidean" else eps
        for gaps in zip(*(_in_floats(space, pair) for pair in pairs), strict=True):
            yield [pair for pair, gap in zip(pairs, gaps, strict=True) if gap > bound]


def _in_floats(space: Space, pair: Pair) -> list[float]:
    """What scikit-learn may find for their distance, or for its square if it is Euclidean."""
    x, y = ([float(value) for value in space.points[label]] for label in pair)
    gaps = [abs(a - b) for a, b in zip(x, y, strict=True)]
    has_tree = len(space.labels) >= TREE_LEAST_POINTS and len(x) <= TREE_MOST_DIMENSIONS
    match space.metric.name:
        case "euclidean" if not has_tree:
            ways = product((False, True), repeat=2)
            return [_dot(x, x, own) - 2 * _dot(x, y, cross) + _dot(y, y, own) for own, cross in ways]
        case "euclidean" | "squared-euclidean":
            return [_dot(gaps, gaps)]
        case "manhattan":
            return [_dot(gaps, [1] * len(x))]
    # Roots and quotients may round either way.
    return [max(gaps) if space.metric.name == "chebyshev" else inf]


def _dot(x: Sequence[float], y: Sequence[float], is_fused: bool = False) -> float:
    """Many processors multiply and add with one rounding. From Python 3.12, sum() corrects its errors."""
    result = 0.0
    for a, b in zip(x, y, strict=True):
        result = float(_WIDE.fma(Decimal(a), Decimal(b), Decimal(result))) if is_fused else result + a * b
    return result


METHOD = Method(
    name="dbscan",
    setup=Setup,
    answers=(
        Answer("neighbours", ("N", "Nε", "N_ε", "N_eps")),
        Answer("core", ("Ω",), asked=True),
        Answer("border", asked=True),
        Answer("noise", asked=True),
        Answer("clusters", ("C",), asked=True),
        Answer("directly_reachable"),
        Answer("reachable"),
        Answer("connected"),
        Answer("k_distances", ("k-dist", "dₖ"), Range.DISTANCE),
    ),
    run=dbscan,
    question=narration.question,
    narrate=narration.narrate,
    remarks=library_notes,
)
