"""The external indices in words."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.narration.blocks import (
    MOST_WORKED_ROWS,
    equation,
    given_clusters,
    paragraph,
    remarks,
)
from clustutor.authoring.solved import Solved
from clustutor.data import Contingency, Partition
from clustutor.document.blocks import Block, Chosen, Lines, Section, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline, spaced
from clustutor.document.values import cluster
from clustutor.methods.external_indices.algorithm import Setup
from clustutor.methods.external_indices.pairs import AdjustedRand, Pairs
from clustutor.methods.external_indices.steps import Nmi, entropy_of, entropy_working, row_sums, transposed
from clustutor.steps import EXACT, Formula, Note, Result, Trace, formula
from clustutor.words import say

PAIR_INDICES = {"rand": "RI", "jaccard": "J", "adjusted_rand": "ARI", "f1": "F₁", "fowlkes_mallows": "FM"}


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    blocks: list[Block] = []
    if setup.clusters:
        clusters, classes = (
            given_clusters(given, (), key) if given.source_of(key) else _named(names, partition)
            for key, names, partition in (
                ("clusters", setup.table.clusters, setup.clusters),
                ("classes", setup.table.classes, setup.classes),
            )
        )
        blocks.append(paragraph("external_indices.question.given", clusters=clusters, classes=classes))
    blocks.append(paragraph("external_indices.question"))
    if given.asks("entropy"):
        blocks.append(paragraph("external_indices.question.bits"))
    if setup.nmi_mean:
        blocks.append(paragraph("external_indices.question.nmi", mean=_mean_name(setup.nmi_mean)))
    return blocks


def _named(names: tuple[str, ...], partition: Partition) -> Inline:
    return spaced([[name, ": ", cluster(each)] for name, each in zip(names, partition, strict=True)], ", ")


def _mean_name(kind: str) -> Inline:
    return say(f"external_indices.mean.{kind}")


def _is_shown(solved: Solved[Setup], *names: str) -> bool:
    """A problem without `ask` gets every index."""
    return "ask" not in solved.given or any(map(solved.given.asks, names))


def narrate(solved: Solved[Setup]) -> list[Block]:
    table, trace = solved.setup.table, solved.trace
    blocks: list[Block] = [paragraph("external_indices.table"), _table(table, _is_shown(solved, "purity"))]
    if _is_shown(solved, "purity"):
        blocks += [paragraph("external_indices.purity"), Lines([trace["purity"].line()])]
    sections: dict[str, list[Block]] = {"pairs": [], "information": []}
    if _is_shown(solved, *Pairs._fields, *PAIR_INDICES):
        sections["pairs"] += [
            paragraph("external_indices.pairs"),
            Lines([_count(trace, name) for name in Pairs._fields]),
        ]
    for name, symbol in PAIR_INDICES.items():
        if _is_shown(solved, name):
            sections["pairs"] += _pair_index(trace, name, symbol)
    if _is_shown(solved, "entropy", "nmi"):
        sections["information"] += _entropy(table, trace)
    if _is_shown(solved, "nmi"):
        sections["information"] += _nmi(table, trace) + remarks(trace.notes_on("nmi"))
    titled = ((say(f"external_indices.section.{name}"), body) for name, body in sections.items() if body)
    return [*blocks, *(Section(title, body, foldable=True) for title, body in titled)]


def _table(table: Contingency, mark_largest: bool) -> Table:
    def cells(row: tuple[int, ...]) -> list[Inline]:
        largest = row.index(max(row)) if mark_largest and any(row) else None
        return [Chosen(count) if j == largest else count for j, count in enumerate(row)]

    total = say("external_indices.total")
    header = [say("solving.cluster"), *(say("external_indices.class", name=name) for name in table.classes)]
    rows = [[name, *cells(row), sum(row)] for name, row in zip(table.clusters, table.counts, strict=True)]
    sums = row_sums(transposed(table.counts))
    return Table([*header, total], [*rows, [total, *sums, sum(sums)]])


def _count(trace: Trace, name: str) -> Formula:
    entry = trace[name]
    return formula("{} = {} = {}", name.upper(), entry.steps[()].working() or "", entry.value)


def _pair_index(trace: Trace, name: str, symbol: str) -> list[Block]:
    step = trace[name].steps.get(())
    if step is None:
        return remarks(trace.notes_on(name))
    lines = [equation(symbol, trace[name])]
    if isinstance(step, AdjustedRand):
        (tp, fp, fn, _), (expected, most) = step.pairs, map(Result, step.bounds())
        lines[:0] = [
            formula("E = ({} × {})/{}{}", tp + fp, tp + fn, sum(step.pairs), expected),
            formula("M = ({} + {})/2{}", tp + fp, tp + fn, most),
        ]
    return [paragraph(f"external_indices.{name}"), Lines(lines)]


def _entropy_line(name: str, sizes: list[int]) -> Formula:
    return formula("{} = {}{}", name, entropy_working(sizes), Result(entropy_of(sizes)))


def _entropy(table: Contingency, trace: Trace) -> list[Block]:
    lines = [_entropy_line(subscript("H", i), list(row)) for i, row in enumerate(table.counts) if any(row)]
    shown = lines if len(lines) <= MOST_WORKED_ROWS else [*lines[:2], formula("…")]
    return [paragraph("external_indices.entropy"), Lines([*shown, equation("H(Y|C)", trace["entropy"])])]


def _nmi(table: Contingency, trace: Trace) -> list[Block]:
    step = trace["nmi"].steps.get(())
    if not isinstance(step, Nmi):
        return []
    information, _, classes = step.parts()
    lines = [
        _entropy_line("H(C)", row_sums(table.counts)),
        _entropy_line("H(Y)", row_sums(transposed(table.counts))),
        formula("I = {} − {}{}", classes, classes - information, Result(information)),
        equation("NMI", trace["nmi"]),
    ]
    return [paragraph("external_indices.nmi", mean=_mean_name(step.kind)), Lines(lines)]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    ours = solved.trace["nmi"]
    if ours.steps and solved.setup.nmi_mean is None and _is_shown(solved, "nmi"):
        theirs = Nmi(solved.setup.table.counts, "arithmetic").compute(EXACT)
        if theirs.rounded(3) != ours.steps[()].compute(EXACT).rounded(3):
            yield Note("library", "nmi", say("external_indices.library.nmi", value=Result(theirs)))
