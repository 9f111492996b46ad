"""The question of K-means."""

from clustutor.authoring import Solved
from clustutor.authoring.narration.blocks import given_clusters, paragraph, sentences
from clustutor.authoring.narration.centres import named_centroids
from clustutor.authoring.narration.distances import metric_matrix, metric_name
from clustutor.document.blocks import Block
from clustutor.document.inline import Inline, Listed
from clustutor.document.numbering import part_label
from clustutor.methods.kmeans.steps import Setup
from clustutor.words import say


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    if part := given.source_of("init"):
        start = say("kmeans.question.from-part", part=part_label(part))
    elif setup.init_clusters:
        clusters = given_clusters(given, setup.init_clusters, "init_clusters")
        start = say("kmeans.question.from-clusters", clusters=clusters)
    else:
        centroids = named_centroids(setup.init) if setup.init else Listed(setup.seeds)
        start = say("kmeans.question.from-centroids", centroids=centroids)
    if not setup.space.points:
        return [paragraph("kmeans.question.matrix", k=setup.k, start=start)]
    task = say("kmeans.question", k=setup.k, start=start, metric=metric_name(setup.space))
    return [sentences([task, *rules(setup)]), *metric_matrix(setup.space)]


def rules(setup: Setup) -> list[Inline]:
    """When to stop, how to update, and what becomes of an empty cluster."""
    sentences: list[Inline] = []
    if setup.tolerance is not None:
        sentences.append(say("kmeans.question.tolerance", tolerance=setup.tolerance))
    if setup.rounds is not None:
        sentences.append(say("kmeans.question.rounds", rounds=setup.rounds))
    elif setup.tolerance is None:
        sentences.append(say("kmeans.question.converge"))
    if setup.update == "median":
        sentences.append(say("kmeans.question.median"))
    if setup.empty is not None:
        sentences.append(say(f"kmeans.question.empty.{setup.empty}"))
    return sentences
