"""Inputs for the timings, made afresh from a seed."""

from __future__ import annotations

import csv
import random
import re
from pathlib import Path

import clustutor
from benchmarks.fairness.exercise import Exercise, typed
from benchmarks.fairness.trials import sat
from benchmarks.students import kmeans
from benchmarks.students.pencil import Pencil
from benchmarks.students.slips import slipped

CENTRES = ((2.0, 2.0), (9.0, 3.0), (5.0, 10.0))
BITS = 6


def blobs(rng: random.Random, count: int) -> list[tuple[float, float]]:
    """Three loose groups, to two decimals. Point i belongs to group i mod 3."""
    return [(round(rng.gauss(x, 1.3), 2), round(rng.gauss(y, 1.3), 2)) for x, y in (CENTRES * count)[:count]]


def problem(method: str, points: list[tuple[float, float]]) -> str:
    tags = " ".join(str(i % 3 + 1) for i in range(len(points)))
    first, second = (",".join(f"P{i + 1}" for i in range(start, len(points), 3)) for start in (0, 1))
    settings = {
        "centre": f"clusters: {tags}",
        "kmeans": "init: P1 P4 P7",
        "kmeans++": "k: 3",
        "restarts": "inits: [[P1, P4, P7], [P1, P2, P3]]",
        "bisecting": "k: 3",
        "kmedoids": "init: P1 P4 P7",
        "agglomerative": "linkage: average",
        "cluster-distance": f"clusters: {{{first}}} {{{second}}}\nlinkage: [single, complete, average]",
        "divisive": "k: 3",
        "gmm": "weights: 1/3 1/3 1/3\nmeans: P1 P2 P3\nvariances: 2\nrounds: 2",
        "dbscan": "eps: 1.8\nmin_pts: 3",
        "hdbscan": "min_pts: 3",
        "optics": "min_pts: 3\ncut: 1.8",
        "spectral": "k: 3\ngraph: gaussian\nsigma: 2",
        "silhouette": f"clusters: {tags}",
        "choose-k": "k: [1, 2, 3, 4, 5]",
        "internal-indices": f"clusters: {tags}",
        "cluster-features": f"clusters: {tags}",
        "bernoulli-mixture": f"weights: 0.5 0.5\nprobabilities: {[[0.3] * BITS, [0.6] * BITS]}\nrounds: 2",
        "fuzzy-cmeans": "init: (2, 2) (9, 3) (5, 10)\nrounds: 2",
        "knn-density": "k: 3",
        "lof": "k: 3",
        "kernel-density": "sigma: 1",
        "farthest-first": "k: 3",
        "threshold": "threshold: 4",
        "lvq": f"classes: {tags}\ninit: (2, 2) (9, 3) (5, 10)\ninit_classes: 1 2 3\nrate: 0.1",
        "external-indices": f"clusters: {tags}\nclasses: {' '.join(str(1 + (x > 5.5)) for x, _ in points)}",
    }
    if method == "graph-cut":
        edges = [f"P{i + 1}-P{(i + step) % len(points) + 1}" for step in (1, 3) for i in range(len(points))]
        return f"method: graph-cut\nedges: {', '.join(edges)}\nclusters: {tags}\n"
    rows = [_bits(*point) for point in points] if method == "bernoulli-mixture" else points
    return f"method: {method}\npoints: {' '.join(map(str, rows))}\n{settings.get(method, '')}\n"


def _bits(x: float, y: float) -> tuple[int, ...]:
    return tuple(int(each > limit) for each in (x, y) for limit in range(3, 3 + BITS, 2))


def one_wrong_answer(problem: str) -> str:
    """A sheet with the last asked answer alone. Its first number is off by 0.07, or a point is misplaced."""
    # An assignment has a mark for each point, but is written whole.
    cell = re.sub(r"^clusters\..*", "clusters", clustutor.check(problem, {}).marks[-1].at)
    value = clustutor.solve(problem)[cell]
    match value:
        case [[str(), *_], *_]:
            wrong = slipped([set(cluster) for cluster in value], random.Random(0), 2)
        case [str(), *_]:
            wrong = value[1:]
        case []:
            wrong = ["P1"]
        case [first, *others]:
            wrong = (float(first) + 0.07, *map(float, others))
        case str():
            wrong = "P2" if value == "P1" else "P1"
        case _:
            wrong = value + 1 if isinstance(value, int) else float(value) + 0.07
    return f"{cell}: {typed(wrong)}"


def equidistant(count: int) -> str:
    rows = "\n".join(f"  - {[int(i != j) for j in range(count)]}" for i in range(count))
    return f"method: agglomerative\nlinkage: complete\nk: 3\ndistances:\n{rows}\n"


def write_class(rng: random.Random, folder: Path, students: int) -> None:
    """`class.yaml`, an 8-point K-means, and `class.csv`. Sheets differ in their rounding, ties and errors.

    A third are wrong: half of those by a known mistake, and half by one number gone astray.
    """
    while True:
        places = rng.sample([(x, y) for x in range(12) for y in range(12)], 8)
        points = dict(zip("ABCDEFGH", places, strict=True))
        asked = ["clusters", "centroids", "sse"]
        exercise = Exercise({"points": points, "method": "kmeans", "init": list("ABC"), "ask": asked})
        if "round_3.clusters" in sat(exercise, Pencil()):
            break
    rows = []
    for number in range(students):
        pencil = Pencil(rng, mistake=rng.choice(kmeans.MISTAKES) if number % 6 == 0 else "")
        # Each student hands in a different share of the working.
        cells = {
            name: value
            for name, value in sat(exercise, pencil).items()
            if exercise.asks(name) or (pencil.shows and "round_1" in name and rng.random() < 0.9)
        }
        if number % 6 == 3:
            name = rng.choice([name for name in cells if exercise.asks(name) and name != "clusters"])
            cells[name] = slipped(cells[name], rng, 2)
        rows.append({"id": f"s{number:04}", **{name: typed(value) for name, value in cells.items()}})
    (folder / "class.yaml").write_text(exercise.text, "utf-8")
    with open(folder / "class.csv", "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
