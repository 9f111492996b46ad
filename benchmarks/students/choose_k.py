from benchmarks.students.formulas import distance_table
from benchmarks.students.given import Given
from benchmarks.students.kmeans import lloyd
from benchmarks.students.pencil import Pencil
from benchmarks.students.silhouette import mean_silhouette


def work(given: Given, pencil: Pencil) -> None:
    sse, silhouettes = (
        curves(given, pencil) if "points" in given else (given["sse"], given.get("silhouettes"))
    )
    first, *inner, last = sse
    slope = (sse[last] - sse[first]) / (last - first)
    pencil.state("elbow", pencil.greatest({k: sse[first] + slope * (k - first) - sse[k] for k in inner}))
    if silhouettes:
        pencil.state("best_silhouette", pencil.greatest(silhouettes))


def curves(given: Given, pencil: Pencil) -> tuple[dict[int, float], dict[int, float]]:
    scrap, points = pencil.on_scrap_paper(), given.points
    table, sse, silhouettes, start = distance_table(given, scrap), {}, {}, given.labels[:1]
    for k in given["k"]:
        if pencil.likes("starting afresh for each k"):
            start = start[:1]
        while len(start) < k:
            start.append(pencil.greatest({x: min(table[x, pick] for pick in start) for x in points}))
        clusters, error = lloyd(scrap, points, [points[label] for label in start])
        sse[k] = pencil.write(f"sse.{k}", error)
        if k > 1:
            silhouettes[k] = pencil.write(
                f"silhouettes.{k}", mean_silhouette(scrap, table, [*map(sorted, clusters)])
            )
    return sse, silhouettes
