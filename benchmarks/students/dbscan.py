from benchmarks.students.formulas import components, distance_table, square
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    labels, eps = given.labels, given["eps"]
    if "metric" not in given and pencil.likes("comparing squares"):
        table = {(a, b): square(pencil, given.point(a), given.point(b)) for a in labels for b in labels}
        eps **= 2
    else:
        table = distance_table(given, pencil)
    near = {
        a: pencil.write(f"neighbours.{a}", {b for b in labels if table[a, b] <= eps + 1e-9}) for a in labels
    }
    core = pencil.write("core", {x for x in labels if len(near[x]) >= given["min_pts"]})
    reached = {x for each in core for x in near[each]}
    border = pencil.write("border", reached - core)
    pencil.write("noise", set(labels) - core - border)
    cores = components(core, [(a, b) for a in core for b in near[a] & core])
    reaches = [group.union(*(near[x] for x in group)) for group in cores]
    clusters = [set(group) for group in cores]
    for x in sorted(border):
        clusters[pencil.least({i: 0 for i, reach in enumerate(reaches) if x in reach})].add(x)
    pencil.write("clusters", clusters)
    if "reach" in given:
        a, b = given["reach"]
        pencil.state("directly_reachable", a in core and b in near[a])
        pencil.state(
            "reachable", any(a in group and b in reach for group, reach in zip(cores, reaches, strict=True))
        )
        pencil.state("connected", any({a, b} <= reach for reach in reaches))
