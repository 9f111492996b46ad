"""How fairly clustutor marks simulated students. The exit status is 1 if a figure misses its target."""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from benchmarks.fairness import trials
from benchmarks.fairness.trials import Result
from benchmarks.students import METHODS, student_of


class Figure(NamedTuple):
    title: str
    least: float = 0
    most: float = 1

    @property
    def heading(self) -> str:
        target = f" ≥ {self.least:.1%}" if self.least else f" ≤ {self.most:.1%}" if self.most < 1 else ""
        return self.title + target.replace(".0%", "%")

    def is_met(self, value: float) -> bool:
        return self.least <= value <= self.most

    def is_failure(self, result: Result) -> bool:
        return result.value > self.most if self.most < 1 else not result.value


FIGURES = {
    "blind": Figure("Blind", most=0.2),
    "honest": Figure("Honest", least=0.999),
    "slip": Figure("Slip once", least=0.99),
    "planted": Figure("Errors passed", most=0.01),
    "mistaken": Figure("Mistakes named"),
}


def measure(method: str, options: argparse.Namespace) -> Iterator[tuple[Figure, list[Result]]]:
    exercises = []
    if student_of(method) and options.only != ["blind"]:
        count = -(-options.count // trials.SHEETS_PER_PROBLEM)
        exercises = trials.with_some_untidy(trials.problems(method, options.seed, count), options.seed)
    for name in options.only:
        if name == "blind":
            results = trials.blind(method, options.seed, options.practice, options.seconds, options.fresh)
        else:
            count = options.count if name == "honest" else -(-options.count // 2)
            results = trials.sheets(getattr(trials, name), exercises, options.seed, count)
        yield FIGURES[name], list(results)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.fairness", description=__doc__)
    add = parser.add_argument
    add("methods", nargs="*", metavar="METHOD", help="all, if none is named")
    add("--only", nargs="+", choices=FIGURES, default=list(FIGURES), help="the figures to measure")
    add("--count", type=int, default=200, help="honest sheets for each method; other kinds get half as many")
    add("--practice", type=int, default=4, help="problems of each level on which the blind student searches")
    add("--seconds", type=float, default=3, help="CPU time for each method's search; a + marks one cut short")
    add("--fresh", type=int, default=12, help="problems on which the blind student is scored")
    add("--seed", type=int, default=1)
    add("--show", type=int, default=0, metavar="N", help="print up to N failing sheets of each figure")
    options = parser.parse_args()
    if unknown := set(options.methods) - set(METHODS):
        parser.error(f"no such method: {', '.join(sorted(unknown))}")
    return options


def main() -> int:
    options, misses = read_options(), 0
    print(f"| Method | {' | '.join(FIGURES[name].heading for name in options.only)} | CPU s |")
    print("|---|" + "--:|" * (len(options.only) + 1))
    for method in options.methods or METHODS:
        start, columns = time.process_time(), []
        for figure, results in measure(method, options):
            if not results:
                is_missing = not student_of(method)
                columns.append("**no student**" if is_missing else "–")
                misses += is_missing
                continue
            value = fmean(result.value for result in results)
            shown = f"{value:.1%}" if figure.is_met(value) else f"**{value:.1%}**"
            columns.append(f"{shown}{'+' * any(result.is_cut_short for result in results)} of {len(results)}")
            misses += not figure.is_met(value)
            failures = sorted(filter(figure.is_failure, results), key=lambda result: -result.value)
            for result in failures[: options.show]:
                print(f"# {figure.title}\n{result.report()}", file=sys.stderr)
        print(f"| {method} | {' | '.join(columns)} | {time.process_time() - start:.1f} |", flush=True)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
