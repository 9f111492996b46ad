from benchmarks.students.given import Given
from benchmarks.students.kmeans import lloyd
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    runs = [
        lloyd(pencil, given.points, [given.point(each) for each in start], f"run_{number}.")
        for number, start in enumerate(given["inits"], 1)
    ]
    clusters, sse = runs[pencil.least({i: sse for i, (_, sse) in enumerate(runs)})]
    pencil.write("clusters", clusters)
    pencil.write("sse", sse)
