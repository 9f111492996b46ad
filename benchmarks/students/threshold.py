from benchmarks.students.formulas import between
from benchmarks.students.given import Given
from benchmarks.students.pencil import TIE, Pencil

MISTAKES = ("nearest-for-leader", "leader-for-nearest")


def work(given: Given, pencil: Pencil) -> None:
    to_all = (given["to"] == "nearest" or pencil.does("nearest-for-leader")) and not pencil.does(
        "leader-for-nearest"
    )
    clusters: list[list[str]] = []
    for count, x in enumerate(given.labels, 1):
        near = {}
        for j, members in enumerate(clusters):
            gap = min(between(given, pencil, x, y) for y in (members if to_all else members[:1]))
            if (gap := pencil.write(f"step_{count}.distances.{j + 1}", gap)) <= given["threshold"] + TIE:
                near[j] = gap
        if not near:
            clusters.append([])
        j = pencil.least(near) if near else len(clusters) - 1
        clusters[j].append(x)
        pencil.state(f"assignments.{x}", j + 1)
    pencil.write("clusters", [set(members) for members in clusters])
