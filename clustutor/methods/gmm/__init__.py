"""Gaussian mixture models, fitted by expectation–maximisation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clustutor.authoring import Given, Method, Solved
from clustutor.authoring.alternating.em import EM_ANSWERS, Mixture, parameter
from clustutor.authoring.alternating.settings import (
    EM_ROUNDS,
    WEIGHTS,
    ShareRows,
    as_the_weights,
    holding,
    per_component,
    rows_by_point,
    with_names,
)
from clustutor.authoring.alternating.shares import Rows
from clustutor.authoring.effort import IRRATIONAL, Effort, kept
from clustutor.authoring.settings import ROUNDS, Centres, Option, Options, Setting
from clustutor.data import Point
from clustutor.exact import Num, total
from clustutor.exact.matrix import Matrix, diagonal
from clustutor.methods.gmm.algorithm import Setup, gmm
from clustutor.methods.gmm.gaussian import Gaussian
from clustutor.methods.gmm.narration import narrate, question
from clustutor.notation.lists import listed
from clustutor.notation.matrices import read_plain_matrix
from clustutor.notation.named import name_of
from clustutor.notation.nesting import dashed
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, last_value, read_number
from clustutor.notation.programs import without_statement
from clustutor.notation.shorthand import with_whole_matrices
from clustutor.steps import Note, Range
from clustutor.words import say

_ROWS_BETWEEN_SEMICOLONS = re.compile(r"\[ *[^][();, ]+[ ,]+[^][();, ][^][();]*;[^][()]*\]")
SPREADS = ("variances", "stds", "covariances")
MEANS = Centres("means", ("μ", "m"))
RESPONSIBILITIES = ShareRows("responsibilities", ("γ", "r"))
COVARIANCE_TYPE = Option("covariance_type", ("full", "diagonal", "spherical"))
FIXED = Options("fixed", ("weights", "means", *SPREADS))
SETTINGS = (
    WEIGHTS,
    Setting[Rows]("densities", ("f", "p")),
    MEANS,
    Setting[Matrix]("variances", ("σ²",), excludes=SPREADS),
    Setting[Matrix]("stds", ("σ",)),
    Setting[Matrix]("covariances", ("Σ",)),
    RESPONSIBILITIES,
    EM_ROUNDS,
    COVARIANCE_TYPE,
    FIXED,
)


def prepare(given: Given) -> Setup:
    setup = _start(given)
    fixed = {setup.spread if name in SPREADS else name for name in FIXED.get(given) or ()}
    return holding(given, replace(setup, covariance_type=COVARIANCE_TYPE.read(given)), fixed)


def _start(given: Given) -> Setup:
    start = given.either("densities", "means", "responsibilities")
    if start != "means":
        given.one_of(start, *SPREADS)
    if start == "responsibilities":
        rounds, points = ROUNDS.get(given) or 1, given.points()
        given.one_of(start, "weights")
        rows = RESPONSIBILITIES.read(given)
        return Setup(points, len(rows[given.data.labels[0]]), rounds, Mixture(), responsibilities=rows)
    rounds = EM_ROUNDS.get(given) or 0
    points = given.points() if rounds or start == "means" else given.data.points
    weights = WEIGHTS.read(given)
    if start == "densities":
        return Setup(points, len(weights), rounds, Mixture(weights), _densities(given, weights))
    means = as_the_weights(given, "means", MEANS.read(given), len(weights))
    mixture = Mixture(weights, _components(given, means))
    return Setup(points, len(weights), rounds, mixture, stds="stds" in given)


def _refuse_misnamed(given: Given, key: str) -> None:
    for name, _ in with_names(given[key]):
        is_sigma = name is not None and re.match(r"σ|\\?sigma", name.text)
        if name and is_sigma and bool(re.search(r"²|\^|\*\*|sq", name.text)) != (key == "variances"):
            raise name.refusal("reading.spread-name", name=name.text, key=key)


def _densities(given: Given, weights: Sequence[Num]) -> Rows:
    rows = rows_by_point(given, "densities", len(weights))
    for label, row in rows.items():
        if not any(weight and density for weight, density in zip(weights, row, strict=True)):
            raise given.refusal("densities", "gmm.impossible-point", point=label)
    return rows


def _components(given: Given, means: Sequence[Point]) -> list[Gaussian]:
    key = given.either(*SPREADS)
    size, k = given.data.dimensions, len(means)
    matrices = _covariances(given[key], size, k) if key == "covariances" else _diagonals(given, key, k)
    components = []
    for number, (mean, matrix) in enumerate(
        zip(means, as_the_weights(given, key, matrices, k), strict=True), 1
    ):
        if len(matrix) != size or matrix != tuple(zip(*matrix, strict=True)):
            raise given.refusal(key, "gmm.covariance-shape", number=number, size=size)
        try:
            components.append(Gaussian(mean, matrix, is_given=True))
        except ArithmeticError:
            raise given.refusal(key, "gmm.not-positive-definite", number=number) from None
    return components


def _diagonals(given: Given, key: str, k: int) -> list[Matrix]:
    """For each component, one spread for all axes or one for each. A lone number serves every component."""
    node, size, matrices = given[key], given.data.dimensions, []
    _refuse_misnamed(given, key)
    for item in [node] * k if is_number(node) and not node.inside("[{") else per_component(node):
        spreads = [read_number(item)] * size if is_number(item) else list(map(read_number, listed(item)))
        if any(spread <= 0 for spread in spreads):
            raise item.refusal("gmm.not-positive", key=key)
        matrices.append(diagonal([spread * spread for spread in spreads] if key == "stds" else spreads))
    return matrices


def _covariances(node: Node, size: int, k: int) -> list[Matrix]:
    """A matrix for each component, or one for all."""

    def matrix(item: Node) -> Matrix:
        item = last_value(item) if name_of(item) else item
        return diagonal([read_number(item)] * size) if is_number(item) else read_plain_matrix(item)

    node = with_whole_matrices(without_statement(node, even_flat=True), size)
    if size > 1 and _ROWS_BETWEEN_SEMICOLONS.fullmatch(node.text):
        return [read_plain_matrix(node)] * k
    items = per_component(node)
    if size > 1 and items and all(_is_row(item, size) for item in items):
        return [read_plain_matrix(node)] * k
    if size > 1 and "\n" in node.text and not dashed(node) and all(map(is_number, items)) and len(items) > k:
        rows = read_plain_matrix(node)
        blocks = [rows[start : start + size] for start in range(0, len(rows), size)]
        return blocks * k if len(blocks) == 1 else blocks
    return [matrix(item) for item in items] * (k if len(items) == 1 and items[0].text == node.text else 1)


def _is_row(item: Node, size: int) -> bool:
    cells = [] if dashed(item) else listed(item)
    return len(cells) == size and all(map(is_number, cells))


def remarks(solved: Solved[Setup]) -> Iterator[Note]:
    setup, trace = solved.setup, solved.trace
    if setup.mixture.weights and total(setup.mixture.weights) != 1:
        at = "round_1.weighted" if setup.rounds else "weighted"
        yield Note("weights", at, say("gmm.weights-near-one", total=total(setup.mixture.weights)))
    if "total" not in trace:
        yield Note("library", setup.spread, say("gmm.library.collapse"))


def effort(setup: Setup) -> Effort:
    """For each component, a density and a share of every point, a covariance, and its inverse."""
    count, size = len(setup.points), setup.dimensions
    e_step = kept(3 * count, IRRATIONAL) + Effort(0, count * size**2 * IRRATIONAL / 3)
    m_step = kept(size**2, (count / 2 + 2 * size) * IRRATIONAL / 3)
    return (e_step * (setup.rounds + 1) + m_step * setup.rounds) * setup.k


METHOD = Method(
    name="gmm",
    settings=SETTINGS,
    answers=(
        *EM_ANSWERS,
        parameter("means", ("μ", "m")),
        parameter("variances", ("σ²", "s²", "Var"), Range.NOT_NEGATIVE),
        parameter("covariances", ("Σ", "S", "Cov")),
    ),
    results=("clusters",),
    needs=("points", "weights", "means", "variances"),
    setup=prepare,
    run=gmm,
    effort=effort,
    asked=Setup.usually_asked,
    question=question,
    narrate=narrate,
    remarks=remarks,
)
