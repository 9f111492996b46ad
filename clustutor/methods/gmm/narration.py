"""EM in words."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.alternating.e_step import is_too_small_to_write
from clustutor.authoring.alternating.em import Mixture
from clustutor.authoring.alternating.loop import manageable
from clustutor.authoring.alternating.narration import kept_fixed
from clustutor.authoring.narration.blocks import (
    MOST_FULL_TABLE_ROWS,
    MOST_WORKED_ROWS,
    equation,
    named_point,
    paragraph,
    remarks,
)
from clustutor.authoring.narration.side_sums import worked as worked_sum
from clustutor.authoring.solved import Solved
from clustutor.data import Label
from clustutor.document import values
from clustutor.document.blocks import Block, Chosen, Lines, Paragraph, Section, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline
from clustutor.exact import total
from clustutor.methods.gmm.algorithm import Setup, SphericalVariance
from clustutor.methods.gmm.gaussian import Gaussian, GaussianDensity
from clustutor.methods.gmm.pictures import picture
from clustutor.methods.gmm.question import start
from clustutor.methods.gmm.symbols import equals, matrix_equation, spread_cell, variance_symbol
from clustutor.steps import Entry, Result, Trace, formula
from clustutor.words import say

MOST_FULL_ROUNDS = 3
MOST_LISTED_ROUNDS = 10
MOST_WORKED_DIMENSIONS = 3
E_ANSWERS = ("densities", "weighted", "total", "responsibilities")


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    blocks = [*start(solved, reveal=True), *map(Paragraph, kept_fixed(solved))]
    if not setup.rounds:
        blocks += _e_step(solved, trace, worked=True, whole=True)
        return blocks + _conclusions(solved, setup.mixture)
    rounds = trace.each("round")
    for number, now in enumerate(rounds, 1):
        is_wanted = solved.given.asks(f"round_{number}")
        if number == 1 or len(rounds) <= MOST_FULL_ROUNDS or is_wanted:
            title = say("answers.round", number=number) if setup.rounds > 1 else ""
            blocks.append(Section(title, _round(solved, now, number, is_wanted), foldable=True))
    if len(rounds) > MOST_FULL_ROUNDS:
        blocks.append(Section(say("gmm.later-rounds"), _later_rounds(setup, rounds), foldable=True))
    return blocks + _ending(solved)


def _round(solved: Solved[Setup], now: Trace, number: int, whole: bool) -> list[Block]:
    setup, blocks = solved.setup, list[Block]()
    if "densities" in now:
        is_first_formula = number == 1 + (not setup.mixture.components)
        blocks += _e_step(solved, now, worked=number == 1 or is_first_formula, whole=whole)
    if number == 1 and "means" in now:
        blocks += _m_step(setup, now)
    elif "means" in now:
        blocks += [paragraph("gmm.m-step.again"), _parameters(setup, now)]
    return blocks + remarks(note for note in now.notes_on() if note.id == "collapse")


def _e_step(solved: Solved[Setup], now: Trace, worked: bool, whole: bool) -> list[Block]:
    """The arithmetic for the first point, if `worked`, and a table of the results."""
    setup, labels = solved.setup, solved.scope.data.labels
    first, components = labels[0], range(setup.k)
    is_computed = isinstance(now["densities"].steps[first, 0], GaussianDensity)
    blocks: list[Block] = []
    if worked:
        blocks += _densities(setup, now, first) if is_computed else []
        lines = [equation(_weighted_symbol(j), now["weighted"], (first, j)) for j in components]
        lines.append(equation("p", now["total"], first))
        lines += [equation(subscript("γ", j), now["responsibilities"], (first, j)) for j in components]
        blocks += [
            paragraph("gmm.e-step.bayes" if is_computed else "gmm.e-step.given", point=first),
            Lines(lines),
        ]
    if len(labels) > 1 or not worked:
        shown = labels if whole or len(labels) <= MOST_FULL_TABLE_ROWS else labels[:MOST_WORKED_ROWS]
        blocks.append(paragraph("gmm.e-step.likewise" if worked else "gmm.e-step.again"))
        blocks += [_table(setup, now, answers, shown) for answers in _tables(setup.k, is_computed)]
        if len(shown) < len(labels):
            blocks.append(paragraph("gmm.e-step.more", count=len(labels) - len(shown)))
    if vanished := [label for label, p in now["total"].values.items() if is_too_small_to_write(p)]:
        blocks.append(paragraph("gmm.e-step.vanished", point=vanished[0]))
    return blocks + remarks(now.notes_on("weighted"))


def _tables(k: int, with_densities: bool) -> list[Sequence[str]]:
    """The answers that fit side by side in each table."""
    if k > 2:
        return [E_ANSWERS[:1]] * with_densities + [E_ANSWERS[1:3], E_ANSWERS[3:]]
    return [E_ANSWERS[:2], E_ANSWERS[2:]] if with_densities else [E_ANSWERS[1:]]


def _cell(entry: Entry, key: object) -> Result:
    """Without a closed form in π, which would only widen its column."""
    return Result(manageable(entry.values[key].simplified()), entry.result(key).rounded)


def _weighted_symbol(j: int) -> str:
    return subscript("π", j) + subscript("f", j)


def _densities(setup: Setup, now: Trace, label: Label) -> list[Block]:
    entry, lines = now["densities"], list[Inline]()
    for j in range(setup.k):
        step, name = entry.steps[label, j], subscript("Σ", j)
        assert isinstance(step, GaussianDensity)
        component = step.component
        if setup.dimensions == 1 and setup.stds and component is setup.mixture.components[j]:
            square = formula("{} = {}²", variance_symbol(j), component.determinant.sqrt())
            lines.append(formula("{}{}", square, Result(component.determinant)))
        elif setup.dimensions > 1:
            distance = formula("{}", subscript("q", j))
            lines.append(equals(f"|{name}|", component.determinant))
            if setup.dimensions <= MOST_WORKED_DIMENSIONS:
                lines.append(matrix_equation(f"{name}⁻¹", component.inverse.matrix))
                gap = coordinates(component.gap(step.x))
                distance = formula("{} = {} {}⁻¹ {}ᵀ", distance, gap, name, gap)
            lines.append(equals(distance, component.inverse.between(step.x, component.mean)))
        lines.append(equation(subscript("f", j), entry, (label, j)))
    id = "gmm.e-step.density" if setup.dimensions == 1 else "gmm.e-step.joint-density"
    return [paragraph(id, point=_point(setup, label)), Lines(lines)]


def _point(setup: Setup, label: Label) -> Inline:
    return named_point(label, setup.points[label]) if 0 < setup.dimensions <= 2 else label


def _table(setup: Setup, now: Trace, answers: Sequence[str], labels: Sequence[Label]) -> Table:
    def names(answer: str) -> list[str]:
        if answer == "total":
            return ["p"]
        if answer == "weighted":
            return [_weighted_symbol(j) for j in range(setup.k)]
        return [subscript("f" if answer == "densities" else "γ", j) for j in range(setup.k)]

    def cells(answer: str, label: Label) -> list[Inline]:
        entry = now[answer]
        if answer == "total":
            return [_cell(entry, label)]
        is_final = answer == "responsibilities" and "clusters" in now
        chosen = now["clusters"].values[label] if is_final else None
        results = (_cell(entry, (label, j)) for j in range(setup.k))
        return [Chosen(result) if j == chosen else result for j, result in enumerate(results)]

    header: list[Inline] = [
        say("solving.point"),
        *(formula(name) for answer in answers for name in names(answer)),
    ]
    rows = [[_point(setup, x), *(cell for answer in answers for cell in cells(answer, x))] for x in labels]
    return Table(header, rows)


def _m_step(setup: Setup, now: Trace) -> list[Block]:
    def lines(*named: tuple[str, str]) -> Lines:
        fitted = [(symbol, now[answer]) for symbol, answer in named if answer not in setup.fixed]
        return Lines(
            [equation(subscript(symbol, j), entry, j) for symbol, entry in fitted for j in range(setup.k)]
        )

    opening = "gmm.m-step.only-counts" if "weights" in setup.fixed else "gmm.m-step.counts"
    blocks: list[Block] = [paragraph(opening), lines(("N", "counts"), ("π", "weights"))]
    if "means" not in setup.fixed:
        blocks += [paragraph("gmm.m-step.means"), lines(("μ", "means"))]
    if setup.spread not in setup.fixed:
        mean = say("gmm.the-fixed-mean" if "means" in setup.fixed else "gmm.the-new-mean")
        blocks += [paragraph(f"gmm.m-step.{setup.spread}", mean=mean), *_spreads(setup, now[setup.spread])]
    return blocks


def _spreads(setup: Setup, entry: Entry) -> list[Block]:
    components, kind, first = range(setup.k), setup.covariance_type, next(iter(entry.steps.values()))
    if setup.dimensions == 1:
        return [Lines([equation(variance_symbol(j), entry, j) for j in components])]
    if isinstance(first, SphericalVariance):
        lines = [worked_sum(f"Σ₁[{a},{a}]", axis.formula()) for a, axis in enumerate(first.axes[:2], 1)]
        lines.append(equation(variance_symbol(0), entry, (0, 0, 0)))
    else:
        cells = ((0, 0), (0, 1), (1, 1)) if kind == "full" else ((0, 0), (1, 1))
        lines = [equation(f"Σ₁[{a + 1},{b + 1}]", entry, (0, a, b)) for a, b in cells]
    matrices = [matrix_equation(subscript("Σ", j), setup.matrix(j, entry.values)) for j in components]
    return [Lines(lines), paragraph(f"gmm.m-step.{kind}"), Lines(matrices)]


def _parameters(setup: Setup, now: Trace) -> Table:
    header = [
        say(f"gmm.column.{name}", point="") for name in ("component", "count", "weight", "mean", setup.spread)
    ]
    rows = [
        [
            j + 1,
            *(now[answer].result(j) for answer in ("counts", "weights", "means")),
            spread_cell(setup.matrix(j, now[setup.spread].values)),
        ]
        for j in range(setup.k)
    ]
    return Table(header, rows)


def _later_rounds(setup: Setup, rounds: Sequence[Trace]) -> list[Block]:
    """The means of the first and last rounds, beside the likelihood that each round starts from."""
    fitted = [(number, now) for number, now in enumerate(rounds, 1) if "means" in now]

    def row(number: int, now: Trace) -> list[Inline]:
        totals = list(now["total"].values.values()) if "total" in now else []
        likelihood = total(p.ln() for p in totals) if totals and all(totals) else ""
        return [number, likelihood, *(now["means"].result(j) for j in range(setup.k))]

    if len(fitted) <= MOST_LISTED_ROUNDS:
        rows = [row(*each) for each in fitted]
    else:
        rows = [*(row(*each) for each in fitted[:6]), ["…"], *(row(*each) for each in fitted[-2:])]
    header: list[Inline] = [
        say("gmm.column.round"),
        formula("ln L"),
        *(formula(subscript("μ", j)) for j in range(setup.k)),
    ]
    last, now = fitted[-1]
    return [
        paragraph("gmm.later-rounds.table"),
        Table(header, rows),
        paragraph("gmm.later-rounds.last", number=last),
        _parameters(setup, now),
    ]


def _ending(solved: Solved[Setup]) -> list[Block]:
    """The E-step on the final parameters, where the question needs it."""
    setup, trace = solved.setup, solved.trace
    if "total" not in trace:
        return []
    spreads, means = trace[setup.spread].values, trace["means"].values
    components = [Gaussian(mean, setup.matrix(j, spreads)) for j, mean in means.items()]
    mixture = Mixture(list(trace["weights"].values.values()), components)
    if not any(solved.given.asks(answer) for answer in (*E_ANSWERS, "clusters", "log_likelihood")):
        return _conclusions(solved, mixture)
    is_first = len(trace.each("round")) == 1 and not setup.mixture.components
    final = _e_step(solved, trace, worked=is_first, whole=True)
    return [Section(say("gmm.final"), final + _conclusions(solved, mixture), foldable=True)]


def _conclusions(solved: Solved[Setup], mixture: Mixture[Gaussian]) -> list[Block]:
    trace, labels, blocks = solved.trace, solved.scope.data.labels, list[Block]()
    if solved.given.asks("log_likelihood") and trace["log_likelihood"].steps:
        blocks += [paragraph("gmm.likelihood"), Lines([equation("ln L", trace["log_likelihood"])])]
    clusters = trace["clusters"]
    if len(labels) > 1:
        id = "gmm.clusters.final" if solved.setup.rounds else "gmm.clusters"
        blocks.append(paragraph(id, clusters=values.partition(clusters.partition())))
    elif not clusters.ties:
        blocks.append(paragraph("gmm.likeliest-one", point=labels[0], number=clusters.values[labels[0]] + 1))
    blocks += remarks(trace.notes_on("clusters"))
    return blocks + picture(solved.setup.points, mixture, clusters.partition())
