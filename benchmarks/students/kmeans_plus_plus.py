import math
from itertools import accumulate

from benchmarks.students.formulas import square
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    picks, points, draws = list(given["chosen"]), given.points, iter(given["draws"])
    squares = dict.fromkeys(points, math.inf)
    while len(picks) < given["k"]:
        now = f"pick_{len(picks) + 1}"
        for label, point in points.items():
            if pencil.likes("updating the last pick's squares"):
                nearest = min(squares[label], square(pencil, point, points[picks[-1]]))
            else:
                nearest = min(square(pencil, point, points[pick]) for pick in picks)
            squares[label] = pencil.write(f"{now}.squared_distances.{label}", nearest)
        total = sum(squares.values())
        shares = [pencil.write(f"{now}.probabilities.{x}", each / total) for x, each in squares.items()]
        # Rounded shares may add up to less than the draw, which then falls on the last point that has one.
        draw = min(next(draws), sum(shares) - 1e-6)
        pick = next(x for x, reach in zip(points, accumulate(shares), strict=True) if reach > draw + 1e-9)
        picks.append(pencil.state(f"{now}.point", pick))
    pencil.state("picks", picks)
