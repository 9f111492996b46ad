from statistics import fmean

from benchmarks.students.formulas import Table, distance_table
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MISTAKES = (
    "counted-itself",
    "b-nearest-point",
    "b-all-others",
    "swapped-a-b",
    "wrong-denominator",
    "mean-of-clusters",
)


def work(given: Given, pencil: Pencil) -> None:
    pencil.write("mean", mean_silhouette(pencil, distance_table(given, pencil), given.clusters))


def mean_silhouette(pencil: Pencil, table: Table, clusters: list[list[str]]) -> float:
    scores = [[silhouette(pencil, table, x, cluster, clusters) for x in cluster] for cluster in clusters]
    if pencil.does("mean-of-clusters"):
        return fmean(map(fmean, scores))
    return fmean(score for cluster in scores for score in cluster)


def silhouette(pencil: Pencil, table: Table, x: str, own: list[str], clusters: list[list[str]]) -> float:
    others = [[table[x, y] for y in cluster] for cluster in clusters if cluster is not own]
    if pencil.does("b-all-others"):
        others = [[each for other in others for each in other]]
    b = pencil.write(f"b.{x}", min(map(min if pencil.does("b-nearest-point") else fmean, others)))
    if len(own) == 1:
        pencil.state(f"a.{x}", 0.0)
        return pencil.state(f"s.{x}", 0.0)
    a = pencil.write(
        f"a.{x}", sum(table[x, y] for y in own) / (len(own) - (not pencil.does("counted-itself")))
    )
    if a < b and pencil.likes("1 - a/b") and not pencil.mistake:
        return pencil.write(f"s.{x}", 1 - pencil.inner(a / b))
    top = a - b if pencil.does("swapped-a-b") else b - a
    return pencil.write(f"s.{x}", top / (min(a, b) if pencil.does("wrong-denominator") else max(a, b)))
