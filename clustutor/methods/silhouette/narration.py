"""The silhouette in words."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.narration.blocks import (
    MOST_MEMBERS_SHOWN,
    MOST_WORKED_ROWS,
    given_clusters,
    paragraph,
    remarks,
)
from clustutor.authoring.narration.centres import named_clusters
from clustutor.authoring.narration.distances import distance_working, metric_name, with_metric
from clustutor.authoring.narration.lines import equation, in_full
from clustutor.authoring.narration.needs import needed_keys
from clustutor.authoring.solved import Solved
from clustutor.data import Cluster, Label, membership
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.figures import Bar, Bars
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.document.values import cluster
from clustutor.methods.silhouette.algorithm import Setup, Silhouette
from clustutor.steps import Entry, Formula, Note, Result, Trace, formula
from clustutor.words import say


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    if setup.stated is not None:
        a, b = setup.stated
        return [paragraph("silhouette.question.stated", point=setup.scored[0], a=a, b=b)]
    clusters = given_clusters(solved.given, setup.clusters)
    task = say(f"silhouette.question.{setup.variant}", clusters=clusters)
    has_singleton = setup.variant == "standard" and any(len(each) == 1 for each in setup.clusters)
    singleton = setup.singleton or ("zero" if has_singleton else None)
    rule = [say(f"silhouette.question.singleton.{singleton}")] if singleton else []
    return with_metric([task, *rule], setup.space)


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    if setup.stated is not None:
        sign = ("zero", "positive", "negative")[trace["s"].values[setup.scored[0]].sign]
        line = equation("s", trace["s"], setup.scored[0])
        return [paragraph("silhouette.s.stated"), Lines([line]), paragraph(f"silhouette.sign.{sign}")]
    needed = needed_keys(trace, solved.asked_cells())
    scored = tuple(x for x in setup.scored if any(x in needed.get(trace[name], ()) for name in "abs"))
    worked = scored if len(scored) <= MOST_WORKED_ROWS else _example(setup)
    blocks = [named_clusters(setup.clusters), *_preparation(setup, trace)]
    for name, id in (("a", f"a.{setup.variant}"), ("b", f"b.{setup.variant}"), ("s", "s")):
        if trace[name] in needed:
            blocks += [paragraph(f"silhouette.{id}"), Lines([_line(name, trace[name], x) for x in worked])]
    if worked is not scored:
        blocks += [paragraph("silhouette.likewise"), _table(setup, trace)]
    blocks += remarks(trace.notes_on("s"))
    if "mean" not in trace:
        return [*blocks, paragraph("silhouette.rows-only")]
    if len(scored) < len(setup.scored):
        return blocks
    return [*blocks, *_means(solved), *_reading(trace), _bars(setup, trace)]


def _result(entry: Entry, label: Label) -> Result:
    return entry.result(label)._replace(value=entry.values[label].simplified().brief())


def _line(name: str, entry: Entry, label: Label) -> Formula:
    return formula("{}({}) = {}{}", name, label, entry.steps[label].working() or "", _result(entry, label))


def _example(setup: Setup) -> Cluster:
    """The first point that is not alone, since a lone one shows no arithmetic."""
    slots = membership(setup.clusters)
    return (min(setup.scored, key=lambda label: len(setup.clusters[slots[label]]) == 1),)


def _preparation(setup: Setup, trace: Trace) -> list[Block]:
    if setup.variant == "standard":
        return distance_working(setup.space, trace["distances"])
    return [paragraph("silhouette.centroids", metric=metric_name(setup.space)), in_full(trace["centroids"])]


def _table(setup: Setup, trace: Trace) -> Table:
    slots = membership(setup.clusters)
    rows: list[list[Inline]] = [
        [label, slots[label] + 1, *(_result(trace[name], label) for name in "abs")] for label in setup.scored
    ]
    return Table([say("solving.point"), say("solving.cluster"), *map(formula, "abs")], rows)


def _means(solved: Solved[Setup]) -> list[Block]:
    trace, blocks = solved.trace, list[Block]()
    if solved.asks("cluster_means"):
        means = trace["cluster_means"]
        lines = [equation(formula("s({})", subscript("C", j)), means, j) for j in means.steps]
        blocks += [paragraph("silhouette.cluster-means"), Lines(lines)]
    return [*blocks, paragraph("silhouette.mean"), Lines([trace["mean"].line()])]


def _reading(trace: Trace) -> list[Block]:
    negative = [label for label, score in trace["s"].values.items() if score.sign < 0]
    if not negative:
        return [paragraph("silhouette.none-negative")]
    return [paragraph("silhouette.negative", points=cluster(negative, MOST_MEMBERS_SHOWN))]


def _bars(setup: Setup, trace: Trace) -> Bars:
    s = trace["s"].values
    bars = [
        Bar(label, s[label], j)
        for j, members in enumerate(setup.clusters)
        for label in sorted(members, key=s.__getitem__, reverse=True)
    ]
    return Bars(say("silhouette.plot"), bars, trace["mean"].value)


def special_cases(solved: Solved[Setup]) -> Iterator[Note]:
    """Where s is 0 by convention and not by the formula."""
    a, b = solved.trace["a"].values, solved.trace["b"].values
    alone = [
        x for x, step in solved.trace["s"].steps.items() if isinstance(step, Silhouette) and step.is_alone
    ]
    coincident = [label for label in a if not a[label] and not b[label] and label not in alone]
    for id, labels in (("alone", alone), ("coincident", coincident)):
        if labels:
            yield Note("convention", "s", say(f"silhouette.{id}", points=cluster(labels, MOST_MEMBERS_SHOWN)))
