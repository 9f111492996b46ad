from benchmarks.students.formulas import between
from benchmarks.students.given import Given
from benchmarks.students.pencil import TIE, Pencil

MISTAKES = ("last-pick-only",)


def work(given: Given, pencil: Pencil) -> None:
    labels, picks, limit = given.labels, [given["first"]], -1.0
    nearest: dict[str, float] = {}
    while len(picks) < given.get("k", len(labels)):
        now = f"pick_{len(picks) + 1}"
        for x in labels:
            newest = between(given, pencil, x, picks[-1])
            least = newest if pencil.does("last-pick-only") else min(newest, nearest.get(x, newest))
            nearest[x] = pencil.write(f"{now}.distances.{x}", least)
        pick = pencil.greatest({x: nearest[x] for x in labels if x not in picks})
        if nearest[pick] <= limit + TIE:
            break
        picks.append(pencil.state(f"{now}.point", pick))
        if "theta" in given and len(picks) == 2:
            limit = pencil.write("limit", given["theta"] * nearest[pick])
    pencil.state("picks", picks)
    clusters: dict[str, set[str]] = {pick: set() for pick in picks}
    for x in labels:
        clusters[pencil.least({pick: between(given, pencil, x, pick) for pick in picks})].add(x)
    pencil.write("clusters", list(clusters.values()))
