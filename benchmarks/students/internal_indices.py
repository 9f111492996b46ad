from itertools import combinations
from statistics import fmean

from benchmarks.students.formulas import (
    distance_table,
    euclidean,
    mean_point,
    square_by_any_route,
    sum_of_squares,
)
from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    everyone, groups = list(given.points.values()), [[*map(given.point, each)] for each in given.clusters]
    centroids = [pencil.write(f"centroids.{j}", mean_point(group)) for j, group in enumerate(groups, 1)]
    clusters, middle = list(zip(groups, centroids, strict=True)), pencil.write("mean", mean_point(everyone))
    sse = pencil.write("sse", sum(sum_of_squares(pencil, *each) for each in clusters))
    if pencil.likes("SSB as TSS - SSE"):
        ssb = pencil.write("ssb", pencil.write("tss", sum_of_squares(pencil, everyone, middle)) - sse)
    else:
        ssb = pencil.write(
            "ssb", sum(len(group) * square_by_any_route(pencil, c, middle) for group, c in clusters)
        )
        pencil.write(
            "tss", sse + ssb if pencil.likes("TSS as a sum") else sum_of_squares(pencil, everyone, middle)
        )
    n, k = len(everyone), len(groups)
    pencil.write("calinski_harabasz", pencil.inner(ssb / (k - 1)) / pencil.inner(sse / (n - k)))

    def gap(x: Point, y: Point) -> float:
        return pencil.jot(euclidean(pencil, x, y))

    scatters = [pencil.jot(fmean(gap(x, c) for x in group)) for group, c in clusters]
    worst = [
        max((scatters[i] + scatters[j]) / gap(centroids[i], centroids[j]) for j in range(k) if j != i)
        for i in range(k)
    ]
    pencil.write("davies_bouldin", fmean(map(pencil.jot, worst)))
    table = distance_table(given, pencil)
    apart = min(table[a, b] for one, other in combinations(given.clusters, 2) for a in one for b in other)
    pencil.write("dunn", apart / max(table[a, b] for each in given.clusters for a in each for b in each))
