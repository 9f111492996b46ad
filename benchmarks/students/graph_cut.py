from benchmarks.students.formulas import edge_weights
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    labels, weights, clusters = given.labels, edge_weights(given), given.clusters
    degrees = {a: pencil.write(f"degrees.{a}", sum(weights[a, b] for b in labels)) for a in labels}
    cuts = [sum(weights[a, b] for a in cluster for b in labels if b not in cluster) for cluster in clusters]
    cut = pencil.write("cut", sum(cuts) / 2)
    if len(clusters) == 2:
        cuts = [cut, cut]
    volumes = [
        pencil.write(f"volumes.{j}", sum(map(degrees.get, each))) for j, each in enumerate(clusters, 1)
    ]
    for name, sizes in (("ratio_cut", [*map(len, clusters)]), ("normalised_cut", volumes)):
        if len(clusters) == 2 and pencil.likes("taking the cut out of the sum"):
            pencil.write(name, cut * sum(pencil.inner(1 / size) for size in sizes))
        else:
            pencil.write(name, sum(pencil.inner(each / size) for each, size in zip(cuts, sizes, strict=True)))
