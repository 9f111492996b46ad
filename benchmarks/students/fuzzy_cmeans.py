import math

from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil

MISTAKES = ("inverted-ratio", "wrong-power", "not-raised", "wrong-divisor")
HAS_ROUNDS = True


def work(given: Given, pencil: Pencil) -> None:
    """With two clusters and m = 2."""
    if "init" in given:
        moved = [given.point(each) for each in given["init"]]
    else:
        moved = centroids(given, pencil, given["memberships"], "initial_centroids")
    rounds = given.get("rounds", 1)
    for number in range(1, rounds + 1):
        now = f"round_{number}."
        named = "" if number == rounds else now
        shares = {x: memberships(pencil, now, named, x, point, moved) for x, point in given.points.items()}
        moved = centroids(given, pencil, shares, f"{named}centroids")
    errors = (
        pencil.inner(u**2) * pencil.inner(math.dist(point, centroid) ** 2)
        for x, point in given.points.items()
        for u, centroid in zip(shares[x], moved, strict=True)
    )
    pencil.write(f"{now}objective", sum(map(pencil.inner, errors)))


def memberships(
    pencil: Pencil, now: str, named: str, x: str, point: Point, centres: list[Point]
) -> list[float]:
    gaps = list(enumerate((math.dist(point, centre) for centre in centres), 1))
    if pencil.likes("distances before their squares"):
        squares = [pencil.write(f"{now}distances.{x}.{j}", gap) ** 2 for j, gap in gaps]
    else:
        squares = [pencil.write(f"{now}squared_distances.{x}.{j}", gap**2) for j, gap in gaps]
    if pencil.does("wrong-power"):
        squares = list(map(math.sqrt, squares))
    if pencil.does("inverted-ratio"):
        pulls = squares
    elif pencil.likes("the other distance on top") or not all(squares):
        pulls = squares[::-1]
    else:
        pulls = [pencil.inner(1 / each) for each in squares]
    first = pencil.write(f"{named}memberships.{x}.1", pulls[0] / sum(pulls))
    second = 1 - first if pencil.likes("1 minus the others") else pulls[1] / sum(pulls)
    return [first, pencil.write(f"{named}memberships.{x}.2", second)]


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
