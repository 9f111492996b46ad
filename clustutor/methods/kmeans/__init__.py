"""K-means by Lloyd's algorithm."""

from __future__ import annotations

from clustutor.authoring.given import Given, Outcome
from clustutor.authoring.method import Method
from clustutor.authoring.steps.centres import MEAN_MISTAKES, SSE_MISTAKES
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space, require_pairs
from clustutor.methods.kmeans import narration
from clustutor.methods.kmeans.algorithm import Setup, assign_once, kmeans
from clustutor.methods.kmeans.effort import lloyd_effort
from clustutor.methods.kmeans.libraries import library_notes
from clustutor.methods.kmeans.question import question
from clustutor.methods.kmeans.settings import RULE_SETTINGS, read_rules, require_same_k
from clustutor.steps import Work

KMEANS_MISTAKES = (
    *DISTANCE_MISTAKES[:4],
    *MEAN_MISTAKES,
    "centres.mean-for-median",
    *SSE_MISTAKES,
    *(
        f"kmeans.{id}"
        for id in ("counted-old-centroid", "updated-too-early", "stale-centroids", "stopped-early")
    ),
)


def prepare(given: Given) -> Setup:
    space = read_space(given, complete=False)
    start = given.one_of("init", "init_clusters") or "k"
    if start not in given:
        raise given.missing("init", "init_clusters", "k")
    setup = read_rules(given, space)
    if start == "init_clusters":
        given.points()
        setup = setup._replace(init_clusters=given.clusters("init_clusters", cover=False).partition)
    elif start == "init" and space.points:
        setup = setup._replace(init=given.centres("init"))
    else:
        seeds = given.labels("init") if start == "init" else space.labels[: given.cluster_count()]
        require_pairs(given, [(seed, label) for seed in seeds for label in space.labels])
        setup = setup._replace(seeds=seeds, init=tuple(space.points[seed] for seed in seeds if space.points))
    given.at_most_points(start, setup.k)
    require_same_k(given, start, setup.k)
    return setup


def run(work: Work, setup: Setup) -> Outcome:
    return kmeans(work, setup) if setup.space.points else assign_once(work, setup)


METHOD = Method(
    name="kmeans",
    settings=("init", "init_clusters", "k", *RULE_SETTINGS, *METRIC_SETTINGS),
    needs=("points", "init"),
    prepare=prepare,
    run=run,
    effort=lambda setup: lloyd_effort(setup.space, setup.k, setup.rounds),
    asked=lambda setup: ("clusters", "centroids"),
    question=question,
    narrate=narration.narrate,
    results=("clusters", "centroids"),
    mistakes=KMEANS_MISTAKES,
    remarks=library_notes,
)
