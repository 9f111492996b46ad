"""K-means from several starts, keeping the lowest SSE."""

from collections.abc import Iterator, Mapping, Sequence

from clustutor.authoring import Given, Method, Outcome, Solved
from clustutor.authoring.narration.blocks import numbered, paragraph, remarks, sentences
from clustutor.authoring.narration.centres import brief_clusters, named_centroids
from clustutor.authoring.narration.distances import metric_matrix, metric_name
from clustutor.authoring.narration.lines import in_full
from clustutor.authoring.sampling.dice import until
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.settings import K
from clustutor.authoring.steps.partitions import Clustering
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.data import Partition, by_first_member
from clustutor.document.blocks import Block, Bullets, Chosen, Gallery, Section, Table
from clustutor.document.figures import Scatter, can_plot, centres, dots
from clustutor.document.inline import Inline
from clustutor.document.numbering import part_label
from clustutor.exact import Num, greatest, least
from clustutor.methods import kmeans
from clustutor.methods.kmeans.algorithm import lloyd
from clustutor.methods.kmeans.narration import rules, run_working
from clustutor.methods.kmeans.sampler import HEALED, renew_starts, stuck_start
from clustutor.methods.kmeans.settings import INITS, RULE_SETTINGS, read_rules, require_same_k
from clustutor.methods.kmeans.steps import Round, Setup, lloyd_effort
from clustutor.steps import Choice, Result, Slip, Step, Work, step
from clustutor.steps.terms import Min, Term, term
from clustutor.words import say

MOST_RUNS_SHOWN = 12
MOST_PLOTTED_RUNS = 4
Setups = tuple[Setup, ...]


def scored(work: Work, setup: Setup) -> tuple[Round, Num]:
    """Where a run ends, and its SSE."""
    final = lloyd(work, setup)
    return final, work.one("sse", final.sse())


def restarts(work: Work, setups: Setups) -> Outcome:
    runs = dict(scored(work.at(f"run_{number}"), setup) for number, setup in enumerate(setups, 1))
    clusters = by_first_member(work.one("clusters", BestRun(least(runs)[0].clusters, runs)))
    # A student's clusters may be those of no run.
    alike = {run: sse for run, sse in runs.items() if by_first_member(run.clusters) == clusters}
    kept = least(alike or runs)[0]
    work.one("sse", KeptSse(runs[kept], list(runs.values())))
    return Outcome(kept.clusters, kept.centroids) if alike else Outcome(clusters)


@step("restarts.best")
class BestRun(Choice[Partition], Clustering):
    """The clusters of the run with the lowest SSE. Runs that end in the same clusters are no tie."""

    runs: Mapping[Round, Num]

    def options(self) -> Sequence[Partition]:
        distinct: dict[Partition, Partition] = {}
        for run in least(self.runs):
            distinct.setdefault(by_first_member(run.clusters), run.clusters)
        return list(distinct.values())

    def formula(self) -> Term:
        return Min(self.runs.values(), MOST_RUNS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("restarts.kept-highest-sse", run.clusters) for run in greatest(self.runs))
        yield from (Slip("kmeans.stopped-early", each.clusters) for each in least(self.runs)[0].earlier)


@step("restarts.kept-sse")
class KeptSse(Step[Num]):
    kept: Num
    scores: Sequence[Num]

    def formula(self) -> Term:
        return Min(self.scores, MOST_RUNS_SHOWN) if self.kept == min(self.scores) else term(self.kept)

    def slips(self) -> Iterator[Slip]:
        yield Slip("restarts.kept-highest-sse", max(self.scores))


def question(solved: Solved[Setups]) -> list[Block]:
    first, part = solved.setup[0], solved.given.source_of("inits")
    task = say("restarts.question", k=first.k, metric=metric_name(first.space))
    found = part and say("restarts.question.from-part", part=part_label(part))
    starts: list[Inline] = [
        [say("answers.run", number=number), ": ", found or named_centroids(setup.init)]
        for number, setup in enumerate(solved.setup, 1)
    ]
    return [sentences([task, *rules(first)]), Bullets(starts), *metric_matrix(first.space)]


def narrate(solved: Solved[Setups]) -> list[Block]:
    blocks: list[Block] = [paragraph("restarts.plan")]
    for number, setup in enumerate(solved.setup, 1):
        run = solved.trace.at(f"run_{number}")
        body = [
            paragraph("restarts.start", centroids=named_centroids(setup.init)),
            *run_working(run, is_first=number == 1),
            *([paragraph("kmeans.sse")] if number == 1 else []),
            in_full(run["sse"]),
        ]
        blocks.append(numbered("run", number, body))
    return [*blocks, Section(say("restarts.compare"), _verdict(solved), foldable=True)]


def runs_table(heading: Inline, runs: Mapping[Round, Num]) -> tuple[Table, int]:
    """Each run's clusters and SSE, and the number of the best."""
    best = least(runs)[0]
    rows: list[list[Inline]] = [
        [number, brief_clusters(run.clusters), Chosen(Result(sse)) if run is best else Result(sse)]
        for number, (run, sse) in enumerate(runs.items(), 1)
    ]
    return Table([heading, say("kmeans.summary.clusters"), "SSE"], rows), list(runs).index(best) + 1


def _verdict(solved: Solved[Setups]) -> list[Block]:
    runs, points = solved.trace["clusters"].step(BestRun).runs, solved.scope.data.points
    table, best = runs_table(say("restarts.run"), runs)
    agree = len({by_first_member(run.clusters) for run in runs}) == 1
    verdict = paragraph("restarts.agree") if agree else paragraph("restarts.keep", number=best)
    blocks = [table, verdict, *remarks(solved.trace.notes_on("clusters"))]
    if not can_plot(points):
        return blocks
    plots = [
        Scatter(say("answers.run", number=number), dots(points, run.clusters), centres(run.centroids))
        for number, run in enumerate(runs, 1)
    ]
    return [*blocks, Gallery(plots) if len(plots) <= MOST_PLOTTED_RUNS else plots[best - 1]]


def prepare(given: Given) -> Setups:
    given.points()
    rules = read_rules(given, read_space(given))
    starts = [start for group in INITS.read(given) for start in group]
    k = given.at_most_points("inits", len(starts[0]))
    for number, start in enumerate(starts, 1):
        if len(start) != k:
            raise given.refusal("inits", "restarts.uneven", number=number, count=len(start), k=k)
    require_same_k(given, "inits", k)
    return tuple(rules._replace(init=start) for start in starts)


METHOD = Method(
    name="restarts",
    settings=(INITS, K, *RULE_SETTINGS, *METRIC_SETTINGS),
    answers=[each._replace(asked=False) for each in kmeans.ANSWERS],
    needs=("points", "inits"),
    setup=prepare,
    run=restarts,
    effort=lambda setups: lloyd_effort(setups[0].space, setups[0].k, setups[0].rounds) * len(setups),
    asked=lambda setups: ("run_*.sse", "clusters"),
    question=question,
    narrate=narrate,
    results=("clusters", "sse"),
    borrowed_mistakes=kmeans.METHOD.mistakes,
)


def propose(wish: Wish) -> Draft:
    cloud, bad, good = stuck_start(wish)
    starts = [bad, good]
    if wish.level == 3:
        starts.append(until(lambda: sorted(wish.dice.sample(cloud.points, 3)), lambda new: new not in starts))
    return cloud.draft(
        *HEALED, inits=wish.dice.shuffled(starts), ask=["run *.centroids", "run *.sse", "clusters"]
    )


def runs_differ(solved: Solved[Setups]) -> bool:
    return len({run["sse"].value for run in solved.trace.each("run")}) > 1


SAMPLER = Sampler(
    propose, runs_differ, {"bad-start": lambda parts: runs_differ(parts[0])}, {"inits": renew_starts}
)
