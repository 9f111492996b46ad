"""Bisecting K-means."""

from itertools import pairwise

from clustutor.authoring import Method, Solved
from clustutor.authoring.effort import Effort, all_pairs, distances
from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS, paragraph, remarks
from clustutor.authoring.narration.centres import named_centroids
from clustutor.authoring.narration.lines import equation, in_full
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.narration.task import state_task
from clustutor.authoring.sampling.data import has_clean_mean, labelled, lopsided
from clustutor.authoring.sampling.dice import until
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.steps.centres import SSE, SSE_MISTAKES, Sse
from clustutor.document.blocks import Block, Bullets, Lines, Table
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.document.values import cluster
from clustutor.methods.bisecting.algorithm import ClusterToSplit, Halves, Setup, TotalSse, bisecting
from clustutor.methods.kmeans.narration import run_working
from clustutor.methods.kmeans.sampler import renew_starts
from clustutor.methods.kmeans.steps import lloyd_effort
from clustutor.methods.restarts import runs_table
from clustutor.steps import Answer, Entry, Greatest, Result, formula
from clustutor.words import say


def question(solved: Solved[Setup]) -> list[Block]:
    inits = solved.setup.inits
    farthest = say(f"bisecting.question.{'others' if inits else 'farthest'}")
    task = state_task(solved, farthest) if len(inits) < solved.setup.k - 1 else state_task(solved)
    if not inits or solved.given.source_of("inits"):
        return task
    pairs = (spaced([Listed(list(map(coordinates, pair))) for pair in trials], "; ") for trials in inits)
    starts: list[Inline] = [[say("answers.split", number=i), ": ", each] for i, each in enumerate(pairs, 1)]
    id = "trials" if any(len(trials) > 1 for trials in inits) else "starts"
    return [*task, paragraph(f"bisecting.question.{id}"), Bullets(starts)]


def choice(solved: Solved[Setup], entry: Entry) -> list[Block]:
    step, chosen = entry.step(ClusterToSplit), cluster(entry.value, MOST_WORKED_ROWS)
    score = Result(step.scores[entry.value])
    return [] if step.is_given else [paragraph(f"bisecting.chosen.{step.rule}", cluster=chosen, score=score)]


def trials(solved: Solved[Setup], entry: Entry) -> list[Block]:
    split, runs, blocks = solved.trace.beside(entry), entry.step(Halves).runs, list[Block]()
    for number, (run, trace) in enumerate(zip(runs, split.each("trial"), strict=True), 1):
        centroids = named_centroids(run.setup.init)
        if "start.pair" in split:
            pair, gaps = split["start.pair"].value, split["start.pair"].step(Greatest).scores
            gap = formula("d² = {}" if run.setup.space.metric.is_euclidean else "d = {}", Result(gaps[pair]))
            start = paragraph("bisecting.start.farthest", pair=Listed(pair), gap=gap, centroids=centroids)
            blocks += [start, *remarks(split.notes_on("start"))]
        else:
            id = "bisecting.start" if len(runs) == 1 else "bisecting.start.trial"
            blocks.append(paragraph(id, centroids=centroids, number=number))
        blocks += run_working(trace, is_first=trace.prefix == "split_1.trial_1.")
        blocks += [in_full(trace["sse"])] if len(runs) > 1 else []
    if len(runs) > 1:
        table, best = runs_table(say("bisecting.trial"), runs)
        blocks += [table, paragraph("bisecting.keep", number=best)]
    halves = [cluster(half, MOST_WORKED_ROWS) for half in entry.value]
    return [*blocks, paragraph("bisecting.halves", halves=Listed(halves))]


def sse_table(solved: Solved[Setup], entry: Entry) -> list[Block]:
    """Only the two new halves are worked, and of many clusters only they are listed."""
    step, rows = entry.step(TotalSse), list[list[Inline]]()
    for members, centre in zip(step.clusters, step.centres, strict=True):
        if members in step.halves or len(step.clusters) <= MOST_WORKED_ROWS:
            sse = Sse(step.points, (members,), [centre])
            is_worked = members in step.halves and 1 < len(members) <= MOST_WORKED_ROWS
            line = formula("{}{}", sse.formula().written() if is_worked else "", Result(sse.compute()))
            rows.append([cluster(members, MOST_WORKED_ROWS), len(members), coordinates(centre), line])
    header: list[Inline] = [say("solving.cluster"), say("bisecting.size"), say("bisecting.centroid"), "SSE"]
    return [Table(header, rows), Lines([[say("bisecting.total"), " ", equation("SSE", entry)]])]


def effort(setup: Setup) -> Effort:
    """Clusters about halve, so the farthest pairs make two tables, and the runs log k passes."""
    space, runs = setup.space, setup.k.bit_length() + sum(map(len, setup.inits))
    pairs = all_pairs(space) * (2 if setup.k - 1 > len(setup.inits) else 0)
    sses = distances(space, len(space.labels) * setup.k, to_means=True)
    return pairs + lloyd_effort(space, 2) * runs + Effort(0, sses.operations)


METHOD = Method(
    name="bisecting",
    setup=Setup,
    answers=(
        Answer("cluster"),
        Answer("clusters", ("C",), asked=True),
        SSE._replace(same_as="split_last.sse"),
    ),
    run=bisecting,
    effort=effort,
    question=question,
    narrate=Narrator({"cluster": choice, "split.clusters": trials, "split.sse": sse_table}, extras=["sse"]),
    borrowed_mistakes=("restarts.kept-highest-sse", "kmeans.stopped-early", *SSE_MISTAKES),
)


def propose(wish: Wish) -> Draft:
    """The largest cluster is not the one with the largest SSE."""
    sizes, dimensions, reach = wish.by_level(((4, 2, 1), 1, 5), ((5, 2, 2), 2, 2), ((5, 1, 2, 2), 2, 2))
    # Neighbouring groups are one cluster for a while, and its SSE is asked for too.
    groups = until(
        lambda: lopsided(wish.dice, sizes, dimensions, reach),
        lambda drawn: all(has_clean_mean([*a, *b], 10) for a, b in pairwise(drawn[1:])),
    )
    excused = ("kmeans.stopped-early", "restarts.kept-highest-sse")
    ask = ["split *.clusters", "split *.sse", "clusters"]
    return labelled(wish.dice, groups).draft(*excused, k=len(sizes), ask=ask)


SAMPLER = Sampler(propose, renewers={"inits": renew_starts})
