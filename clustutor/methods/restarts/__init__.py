"""K-means from several starts, keeping the lowest SSE."""

from __future__ import annotations

from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import K, Setting
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.space import read_space
from clustutor.methods import kmeans
from clustutor.methods.kmeans.effort import lloyd_effort
from clustutor.methods.kmeans.settings import RULE_SETTINGS, read_rules, read_starts, require_same_k
from clustutor.methods.restarts import narration
from clustutor.methods.restarts.algorithm import Setups, restarts


def prepare(given: Given) -> Setups:
    given.points()
    rules = read_rules(given, read_space(given))
    starts = [start for group in read_starts(given, "inits") for start in group]
    k = given.at_most_points("inits", len(starts[0]))
    for number, start in enumerate(starts, 1):
        if len(start) != k:
            raise given.refusal("inits", "restarts.uneven", number=number, count=len(start), k=k)
    require_same_k(given, "inits", k)
    return tuple(rules._replace(init=start) for start in starts)


METHOD = Method(
    name="restarts",
    settings=(Setting("inits"), K, *RULE_SETTINGS, *METRIC_SETTINGS),
    answers=[each._replace(asked=False) for each in kmeans.ANSWERS],
    needs=("points", "inits"),
    prepare=prepare,
    run=restarts,
    effort=lambda setups: lloyd_effort(setups[0].space, setups[0].k, setups[0].rounds) * len(setups),
    asked=lambda setups: ("run_*.sse", "clusters"),
    question=narration.question,
    narrate=narration.narrate,
    results=("clusters", "sse"),
    borrowed_mistakes=kmeans.METHOD.mistakes,
)
