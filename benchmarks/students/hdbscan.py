from itertools import combinations
from typing import NamedTuple

from benchmarks.students.formulas import Table, components, distance_table, spanning_tree
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


class Candidate(NamedTuple):
    members: set[str]
    stability: float
    children: list["Candidate"]


def work(given: Given, pencil: Pencil) -> None:
    labels, least, table = given.labels, given["min_pts"], distance_table(given, pencil)
    core = {
        a: pencil.write(f"core_distances.{a}", sorted(table[a, b] for b in labels)[least - 1]) for a in labels
    }
    mutual = {}
    for a, b in combinations(labels, 2):
        reach = max(core[a], core[b], table[a, b])
        mutual[a, b] = mutual[b, a] = pencil.write(f"mutual_reachability.{a}.{b}", reach)
    edges = sorted(spanning_tree(pencil, labels, mutual), key=mutual.get)
    tree = {edge: pencil.write(f"heights.{i}", mutual[edge]) for i, edge in enumerate(edges, 1)}
    root = condensed(pencil, tree, set(labels), 0, least)
    stabilities, waiting = {}, list(root.children)
    for number, candidate in enumerate(waiting, 1):
        stabilities[min(candidate.members), len(candidate.members)] = pencil.write(
            f"stabilities.{number}", candidate.stability
        )
        waiting += candidate.children

    def best(candidate: Candidate) -> tuple[list[set[str]], float]:
        own, below = (
            stabilities[min(candidate.members), len(candidate.members)],
            [*map(best, candidate.children)],
        )
        theirs = sum(stability for _, stability in below)
        if below and pencil.greatest({"parent": own, "children": theirs}) == "children":
            return [cluster for clusters, _ in below for cluster in clusters], theirs
        return [candidate.members], own

    clusters = pencil.write("clusters", [cluster for child in root.children for cluster in best(child)[0]])
    pencil.write("noise", set(labels).difference(*clusters))


def condensed(pencil: Pencil, tree: Table, members: set[str], birth: float, least: int) -> Candidate:
    """The longest edges go, until the cluster splits in earnest or is gone."""
    left, stability = members, 0.0
    while True:
        inside = {edge: height for edge, height in tree.items() if left.issuperset(edge)}
        longest = max(inside.values())
        level = pencil.inner(1 / longest)
        pieces = components(left, [edge for edge in inside if inside[edge] < longest - 1e-9])
        large = [piece for piece in pieces if len(piece) >= least]
        staying = large[0] if len(large) == 1 else set()
        stability += len(left - staying) * (level - birth)
        if not staying:
            return Candidate(
                members, stability, [condensed(pencil, tree, each, level, least) for each in large]
            )
        left = staying
