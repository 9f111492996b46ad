import math

from benchmarks.students.given import Given
from benchmarks.students.gmm import shares_of
from benchmarks.students.pencil import Pencil

MISTAKES = ("not-normalised", "forgot-weights", "ignored-failures", "swapped-outcomes", "divided-by-n")
HAS_ROUNDS = True


def work(given: Given, pencil: Pencil) -> None:
    rounds = given.get("rounds", 0)
    if not rounds:
        _, totals = e_step(given, pencil, "")
        pencil.write("log_likelihood", sum(pencil.inner(math.log(total)) for total in totals))
    for number in range(1, rounds + 1):
        now = f"round_{number}."
        shares, _ = e_step(given, pencil, now)
        given = Given(given | m_step(given, pencil, shares, now, "" if number == rounds else now))


def e_step(given: Given, pencil: Pencil, now: str) -> tuple[list[list[float]], list[float]]:
    """Each point's responsibilities, and its total density."""
    shares, totals = [], []
    for x, point in given.points.items():
        heights = [
            pencil.write(
                f"{now}densities.{x}.{j}", chance(pencil, point, given.point(coins), given.get("trials", 1))
            )
            for j, coins in enumerate(given["probabilities"], 1)
        ]
        row, total = shares_of(given, pencil, heights, f"{now}responsibilities.{x}")
        shares.append(row)
        totals.append(total)
    return shares, totals


def m_step(given: Given, pencil: Pencil, shares: list[list[float]], now: str, named: str) -> dict[str, list]:
    """The new parameters' names start with `named`."""
    new: dict[str, list] = {"weights": [], "probabilities": []}
    for j, column in enumerate(zip(*shares, strict=True), 1):
        count = pencil.write(f"{now}counts.{j}", sum(column))
        new["weights"].append(pencil.write(f"{named}weights.{j}", count / len(column)))
        tosses = given.get("trials", 1) * (len(column) if pencil.does("divided-by-n") else count)
        heads = [
            sum(pencil.inner(share * x) for share, x in zip(column, axis, strict=True))
            for axis in zip(*given.points.values(), strict=True)
        ]
        chances = tuple(each / tosses for each in heads)
        new["probabilities"].append(pencil.write(f"{named}probabilities.{j}", chances))
    return new


def chance(pencil: Pencil, point: tuple[float, ...], coins: tuple[float, ...], trials: int) -> float:
    product = 1.0
    for heads, p in zip(point, coins, strict=True):
        success, failure = (1 - p, p) if pencil.does("swapped-outcomes") else (p, 1 - p)
        tails = 0 if pencil.does("ignored-failures") else trials - heads
        product *= math.comb(trials, int(heads)) * pencil.inner(success**heads) * pencil.inner(failure**tails)
    return product
