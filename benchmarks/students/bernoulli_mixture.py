import math

from benchmarks.students.given import Given
from benchmarks.students.gmm import shares_of
from benchmarks.students.pencil import Pencil

MISTAKES = ("not-normalised", "forgot-weights", "ignored-failures", "swapped-outcomes", "divided-by-n")


def work(given: Given, pencil: Pencil) -> None:
    now, trials = "round_1." if given.get("rounds") else "", given.get("trials", 1)
    shares, totals = {}, []
    for x, point in given.points.items():
        heights = [
            pencil.write(f"{now}densities.{x}.{j}", chance(pencil, point, given.point(coins), trials))
            for j, coins in enumerate(given["probabilities"], 1)
        ]
        shares[x], total = shares_of(given, pencil, heights, f"{now}responsibilities.{x}")
        totals.append(total)
    if not now:
        pencil.write("log_likelihood", sum(pencil.inner(math.log(total)) for total in totals))
        return
    for j, column in enumerate(zip(*shares.values(), strict=True), 1):
        count = pencil.write(f"round_1.counts.{j}", sum(column))
        pencil.write(f"weights.{j}", count / len(column))
        tosses = trials * (len(column) if pencil.does("divided-by-n") else count)
        heads = [
            sum(pencil.inner(share * x) for share, x in zip(column, axis, strict=True))
            for axis in zip(*given.points.values(), strict=True)
        ]
        pencil.write(f"probabilities.{j}", tuple(each / tosses for each in heads))


def chance(pencil: Pencil, point: tuple[float, ...], coins: tuple[float, ...], trials: int) -> float:
    product = 1.0
    for heads, p in zip(point, coins, strict=True):
        success, failure = (1 - p, p) if pencil.does("swapped-outcomes") else (p, 1 - p)
        tails = 0 if pencil.does("ignored-failures") else trials - heads
        product *= math.comb(trials, int(heads)) * pencil.inner(success**heads) * pencil.inner(failure**tails)
    return product
