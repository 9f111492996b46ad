import random
from itertools import combinations, pairwise

from benchmarks.students.pencil import Cells, Exercise, Pencil, euclidean, points_text, scatter, sets_text

DIGITS = 2
MISTAKES = (
    "counted-itself",
    "b-nearest-point",
    "b-all-others",
    "swapped-a-b",
    "wrong-denominator",
    "mean-of-clusters",
)


def exercise(rng: random.Random) -> Exercise:
    points = scatter(rng, rng.randint(5, 7))
    order = sorted(points, key=points.__getitem__)
    cuts = [0, 2, len(order)] if len(order) < 6 or rng.random() < 0.5 else [0, 2, 4, len(order)]
    clusters = [order[start:end] for start, end in pairwise(cuts)]
    return Exercise(
        f"{points_text(points)}\nmethod: silhouette\nclusters: {sets_text(clusters)}", (points, clusters)
    )


def work(given: Exercise, pencil: Pencil) -> tuple[Cells, Cells]:
    points, clusters = given.data
    table = {a + b: euclidean(pencil, points[a], points[b]) for a in points for b in points}
    working = {f"distances.{a}.{b}": table[a + b] for a, b in combinations(points, 2)}
    scores = {}
    for cluster in clusters:
        for label in cluster:
            a = pencil.jot(
                sum(table[label + b] for b in cluster) / (len(cluster) - (not pencil.does("counted-itself")))
            )
            others = [[table[label + b] for b in other] for other in clusters if other is not cluster]
            if pencil.does("b-all-others"):
                others = [[each for other in others for each in other]]
            b = pencil.jot(
                min(
                    min(other) if pencil.does("b-nearest-point") else sum(other) / len(other)
                    for other in others
                )
            )
            working |= {f"a.{label}": a, f"b.{label}": b}
            top = a - b if pencil.does("swapped-a-b") else b - a
            scores[label] = pencil.jot(top / (min(a, b) if pencil.does("wrong-denominator") else max(a, b)))
    groups = clusters if pencil.does("mean-of-clusters") else [list(points)]
    mean = sum(sum(scores[label] for label in group) / len(group) for group in groups) / len(groups)
    return {**{f"s.{label}": score for label, score in scores.items()}, "mean": mean}, working
