"""How fairly clustutor marks simulated students. The exit status is 1 if a figure misses its target."""

from __future__ import annotations

import argparse
import sys
import time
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


def measure(name: str, method: str, options: argparse.Namespace) -> list[Result]:
    if name == "blind":
        return list(trials.blind(method, options.seed, options.practice, options.search, options.fresh))
    if not student_of(method):
        return []
    kind = getattr(trials, name)
    return list(trials.sheets(kind, method, options.seed, options.count, options.seconds, options.large))


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.fairness", description=__doc__)
    add = parser.add_argument
    add("methods", nargs="*", metavar="METHOD", help="all, if none is named")
    add("--only", nargs="+", choices=FIGURES, default=list(FIGURES), help="the figures to measure")
    add("--count", type=int, default=300, help="sheets of each kind for each method")
    add("--seconds", type=float, default=1, help="CPU time after which no more of those are marked")
    add("--search", type=float, default=2, help="CPU time for each blind search; + marks one cut short")
    add("--practice", type=int, default=4, help="problems of each level on which it tries its plans")
    add("--fresh", type=int, default=30, help="most problems on which its best plans are scored")
    add("--large", action="store_true", help="up to 60 points and 12 rounds; not for the blind student")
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
        for name in options.only:
            figure, results = FIGURES[name], measure(name, method, options)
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
