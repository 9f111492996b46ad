"""K-medoids in words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TypeVar

from clustutor.authoring.narration.blocks import (
    MOST_MATRIX_SIZE,
    MOST_WORKED_ROWS,
    numbered,
    paragraph,
    remarks,
    sentences,
)
from clustutor.authoring.narration.centres import brief_clusters, medoid_working
from clustutor.authoring.narration.distances import distance_working, with_metric
from clustutor.authoring.narration.lines import equation
from clustutor.authoring.solved import Solved
from clustutor.data import Label, Pair
from clustutor.document import figures, values
from clustutor.document.blocks import Block, Chosen, Lines, Section, Table
from clustutor.document.inline import Inline, Listed
from clustutor.document.numbering import part_label
from clustutor.exact import Num
from clustutor.methods.kmedoids.algorithm import Setup
from clustutor.methods.kmedoids.steps import Cost
from clustutor.methods.kmedoids.swaps import BestSwap, all_swaps
from clustutor.steps import Entry, Note, Result, Trace, formula
from clustutor.words import say

Key = TypeVar("Key")
# A longer list of candidates is cut to its best few.
MOST_CANDIDATES = 30
BEST_FEW = 5


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    if part := solved.given.source_of("init"):
        start = say("kmedoids.question.from-part", part=part_label(part))
    elif setup.init:
        start = say("kmedoids.question.from-medoids", medoids=Listed(setup.init))
    else:
        start = say("kmedoids.question.build")
    parts = [say("kmedoids.question", k=setup.k), start]
    if setup.rounds != 0:
        parts.append(say(f"kmedoids.question.{setup.algorithm}"))
    ending = "converge" if setup.rounds is None else "rounds" if setup.rounds else "no-rounds"
    parts.append(say(f"kmedoids.question.{ending}", rounds=setup.rounds))
    return with_metric(parts, setup.space)


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace, space = solved.setup, solved.trace, solved.setup.space
    blocks = distance_working(space, trace["distances"], matrix=bool(space.points))
    if not setup.init:
        blocks.append(Section(say("kmedoids.build"), _build(trace), foldable=True))
    rounds = trace.each("round")
    for number, now in enumerate(rounds, 1):
        body = _assignment(now["clusters"], now["cost"], number == 1) + remarks(now.notes_on("clusters"))
        if setup.algorithm == "pam":
            body += _swaps(now, number, solved.asks("swaps"))
        else:
            body += _update(now, rounds[number - 2] if number > 1 else None)
        blocks.append(numbered("round", number, body))
    if "final.clusters" in trace:
        body = [
            *remarks(trace.notes_on("medoids")),
            *_assignment(trace["final.clusters"], trace["cost"], setup.rounds == 0),
        ]
        blocks.append(Section(say("kmedoids.final"), body + remarks(trace.notes_on("final")), foldable=True))
    return blocks + _plot(solved)


def _shortlist(scores: Mapping[Key, Num], most: int = MOST_CANDIDATES) -> list[Key]:
    return list(scores) if len(scores) <= most else sorted(scores, key=scores.__getitem__)[:BEST_FEW]


def _build(trace: Trace) -> list[Block]:
    blocks: list[Block] = []
    for number, pick in enumerate(trace.each("pick"), 1):
        costs, point = pick["cost"], pick["point"].value
        shown = _shortlist(costs.values, MOST_MATRIX_SIZE)
        is_worked = len(costs.scope.data.labels) <= MOST_WORKED_ROWS
        cells = {x: costs.line(x) if is_worked or x == point else costs.result(x) for x in shown}
        rows = [[x, Chosen(cell) if x == point else cell] for x, cell in cells.items()]
        parts = [say(f"kmedoids.build.{min(number, 3)}", number=number)]
        if len(shown) < len(costs.values):
            parts.append(say("kmedoids.shortlist", count=len(costs.values), few=len(shown)))
        table = Table([say("kmedoids.candidate"), say("kmedoids.cost")], rows)
        result = paragraph("kmedoids.build.result", number=number, point=point)
        blocks += [sentences(parts), table, result, *remarks(pick.notes_on("point"))]
    return blocks


def _assignment(assignment: Entry, cost: Entry, is_first: bool) -> list[Block]:
    state, clusters = cost.step(Cost).state, assignment.partition()
    # The final answer may list the medoids in another order than the assignment numbers them.
    medoids = sorted(state.medoids, key=assignment.values.__getitem__)
    blocks: list[Block] = [paragraph("kmedoids.assign", medoids=Listed(medoids))]
    if len(assignment.values) <= MOST_MATRIX_SIZE:

        def row(x: Label) -> list[Inline]:
            gaps = [state.table[x, medoid] for medoid in medoids]
            return [x, *(Chosen(gap) if j == assignment.values[x] else gap for j, gap in enumerate(gaps))]

        header = [say("solving.point"), *(say("kmeans.to", centroid=medoid) for medoid in medoids)]
        blocks.append(Table(header, list(map(row, assignment.values))))
    id = "kmedoids.clusters.first" if is_first else "kmedoids.clusters"
    return [
        *blocks,
        paragraph(id, clusters=brief_clusters(clusters)),
        Lines([equation(say("answers.cost"), cost)]),
    ]


def _swaps(now: Trace, number: int, is_asked: bool) -> list[Block]:
    step = now["medoids"].step(BestSwap)
    if not step.changes:
        return [paragraph("kmedoids.no-candidates")]
    swaps, best = now["swaps"], step.best()[:1]
    shown = list(step.changes) if is_asked else _shortlist(step.changes)
    parts = [say("kmedoids.swaps" if number == 1 else "kmedoids.swaps.again")]
    if len(shown) < len(step.changes):
        parts.append(say("kmedoids.shortlist", count=len(step.changes), few=len(shown)))
    header = [say("kmedoids.out"), say("kmedoids.in"), say("kmedoids.change")]
    is_worked = number == 1 and len(swaps.scope.data.labels) <= MOST_WORKED_ROWS
    cells: dict[Pair, Inline] = {
        swap: swaps.line(swap) if is_worked else swaps.result(swap) for swap in shown
    }
    cells |= {swap: Chosen(cells[swap]) for swap in best}
    blocks: list[Block] = [sentences(parts)]
    if number == 1 and not is_worked:
        example = (best or shown)[0]
        blocks.append(Lines([equation(formula("Δ({} → {})", *example), swaps, example)]))
    if is_worked or len(shown) < len(step.changes):
        blocks.append(Table(header, [[*swap, cell] for swap, cell in cells.items()]))
    else:
        outs, ins = (list(dict.fromkeys(swap[side] for swap in shown)) for side in (0, 1))
        rows = [[new, *(cells[old, new] for old in outs)] for new in ins]
        blocks.append(Table([say("kmedoids.in"), *(say("kmedoids.for", medoid=old) for old in outs)], rows))
    if not best:
        return [*blocks, paragraph("kmedoids.stop.pam")]
    (old, new), medoids = best[0], values.cluster(now["medoids"].value)
    verdict = paragraph(
        "kmedoids.swap", old=old, new=new, gain=Result(-step.changes[old, new]), medoids=medoids
    )
    return [*blocks, verdict, *remarks(now.notes_on("medoids"))]


def _update(now: Trace, previous: Trace | None) -> list[Block]:
    state, medoids = now["cost"].step(Cost).state, now["medoids"]
    is_settled = tuple(medoids.values.values()) == state.medoids
    if is_settled and previous and previous["clusters"].values == now["clusters"].values:
        return [paragraph("kmedoids.stop.unchanged"), *remarks(now.notes_on("medoids"))]
    blocks = [paragraph("kmedoids.update"), *medoid_working(medoids), *remarks(now.notes_on("medoids"))]
    return [*blocks, paragraph("kmedoids.stop.alternate")] if is_settled else blocks


def _plot(solved: Solved[Setup]) -> list[Block]:
    points, (clusters, centres, *_) = solved.setup.space.points, solved.outcome
    if not figures.can_plot(points) or not clusters or not centres:
        return []
    dots, marks = figures.dots(points, clusters), figures.centres(centres, symbol="m")
    return [figures.Scatter(say("kmedoids.plot"), dots, marks)]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    """Alternating can settle where a swap would still help."""
    if solved.setup.algorithm == "pam" or "final.clusters" in solved.trace:
        return
    cost = solved.trace["cost"]
    changes = {swap: step.compute() for swap, step in all_swaps(cost.step(Cost).state, cost.value).items()}
    for old, new in BestSwap(cost.step(Cost).state.medoids, changes).best()[:1]:
        lower = Result(cost.value + changes[old, new])
        yield Note("library", "medoids", say("kmedoids.library.pam", old=old, new=new, cost=lower))
