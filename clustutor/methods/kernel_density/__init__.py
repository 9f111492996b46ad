"""Gaussian kernel density estimation (Parzen windows)."""

from clustutor.authoring.effort import IRRATIONAL, Effort, all_pairs, distances, kept
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.settings import Count, Number
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.neighbourhoods import NEIGHBOURS
from clustutor.authoring.steps.space import DISTANCES, read_space, require_pairs
from clustutor.data import MOST_DIMENSIONS
from clustutor.methods.kernel_density.algorithm import Setup, kernel_density
from clustutor.methods.kernel_density.narration import asked_targets, curve
from clustutor.methods.kernel_density.places import Places
from clustutor.steps import Answer, Range
from clustutor.steps.terms import term

SIGMA = Number("sigma", ("σ", "h", "λ"), excludes=("variance",), above=0)
VARIANCE = Number("variance", ("σ²",), excludes=("sigma",), above=0)
AT = Places("at", ("x",))
DIMENSIONS = Count("dimensions", ("M", "d"), most=1000 * MOST_DIMENSIONS)
K = Count("k", ("k", "K"))


def prepare(given: Given) -> Setup:
    space, width = read_space(given, complete=False), given.either("sigma", "variance")
    variance = term(SIGMA.read(given)) ** 2 if width == "sigma" else term(VARIANCE.read(given))
    targets, places = AT.get(given) or (space.labels, {})
    require_pairs(given, [(x, y) for x in targets for y in space.labels])
    size = space.data.dimensions or DIMENSIONS.read(given)
    if DIMENSIONS.get(given) not in (None, size):
        raise given.refusal("dimensions", "kernel_density.other-dimensions", size=size)
    k, others = K.get(given), len(space.labels) - (not places)
    if not others:
        raise given.refusal(space.data.kind, "kernel_density.alone")
    if k and k > others:
        raise given.refusal("k", "kernel_density.too-many", k=k, count=others)
    if places and space.metric.name in ("cosine", "correlation", "jaccard"):
        raise given.refusal("metric", "kernel_density.no-similarity")
    return Setup(space, targets, places, variance, size, k)


def effort(setup: Setup) -> Effort:
    cells = len(setup.targets) * len(setup.space.labels)
    return (distances(setup.space, cells) if setup.places else all_pairs(setup.space)) + kept(
        cells, 5 * IRRATIONAL
    )


METHOD = Method(
    name="kernel-density",
    settings=(SIGMA, VARIANCE, AT, DIMENSIONS, K, *METRIC_SETTINGS),
    answers=(
        DISTANCES,
        NEIGHBOURS,
        Answer("exponentials", ("e",), Range.PROBABILITY),
        Answer("densities", ("p", "f", "density"), Range.NOT_NEGATIVE, asked=True),
        Answer("log_likelihood", ("ℓ", "L", "LL", "ln L")),
        Answer("mean_negative_log", ("E",)),
    ),
    needs=("points", "sigma"),
    prepare=prepare,
    run=kernel_density,
    narrate=Narrator(curve, asked_targets),
    borrowed_mistakes=DISTANCE_MISTAKES,
    effort=effort,
)
