import math
from itertools import combinations
from statistics import fmean

from benchmarks.students.formulas import (
    Table,
    distance_table,
    euclidean,
    mean_point,
    square_by_any_route,
    sum_of_squares,
)
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MISTAKES = (
    "wrong-linkage",
    "average-of-averages",
    "wrong-pair-count",
    "merged-farthest",
    "forgot-root",
    "ward-total",
)
VARIANTS = ({}, {"linkage": "average"}, {"linkage": "centroid", "metric": None})
MISTAKEN_LINKAGE = {"single": "complete", "complete": "single", "average": "complete"}
Cluster = tuple[str, ...]


def work(given: Given, pencil: Pencil) -> None:
    sheet, linkage = pencil, given["linkage"]
    if pencil.does("wrong-linkage"):
        linkage = MISTAKEN_LINKAGE.get(linkage, linkage)
    table = {} if linkage in ("centroid", "ward") else distance_table(given, pencil)
    clusters: list[Cluster] = [(label,) for label in given.labels]
    gaps = {
        (a, b): pencil.jot(between(given, pencil, linkage, table, a, b)) for a, b in combinations(clusters, 2)
    }
    gaps |= {(b, a): gap for (a, b), gap in gaps.items()}
    choose = pencil.greatest if pencil.does("merged-farthest") and linkage == "complete" else pencil.least
    drawn = {cluster: cluster[0] for cluster in clusters}
    for number in range(1, len(clusters)):
        # Past the cut, only the tree is handed in.
        if len(clusters) == given.get("k"):
            pencil.write("clusters", [set(cluster) for cluster in clusters])
            pencil = pencil.on_scrap_paper()
        a, b = choose({pair: gaps[pair] for pair in combinations(clusters, 2)})
        merged, clusters = tuple(sorted(a + b)), [each for each in clusters if each not in (a, b)]
        pencil.state(f"merge_{number}.cluster", set(merged))
        height = pencil.write(f"merge_{number}.height", gaps[a, b])
        drawn[merged] = f"({drawn[a]}, {drawn[b]}):{pencil.as_written(height):.10g}"
        for c in clusters:
            if pencil.does("average-of-averages") and linkage == "average":
                gap = (gaps[a, c] + gaps[b, c]) / 2
            elif pencil.likes("Lance–Williams") and not pencil.mistake:
                gap = lance_williams(linkage, (len(a), len(b), len(c)), gaps[a, c], gaps[b, c], gaps[a, b])
            else:
                gap = between(given, pencil, linkage, table, merged, c)
            gaps[merged, c] = gaps[c, merged] = pencil.write(f"merge_{number}.distances.{'+'.join(c)}", gap)
        clusters = sorted([*clusters, merged])
    sheet.state("tree", drawn[clusters[0]])


def between(given: Given, pencil: Pencil, linkage: str, table: Table, a: Cluster, b: Cluster) -> float:
    if linkage in ("centroid", "ward"):
        left, right = ([given.point(label) for label in cluster] for cluster in (a, b))
        centres = [pencil.jot(mean_point(points)) for points in (left, right)]
        if linkage == "centroid":
            return euclidean(pencil, *centres)
        if pencil.does("ward-total"):
            return sum_of_squares(pencil, left + right)
        return square_by_any_route(pencil, *centres) * len(a) * len(b) / (len(a) + len(b))
    across = [table[x, y] for x in a for y in b]
    if pencil.does("wrong-pair-count") and linkage == "average" and len(across) > 1:
        return sum(across) / (len(a) + len(b))
    return {"single": min, "complete": max, "average": fmean}[linkage](across)


def lance_williams(linkage: str, sizes: tuple[int, int, int], ac: float, bc: float, ab: float) -> float:
    a, b, c = sizes
    if linkage == "average":
        return (a * ac + b * bc) / (a + b)
    if linkage == "ward":
        return ((a + c) * ac + (b + c) * bc - c * ab) / (a + b + c)
    if linkage == "centroid":
        return math.sqrt((a * ac**2 + b * bc**2) / (a + b) - a * b * ab**2 / (a + b) ** 2)
    return min(ac, bc) if linkage == "single" else max(ac, bc)
