"""A run of K-means in brief, for methods that make several."""

from __future__ import annotations

from clustutor.authoring.narration.blocks import paragraph, remarks
from clustutor.authoring.narration.centres import brief_clusters
from clustutor.document.blocks import Block, Table
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline, spaced
from clustutor.steps import Trace
from clustutor.words import say

MOST_ROUNDS_LISTED = 6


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
