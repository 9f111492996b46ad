"""Reading a mixture from a problem's settings."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypeVar

from clustutor.authoring.given import Given
from clustutor.data import MOST_POINTS, MOST_ROUNDS, Data, Label, Point, default_labels, make_labels
from clustutor.exact import ONE, Num, num, total
from clustutor.exact.matrix import Matrix
from clustutor.methods.gmm.algorithm import Setup
from clustutor.methods.gmm.e_step import Rows
from clustutor.methods.gmm.mixture import Gaussian, Mixture, diagonal
from clustutor.notation.lists import listed
from clustutor.notation.matrices import read_plain_matrix
from clustutor.notation.named import each_named, in_named_order, name_of
from clustutor.notation.names import Names
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, last_value, read_number
from clustutor.notation.points import labelled_rows, read_rows
from clustutor.notation.programs import without_statement

T = TypeVar("T")
_ROWS_BETWEEN_SEMICOLONS = re.compile(r"\[ *[^][();, ]+[ ,]+[^][();, ][^][();]*;[^][()]*\]")
SPREADS = ("variances", "stds", "covariances")
# Printed probabilities are rounded, so their sum may miss 1 by this much.
SLACK = num("0.02")


def prepare(given: Given) -> Setup:
    start = given.one_of("densities", "means", "responsibilities")
    if start is None:
        raise given.missing("means", "densities", "responsibilities")
    for key in () if start == "means" else SPREADS:
        given.one_of(start, key)
    least = int(start == "responsibilities")
    rounds = given.count("rounds", least, MOST_ROUNDS) if "rounds" in given else least
    points = given.points() if rounds or start == "means" else given.data.points
    if start == "responsibilities":
        given.one_of(start, "weights")
        rows = _responsibilities(given)
        return Setup(points, len(rows[given.data.labels[0]]), rounds, responsibilities=rows)
    weights = _weights(given)
    if start == "densities":
        return Setup(points, len(weights), rounds, Mixture(weights, ()), _densities(given, weights))
    means = _as_the_weights(given, "means", given.centres("means"))
    _one_for_each(given, "means", len(means), len(weights))
    mixture = Mixture(weights, _components(given, means))
    return Setup(points, len(weights), rounds, mixture, stds="stds" in given)


def _one_for_each(given: Given, key: str, count: int, k: int) -> None:
    if count != k:
        raise given.refusal(key, "gmm.count-differs", key=key, count=count, k=k)


def _values(node: Node) -> list[Node]:
    """A value for each component, with or without a name for it."""
    return in_named_order(_named(node))


def _named(node: Node) -> Sequence[tuple[Node | None, Node]]:
    return mapping(node, loose=True) or each_named(
        dashed(node) or listed(without_statement(node, even_flat=True))
    )


def _as_the_weights(given: Given, key: str, values: Sequence[T]) -> Sequence[T]:
    """Components called by words, as in `{low: 1, high: 5}`, stand in the order that `weights` has."""
    wanted, written = (
        [name.text for name in in_named_order([(name, name) for name, _ in _named(given[each])]) if name]
        if ":" in given[each].text or "=" in given[each].text
        else []
        for each in ("weights", key)
    )
    is_alike = sorted(written) == sorted(set(wanted)) and len(written) == len(values)
    return [values[written.index(name)] for name in wanted] if is_alike else values


def _refuse_misnamed(given: Given, key: str) -> None:
    for name, _ in _named(given[key]):
        is_sigma = name is not None and re.match(r"σ|\\?sigma", name.text)
        if name and is_sigma and bool(re.search(r"²|\^|\*\*|sq", name.text)) != (key == "variances"):
            raise name.refusal("reading.spread-name", name=name.text, key=key)


def _weights(given: Given) -> tuple[Num, ...]:
    weights = tuple(map(read_number, _values(given["weights"])))
    if len(weights) > MOST_POINTS:
        raise given.refusal("weights", "gmm.too-many-components", most=MOST_POINTS)
    if any(weight < 0 for weight in weights):
        raise given.refusal("weights", "gmm.negative", key="weights")
    if abs(total(weights) - 1) > SLACK:
        raise given.refusal("weights", "gmm.weights-sum", total=total(weights))
    return weights


def _rows(given: Given, key: str, k: int | None = None) -> Rows:
    """A row for each point. In a problem without points, the rows supply their labels."""
    node = given[key]
    rows = labelled_rows(node, k)
    if (
        len(given.data.labels) <= 1
        and all(len(row.cells) == 1 for row in rows)
        and len(rows) == (k or len(rows))
    ):
        values: list[Point] = [tuple(value for point in read_rows(rows) for value in point)]
        names: list[Node | None] = [None]
    else:
        values, names = [tuple(map(read_number, row.cells)) for row in rows], [row.label for row in rows]
    if not values or not values[0]:
        raise node.refusal("reading.no-data", key=key)
    labels = _labels(given, key, names)
    for label, row in zip(labels, values, strict=True):
        if len(row) != (wanted := k or len(values[0])):
            raise node.refusal("gmm.row-length", key=key, point=label, count=len(row), k=wanted)
        if any(value < 0 for value in row):
            raise node.refusal("gmm.negative", key=key)
    by_label = dict(zip(labels, values, strict=True))
    return {label: by_label[label] for label in given.data.labels}


def _labels(given: Given, key: str, names: Sequence[Node | None]) -> Sequence[Label]:
    written = [name for name in names if name is not None]
    if not given.data.labels:
        unnamed = make_labels(["x"]) if len(names) == 1 else default_labels(len(names))
        given.data = Data(labels=make_labels(dict.fromkeys(name.text for name in written)) or unnamed)
    labels: list[Label] = []
    finder = Names(given.data)
    for name in written:
        labels.append(finder.one(name, labels))
    if len(set(labels)) < len(labels):
        raise given.refusal(key, "problem.named-twice", key=key)
    if len(written or names) != len(given.data.labels) or 0 < len(written) < len(names):
        raise given.refusal(key, "gmm.row-count", key=key, count=len(names), points=len(given.data.labels))
    return labels or given.data.labels


def _densities(given: Given, weights: Sequence[Num]) -> Rows:
    rows = _rows(given, "densities", len(weights))
    for label, row in rows.items():
        if not any(weight and density for weight, density in zip(weights, row, strict=True)):
            raise given.refusal("densities", "gmm.impossible-point", point=label)
    return rows


def _responsibilities(given: Given) -> Rows:
    rows = _rows(given, "responsibilities")
    for label, row in rows.items():
        if abs(total(row) - 1) > SLACK:
            raise given.refusal("responsibilities", "gmm.row-sum", point=label, total=total(row))
    return rows


def _components(given: Given, means: Sequence[Point]) -> list[Gaussian]:
    key = given.one_of(*SPREADS)
    if key is None:
        raise given.missing(*SPREADS)
    size, k = given.data.dimensions, len(means)
    matrices = _covariances(given[key], size, k) if key == "covariances" else _diagonals(given, key, k)
    _one_for_each(given, key, len(matrices), k)
    components = []
    for number, (mean, matrix) in enumerate(
        zip(means, _as_the_weights(given, key, matrices), strict=True), 1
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
    for item in [node] * k if is_number(node) and not node.inside("[{") else _values(node):
        spreads = [read_number(item)] * size if is_number(item) else list(map(read_number, listed(item)))
        if any(spread <= 0 for spread in spreads):
            raise item.refusal("gmm.not-positive", key=key)
        matrices.append(diagonal([spread * spread for spread in spreads] if key == "stds" else spreads))
    return matrices


def _covariances(node: Node, size: int, k: int) -> list[Matrix]:
    """A matrix for each component, or one for all. `I` is the identity."""

    def matrix(item: Node) -> Matrix:
        item = last_value(item) if name_of(item) else item
        if item.text.casefold() in ("i", "identity"):
            return diagonal([ONE] * size)
        return diagonal([read_number(item)] * size) if is_number(item) else read_plain_matrix(item)

    node = without_statement(node, even_flat=True)
    if size > 1 and _ROWS_BETWEEN_SEMICOLONS.fullmatch(node.text):
        return [read_plain_matrix(node)] * k
    items = _values(node)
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
