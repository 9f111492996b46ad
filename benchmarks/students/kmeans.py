import random
from collections.abc import Sequence

from benchmarks.students.pencil import Cells, Exercise, Pencil, euclidean, points_text, scatter, sets_text

DIGITS = 2
MISTAKES = (
    *("forgot-to-divide", "wrong-divisor", "counted-old-centroid", "stopped-early"),
    *("sse-not-squared", "sse-averaged", "wrong-metric"),
)


def exercise(rng: random.Random) -> Exercise:
    points = scatter(rng, rng.randint(6, 8))
    seeds = rng.sample(sorted(points), rng.choice((2, 3)))
    text = f"{points_text(points)}\nmethod: kmeans\ninit: {' '.join(seeds)}\nask: [clusters, centroids, sse]"
    return Exercise(text, (points, seeds))


def _square(pencil: Pencil, x: Sequence[float], y: Sequence[float]) -> float:
    if pencil.takes_roots:
        return pencil.jot(euclidean(pencil, x, y) ** 2)
    return pencil.jot(sum(pencil.inner((a - b) ** 2) for a, b in zip(x, y, strict=True)))


def _moved(
    pencil: Pencil, members: list[tuple[float, ...]], old: tuple[float, ...], count: int
) -> tuple[float, ...]:
    if not members:
        return old
    members = [*members, old] if pencil.does("counted-old-centroid") else members
    divisor = (
        1 if pencil.does("forgot-to-divide") else count if pencil.does("wrong-divisor") else len(members)
    )
    return tuple(pencil.jot(sum(column) / divisor) for column in zip(*members, strict=True))


def work(given: Exercise, pencil: Pencil) -> tuple[Cells, Cells]:
    """The answers, and the working."""
    points, seeds = given.data
    centroids, working, clusters = [points[seed] for seed in seeds], {}, []
    # A student who counts the old centroid would never see it stand still, so all stop on equal clusters.
    for number in range(1, 2 if pencil.does("stopped-early") else 12):
        before, clusters = clusters, [[] for _ in seeds]
        for label, point in points.items():
            if pencil.does("wrong-metric"):
                scores = [
                    sum(abs(a - b) for a, b in zip(point, centroid, strict=True)) for centroid in centroids
                ]
            else:
                scores = [_square(pencil, point, centroid) for centroid in centroids]
            working |= {
                f"round_{number}.squared_distances.{label}.{j + 1}": score for j, score in enumerate(scores)
            }
            clusters[pencil.least(dict(enumerate(scores)))].append(label)
        working[f"round_{number}.clusters"] = sets_text(clusters)
        if clusters == before:
            break
        members = [[points[label] for label in cluster] for cluster in clusters]
        centroids = [
            _moved(pencil, each, old, len(points)) for each, old in zip(members, centroids, strict=True)
        ]
        working |= {f"round_{number}.centroids.{j + 1}": centroid for j, centroid in enumerate(centroids)}
    pairs = [
        (points[label], centroid)
        for cluster, centroid in zip(clusters, centroids, strict=True)
        for label in cluster
    ]
    error = euclidean if pencil.does("sse-not-squared") else _square
    sse = sum(error(pencil, *pair) for pair in pairs) / (len(points) if pencil.does("sse-averaged") else 1)
    answers = {f"centroids.{j + 1}": centroid for j, centroid in enumerate(centroids)}
    return {"clusters": sets_text(clusters), **answers, "sse": sse}, working
