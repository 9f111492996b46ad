import math

from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil

Feature = tuple[int, Point, Point]


def work(given: Given, pencil: Pencil) -> None:
    features = [_split(row) for row in given.get("features", ())]
    for j, cluster in enumerate(given.clusters if "points" in given else (), 1):
        columns = list(zip(*map(given.point, cluster), strict=True))
        sums = pencil.write(f"sums.{j}", tuple(map(sum, columns)))
        squares = pencil.write(f"square_sums.{j}", tuple(sum(x * x for x in each) for each in columns))
        features.append((pencil.write(f"counts.{j}", len(cluster)), sums, squares))
    x, distances = given.point(given["add"][0]) if "add" in given else (), {}
    for j, (n, sums, squares) in enumerate(features, 1):
        centroid = pencil.write(f"centroids.{j}", tuple(each / n for each in sums))
        pairs = zip(squares, centroid, strict=True)
        variances = pencil.write(
            f"variances.{j}", tuple(pencil.inner(s / n) - pencil.inner(c * c) for s, c in pairs)
        )
        if pencil.slip and min(variances) < 0:
            raise ValueError("a negative variance, which the student would notice")
        if x:
            axes = zip(x, centroid, variances, strict=True)
            distances[j] = pencil.write(
                f"distances.{j}", math.sqrt(sum(pencil.inner((a - c) ** 2 / v) for a, c, v in axes))
            )
            continue
        by_variances = pencil.likes("the radius from the variances")
        square = sum(variances) if by_variances else sum(squares) / n - sum(c * c for c in centroid)
        pencil.write(f"radii.{j}", math.sqrt(square))
        across = 2 * n * sum(squares) - 2 * sum(each * each for each in sums)
        pencil.write(f"diameters.{j}", math.sqrt(pencil.inner(across / (n * (n - 1)))))
    if x:
        _update(pencil, features, x, pencil.state("winner", pencil.least(distances)))


def _split(row: list[int]) -> Feature:
    middle = (len(row) + 1) // 2
    return row[0], tuple(map(float, row[1:middle])), tuple(map(float, row[middle:]))


def _update(pencil: Pencil, features: list[Feature], x: Point, winner: int) -> None:
    for j, (n, sums, squares) in enumerate(features, 1):
        new = x if j == winner else (0.0,) * len(x)
        pencil.state(f"updated.counts.{j}", n + (j == winner))
        pencil.write(f"updated.sums.{j}", tuple(s + a for s, a in zip(sums, new, strict=True)))
        pencil.write(f"updated.square_sums.{j}", tuple(s + a * a for s, a in zip(squares, new, strict=True)))
