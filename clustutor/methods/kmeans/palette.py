"""K-means as colour quantisation."""

from __future__ import annotations

from clustutor.authoring.solved import Solved
from clustutor.data import Point, membership
from clustutor.document import figures
from clustutor.document.blocks import Block
from clustutor.methods.kmeans.setup import Setup
from clustutor.words import say


def palette(solved: Solved[Setup]) -> list[Block]:
    """Whole numbers up to 255 in three dimensions are shown as the colours that they would be."""
    points, (clusters, centroids, *_) = solved.setup.space.points, solved.outcome
    channels = [value for point in points.values() for value in point]
    is_rgb = solved.scope.data.dimensions == 3 and all(
        each.is_integer and 0 <= each <= 255 for each in channels
    )
    if not is_rgb or max(channels) < 200 or not clusters or not centroids:
        return []

    def colour(point: Point) -> tuple[int, int, int]:
        red, green, blue = (min(255, max(0, int(value.rounded(0)))) for value in point)
        return red, green, blue

    slots = membership(clusters)
    rows = [
        (say("kmeans.colours.palette"), [colour(centroid) for centroid in centroids]),
        (say("kmeans.colours.before"), [colour(point) for point in points.values()]),
        (say("kmeans.colours.after"), [colour(centroids[slots[label]]) for label in points]),
    ]
    return [figures.Swatches(say("kmeans.colours"), rows)]
