"""A Gaussian mixture in words: the question, the densities and the M-step."""

from functools import partial

from clustutor.authoring import Solved
from clustutor.authoring.alternating.em import Mixture
from clustutor.authoring.alternating.narration import EmStory
from clustutor.authoring.alternating.question import components_table, em_task, shares_table
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.lines import equals
from clustutor.document.blocks import Block
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Grid, Inline
from clustutor.document.numbering import part_label
from clustutor.exact.matrix import Matrix
from clustutor.methods.gmm.algorithm import Setup
from clustutor.methods.gmm.gaussian import Gaussian, GaussianDensity
from clustutor.methods.gmm.pictures import picture
from clustutor.steps import Formula, Result, Trace, formula, joined_by
from clustutor.words import say

MOST_WORKED_DIMENSIONS = 3


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    is_shaped = setup.rounds and setup.dimensions > 1 and setup.covariance_type != "full"
    return [
        *start(solved),
        em_task(solved, *[say(f"gmm.question.{setup.covariance_type}")] if is_shaped else []),
    ]


def start(solved: Solved[Setup], reveal: bool = False) -> list[Block]:
    """What the question gives. Only with `reveal` does it show means that an earlier part found."""
    setup = solved.setup
    if setup.responsibilities:
        return [paragraph("gmm.given.responsibilities", k=setup.k), shares_table("γ", setup.responsibilities)]
    mixture, part = setup.mixture, None if reveal else solved.given.source_of("means")
    columns: dict[str, list[Inline]] = {"weights": [formula("{}", weight) for weight in mixture.weights]}
    after: list[Block] = [paragraph("gmm.given.means-from", part=part_label(part))] if part else []
    if setup.densities and len(setup.densities) == 1:
        columns["density"] = [formula("{}", value) for row in setup.densities.values() for value in row]
    elif setup.densities:
        after = [paragraph("gmm.given.densities"), shares_table("f", setup.densities)]
    else:
        if not part:
            columns["means"] = [coordinates(each.mean) for each in mixture.components]
        matrices = [each.covariance for each in mixture.components]
        if setup.stds and setup.dimensions == 1:
            columns["std"] = [formula("{}", matrix[0][0].sqrt()) for matrix in matrices]
        else:
            columns[setup.spread] = list(map(spread_value, matrices))
    table = components_table(columns, point=solved.scope.data.labels[0])
    return [paragraph("gmm.given.mixture", k=setup.k), table, *after]


def spread_value(matrix: Matrix) -> Formula:
    """A variance, or a matrix as the list of its rows."""
    if len(matrix) == 1:
        return formula("{}", matrix[0][0])
    return formula("[{}]", joined_by(", ", (formula("[{}]", joined_by(", ", row)) for row in matrix)))


def narrate(solved: Solved[Setup]) -> list[Block]:
    story = EmStory(solved, partial(before_density, solved.setup))
    return [*start(solved, reveal=True), *story.told(), *final_picture(solved.setup, solved.trace)]


def before_density(setup: Setup, step: GaussianDensity, j: int) -> list[Inline]:
    """The square of a given σ. In several dimensions, the determinant, the inverse and q."""
    component, name, q = step.component, subscript("Σ", j), formula(subscript("q", j))
    if setup.dimensions == 1:
        square = formula(
            "{}² = {}²{}", subscript("σ", j), component.determinant.sqrt(), Result(component.determinant)
        )
        return [square] if setup.stds and component is setup.mixture.components[j] else []
    lines: list[Inline] = [equals(f"|{name}|", component.determinant)]
    if setup.dimensions <= MOST_WORKED_DIMENSIONS:
        lines.append(formula("{}⁻¹ = {}", name, Grid(component.inverse.matrix)))
        gap = coordinates(component.gap(step.x))
        q = formula("{} = {} {}⁻¹ {}ᵀ", q, gap, name, gap)
    return [*lines, equals(q, component.inverse.between(step.x, component.mean))]


def final_picture(setup: Setup, trace: Trace) -> list[Block]:
    mixture = setup.mixture
    if "total" not in trace:
        return []  # A component has collapsed.
    if setup.rounds:
        spreads, means = trace[setup.spread].values, trace["means"].values
        components = [Gaussian(mean, setup.matrix(j, spreads)) for j, mean in means.items()]
        mixture = Mixture(list(trace["weights"].values.values()), components)
    return picture(setup.points, mixture, trace["clusters"].partition())
