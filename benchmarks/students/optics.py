import math

from benchmarks.students.formulas import distance_table
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MISTAKES = ("plain-distance", "never-lowered", "self-not-counted")


def work(given: Given, pencil: Pencil) -> None:
    labels, table, eps = given.labels, distance_table(given, pencil), float(given.get("eps", math.inf))
    core = {}
    for a in labels:
        radius = sorted(table[a, b] for b in labels)[given["min_pts"] - 1 + pencil.does("self-not-counted")]
        name = f"core_distances.{a}"
        core[a] = pencil.write(name, radius) if radius <= eps else pencil.state(name, math.inf)
    waiting, reached = dict.fromkeys(labels, math.inf), {}
    while waiting:
        a = pencil.least(waiting) if reached else given.get("first", labels[0])
        reached[a] = waiting.pop(a)
        for b, old in waiting.items():
            if (
                core[a] < math.inf
                and table[a, b] <= eps
                and not (pencil.does("never-lowered") and old < math.inf)
            ):
                waiting[b] = min(
                    old, table[a, b] if pencil.does("plain-distance") else max(core[a], table[a, b])
                )
    pencil.state("order", list(reached))
    for a, value in reached.items():
        reached[a] = (pencil.write if value < math.inf else pencil.state)(f"reachability.{a}", value)
    if "cut" in given:
        clusters: list[set[str]] = [set()]
        for a, value in reached.items():
            if value <= given["cut"]:
                clusters[-1].add(a)
            elif core[a] <= given["cut"]:
                clusters.append({a})
        clusters = pencil.write("clusters", list(filter(None, clusters)))
        pencil.write("noise", set(labels).difference(*clusters))
