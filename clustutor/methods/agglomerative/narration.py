"""Agglomerative clustering in words."""

from collections.abc import Iterator, Sequence

from clustutor.authoring import Solved
from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, numbered, paragraph, remarks, sentences
from clustutor.authoring.narration.distances import distance_working, pair_matrix, triangle
from clustutor.authoring.narration.lines import equation
from clustutor.authoring.narration.task import state_task
from clustutor.authoring.steps.linkage import on_other_scale
from clustutor.authoring.steps.trees import level_of_cut
from clustutor.document.blocks import Block, Chosen, Lines, Table
from clustutor.document.figures import Dendrogram
from clustutor.document.inline import Inline
from clustutor.document.values import group
from clustutor.methods.agglomerative.algorithm import Setup
from clustutor.methods.agglomerative.linkages import CentreLinkage, Centroid, Complete, Median, Single, Ward
from clustutor.methods.agglomerative.steps import MOST_NAMED, ClosestPair, Update
from clustutor.steps import Entry, Formula, Note, Result, Trace, formula
from clustutor.words import say

# A bigger matrix is not printed again after each merge: only its changed row is.
MOST_REPRINTED = 8


def question(solved: Solved[Setup]) -> list[Block]:
    linkage = solved.setup.linkage
    more = [say("definitions.centre-height")] if linkage in (Centroid, Median) else []
    without = [] if linkage is Ward else ["ward_height"]
    return state_task(solved, *more, without=without, linkage=say(f"linkage.{linkage.name}"))


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    merges, is_long = trace.each("merge"), len(setup.space.labels) > MOST_MATRIX_SIZE
    blocks = distance_working(setup.space, trace["distances"], matrix=False) if setup.space.points else []
    blocks.append(_rule(setup))
    for number, merge in enumerate(merges[: 1 if is_long else None], 1):
        blocks.append(numbered("merge", number, _merge(solved, merge, number)))
    if is_long and len(merges) > 1:
        header = [say(f"agglomerative.column.{name}") for name in ("merge", "left", "right", "height")]
        rows = [_summary(number, merge) for number, merge in enumerate(merges, 1)]
        blocks += [paragraph("agglomerative.likewise"), Table(header, rows)]
        blocks += remarks(note for merge in merges[1:] for note in merge.notes_on())
    if solved.asks("cophenetic") and not is_long:
        heights = pair_matrix(setup.space.labels, trace["cophenetic"].pair_table())
        blocks += [paragraph("agglomerative.meeting.idea"), heights]
    if solved.asks("cophenetic_correlation"):
        blocks.append(paragraph("agglomerative.cophenetic", value=trace["cophenetic_correlation"].result()))
    return blocks + _ending(solved)


def _rule(setup: Setup) -> Block:
    variant = ".similarities" if setup.similarities and setup.linkage in (Single, Complete) else ""
    parts = [say(f"linkage.{setup.linkage.name}.rule{variant}")]
    if setup.linkage is Ward and setup.ward_height == "scipy":
        parts.append(say("agglomerative.question.ward_height.scipy"))
    if issubclass(setup.linkage, CentreLinkage) and not setup.space.points:
        parts.append(say("agglomerative.lance-williams"))
    return sentences(parts)


def in_view(solved: Solved[Setup], entry: Entry) -> list[Block]:
    """The matrix as it stands before each merge."""
    choice = entry.steps.get(())
    if not isinstance(choice, ClosestPair) or len(choice.members) > MOST_MATRIX_SIZE:
        return []
    return [paragraph("agglomerative.matrix-now"), _matrix(choice)]


def _matrix(choice: ClosestPair, chosen: Sequence[object] = ()) -> Table:
    def cell(row: int, column: int) -> Inline:
        pair = choice.members[column], choice.members[row]
        return Chosen(choice.gaps[pair]) if pair == tuple(chosen) else choice.gaps[pair]

    return triangle([group(member.labels) for member in choice.members], cell)


def _halves(merge: Trace, most_named: int) -> list[Formula]:
    halves = merge["cluster"].step(ClosestPair).touched(merge["cluster"].value)
    return [group(half.labels, most_named) for half in halves]


def _summary(number: int, merge: Trace) -> list[Inline]:
    return [number, *_halves(merge, 4), merge["height"].result()]


def _merge(solved: Solved[Setup], merge: Trace, number: int) -> list[Block]:
    setup, choice, distances = solved.setup, merge["cluster"].step(ClosestPair), merge["distances"]
    (left, right), height = _halves(merge, MOST_NAMED), merge["height"].result()
    blocks: list[Block] = []
    if 2 < len(choice.members) <= (MOST_MATRIX_SIZE if number == 1 else MOST_REPRINTED):
        blocks.append(_matrix(choice, choice.touched(merge["cluster"].value)))
    id = "last" if len(choice.members) == 2 else "largest" if setup.similarities else "smallest"
    blocks.append(paragraph(f"agglomerative.merge.{id}", left=left, right=right, height=height))
    blocks += remarks(merge.notes_on())
    uses_centre = distances.steps and issubclass(setup.linkage, CentreLinkage)
    if "centroid" in merge and (uses_centre or solved.asks("centroid")):
        blocks.append(paragraph("agglomerative.new-row.centre", centre=merge["centroid"].line()))
    return blocks + _new_row(distances, choice.linkage.symbol) if distances.steps else blocks


def _new_row(distances: Entry, symbol: str) -> list[Block]:
    names = {key: distances.step(Update, key).subjects() for key in distances.steps}
    keys = list(names)
    worked = keys if len(keys) <= MOST_REPRINTED else keys[:2]
    lines = Lines([equation(formula(symbol + "({}, {})", *names[key]), distances, key) for key in worked])
    if not len(worked) < len(keys) <= MOST_MATRIX_SIZE:
        return [lines]
    row = [names[keys[0]][0], *map(distances.result, keys)]
    return [lines, Table(["", *(other for _, other in names.values())], [row])]


def _ending(solved: Solved[Setup]) -> list[Block]:
    setup, tree, clusters = solved.setup, solved.trace["tree"].value, solved.outcome.clusters or ()
    blocks: list[Block] = []
    cut = setup.height
    if setup.k is not None:
        blocks.append(paragraph("agglomerative.stop.k", k=setup.k))
        cut = level_of_cut(tree, clusters, setup.similarities)
    elif cut is not None:
        side = "above" if setup.similarities else "below"
        blocks.append(paragraph(f"agglomerative.stop.{side}", height=cut))
    caption = say("agglomerative.dendrogram", linkage=say(f"linkage.{setup.linkage.name}"))
    return [*blocks, Dendrogram(caption, tree, cut, clusters, setup.similarities)]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    setup, merges = solved.setup, solved.trace.each("merge")
    heights = [merge["height"].value for merge in merges]
    if setup.linkage is Ward and setup.ward_height != "scipy" and heights:
        rise, height = Result(heights[-1]), Result(on_other_scale(heights[-1], "sse-increase"))
        yield Note("library", "heights", say("agglomerative.library.ward", rise=rise, height=height))
    if any(merge["cluster"].ties for merge in merges):
        yield Note("library", "heights", say("agglomerative.library.tie"))
    if setup.linkage not in (Centroid, Median):
        return
    for n in range(1, len(heights)):
        if heights[n] < heights[n - 1]:
            yield Note("inversion", f"merge_{n + 1}.height", say("agglomerative.inversion", number=n))
    if setup.k is not None and heights:
        # SciPy finds k clusters with a horizontal cut, which a later, lower merge spoils.
        later = solved.trace["tree"].value.nodes()
        made = {merge["cluster"].value for merge in merges}
        if any(node.members not in made and node.height < max(heights) for node in later):
            yield Note("library", "clusters", say("agglomerative.library.inversion", k=setup.k))
