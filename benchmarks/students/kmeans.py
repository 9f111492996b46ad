import math

from benchmarks.students.formulas import (
    euclidean,
    square,
    square_by_any_route,
)
from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil

MISTAKES = (
    *("forgot-to-divide", "wrong-divisor", "counted-old-centroid", "stopped-early"),
    *("sse-not-squared", "sse-averaged", "wrong-metric"),
)
MOST_ROUNDS = 12


def work(given: Given, pencil: Pencil) -> None:
    rounds = 1 if pencil.does("stopped-early") else given.get("rounds", MOST_ROUNDS)
    lloyd(pencil, given.points, [given.point(each) for each in given["init"]], rounds=rounds)


def lloyd(
    pencil: Pencil, points: dict[str, Point], centroids: list[Point], run: str = "", rounds: int = MOST_ROUNDS
) -> tuple[list[set[str]], float]:
    """The last clusters, and their SSE."""
    # A student who counts the old centroid would never see it stand still.
    watches_clusters = pencil.likes("stopping on equal clusters") or pencil.does("counted-old-centroid")
    clusters: list[set[str]] = []
    for number in range(1, rounds + 1):
        now, old_clusters, old_centroids = f"{run}round_{number}", clusters, centroids
        clusters = [set() for _ in centroids]
        for label, point in points.items():
            scores = {j: score(pencil, now, f"{label}.{j + 1}", point, c) for j, c in enumerate(centroids)}
            clusters[pencil.least(scores)].add(label)
        clusters = pencil.write(f"{now}.clusters", clusters)
        if watches_clusters and clusters == old_clusters:
            break
        centroids = [
            pencil.write(f"{now}.centroids.{j + 1}", moved(pencil, points, cluster, centroids[j]))
            for j, cluster in enumerate(clusters)
        ]
        if centroids == old_centroids:
            break
    for j, centroid in enumerate(centroids, 1):
        pencil.state(f"{run}centroids.{j}", centroid)
    error = euclidean if pencil.does("sse-not-squared") else square_by_any_route
    sse = sum(error(pencil, points[x], centroids[j]) for j, each in enumerate(clusters) for x in sorted(each))
    sse = pencil.write(f"{run}sse", sse / (len(points) if pencil.does("sse-averaged") else 1))
    return pencil.state(f"{run}clusters", [cluster for cluster in clusters if cluster]), sse


def score(pencil: Pencil, now: str, cell: str, point: Point, centroid: Point) -> float:
    gaps = [abs(a - b) for a, b in zip(point, centroid, strict=True)]
    value = sum(gaps) if pencil.does("wrong-metric") else square(pencil, point, centroid)
    value = pencil.write(f"{now}.squared_distances.{cell}", value)
    return pencil.write(f"{now}.distances.{cell}", math.sqrt(value)) if pencil.likes("roots") else value


def moved(pencil: Pencil, points: dict[str, Point], cluster: set[str], old: Point) -> Point:
    if not cluster:
        return old
    members = [points[label] for label in sorted(cluster)] + [old] * pencil.does("counted-old-centroid")
    divisor = {"forgot-to-divide": 1, "wrong-divisor": len(points)}.get(pencil.mistake, len(members))
    return tuple(sum(column) / divisor for column in zip(*members, strict=True))
