from benchmarks.students.formulas import distance_table
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MOST_ROUNDS = 12


def work(given: Given, pencil: Pencil) -> None:
    labels, table = given.labels, distance_table(given, pencil)

    def cost_of(medoids: list[str]) -> float:
        return sum(min(table[x, medoid] for medoid in medoids) for x in labels)

    def assign(now: str, medoids: list[str]) -> tuple[list[set[str]], float]:
        nearest = {x: pencil.least({medoid: table[x, medoid] for medoid in medoids}) for x in labels}
        clusters = pencil.state(f"{now}clusters", [{x for x in labels if nearest[x] == m} for m in medoids])
        return clusters, pencil.write(f"{now}cost", cost_of(medoids))

    medoids = list(given.get("init", ()))
    while len(medoids) < given.get("k", 0):
        now = f"pick_{len(medoids) + 1}"
        costs = {
            x: pencil.write(f"{now}.cost.{x}", cost_of([*medoids, x])) for x in labels if x not in medoids
        }
        medoids.append(pencil.state(f"{now}.point", pencil.least(costs)))
    for number in range(1, given.get("rounds", MOST_ROUNDS) + 1):
        now = f"round_{number}."
        clusters, cost = assign(now, medoids)
        if pencil.likes("adding up each point's change"):
            cost = cost_of(medoids)
        swaps = {(m, x): [x if each == m else each for each in medoids] for m in medoids for x in labels}
        changes = {
            (m, x): pencil.write(f"{now}swaps.{m}.{x}", cost_of(swapped) - cost)
            for (m, x), swapped in swaps.items()
            if x not in medoids
        }
        pays = min(changes.values()) < -1e-9
        medoids = swaps[pencil.least(changes)] if pays else medoids
        pencil.state(f"{now}medoids", set(medoids))
        if not pays:
            pencil.state("clusters", clusters)
            pencil.state("cost", pencil.cells[f"{now}cost"])
            break
    else:
        assign("", medoids)
    pencil.state("medoids", set(medoids))
