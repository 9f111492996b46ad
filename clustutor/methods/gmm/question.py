"""A mixture problem as an exam words it."""

from __future__ import annotations

from clustutor.authoring.alternating.question import kept_fixed, shares_table
from clustutor.authoring.narration.blocks import paragraph, sentences
from clustutor.authoring.solved import Solved
from clustutor.document.blocks import Block, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline
from clustutor.document.numbering import part_label
from clustutor.exact.matrix import Matrix
from clustutor.exact.show import show
from clustutor.methods.gmm.algorithm import Setup
from clustutor.steps import Formula, Result, formula, joined_by
from clustutor.words import say


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    if setup.responsibilities:
        id = "gmm.question.m-step" if setup.rounds == 1 else "gmm.question.m-step-and-rounds"
        task = [say(id, rounds=setup.rounds - 1)]
    else:
        task = [say("gmm.question.rounds" if setup.rounds else "gmm.question.e-step", rounds=setup.rounds)]
    if setup.rounds and setup.dimensions > 1 and setup.covariance_type != "full":
        task.append(say(f"gmm.question.{setup.covariance_type}"))
    return [*start(solved), sentences([*task, *kept_fixed(solved)])]


def start(solved: Solved[Setup], reveal: bool = False) -> list[Block]:
    """What the question gives. Only with `reveal` does it show means that an earlier part found."""
    setup = solved.setup
    if setup.responsibilities:
        return [paragraph("gmm.given.responsibilities", k=setup.k), shares_table("γ", setup.responsibilities)]
    mixture, part = setup.mixture, None if reveal else solved.given.source_of("means")
    columns: dict[str, list[Inline]] = {"weight": [formula("{}", weight) for weight in mixture.weights]}
    after: list[Block] = [paragraph("gmm.given.means-from", part=part_label(part))] if part else []
    if setup.densities and len(setup.densities) == 1:
        columns["density"] = [formula("{}", value) for row in setup.densities.values() for value in row]
    elif setup.densities:
        after = [paragraph("gmm.given.densities"), shares_table("f", setup.densities)]
    else:
        if not part:
            columns["mean"] = [coordinates(each.mean) for each in mixture.components]
        matrices = [each.covariance for each in mixture.components]
        if setup.stds and setup.dimensions == 1:
            columns["std"] = [formula("{}", matrix[0][0].sqrt()) for matrix in matrices]
        else:
            columns[setup.spread] = list(map(spread_value, matrices))
    point = solved.scope.data.labels[0]
    header = [say(f"gmm.column.{name}", point=point) for name in ("component", *columns)]
    rows = [[j + 1, *cells] for j, cells in enumerate(zip(*columns.values(), strict=True))]
    return [paragraph("gmm.given.mixture", k=setup.k), Table(header, rows), *after]


def variance_symbol(j: int) -> str:
    return subscript("σ", j) + "²"


def spread_value(matrix: Matrix) -> Formula:
    """A variance, or a matrix as the list of its rows."""
    if len(matrix) == 1:
        return formula("{}", matrix[0][0])
    return formula("[{}]", joined_by(", ", (formula("[{}]", joined_by(", ", row)) for row in matrix)))


def is_rounded(matrix: Matrix) -> bool:
    return any(show(cell).exact is None for row in matrix for cell in row)


def spread_cell(matrix: Matrix) -> Formula | Result:
    if len(matrix) == 1:
        return Result(matrix[0][0])
    return formula("≈ {}" if is_rounded(matrix) else "{}", spread_value(matrix))


def matrix_equation(name: str, matrix: Matrix) -> Formula:
    return formula("{} ≈ {}" if is_rounded(matrix) else "{} = {}", name, spread_value(matrix))
