"""How fairly clustutor marks simulated students, beside two fixed tolerances.

python -m benchmarks.fairness [--students 2000] [--seed 1] [METHOD ...]
"""

from __future__ import annotations

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from typing import Any

from benchmarks.students.pencil import Cells, Exercise, Pencil
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.score.comments import mistake_ids
from clustutor.grading.score.marks import Marked
from clustutor.grading.verdict import ACCEPTED
from clustutor.problem.build import build_problem
from clustutor.problem.solution import Solution
from clustutor.problem.source import source_of_text

METHODS = ("kmeans", "linkage", "silhouette", "gmm")
STUDENTS_PER_PROBLEM = 5
# Whether a typed number passes for the key's, given the places typed.
TOLERANCES: dict[str, Callable[[float, float, int], bool]] = {
    "1%": lambda typed, key, places: abs(typed - key) <= 0.01 * abs(key) + 1e-12,
    "half unit": lambda typed, key, places: abs(typed - key) <= 0.5 * 10**-places + 1e-12,
}
FIGURES = {
    "honest": "Honest sheets with full marks",
    "error": "Errors over 0.05 accepted",
    "mistake": "Known mistakes named",
    "noise": "Random wrong numbers named",
}


def numbers(value: Any) -> tuple[float, ...]:
    return () if isinstance(value, str) else value if isinstance(value, tuple) else (value,)


def rounded(answers: Cells, places: int) -> Cells:
    pencil = Pencil(digits=-99)
    pencil.places = places
    return {name: tuple(map(pencil.jot, numbers(value))) or value for name, value in answers.items()}


def sheet_text(cells: Cells) -> str:
    def text(value: Any) -> str:
        digits = [f"{x:.10g}" for x in numbers(value)]
        return value if not digits else digits[0] if len(digits) == 1 else f"({', '.join(digits)})"

    return "\n".join(f"{name}: {text(value)}" for name, value in cells.items())


def passes(rule: str, typed: Any, key: Any, places: int) -> bool:
    if isinstance(key, str):
        return bool(typed == key)
    return all(TOLERANCES[rule](a, b, places) for a, b in zip(numbers(typed), numbers(key), strict=True))


class Trial:
    """One problem, and the count of what happened to each kind of sheet."""

    def __init__(self, method: str, seed: str, verbose: bool) -> None:
        self.students, self.rng, self.verbose = (
            import_module(f"benchmarks.students.{method}"),
            random.Random(seed),
            verbose,
        )
        self.exercise: Exercise = self.students.exercise(self.rng)
        self.examiner = Examiner(Solution(build_problem(source_of_text(self.exercise.text, "problem"))))
        self.key, _ = self.students.work(self.exercise, Pencil())
        self.counts: Counter[tuple[str, str]] = Counter()

    def sit(self, mistake: str = "") -> tuple[Cells, Cells, int]:
        pencil = Pencil(self.rng, self.students.DIGITS, mistake)
        answers, working = self.students.work(self.exercise, pencil)
        places = self.rng.choice((2, min(3, pencil.places or 3)))
        return rounded(answers, places), working if pencil.shows else {}, places

    def mark(self, answers: Cells, working: Cells) -> Marked:
        return self.examiner.mark(read_sheet(sheet_text(working | answers), "sheet"))

    def count(
        self, figure: str, rule: str, happened: bool, is_good: bool, answers: Cells, working: Cells
    ) -> None:
        self.counts[figure, rule] += happened
        self.counts[figure, "of"] += rule == "clustutor"
        if self.verbose and rule == "clustutor" and happened != is_good:
            print(
                f"# {figure}\n{self.exercise.text}\n---\n{sheet_text(working | answers)}\n", file=sys.stderr
            )

    def honest(self) -> None:
        answers, working, places = self.sit()
        marked = self.mark(answers, working)
        self.count("honest", "clustutor", marked.score == marked.out_of, True, answers, working)
        for rule in TOLERANCES:
            self.counts["honest", rule] += all(
                passes(rule, answers[name], self.key[name], places) for name in answers
            )

    def spoilt(self, figure: str) -> None:
        """An honest sheet with one number moved: by 0.05 to 1 for an `error`, and anywhere for `noise`."""
        answers, working, places = self.sit()
        name = self.rng.choice([name for name, value in answers.items() if numbers(value)])
        first, *rest = numbers(answers[name])
        right = numbers(self.key[name])[0]
        moved = first
        while min(abs(moved - first), abs(moved - right)) <= 0.05 + 1e-9:
            shift = (
                0.05 * 20 ** self.rng.random()
                if figure == "error"
                else self.rng.uniform(0, max(1, abs(first)))
            )
            moved = round(first + self.rng.choice((-1, 1)) * shift, places)
        answers[name] = (moved, *rest)
        rows = [row for row in self.mark(answers, working).rows if row.request is not None]
        if figure == "noise":
            self.count(figure, "clustutor", any(map(mistake_ids, rows)), False, answers, working)
            return
        self.count(figure, "clustutor", all(row.verdict in ACCEPTED for row in rows), False, answers, working)
        for rule in TOLERANCES:
            self.counts[figure, rule] += passes(rule, answers[name], self.key[name], places)

    def mistaken(self) -> None:
        """A known mistake, made throughout, that changes an answer by over 0.05."""
        for mistake in self.rng.sample(self.students.MISTAKES, len(self.students.MISTAKES)):
            try:
                exact, _ = self.students.work(self.exercise, Pencil(mistake=mistake))
                answers, working, _ = self.sit(mistake)
            except ZeroDivisionError:
                continue
            if any(
                value != self.key[name]
                if isinstance(value, str)
                else any(
                    abs(a - b) > 0.05 for a, b in zip(numbers(value), numbers(self.key[name]), strict=True)
                )
                for name, value in exact.items()
            ):
                named = {id for row in self.mark(answers, working).rows for id in mistake_ids(row)}
                self.count("mistake", "clustutor", mistake in named, True, answers | {"# ": mistake}, working)
                return


def run_trial(method: str, seed: str, verbose: bool) -> Counter[tuple[str, str]]:
    trial = Trial(method, seed, verbose)
    for _ in range(STUDENTS_PER_PROBLEM):
        trial.honest()
        trial.spoilt("error")
        trial.spoilt("noise")
        trial.mistaken()
    return trial.counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", default=METHODS)
    parser.add_argument("--students", type=int, default=2000, help="of each kind, for each method")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="print each sheet that went the wrong way")
    options = parser.parse_args()
    print("| Method | Figure | Sheets | clustutor | 1% relative | Half a unit |\n|---|---|--:|--:|--:|--:|")
    for method in options.methods:
        seeds = [f"{options.seed}-{method}-{i}" for i in range(options.students // STUDENTS_PER_PROBLEM)]
        with ProcessPoolExecutor(1 if options.verbose else None) as pool:
            counts = sum(
                pool.map(run_trial, [method] * len(seeds), seeds, [options.verbose] * len(seeds)), Counter()
            )
        for figure, title in FIGURES.items():
            size = counts[figure, "of"]
            rules = ["clustutor", *TOLERANCES] if figure in ("honest", "error") else ["clustutor"]
            shares = [f"{counts[figure, rule] / size:.2%}" for rule in rules] + ["–"] * (3 - len(rules))
            print(f"| {method} | {title} | {size} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
