"""K-means by Lloyd's algorithm."""

from collections.abc import Iterator

from clustutor.authoring import Given, Method, Solved
from clustutor.authoring.settings import Centres, Clusters, K
from clustutor.authoring.steps.centres import CENTROIDS, MEAN_MISTAKES, SSE, SSE_MISTAKES
from clustutor.authoring.steps.metrics import POINT_MISTAKES, squared_distance
from clustutor.authoring.steps.space import DISTANCES, METRIC_SETTINGS, read_space, require_pairs
from clustutor.data import membership
from clustutor.methods.kmeans import narration
from clustutor.methods.kmeans.algorithm import kmeans
from clustutor.methods.kmeans.settings import RULE_SETTINGS, read_rules, require_same_k
from clustutor.methods.kmeans.steps import RoundCount, Setup, lloyd_effort
from clustutor.steps import Answer, Note, Range
from clustutor.words import say

INIT = Centres("init", ("c", "μ", "m"), excludes=("init_clusters",))
INIT_CLUSTERS = Clusters("init_clusters", cover=False)


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    """Where scikit-learn or R would print something else for this very problem."""
    setup, (clusters, centroids, *_) = solved.setup, solved.outcome
    if not clusters or not centroids or setup.update != "mean" or not setup.space.metric.is_euclidean:
        return
    if any(note.id == "empty" for note in solved.trace.notes):
        yield Note("library", "centroids", say("kmeans.library.empty"))
    elif solved.trace["rounds"].step(RoundCount).reason == "converged":
        # Hartigan–Wong moves one point whenever that lowers the SSE, allowing for both means' shift.
        sizes = [len(cluster) for cluster in clusters]
        for x, own in membership(clusters).items():
            squares = [squared_distance(setup.space.points[x], centre) for centre in centroids]
            saved = squares[own] * sizes[own] / (sizes[own] - 1) if sizes[own] > 1 else 0
            for j, m in enumerate(sizes):
                if j != own and squares[j] * m / (m + 1) < saved:
                    yield Note("library", "clusters", say("kmeans.library.hartigan", point=x, number=j + 1))
                    return


ANSWERS = (
    Answer("initial_centroids", CENTROIDS.symbols),
    Answer("squared_distances", ("d²", "D²"), Range.DISTANCE),
    DISTANCES,
    Answer("clusters", ("C", "S", "G", "K"), asked=True, same_as="round_last.clusters", decides_round=True),
    CENTROIDS._replace(asked=True, same_as="round_last.centroids"),
    SSE._replace(same_as="round_last.sse"),
    Answer("cluster_sse", SSE.symbols, Range.DISTANCE),
    Answer("converged"),
    Answer("rounds", possible=Range.NOT_NEGATIVE),
)


def prepare(given: Given) -> Setup:
    space = read_space(given, complete=False)
    start = given.one_of("init", "init_clusters") or "k"
    if start not in given:
        raise given.missing("init", "init_clusters", "k")
    setup = read_rules(given, space)
    if start == "init_clusters":
        given.points()
        setup = setup._replace(init_clusters=INIT_CLUSTERS.read(given))
    elif start == "init" and space.points:
        setup = setup._replace(init=INIT.read(given))
        _refuse_doubtful_start(given, setup.k)
    else:
        seeds = given.labels("init") if start == "init" else space.labels[: K.read(given)]
        require_pairs(given, [(seed, label) for seed in seeds for label in space.labels])
        setup = setup._replace(seeds=seeds, init=tuple(space.points[seed] for seed in seeds if space.points))
    given.at_most_points(start, setup.k)
    require_same_k(given, start, setup.k)
    return setup


def _refuse_doubtful_start(given: Given, count: int) -> None:
    """`1 3` may be the place (1, 3) or two points' numbers, and `AB CD` four points or two clusters."""
    words = given["init"].text.replace(",", " ").split()
    is_bare = len(words) > 1 and all(map(str.isalnum, words))
    if is_bare and "k" not in given and not 1 < count <= len(words):
        raise given.refusal("init", "kmeans.doubtful-start", count=count)


METHOD = Method(
    name="kmeans",
    settings=(INIT, INIT_CLUSTERS, K, *RULE_SETTINGS, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points", "init"),
    setup=prepare,
    run=kmeans,
    effort=lambda setup: lloyd_effort(setup.space, setup.k, setup.rounds),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=(*POINT_MISTAKES, *MEAN_MISTAKES, "centres.mean-for-median", *SSE_MISTAKES),
    remarks=library_notes,
)
