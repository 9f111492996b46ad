"""HDBSCAN in words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from clustutor.authoring.narration.blocks import (
    MOST_MATRIX_SIZE,
    MOST_MEMBERS_SHOWN,
    paragraph,
    remarks,
    sections,
)
from clustutor.authoring.narration.cells import entry_value
from clustutor.authoring.narration.distances import distance_working, pair_matrix, with_metric
from clustutor.authoring.narration.lines import equation, in_full
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.spanning import Edge, edge_table, tree_plot
from clustutor.data import Cluster, without
from clustutor.document import values
from clustutor.document.blocks import Block, Bullets, Lines, Table
from clustutor.document.figures import Dendrogram
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline, Listed
from clustutor.methods.hdbscan.algorithm import EdgeHeight, Selection, Setup, StableClusters, measurable
from clustutor.methods.hdbscan.condensed import Candidate
from clustutor.steps import Formula, Note, Result, Trace, formula, joined_by
from clustutor.words import say

MOST_PAIRS_WORKED = 3
MOST_EXITS_SHOWN = 5
Names = Mapping[Cluster, Formula]


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    task = say("hdbscan.question", min_pts=setup.min_pts, size=setup.min_cluster_size)
    return with_metric([task], setup.space)


def candidates_of(trace: Trace) -> Sequence[Candidate]:
    return trace["clusters"].step(StableClusters).candidates


def _edges(trace: Trace) -> list[Edge]:
    return [step.edge for step in trace["heights"].steps.values() if isinstance(step, EdgeHeight)]


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    candidates = candidates_of(trace)
    names = {each.members: formula(subscript("C", number - 1)) for number, each in enumerate(candidates)}
    bodies = {"core": _core_distances(setup, trace)}
    if len(setup.space.labels) > 1 and solved.needs("mutual_reachability"):
        bodies["mutual"] = _mutual_reachability(setup, trace)
    if len(setup.space.labels) > 1 and solved.needs("heights"):
        bodies["tree"] = [
            paragraph("hdbscan.tree"),
            edge_table(_edges(trace)),
            paragraph("hdbscan.tree.heights", heights=entry_value(trace["heights"])),
            Dendrogram(say("hdbscan.dendrogram"), candidates[0].tree, None, trace["clusters"].value),
        ]
        bodies["condensed"] = _condensed(setup, candidates, names)
    if len(candidates) > 1 and solved.needs("stabilities"):
        bodies["stability"] = _stabilities(trace, names) + _selection(trace, names)
        found = {name: entry_value(trace[name]) for name in ("clusters", "noise", "stabilities")}
        bodies["stability"].append(paragraph("hdbscan.result", **found))
        bodies["stability"] += tree_plot(setup.space.points, _edges(trace), trace["clusters"].value)
    return distance_working(setup.space, trace["distances"]) + sections("hdbscan.section", bodies)


def _core_distances(setup: Setup, trace: Trace) -> list[Block]:
    entry, labels = trace["core_distances"], setup.space.labels
    worked = labels if len(labels) <= MOST_MATRIX_SIZE else labels[:2]
    blocks: list[Block] = [paragraph("hdbscan.core", k=setup.min_pts), in_full(entry, worked)]
    if len(worked) < len(labels):
        blocks.append(Table([say("solving.point"), *labels], [[formula("κ"), *map(entry.result, labels)]]))
    return blocks


def _mutual_reachability(setup: Setup, trace: Trace) -> list[Block]:
    entry, labels = trace["mutual_reachability"], setup.space.labels
    worked = list(islice(entry.steps, MOST_PAIRS_WORKED))
    blocks: list[Block] = [paragraph("hdbscan.mutual"), in_full(entry, worked)]
    if len(worked) < len(entry.steps) and len(labels) <= MOST_MATRIX_SIZE:
        blocks.append(pair_matrix(labels, entry.pair_table()))
    return blocks


def _set(members: Cluster) -> Formula:
    return values.cluster(members, MOST_MEMBERS_SHOWN)


def _condensed(setup: Setup, candidates: Sequence[Candidate], names: Names) -> list[Block]:
    rows: list[list[Inline]] = []
    for candidate in candidates:
        life = _life(candidate, names)
        if len(life) > MOST_EXITS_SHOWN:
            life[2:-1] = [["…", "", say("hdbscan.event.more", count=len(life) - 3)]]
        rows += [[names[candidate.members] if row is life[0] else "", *row] for row in life]
    header: list[Inline] = [
        say("solving.cluster"),
        say("hdbscan.column.height"),
        formula("λ"),
        say("hdbscan.column.event"),
    ]
    return [paragraph("hdbscan.condense", size=setup.min_cluster_size), Table(header, rows)]


def _life(candidate: Candidate, names: Names) -> list[list[Inline]]:
    """A row for each height at which the cluster loses points."""
    rows: list[list[Inline]] = []
    for height, points in candidate.exits:
        event: Inline = say("hdbscan.event.leave", points=_set(points), count=len(points))
        if points is candidate.exits[-1][1]:
            event = _ending(candidate, names)
        rows.append([height, 1 / height if height else formula("∞"), event])
    return rows


def _ending(candidate: Candidate, names: Names) -> Inline:
    last = candidate.exits[-1][1]
    if not candidate.children:
        return say("hdbscan.event.fade", points=_set(last))
    parts = Listed(
        [formula("{} = {}", names[each.members], _set(each.members)) for each in candidate.children]
    )
    lost = without(last, *(each.members for each in candidate.children))
    if lost:
        return say("hdbscan.event.split-and-leave", parts=parts, points=_set(lost), count=len(lost))
    return say("hdbscan.event.split", parts=parts)


def _stabilities(trace: Trace, names: Names) -> list[Block]:
    candidates = candidates_of(trace)
    slots = {candidate: slot for slot, candidate in enumerate(measurable(candidates))}
    lines = [
        equation(formula("S({})", names[each.members]), trace["stabilities"], slots[each])
        if each in slots
        else formula("S({}) = ∞", names[each.members])
        for each in candidates[1:]
    ]
    return [paragraph("hdbscan.stability"), Lines(lines), *remarks(trace.notes_on("stabilities"))]


def _selection(trace: Trace, names: Names) -> list[Block]:
    verdicts: list[Inline] = []
    for split in trace.each("split"):
        step = split["clusters"].step(Selection)
        own, below = names[step.members], [names[members] for members in step.below]
        summed = joined_by(" + ", (formula("S({})", name) for name in below))
        verdicts.append(
            say(
                "hdbscan.select.below" if split["clusters"].value == step.below else "hdbscan.select.own",
                own=formula("S({}) = {}", own, Result(step.own)),
                theirs=formula("{} = {}", summed, "∞" if step.theirs is None else Result(step.theirs)),
                kept=Listed([names[members] for members in split["clusters"].value]),
            )
        )
    blocks: list[Block] = [paragraph("hdbscan.select"), Bullets(verdicts)] if verdicts else []
    blocks += [block for split in trace.each("split") for block in remarks(split.notes_on())]
    kept = Listed([names[members] for members in trace["clusters"].value])
    return [*blocks, paragraph("hdbscan.selected" if verdicts else "hdbscan.selected.leaves", kept=kept)]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    root, *others = candidates = candidates_of(solved.trace)
    if not others:
        yield Note("degenerate", "clusters", say("hdbscan.never-splits", size=solved.setup.min_cluster_size))
    for candidate in others:
        if candidate.is_endless:
            name = values.cluster(candidate.members, MOST_MEMBERS_SHOWN)
            yield Note("undefined", "stabilities", say("hdbscan.endless", cluster=name))
    # Taken one at a time, equal edges can leave a point on one side of a split, or make a new cluster.
    ends = {candidate.exits[-1][1] for candidate in candidates if candidate.exits}
    size = solved.setup.min_cluster_size
    if any(
        len(node.children) > 2
        and len(node.members) >= 2 * size
        and (node.members in ends or len(node.members) - max(len(c.members) for c in node.children) >= size)
        for node in root.tree.nodes()
    ):
        yield Note("library", "clusters", say("hdbscan.library.tie"))
