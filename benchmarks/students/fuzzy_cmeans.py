import math

from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil

MISTAKES = ("inverted-ratio", "wrong-power", "not-raised", "wrong-divisor")


def work(given: Given, pencil: Pencil) -> None:
    """One round, with two clusters and m = 2."""
    if "init" in given:
        start = [given.point(each) for each in given["init"]]
    else:
        start = centroids(given, pencil, given["memberships"], "initial_centroids")
    shares = {x: memberships(pencil, x, point, start) for x, point in given.points.items()}
    moved = centroids(given, pencil, shares, "centroids")
    errors = (
        pencil.inner(u**2) * pencil.inner(math.dist(point, centroid) ** 2)
        for x, point in given.points.items()
        for u, centroid in zip(shares[x], moved, strict=True)
    )
    pencil.write("round_1.objective", sum(map(pencil.inner, errors)))


def memberships(pencil: Pencil, x: str, point: Point, centres: list[Point]) -> list[float]:
    gaps = list(enumerate((math.dist(point, centre) for centre in centres), 1))
    if pencil.likes("distances before their squares"):
        squares = [pencil.write(f"round_1.distances.{x}.{j}", gap) ** 2 for j, gap in gaps]
    else:
        squares = [pencil.write(f"round_1.squared_distances.{x}.{j}", gap**2) for j, gap in gaps]
    if pencil.does("wrong-power"):
        squares = list(map(math.sqrt, squares))
    if pencil.does("inverted-ratio"):
        pulls = squares
    elif pencil.likes("the other distance on top") or not all(squares):
        pulls = squares[::-1]
    else:
        pulls = [pencil.inner(1 / each) for each in squares]
    first = pencil.write(f"memberships.{x}.1", pulls[0] / sum(pulls))
    second = 1 - first if pencil.likes("1 minus the others") else pulls[1] / sum(pulls)
    return [first, pencil.write(f"memberships.{x}.2", second)]


def centroids(given: Given, pencil: Pencil, shares: dict[str, list[float]], name: str) -> list[Point]:
    found = []
    for j, column in enumerate(zip(*shares.values(), strict=True), 1):
        weights = column if pencil.does("not-raised") else [pencil.inner(u**2) for u in column]
        divisor = sum(column if pencil.does("wrong-divisor") else weights)
        sums = [
            sum(pencil.inner(w * x) for w, x in zip(weights, axis, strict=True))
            for axis in zip(*given.points.values(), strict=True)
        ]
        found.append(pencil.write(f"{name}.{j}", tuple(each / divisor for each in sums)))
    return found
