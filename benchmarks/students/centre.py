from benchmarks.students.formulas import distance_table, mean_point, sum_of_squares
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    table, sse = distance_table(given, pencil), 0.0
    for j, cluster in enumerate(given.clusters, 1):
        points = [given.point(label) for label in cluster]
        centroid = pencil.write(f"centroids.{j}", mean_point(points))
        pencil.state(f"medoids.{j}", pencil.least({a: sum(table[a, b] for b in cluster) for a in cluster}))
        sse += sum_of_squares(pencil, points, centroid)
    pencil.write("sse", sse)
