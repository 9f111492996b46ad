"""Divisive clustering in words."""

from collections.abc import Iterable, Mapping, Sequence

from clustutor.authoring import Solved
from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, paragraph
from clustutor.authoring.narration.narrator import Narrator, nothing
from clustutor.authoring.narration.passage import passage
from clustutor.authoring.steps.partitions import union
from clustutor.authoring.steps.trees import Edge, edge_table, level_of_cut, spanning_tree, tree_plot
from clustutor.data import Cluster, Label, PairTable
from clustutor.document import values
from clustutor.document.blocks import Block, Chosen, Lines, Table
from clustutor.document.figures import Dendrogram
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.exact import Num
from clustutor.methods.divisive.algorithm import Setup
from clustutor.methods.divisive.diana import Splinter, Widest, brief
from clustutor.steps import Entry, Formula, formula
from clustutor.steps.terms import average
from clustutor.words import say

MOST_NAMED = 8
MOST_TERMS_SHOWN = 7


def rule(solved: Solved[Setup], entry: Entry) -> list[Block]:
    blocks = [*passage(solved, entry), paragraph(f"divisive.rule.{solved.setup.algorithm}")]
    return [*blocks, edge_table(_edges(solved))] if solved.setup.algorithm == "mst" else blocks


def _edges(solved: Solved[Setup]) -> list[Edge]:
    return spanning_tree(solved.setup.space.labels, solved.trace["distances"].pair_table())


def _set(members: Cluster) -> Formula:
    return values.cluster(members, MOST_NAMED)


def one_split(solved: Solved[Setup], entry: Entry) -> list[Block]:
    """A later split of a pair needs no working."""
    split, is_first = solved.trace.at(entry.path.partition(".")[0]), entry.path.startswith("split_1.")
    splinter, halves = entry.step(Splinter), split["clusters"].value
    if not splinter.weighings and not is_first:
        return []
    id = "divisive.widest" if len(split["splinter.cluster"].step(Widest).scores) > 1 else "divisive.only"
    blocks: list[Block] = [paragraph(id, cluster=_set(union(halves)), diameter=split["height"].line())]
    moved, weighings = splinter.moved, splinter.weighings
    if is_first and weighings:
        blocks.append(Lines(_sample_lines(splinter, solved.trace["distances"].pair_table())))
    if weighings and len(splinter.members) <= MOST_MATRIX_SIZE:
        blocks.append(_gains(splinter))
    ending = "pair" if not moved else "no-gain" if len(weighings) > len(moved) else "one-left"
    return [
        *blocks,
        paragraph(
            f"divisive.ends.{ending}",
            moved=Listed(moved),
            count=len(moved),
            halves=spaced(list(map(_set, halves))),
        ),
    ]


def _sample_lines(splinter: Splinter, table: PairTable) -> list[Inline]:
    """The arithmetic behind the first point's mean distance, and behind the next point's gain."""
    first, (before, after) = splinter.moved[0], splinter.weighings[:2]
    second = splinter.moved[1] if len(splinter.moved) > 1 else max(after, key=after.__getitem__)

    def to_rest(point: Label, rest: Iterable[Label]) -> Formula:
        gaps = (table[point, other] for other in rest if other != point)
        return average(gaps, MOST_TERMS_SHOWN).written()

    start = formula("{}{}", to_rest(first, before), brief(before[first]))
    gain = formula("{} − {}{}", to_rest(second, after), table[second, first], brief(after[second]))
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
        [point, *(cell(point, each, moved[i : i + 1]) for i, each in enumerate(weighings))]
        for point in splinter.members
    ]
    return Table(header, rows)


def ending(solved: Solved[Setup]) -> list[Block]:
    setup, tree, clusters = solved.setup, solved.trace["tree"].value, solved.outcome.clusters or ()
    blocks = tree_plot(setup.space.points, _edges(solved), clusters) if setup.algorithm == "mst" else []
    cut = level_of_cut(tree, clusters)
    return [*blocks, Dendrogram(say(f"divisive.dendrogram.{setup.algorithm}"), tree, cut, clusters)]


NARRATOR = Narrator(
    {"distances": rule, "splinter": one_split, "split.clusters": nothing, "split.height": nothing},
    closing=ending,
)
