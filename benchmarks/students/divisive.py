from statistics import fmean

from benchmarks.students.formulas import Table, components, distance_table, spanning_tree
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    table, clusters = distance_table(given, pencil), [set(given.labels)]
    tree = spanning_tree(pencil, given.labels, table)
    sheet, splits = pencil, []
    for number in range(1, len(given.labels)):
        now = f"split_{number}"
        # Past the cut, only the tree is handed in.
        if number == given["k"]:
            pencil.write("clusters", list(clusters))
            pencil = pencil.on_scrap_paper()
        if given["algorithm"] == "mst":
            height = tree.pop(edge := pencil.greatest(tree))
            halves = [group for group in components(given.labels, tree) if group.intersection(edge)]
            clusters.remove(set.union(*halves))
            pencil.state(f"{now}.clusters", halves)
        else:
            diameters = [max(table[a, b] for a in cluster for b in cluster) for cluster in clusters]
            widest = pencil.greatest(dict(enumerate(diameters)))
            cluster, height = clusters.pop(widest), diameters[widest]
            moved = set(pencil.state(f"{now}.splinter", splinter(pencil, table, sorted(cluster))))
            halves = pencil.write(f"{now}.clusters", [moved, cluster - moved])
        splits.append((halves, pencil.as_written(pencil.write(f"{now}.height", height))))
        clusters += halves
    drawn = {frozenset([label]): label for label in given.labels}
    for halves, height in reversed(splits):
        # In one order, whichever half split off, so that equal trees are equal texts.
        left, right = sorted(map(frozenset, halves), key=min)
        drawn[left | right] = f"({drawn[left]}, {drawn[right]}):{height:.10g}"
    sheet.state("tree", drawn[frozenset(given.labels)])


def splinter(pencil: Pencil, table: Table, rest: list[str]) -> list[str]:
    def mean_to(x: str, group: list[str]) -> float:
        return pencil.jot(fmean(table[x, y] for y in group if y != x)) if group else 0

    moved: list[str] = []
    while len(rest) > 1:
        gains = {x: mean_to(x, rest) - mean_to(x, moved) for x in rest}
        if max(gains.values()) <= 1e-9:
            break
        moved.append(pencil.greatest(gains))
        rest.remove(moved[-1])
    return moved
