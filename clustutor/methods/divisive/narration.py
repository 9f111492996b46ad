"""Divisive clustering in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, numbered, paragraph, remarks
from clustutor.authoring.narration.distances import distance_working
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.partitions import union
from clustutor.authoring.steps.spanning import edge_name, edge_table, spanning_tree, tree_plot
from clustutor.authoring.steps.trees import level_between
from clustutor.data import Cluster, Label, PairTable, Partition
from clustutor.document import values
from clustutor.document.blocks import Block, Chosen, Lines, Table
from clustutor.document.figures import Dendrogram
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.exact import Num
from clustutor.methods.divisive.algorithm import Setup
from clustutor.methods.divisive.diana import Splinter, Weighing, Widest, brief
from clustutor.methods.divisive.mst import RemovedEdge
from clustutor.steps import Formula, Trace, formula, joined_by
from clustutor.words import say

MOST_NAMED = 8
MOST_TERMS_SHOWN = 7


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    splits, table = trace.each("split"), trace["distances"].pair_table()
    blocks = distance_working(setup.space, trace["distances"])
    blocks.append(paragraph(f"divisive.rule.{setup.algorithm}"))
    if setup.algorithm == "mst":
        edges = spanning_tree(setup.space.labels, table)
        blocks.append(edge_table(edges))
        blocks += _summary("divisive.remove", splits, 0, "spanning.edge")
        blocks += tree_plot(setup.space.points, edges, solved.outcome.clusters or ())
    else:
        # The last splits are mostly of pairs, which need no working.
        weighed = [
            number for number, split in enumerate(splits, 1) if split["splinter"].step(Splinter).weighings
        ]
        worked = min(
            len(splits), 1 if len(setup.space.labels) > MOST_MATRIX_SIZE else max(weighed, default=1)
        )
        blocks += [
            numbered("split", number, _split(split, table, number == 1))
            for number, split in enumerate(splits[:worked], 1)
        ]
        id = "divisive.likewise" if weighed and weighed[-1] > worked else "divisive.pairs"
        blocks += _summary(id, splits, worked, "divisive.column.pair")
    return blocks + _ending(solved, len(splits))


def _set(members: Cluster) -> Formula:
    return values.cluster(members, MOST_NAMED)


def _both(halves: Partition) -> Inline:
    return spaced(list(map(_set, halves)))


def _split(split: Trace, table: PairTable, is_first: bool) -> list[Block]:
    splinter, halves = split["splinter"].step(Splinter), split["clusters"].value
    id = "divisive.widest" if len(split["splinter.cluster"].step(Widest).diameters) > 1 else "divisive.only"
    blocks: list[Block] = [paragraph(id, cluster=_set(union(halves)), diameter=split["height"].line())]
    blocks += remarks(split.notes_on("splinter.cluster"))
    moved, weighings = splinter.moved, splinter.weighings
    if is_first and weighings:
        blocks.append(Lines(_sample_lines(splinter, table)))
    if weighings and len(splinter.members) <= MOST_MATRIX_SIZE:
        blocks.append(_gains(splinter))
    blocks += remarks(note for pick in split.at("splinter").each("pick") for note in pick.notes_on())
    ending = "pair" if not moved else "no-gain" if len(weighings) > len(moved) else "one-left"
    return [
        *blocks,
        paragraph(f"divisive.ends.{ending}", moved=Listed(moved), count=len(moved), halves=_both(halves)),
    ]


def _sample_lines(splinter: Splinter, table: PairTable) -> list[Inline]:
    """The arithmetic behind the first point's mean distance, and behind the next point's gain."""
    first, (before, after) = splinter.moved[0], splinter.weighings[:2]
    second = splinter.moved[1] if len(splinter.moved) > 1 else max(after.gains, key=after.gains.__getitem__)

    def to_rest(point: Label, weighing: Weighing) -> Formula:
        gaps = [table[point, other] for other in weighing.gains if other != point]
        summed = joined_by(" + ", gaps, MOST_TERMS_SHOWN)
        return formula("({})/{}", summed, len(gaps)) if len(gaps) > 1 else summed

    start = formula("{}{}", to_rest(first, before), brief(before.gains[first]))
    gain = formula("{} − {}{}", to_rest(second, after), after.to_group[second], brief(after.gains[second]))
    return [
        say("divisive.sample.start", point=first, working=start),
        say("divisive.sample.gain", point=second, working=gain),
    ]


def _gains(splinter: Splinter) -> Table:
    """A column for each move. The last, with no mark, shows why the moves end."""

    def cell(point: Label, gains: Mapping[Label, Num], mover: Sequence[Label]) -> Inline:
        if point not in gains:
            return ""
        return Chosen(brief(gains[point])) if point in mover else brief(gains[point])

    moved, weighings = splinter.moved, splinter.weighings
    header = [say("solving.point"), say("divisive.column.mean")]
    header += [say("divisive.column.gain", point=point) for point in moved[: len(weighings) - 1]]
    rows = [
        [point, *(cell(point, each.gains, moved[i : i + 1]) for i, each in enumerate(weighings))]
        for point in splinter.members
    ]
    return Table(header, rows)


def _summary(id: str, splits: Sequence[Trace], start: int, reason: str) -> list[Block]:
    def decided_by(split: Trace) -> Inline:
        step = split["height"].steps[()]
        return edge_name(step.edge) if isinstance(step, RemovedEdge) else step.working() or ""

    rows = [
        [number, decided_by(split), split["height"].result(), _both(split["clusters"].value)]
        for number, split in enumerate(splits[start:], start + 1)
    ]
    header = list(
        map(say, ("divisive.column.split", reason, "divisive.column.height", "divisive.column.halves"))
    )
    notes = remarks(note for split in splits[start:] for note in split.notes_on())
    return [paragraph(id), Table(header, rows), *notes] if rows else []


def _ending(solved: Solved[Setup], made: int) -> list[Block]:
    setup, tree = solved.setup, solved.trace["tree"].value
    caption = say(f"divisive.dendrogram.{setup.algorithm}")
    if setup.k is None:
        return [Dendrogram(caption, tree)]
    heights = sorted((node.height for node in tree.nodes()), reverse=True)
    cut = level_between(heights[made:], heights[:made])
    blocks: list[Block] = [paragraph("divisive.stop", k=setup.k)]
    if solved.asks("tree") and len(setup.space.labels) <= MOST_MATRIX_SIZE:
        blocks += [
            paragraph("divisive.going-on"),
            Lines([say("divisive.whole-tree", tree=values.tree(tree))]),
        ]
    return [*blocks, Dendrogram(caption, tree, cut, solved.outcome.clusters or ())]
