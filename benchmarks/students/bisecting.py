from itertools import combinations

from benchmarks.students.formulas import square, sum_of_squares
from benchmarks.students.given import Given
from benchmarks.students.kmeans import lloyd
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    def sse(cluster: set[str]) -> float:
        return pencil.jot(sum_of_squares(pencil, [given.point(label) for label in sorted(cluster)]))

    clusters = [set(given.labels)]
    for number in range(1, given["k"]):
        chosen = clusters.pop(pencil.greatest(dict(enumerate(map(sse, clusters)))))
        pencil.state(f"split_{number}.cluster", chosen)
        points = {label: given.point(label) for label in sorted(chosen)}
        start = pencil.greatest({pair: square(pencil, *pair) for pair in combinations(points.values(), 2)})
        halves, _ = lloyd(pencil.on_scrap_paper(), points, list(start))
        clusters += pencil.write(f"split_{number}.clusters", halves)
        pencil.write(f"split_{number}.sse", sum(map(sse, clusters)))
    pencil.write("clusters", clusters)
