"""Inputs for the timings, made afresh from a seed."""

from __future__ import annotations

import csv
import random
from pathlib import Path

from benchmarks.fairness import rounded, sheet_text
from benchmarks.students import kmeans
from benchmarks.students.pencil import Exercise, Pencil, points_text, scatter

CENTRES = ((2.0, 2.0), (9.0, 3.0), (5.0, 10.0))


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
        "external-indices": f"clusters: {tags}\nclasses: {' '.join(str(1 + (x > 5.5)) for x, _ in points)}",
    }
    if method == "graph-cut":
        edges = [f"P{i + 1}-P{(i + step) % len(points) + 1}" for step in (1, 3) for i in range(len(points))]
        return f"method: graph-cut\nedges: {', '.join(edges)}\nclusters: {tags}\n"
    return f"method: {method}\npoints: {' '.join(map(str, points))}\n{settings.get(method, '')}\n"


def equidistant(count: int) -> str:
    rows = "\n".join(f"  - {[int(i != j) for j in range(count)]}" for i in range(count))
    return f"method: agglomerative\nlinkage: complete\nk: 3\ndistances:\n{rows}\n"


def write_class(rng: random.Random, folder: Path, students: int) -> None:
    """`class.yaml`, an 8-point K-means, and `class.csv`. Sheets differ in their rounding, ties and errors.

    A third are wrong: half of those by a known mistake, and half by one number gone astray.
    """
    while True:
        points = scatter(rng, 8)
        text = f"{points_text(points)}\nmethod: kmeans\ninit: A B C\nask: [clusters, centroids, sse]\n"
        exercise = Exercise(text, (points, list("ABC")))
        if "round_3.clusters" in kmeans.work(exercise, Pencil())[1]:
            break
    rows = []
    for number in range(students):
        pencil = Pencil(rng, mistake=rng.choice(kmeans.MISTAKES) if number % 6 == 0 else "")
        answers, working = kmeans.work(exercise, pencil)
        answers = rounded(answers, rng.choice((2, 3)))
        if number % 6 == 3:
            name = rng.choice([name for name in answers if name != "clusters"])
            answers[name] = (round(answers[name][0] + rng.uniform(0.1, 3), 2), *answers[name][1:])
        # Each student hands in a different share of the working.
        shown = {
            name: value
            for name, value in working.items()
            if pencil.shows and "round_1" in name and rng.random() < 0.9
        }
        lines = sheet_text(shown | answers).split("\n")
        rows.append({"id": f"s{number:04}", **dict(line.split(": ", 1) for line in lines)})
    (folder / "class.yaml").write_text(text, "utf-8")
    with open(folder / "class.csv", "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
