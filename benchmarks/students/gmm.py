import math

import numpy as np

from benchmarks.students.formulas import mahalanobis_square, square
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MISTAKES = (
    *("not-normalised", "forgot-weights", "variance-for-std", "dropped-constant"),
    *("old-mean-in-variance", "divided-by-n", "hard-assignment"),
)
HAS_ROUNDS = True


def work(given: Given, pencil: Pencil) -> None:
    rounds = given.get("rounds", int("responsibilities" in given))
    if not rounds:
        e_step(given, pencil, "")
    for number in range(1, rounds + 1):
        now = f"round_{number}."
        shares = given.get("responsibilities") or e_step(given, pencil, now)
        new = m_step(given, pencil, shares, now, "" if number == rounds else now)
        given = Given({key: given[key] for key in given if key not in ("stds", "responsibilities")} | new)


def density(given: Given, pencil: Pencil, label: str, j: int) -> float:
    x, mean = given.point(label), given.point(given["means"][j])
    if "covariances" in given:
        spread = given["covariances"][j]
        determinant, exponent = np.linalg.det(spread), mahalanobis_square(pencil, x, mean, spread) / 2
    else:
        variance = given["stds"][j] ** 2 if "stds" in given else given["variances"][j]
        determinant = variance**2 if pencil.does("variance-for-std") else variance
        exponent = square(pencil, x, mean) / (2 * determinant)
    root = pencil.inner(
        math.sqrt((2 * math.pi) ** len(x) * (1 if pencil.does("dropped-constant") else determinant))
    )
    return pencil.inner(1 / root) * pencil.inner(math.exp(-pencil.inner(exponent)))


def e_step(given: Given, pencil: Pencil, now: str) -> dict[str, list[float]]:
    shares = {}
    for x in given.get("densities") or given.labels:
        if "densities" in given:
            heights = given["densities"][x]
        else:
            heights = [
                pencil.write(f"{now}densities.{x}.{j + 1}", density(given, pencil, x, j))
                for j in range(len(given["weights"]))
            ]
        shares[x], _ = shares_of(given, pencil, heights, f"{now}responsibilities.{x}")
    return shares


def shares_of(given: Given, pencil: Pencil, heights: list[float], name: str) -> tuple[list[float], float]:
    """One point's responsibilities, and its total density."""
    weights = [1] * len(heights) if pencil.does("forgot-weights") else given["weights"]
    weighted = [pencil.jot(weight * height) for weight, height in zip(weights, heights, strict=True)]
    total = 1 if pencil.does("not-normalised") else sum(weighted)
    shares: list[float] = []
    for j, each in enumerate(weighted, 1):
        is_the_rest = j == len(weighted) and pencil.likes("1 minus the others") and not pencil.mistake
        shares.append(pencil.write(f"{name}.{j}", 1 - sum(shares) if is_the_rest else each / total))
    return shares, sum(weighted)


def m_step(
    given: Given, pencil: Pencil, shares: dict[str, list[float]], now: str = "round_1.", named: str = ""
) -> dict[str, list[float]]:
    """On a line. The new parameters' names start with `named`."""
    new: dict[str, list[float]] = {"weights": [], "means": [], "variances": []}
    if pencil.does("hard-assignment"):
        shares = {x: [float(each == max(row)) for each in row] for x, row in shares.items()}
    for j, column in enumerate(zip(*shares.values(), strict=True), 1):
        pairs = [(share, x) for share, (x,) in zip(column, given.points.values(), strict=True)]
        count = pencil.write(f"{now}counts.{j}", sum(column))
        new["weights"].append(pencil.write(f"{named}weights.{j}", count / len(pairs)))
        divisor = len(pairs) if pencil.does("divided-by-n") else count
        mean = pencil.write(f"{named}means.{j}", sum(pencil.inner(share * x) for share, x in pairs) / divisor)
        new["means"].append(mean)
        if pencil.does("old-mean-in-variance") and "means" in given:
            mean = given["means"][j - 1]
        spread = sum(pencil.inner(share * pencil.inner((x - mean) ** 2)) for share, x in pairs)
        new["variances"].append(pencil.write(f"{named}variances.{j}", spread / divisor))
    return new
