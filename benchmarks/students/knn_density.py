from benchmarks.students.formulas import Table, distance_table
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MISTAKES = ("own-neighbour", "sum-for-mean", "inverted-ratio")


def nearest(given: Given, pencil: Pencil, table: Table, x: str) -> set[str]:
    left = {y: table[x, y] for y in given.labels if y != x or pencil.does("own-neighbour")}
    for _ in range(given["k"]):
        del left[pencil.least(left)]
    return set(given.labels) - set(left) - (set() if pencil.does("own-neighbour") else {x})


def work(given: Given, pencil: Pencil) -> None:
    table, density = distance_table(given, pencil), {}
    near = {x: pencil.write(f"neighbours.{x}", nearest(given, pencil, table, x)) for x in given.labels}
    for x, others in near.items():
        added = sum(table[x, y] for y in sorted(others))
        mean = pencil.write(
            f"mean_distances.{x}", added / (1 if pencil.does("sum-for-mean") else len(others))
        )
        density[x] = pencil.write(f"densities.{x}", 1 / mean)
    for x, others in near.items():
        ratio = density[x] / pencil.inner(sum(density[y] for y in sorted(others)) / len(others))
        pencil.write(f"relative_densities.{x}", 1 / ratio if pencil.does("inverted-ratio") else ratio)
