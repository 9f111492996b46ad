"""The external indices in words."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from clustutor.authoring.narration.blocks import given_clusters, paragraph, remarks, sections
from clustutor.authoring.narration.cells import cells_table
from clustutor.authoring.narration.lines import equation, explained, shortened, worked
from clustutor.authoring.solved import Solved
from clustutor.data import Contingency, Partition
from clustutor.document.blocks import Block, Chosen, Lines, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline, spaced
from clustutor.document.values import cluster
from clustutor.methods.external_indices.algorithm import Setup
from clustutor.methods.external_indices.pairs import F1, AdjustedRand, FowlkesMallows, PairCount, Pairs
from clustutor.methods.external_indices.steps import Bits, Nmi, row_sums, transposed
from clustutor.steps import Note, Result, Trace, formula
from clustutor.words import say

BCUBED = ("bcubed_precision", "bcubed_recall")
PAIR_INDICES = ("rand", "jaccard", "adjusted_rand", "f1", "fowlkes_mallows")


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
    if solved.asks(*BCUBED):
        blocks.append(paragraph("external_indices.question.bcubed"))
    if solved.asks("entropy", "cluster_entropy"):
        blocks.append(paragraph("external_indices.question.bits"))
    if setup.nmi_mean:
        blocks.append(paragraph("external_indices.question.nmi", mean=_mean_name(setup.nmi_mean)))
    return blocks


def _named(names: tuple[str, ...], partition: Partition) -> Inline:
    return spaced([[name, ": ", cluster(each)] for name, each in zip(names, partition, strict=True)], ", ")


def _mean_name(kind: str) -> Inline:
    return say(f"external_indices.mean.{kind}")


def narrate(solved: Solved[Setup]) -> list[Block]:
    table, trace = solved.setup.table, solved.trace
    blocks: list[Block] = [
        paragraph("external_indices.table"),
        _table(table, solved.shows("purity", "cluster_purity")),
    ]
    if solved.asks("cluster_purity"):
        blocks += explained(trace["cluster_purity"])
    if solved.shows("purity"):
        blocks += [paragraph("external_indices.purity"), Lines([trace["purity"].line()])]
    bodies = {
        "classes": _against_classes(solved),
        "pairs": _pairs(solved) if solved.shows(*PAIR_INDICES, *Pairs._fields) else [],
        "information": _entropy(table, trace) if solved.shows("entropy", "cluster_entropy", "nmi") else [],
        "bcubed": [block for name in BCUBED if solved.asks(name) for block in explained(trace[name])],
    }
    if solved.shows("nmi"):
        bodies["information"] += _nmi(trace)
    return blocks + sections("external_indices.section", bodies)


def _against_classes(solved: Solved[Setup]) -> list[Block]:
    """The cells that the question names. F needs the precision and the recall of its own."""
    blocks: list[Block] = []
    for name in ("precision", "recall", "f_measure"):
        entry = solved.trace[name]
        keys = dict.fromkeys(
            cell.key for cell in solved.asked_cells() if cell.name.path in (name, "f_measure")
        )
        if keys and entry.steps:
            shown = keys if len(keys) < len(entry.steps) else islice(keys, 2)
            blocks += [*explained(entry, shown), cells_table(entry.cells())]
    return blocks


def _table(table: Contingency, mark_largest: bool) -> Table:
    def cells(row: tuple[int, ...]) -> list[Inline]:
        largest = row.index(max(row)) if mark_largest and any(row) else None
        return [Chosen(count) if j == largest else count for j, count in enumerate(row)]

    total = say("external_indices.total")
    header = [say("solving.cluster"), *(say("external_indices.class", name=name) for name in table.classes)]
    rows = [[name, *cells(row), sum(row)] for name, row in zip(table.clusters, table.counts, strict=True)]
    sums = row_sums(transposed(table.counts))
    return Table([*header, total], [*rows, [total, *sums, sum(sums)]])


def _pairs(solved: Solved[Setup]) -> list[Block]:
    counts = (solved.trace[name] for name in Pairs._fields)
    lines = [
        formula("{} = {} = {}", each.path.upper(), each.step(PairCount).working(), each.value)
        for each in counts
    ]
    indices = (_pair_index(solved.trace, name) for name in PAIR_INDICES if solved.shows(name))
    return [paragraph("external_indices.pairs"), Lines(lines), *chain.from_iterable(indices)]


def _pair_index(trace: Trace, name: str) -> list[Block]:
    entry = trace[name]
    if not entry.steps:
        return remarks(trace.notes_on(name))
    step, lines = entry.steps[()], [equation(entry.answer.symbols[0], entry)]
    if isinstance(step, AdjustedRand):
        lines[:0] = map(worked, "EM", step.bounds())
    elif isinstance(step, (F1, FowlkesMallows)) and step.pairs.tp:
        lines[:0] = map(worked, "PR", step.pairs.precision_and_recall())
    return [paragraph(f"external_indices.{name}"), Lines(lines)]


def _entropy(table: Contingency, trace: Trace) -> list[Block]:
    lines = [worked(subscript("H", i), Bits(row)) for i, row in enumerate(table.counts) if any(row)]
    return [
        paragraph("external_indices.entropy"),
        Lines([*shortened(lines), equation("H(Y|C)", trace["entropy"])]),
    ]


def _nmi(trace: Trace) -> list[Block]:
    step = trace["nmi"].steps.get(())
    if not isinstance(step, Nmi):
        return remarks(trace.notes_on("nmi"))
    lines = [*map(worked, ("H(C)", "H(Y)"), step.entropies()), worked("I", step.information())]
    how = paragraph("external_indices.nmi", mean=_mean_name(step.mean))
    return [how, Lines([*lines, equation("NMI", trace["nmi"])]), *remarks(trace.notes_on("nmi"))]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    ours = solved.trace["nmi"]
    if ours.steps and solved.setup.nmi_mean is None and solved.shows("nmi"):
        theirs = Nmi(solved.setup.table.counts, "arithmetic").compute()
        if theirs.rounded(3) != ours.steps[()].compute().rounded(3):
            yield Note("library", "nmi", say("external_indices.library.nmi", value=Result(theirs)))
