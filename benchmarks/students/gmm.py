import math
import random

from benchmarks.students.pencil import Cells, Exercise, Pencil

DIGITS = 3
MISTAKES = (
    *("not-normalised", "forgot-weights", "variance-for-std", "dropped-constant"),
    *("old-mean-in-variance", "divided-by-n", "hard-assignment"),
)


def exercise(rng: random.Random) -> Exercise:
    points = dict(zip("ABCDE", sorted(rng.sample(range(-4, 14), rng.randint(4, 5))), strict=False))
    points = {label: value / 2 for label, value in points.items()}
    low, high = min(points.values()), max(points.values())
    means = [math.floor(low) + 1, math.ceil(high) - rng.choice((0, 0.5))]
    weights, variances = rng.choice(([0.5, 0.5], [0.3, 0.7], [0.6, 0.4])), rng.sample((1, 2, 3, 4), 2)
    rounds = rng.choice((0, 1))
    text = "points: " + ", ".join(f"{label}={value}" for label, value in points.items())
    text += f"\nmethod: gmm\nweights: {weights}\nmeans: {means}\nvariances: {variances}\nrounds: {rounds}"
    return Exercise(text, (points, weights, means, variances, rounds))


def _density(pencil: Pencil, x: float, mean: float, variance: float) -> float:
    variance = variance**2 if pencil.does("variance-for-std") else variance
    height = pencil.inner(
        1 / pencil.inner(math.sqrt(2 * math.pi * (1 if pencil.does("dropped-constant") else variance)))
    )
    return pencil.jot(height * pencil.inner(math.exp(-pencil.inner((x - mean) ** 2 / (2 * variance)))))


def work(given: Exercise, pencil: Pencil) -> tuple[Cells, Cells]:
    points, weights, means, variances, rounds = given.data
    prefix, working, shares = "round_1." * rounds, {}, {}
    for label, x in points.items():
        densities = [_density(pencil, x, *each) for each in zip(means, variances, strict=True)]
        used = [1, 1] if pencil.does("forgot-weights") else weights
        weighted = [pencil.jot(weight * density) for weight, density in zip(used, densities, strict=True)]
        total = 1 if pencil.does("not-normalised") else pencil.jot(sum(weighted))
        shares[label] = [pencil.jot(each / total) for each in weighted]
        working |= {f"{prefix}densities.{label}.{j + 1}": value for j, value in enumerate(densities)}
    responsibilities = {
        f"{prefix}responsibilities.{label}.{j + 1}": row[j] for label, row in shares.items() for j in (0, 1)
    }
    if not rounds:
        return responsibilities, working
    if pencil.does("hard-assignment"):
        shares = {label: [float(each == max(row)) for each in row] for label, row in shares.items()}
    answers = {}
    for j in (0, 1):
        count = pencil.jot(sum(row[j] for row in shares.values()))
        divisor = len(points) if pencil.does("divided-by-n") else count
        mean = pencil.jot(sum(pencil.inner(shares[label][j] * x) for label, x in points.items()) / divisor)
        centre = means[j] if pencil.does("old-mean-in-variance") else mean
        spread = sum(
            pencil.inner(shares[label][j] * pencil.inner((x - centre) ** 2)) for label, x in points.items()
        )
        answers |= {
            f"weights.{j + 1}": count / len(points),
            f"means.{j + 1}": mean,
            f"variances.{j + 1}": spread / divisor,
        }
    return answers, working | responsibilities
