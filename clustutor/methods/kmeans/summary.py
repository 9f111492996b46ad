"""A run of K-means in brief, for methods that make several."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.narration.blocks import MOST_MEMBERS_SHOWN, is_at, paragraph, remarks
from clustutor.data import Partition, Point
from clustutor.document import values
from clustutor.document.blocks import Block, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.steps import Trace, joined_by
from clustutor.words import say

MOST_ROUNDS_LISTED = 6


def named_centroids(centroids: Sequence[Point]) -> Inline:
    return Listed([is_at(subscript("c", j), centroid) for j, centroid in enumerate(centroids)])


def brief_clusters(clusters: Partition) -> Inline:
    """The clusters, or only their sizes if they hold many points."""
    if sum(map(len, clusters)) <= MOST_MEMBERS_SHOWN:
        return values.partition(clusters)
    return say("kmeans.sizes", sizes=joined_by(" + ", map(len, clusters)))


def rounds_summary(trace: Trace) -> list[Block]:
    """A row for each round, with the ties and empty clusters met on the way."""
    rounds = trace.each("round")
    rows: list[list[Inline]] = [
        [
            number,
            brief_clusters(now["clusters"].partition()),
            spaced([coordinates(centroid) for centroid in now["centroids"].values.values()], ", "),
        ]
        for number, now in enumerate(rounds, 1)
    ]
    if len(rows) > 1 and rounds[-1]["centroids"].values == rounds[-2]["centroids"].values:
        rows[-1][1:] = [say("kmeans.summary.unchanged")]
    if len(rows) > MOST_ROUNDS_LISTED:
        rows[2:-2] = [["…"]]
    header = [say(f"kmeans.summary.{column}") for column in ("round", "clusters", "centroids")]
    return [paragraph("kmeans.summary.rounds"), Table(header, rows), *remarks(trace.notes_on())]
