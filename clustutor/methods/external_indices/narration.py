"""The external indices in words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from clustutor.authoring.narration.blocks import (
    equation,
    given_clusters,
    paragraph,
    remarks,
    sentences,
)
from clustutor.authoring.narration.cells import cells_table
from clustutor.authoring.narration.centres import is_shown
from clustutor.authoring.narration.narrator import cell_line
from clustutor.authoring.narration.side_sums import shortened, worked
from clustutor.authoring.solved import Solved
from clustutor.data import Contingency, Partition
from clustutor.document.blocks import Block, Chosen, Lines, Section, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline, spaced
from clustutor.document.values import cluster
from clustutor.methods.external_indices.algorithm import Setup
from clustutor.methods.external_indices.pairs import F1, AdjustedRand, FowlkesMallows, Pairs
from clustutor.methods.external_indices.steps import Bits, Nmi, row_sums, transposed
from clustutor.steps import Cell, Entry, Formula, Note, Result, Trace, formula
from clustutor.words import say

_KEYED_F = re.compile(r"\bf[\w -]*\.\s*\d", re.IGNORECASE)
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
    if any(map(given.asks, BCUBED)):
        blocks.append(paragraph("external_indices.question.bcubed"))
    if given.asks("entropy") or given.asks("cluster_entropy"):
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
    has_purity = is_shown(solved, "purity", "cluster_purity")
    blocks: list[Block] = [paragraph("external_indices.table"), _table(table, has_purity)]
    if solved.given.asks("cluster_purity"):
        blocks += _in_full(trace["cluster_purity"], trace["cluster_purity"].cells())
    if is_shown(solved, "purity"):
        blocks += [paragraph("external_indices.purity"), Lines([trace["purity"].line()])]
    sections: dict[str, list[Block]] = {"classes": _against_classes(solved), "pairs": [], "information": []}
    bcubed = [trace[name] for name in BCUBED if solved.given.asks(name)]
    sections["bcubed"] = [block for entry in bcubed for block in _in_full(entry, entry.cells())]
    indices = [name for name in PAIR_INDICES if is_shown(solved, name)]
    if _asks_f_of_a_cluster(solved) and "f1" not in solved.given["ask"].text.lower():
        indices = [name for name in indices if name != "f1"]
    if indices or is_shown(solved, *Pairs._fields):
        sections["pairs"] += [
            paragraph("external_indices.pairs"),
            Lines([_count(trace, name) for name in Pairs._fields]),
        ]
    for name in indices:
        sections["pairs"] += _pair_index(trace, name)
    if is_shown(solved, "entropy", "cluster_entropy", "nmi"):
        sections["information"] += _entropy(table, trace)
    if is_shown(solved, "nmi"):
        sections["information"] += _nmi(trace)
    titled = ((say(f"external_indices.section.{name}"), body) for name, body in sections.items() if body)
    return [*blocks, *(Section(title, body, foldable=True) for title, body in titled)]


def _in_full(entry: Entry, cells: Sequence[Cell]) -> list[Block]:
    how = [say(f"external_indices.{entry.answer.name}.{hint}") for hint in ("idea", "formula")]
    return [sentences(how), Lines([cell_line(cell) for cell in cells])]


def _against_classes(solved: Solved[Setup]) -> list[Block]:
    """The cells that the question names. F needs the precision and the recall of its own."""
    trace, given = solved.trace, solved.given
    has_f = _asks_f_of_a_cluster(solved)
    names = [name for name in ("precision", "recall") if has_f or given.asks(name)]
    blocks: list[Block] = []
    for name in [*names, "f_measure"] if has_f else names:
        if cells := trace[name].cells():
            named = [cell for cell in cells if f".{cell.key[0] + 1}.{cell.key[1]}" in given["ask"].text]
            blocks += [*_in_full(trace[name], named or cells[:2]), cells_table(cells)]
    return blocks


def _asks_f_of_a_cluster(solved: Solved[Setup]) -> bool:
    """Without a cluster after it, `f_measure` is the F1 of the pairs."""
    return solved.given.asks("f_measure") and bool(_KEYED_F.search(solved.given["ask"].text))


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
    if ours.steps and solved.setup.nmi_mean is None and is_shown(solved, "nmi"):
        theirs = Nmi(solved.setup.table.counts, "arithmetic").compute()
        if theirs.rounded(3) != ours.steps[()].compute().rounded(3):
            yield Note("library", "nmi", say("external_indices.library.nmi", value=Result(theirs)))
