"""K-medoids: PAM, or alternating assignment and update."""

from collections.abc import Iterator

from clustutor.authoring import Method, Solved
from clustutor.authoring.effort import Effort, all_pairs, kept
from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, MOST_WORKED_ROWS, paragraph, sentences
from clustutor.authoring.narration.centres import brief_clusters, medoid_working
from clustutor.authoring.narration.narrator import Narrator, cluster_plot, nothing
from clustutor.authoring.narration.task import state_task
from clustutor.authoring.sampling.data import grouped_cloud
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie
from clustutor.data import MOST_ROUNDS
from clustutor.document import values
from clustutor.document.blocks import Block, Chosen, Table
from clustutor.document.inline import Listed
from clustutor.methods.kmeans.narration import nearest_table
from clustutor.methods.kmedoids.algorithm import Setup, kmedoids
from clustutor.methods.kmedoids.steps import BestSwap, Cost, NearestMedoid, SettledMedoid, all_swaps
from clustutor.steps import Answer, Entry, Note, Range, Result
from clustutor.words import say

# A longer list of swaps is cut to its best few.
MOST_SWAPS = 30
BEST_FEW = 5


def question(solved: Solved[Setup]) -> list[Block]:
    return state_task(solved, without=["algorithm"] if solved.setup.rounds == 0 else [])


def assignment(solved: Solved[Setup], entry: Entry) -> list[Block]:
    # The final clusters have an assignment of their own, off the sheet.
    entry = solved.trace["final.clusters"] if entry.path == "clusters" else entry
    medoids = entry.step(NearestMedoid, solved.setup.space.labels[0]).medoids
    return [
        paragraph("kmedoids.assign", medoids=Listed(medoids)),
        *([nearest_table(entry, medoids)] if len(entry.steps) <= MOST_MATRIX_SIZE else []),
        paragraph("kmedoids.clusters", clusters=brief_clusters(entry.partition())),
    ]


def swaps(solved: Solved[Setup], entry: Entry) -> list[Block]:
    changes, is_first = entry.values, entry.path == "round_1.swaps"
    best = solved.trace.beside(entry)["medoids"].step(BestSwap).best()[:1]
    shown, words = list(changes), [say("kmedoids.swaps" if is_first else "kmedoids.swaps.again")]
    if len(shown) > MOST_SWAPS and not solved.asks("swaps"):
        shown = sorted(changes, key=changes.__getitem__)[:BEST_FEW]
        words.append(say("kmedoids.shortlist", count=len(changes), few=len(shown)))
    is_short = len(entry.scope.data.labels) <= MOST_WORKED_ROWS
    worked = shown if is_short else (best or shown[:1]) if is_first else []
    cells = {swap: entry.line(swap) if swap in worked else entry.result(swap) for swap in shown}
    rows = [[*swap, Chosen(cell) if swap in best else cell] for swap, cell in cells.items()]
    return [sentences(words), Table([say(f"kmedoids.{id}") for id in ("out", "in", "change")], rows)]


def improvement(solved: Solved[Setup], entry: Entry) -> list[Block]:
    step = entry.steps.get(())
    if isinstance(step, BestSwap):
        if not step.best():
            return [paragraph("kmedoids.stop.pam" if step.changes else "kmedoids.no-candidates")]
        (old, new), medoids = step.best()[0], values.cluster(entry.value)
        gain = Result(-step.changes[old, new])
        return [paragraph("kmedoids.swap", old=old, new=new, gain=gain, medoids=medoids)]
    if all(isinstance(step, SettledMedoid) for step in entry.steps.values()):
        return [paragraph("kmedoids.stop.unchanged")]
    blocks = [paragraph("kmedoids.update"), *medoid_working(solved, entry)]
    is_unchanged = tuple(entry.values.values()) == solved.trace.beside(entry)["cost"].step(Cost).state.medoids
    return [*blocks, paragraph("kmedoids.stop.alternate")] if is_unchanged else blocks


NARRATOR = Narrator(
    {"clusters": assignment, "swaps": swaps, "round.medoids": improvement, "medoids": nothing},
    closing=lambda solved: cluster_plot(solved, symbol="m"),
)


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    """Alternating can settle where a swap would still help."""
    if solved.setup.algorithm == "pam" or "final.clusters" in solved.trace:
        return
    state, cost = solved.trace["cost"].step(Cost).state, solved.trace["cost"].value
    changes = {swap: step.compute() for swap, step in all_swaps(state, cost).items()}
    for old, new in BestSwap(state.medoids, changes).best()[:1]:
        lower = Result(cost + changes[old, new])
        yield Note("library", "medoids", say("kmedoids.library.pam", old=old, new=new, cost=lower))


def effort(setup: Setup) -> Effort:
    """BUILD costs every candidate k times. A round of PAM tries every swap, and about k/4 rounds follow."""
    count, k = len(setup.space.labels), setup.k
    rounds = min(1 + min(k, count - k) // 4, MOST_ROUNDS if setup.rounds is None else setup.rounds)
    build = kept(0 if setup.init else k * (count - k / 2), count / 2)
    swaps = kept(k * (count - k) * (rounds if setup.algorithm == "pam" else 1), count / k)
    return all_pairs(setup.space) + build + swaps


METHOD = Method(
    name="kmedoids",
    setup=Setup,
    answers=(
        Answer("point"),
        Answer("swaps", ("Δ", "TC", "S")),
        Answer("medoids", ("m",), asked=True, same_as="round_last.medoids"),
        Answer("clusters", ("C",), asked=True),
        Answer("cost", ("J", "E", "TD"), Range.DISTANCE, asked=True),
    ),
    needs=("points", "k"),
    run=kmedoids,
    effort=effort,
    question=question,
    narrate=NARRATOR,
    borrowed_mistakes=("centre.nearest-to-mean",),
    remarks=library_notes,
)


def propose(wish: Wish) -> Draft:
    """PAM from a poor start, or from BUILD. A cluster of three has one best medoid; one of two ties."""
    kind, sizes = wish.pick(
        [("line", (3, 3))], [("matrix", (3, 3)), ("manhattan", (3, 3))], [("matrix", (3, 4))]
    )
    cloud = grouped_cloud(wish.dice, kind, sizes)
    init = sorted(wish.dice.sample(wish.dice.choice(cloud.groups), 2))
    ask = ["round 1.cost", "round 1.swaps", "round 1.medoids", "medoids", "clusters", "cost"]
    if wish.level < 3:
        return cloud.draft(init=init, rounds=wish.by_level(1, None), ask=ask)
    # BUILD comes so close that only one swap pays.
    return cloud.draft("kmedoids.first-improving-swap", k=2, ask=["pick *.cost", "pick *.point", *ask])


def is_worthwhile(solved: Solved[Setup]) -> bool:
    """Some swap pays, and the run is short."""
    rounds = solved.trace.each("round")
    return len(rounds) <= 3 and (solved.setup.rounds is not None or len(rounds) > 1)


SAMPLER = Sampler(propose, is_worthwhile, {"tie": has_tie})
