"""The settings that say how far apart two points are."""

from __future__ import annotations

from functools import lru_cache

from clustutor.authoring.given import Given
from clustutor.authoring.settings import Number, Numbers, Option, Rows
from clustutor.authoring.steps.metrics import METRICS, Metric, centred
from clustutor.data import Point, Points
from clustutor.exact import num
from clustutor.exact.matrix import GapForm, Matrix, dot, invert_positive_definite

METRIC = Option("metric", METRICS)
POWER = Number("p", ("p", "q", "r", "h"), above=0)
COVARIANCE = Rows("covariance", ("Σ", "S"))
WEIGHTS, FORM = Numbers("metric_weights", ("w", "ω")), Rows("form", ("M", "A"))
METRIC_SETTINGS = (METRIC, POWER, COVARIANCE, WEIGHTS, FORM)
MOST_POWER = 100
INFINITY = ("∞", "inf", "infinity", "\\infty", "无穷", "无穷大")


def read_metric(given: Given, sample: Points | None = None) -> Metric:
    """The metric, checked against the points. `sample` is those of them that give a covariance."""
    metric, weights = _unweighted(given, sample or given.points()), WEIGHTS.get(given)
    if weights is None:
        return metric
    powers = {"manhattan": num(1), "euclidean": num(2), "minkowski": metric.p}
    if metric.name not in powers:
        raise given.refusal(WEIGHTS.name, "metrics.not-weighted", metric=metric.name)
    if len(weights) != given.data.dimensions or min(weights) < 0:
        raise given.refusal(WEIGHTS.name, "metrics.weights-shape", size=given.data.dimensions)
    return Metric("weighted", powers[metric.name], weights=weights)


def _unweighted(given: Given, sample: Points) -> Metric:
    points = given.points()
    name = METRIC.get(given) or (
        "minkowski" if "p" in given else "quadratic" if "form" in given else "euclidean"
    )
    for label, point in points.items():
        if name == "cosine" and not any(point):
            raise given.refusal("metric", "metrics.cosine-of-zero", point=label)
        if name == "correlation" and not any(centred(point)):
            raise given.refusal("metric", "metrics.correlation-of-constant", point=label)
        if name == "jaccard" and any(value not in (0, 1) for value in point):
            raise given.refusal("metric", "metrics.not-binary", point=label)
    if name == "minkowski" and given["p"].text.lower() in INFINITY:
        return Metric("chebyshev")
    if name == "minkowski":
        power = POWER.read(given)
        if power > MOST_POWER or power * MOST_POWER < 1:
            raise given.refusal("p", "metrics.power-range", most=MOST_POWER)
        return Metric(name, p=power)
    if name == "mahalanobis":
        return Metric(name, form=GapForm(_inverse_covariance(given, sample)))
    if name == "quadratic":
        return Metric(name, form=GapForm(_quadratic_form(given)))
    return Metric(name)


def _quadratic_form(given: Given) -> Matrix:
    form, axes = FORM.read(given), range(given.data.dimensions)
    if len(form) != len(axes) or any(len(row) != len(axes) for row in form):
        raise given.refusal("form", "metrics.form-shape", size=len(axes))
    # Only the symmetric part counts. The nudge lets through a form that is zero in some direction.
    nudged = [[form[i][j] + form[j][i] + (num("1e-60") if i == j else 0) for j in axes] for i in axes]
    if invert_positive_definite(nudged) is None:
        raise given.refusal("form", "metrics.negative-form")
    return form


def _inverse_covariance(given: Given, points: Points) -> Matrix:
    size = given.data.dimensions
    if "covariance" in given:
        covariance = COVARIANCE.read(given)
        if len(covariance) != size or covariance != tuple(zip(*covariance, strict=True)):
            raise given.refusal("covariance", "metrics.covariance-shape", size=size)
    elif len(points) > size:
        covariance = sample_covariance(tuple(points.values()))
    else:
        raise given.refusal("metric", "metrics.singular-sample")
    inverted = _inverted(covariance)
    if inverted is None and "covariance" in given:
        raise given.refusal("covariance", "metrics.singular-covariance")
    if inverted is None:
        raise given.refusal("metric", "metrics.singular-sample")
    return inverted[0]


# Many parts may have the same points, and in many dimensions these take a second.
_inverted = lru_cache(maxsize=4)(invert_positive_definite)


@lru_cache(maxsize=4)
def sample_covariance(points: tuple[Point, ...]) -> Matrix:
    """Divides by n − 1."""
    gaps = [centred(column) for column in zip(*points, strict=True)]
    lower = [[dot(u, v) / (len(points) - 1) for v in gaps[: i + 1]] for i, u in enumerate(gaps)]
    return tuple(tuple(lower[max(i, j)][min(i, j)] for j in range(len(gaps))) for i in range(len(gaps)))
