"""Which of the pairs at exactly eps scikit-learn's floating point puts beyond it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from decimal import Context, Decimal
from functools import partial
from itertools import product

from clustutor.authoring.steps.space import Space
from clustutor.data import Pair

Floats = Sequence[float]
Dot = Callable[[Floats, Floats], float]

# Within these sizes it builds a search tree. Otherwise it compares every pair, by another formula.
TREE_LEAST_POINTS, TREE_MOST_DIMENSIONS = 12, 15
# These divide one count by another, which rounds just as eps itself does.
COUNTING_METRICS = ("hamming", "jaccard", "smc")
_WIDE = Context(prec=100)


def lost_in_floats(space: Space, eps: float, at_eps: Sequence[Pair]) -> Iterator[list[Pair]]:
    """For each way that a machine may round, the (p, q) where q drops out of p's neighbourhood."""
    name, pairs = space.metric.name, [pair for a, b in at_eps for pair in ((a, b), (b, a))]
    if not pairs or not space.points or name in COUNTING_METRICS:
        return
    has_tree = len(space.labels) >= TREE_LEAST_POINTS and space.data.dimensions <= TREE_MOST_DIMENSIONS
    measures: list[Callable[[Floats, Floats], float]]
    if name == "euclidean" and not has_tree:
        measures = [
            partial(_expanded, square, cross) for square, cross in product((_dot, _fused_dot), repeat=2)
        ]
    elif space.metric.is_euclidean:
        measures = [lambda x, y: _dot(_gaps(x, y), _gaps(x, y))]
    elif name in ("manhattan", "chebyshev"):
        measures = [lambda x, y: _dot(_gaps(x, y), [1] * len(x)) if name == "manhattan" else max(_gaps(x, y))]
    else:
        # Roots and quotients may round either way.
        yield pairs
        return
    points = {label: [float(value) for value in point] for label, point in space.points.items()}
    bound = eps * eps if name == "euclidean" else eps
    for measure in measures:
        yield [(p, q) for p, q in pairs if measure(points[p], points[q]) > bound]


def _gaps(x: Floats, y: Floats) -> Floats:
    return [abs(a - b) for a, b in zip(x, y, strict=True)]


def _expanded(square: Dot, cross: Dot, x: Floats, y: Floats) -> float:
    """x·x − 2x·y + y·y, which may round differently from y to x."""
    return square(x, x) - 2 * cross(x, y) + square(y, y)


def _dot(x: Floats, y: Floats) -> float:
    # From Python 3.12, sum() corrects its rounding errors.
    result = 0.0
    for a, b in zip(x, y, strict=True):
        result += a * b
    return result


def _fused_dot(x: Floats, y: Floats) -> float:
    """Many processors multiply and add with one rounding."""
    result = 0.0
    for a, b in zip(x, y, strict=True):
        result = float(_WIDE.fma(Decimal(a), Decimal(b), Decimal(result)))
    return result
