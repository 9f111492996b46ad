import random
from itertools import combinations

from benchmarks.students.pencil import Cells, Exercise, Pencil, euclidean, points_text, scatter, sets_text

DIGITS = 2
MISTAKES = (
    "wrong-linkage",
    "average-of-averages",
    "wrong-pair-count",
    "merged-farthest",
    "forgot-root",
    "ward-total",
)


def exercise(rng: random.Random) -> Exercise:
    points = scatter(rng, rng.randint(5, 6))
    linkage = rng.choice(("single", "complete", "average", "average", "centroid", "ward"))
    text = f"{points_text(points)}\nmethod: agglomerative\nlinkage: {linkage}\nward_height: sse-increase"
    return Exercise(text, (points, linkage))


def work(given: Exercise, pencil: Pencil) -> tuple[Cells, Cells]:
    points, linkage = given.data
    if pencil.does("wrong-linkage"):
        linkage = {"single": "complete", "complete": "single", "average": "complete"}.get(linkage, linkage)
    squares = pencil.does("forgot-root") and linkage not in ("centroid", "ward")
    table = {a + b: euclidean(pencil, points[a], points[b]) for a in points for b in points}
    if squares:
        table = {
            a + b: sum((u - v) ** 2 for u, v in zip(points[a], points[b], strict=True))
            for a in points
            for b in points
        }

    def centre(cluster: str) -> list[float]:
        return [
            pencil.jot(sum(column) / len(cluster))
            for column in zip(*(points[a] for a in cluster), strict=True)
        ]

    def square(x: list[float], y: list[float]) -> float:
        exact = sum(pencil.inner((u - v) ** 2) for u, v in zip(x, y, strict=True))
        return pencil.inner(euclidean(pencil, x, y) ** 2) if pencil.takes_roots else exact

    def between(one: str, other: str) -> float:
        across = [table[a + b] for a in one for b in other]
        if linkage == "centroid":
            return euclidean(pencil, centre(one), centre(other))
        if linkage == "ward" and pencil.does("ward-total"):
            return pencil.jot(sum(square(points[a], centre(one + other)) for a in one + other))
        if linkage == "ward":
            return pencil.jot(
                square(centre(one), centre(other)) * len(one) * len(other) / (len(one) + len(other))
            )
        if linkage == "average":
            miscounts = pencil.does("wrong-pair-count") and len(across) > 1
            return pencil.jot(sum(across) / (len(one) + len(other) if miscounts else len(across)))
        return min(across) if linkage == "single" else max(across)

    clusters = list(points)
    gaps = {frozenset(pair): between(*pair) for pair in combinations(clusters, 2)}
    working = {f"distances.{a}.{b}": table[a + b] for a, b in combinations(points, 2)}
    answers: Cells = {}
    sign = -1 if pencil.does("merged-farthest") and linkage == "complete" else 1
    for number in range(1, len(points)):
        left, right = pencil.least({pair: sign * gaps[frozenset(pair)] for pair in combinations(clusters, 2)})
        merged, clusters = (
            "".join(sorted(left + right)),
            [each for each in clusters if each not in (left, right)],
        )
        answers[f"merge_{number}.cluster"] = sets_text([merged])
        answers[f"merge_{number}.height"] = gaps[frozenset((left, right))]
        for other in clusters:
            halves = gaps[frozenset((left, other))] + gaps[frozenset((right, other))]
            is_wpgma = pencil.does("average-of-averages") and linkage == "average"
            gaps[frozenset((merged, other))] = pencil.jot(halves / 2) if is_wpgma else between(merged, other)
            working[f"merge_{number}.distances.{'+'.join(other)}"] = gaps[frozenset((merged, other))]
        clusters = sorted([*clusters, merged])
    return answers, working
