from benchmarks.students.formulas import distance_table
from benchmarks.students.given import Given
from benchmarks.students.pencil import TIE, Pencil

MISTAKES = ("own-k-distance", "plain-distance", "inverted-ratio")


def work(given: Given, pencil: Pencil) -> None:
    labels, table = given.labels, distance_table(given, pencil)
    near, kth, density = {}, {}, {}
    for x in labels:
        edge = sorted(table[x, y] for y in labels if y != x)[given["k"] - 1]
        near[x] = sorted(
            pencil.write(f"neighbours.{x}", {y for y in labels if y != x and table[x, y] <= edge + TIE})
        )
        kth[x] = pencil.write(f"k_distances.{x}", max(table[x, y] for y in near[x]))
    for x in labels:
        added = 0.0
        for y in near[x]:
            floor = 0.0 if pencil.does("plain-distance") else kth[x if pencil.does("own-k-distance") else y]
            added += pencil.write(f"reach.{x}.{y}", max(floor, table[x, y]))
        density[x] = pencil.write(f"densities.{x}", 1 / pencil.inner(added / len(near[x])))
    for x in labels:
        if pencil.likes("averaging the ratios"):
            factor = sum(pencil.inner(density[y] / density[x]) for y in near[x]) / len(near[x])
        else:
            factor = pencil.inner(sum(density[y] for y in near[x]) / len(near[x])) / density[x]
        pencil.write(f"lof.{x}", 1 / factor if pencil.does("inverted-ratio") else factor)
