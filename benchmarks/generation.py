"""How good generated problems are, and how long they take.

python -m benchmarks.generation [--seeds 200] [--trap-seeds 100] [METHOD ...]
"""

from __future__ import annotations

import argparse
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from clustutor.authoring.sampling.sampler import LEVELS
from clustutor.document.voice import Voice
from clustutor.generator import generate_text
from clustutor.generator.mistakes import Mistakes
from clustutor.generator.quality import is_clean
from clustutor.generator.samplers import load_sampler
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.methods import CALCULATING
from clustutor.papers.answers import cells_value
from clustutor.papers.ties import with_notes
from clustutor.problem.build import build_problem
from clustutor.problem.solution import Solution
from clustutor.problem.source import source_of_text

# A mistake that shows in fewer of the problems that invite it is listed.
USUALLY = 0.95
RUNS = 5


class Sample(NamedTuple):
    """Counts of problems, and the mean time to make one."""

    distinct: int
    untied: int
    full_marks: int
    clean: int
    invited: Counter[str]
    shown: Counter[str]
    milliseconds: float

    def seldom_shown(self) -> list[str]:
        return [
            f"{mistake.partition('.')[2]} {self.shown[mistake]}/{count}"
            for mistake, count in self.invited.items()
            if self.shown[mistake] < USUALLY * count
        ]


def solved(text: str) -> Solution:
    return Solution(build_problem(source_of_text(text, "generated.yaml")))


def earns_full_marks(solution: Solution) -> bool:
    """The answers as `solve --brief` prints them, typed into a sheet."""
    voice, lines = Voice("en"), []
    for part in solution.parts:
        with voice.showing(part.part.decimals):
            for answer in part.asked:
                name = ".".join(filter(None, (part.name, answer.path)))
                lines.append(f"{name}: {voice.plain(cells_value(answer.cells))}")
    marked = Examiner(solution).mark(read_sheet("\n".join(lines), "sheet.yaml"))
    return marked.score == marked.out_of > 0


def content(text: str) -> str:
    """A problem without its comments and its seed."""
    return re.sub(r"(?m)^ *(#|seed:).*\n", "", text)


def sample(method: str, level: int, seeds: int) -> Sample:
    start = time.process_time()
    texts = [generate_text([method], level, seed) for seed in range(seeds)]
    milliseconds = 1000 * (time.process_time() - start) / seeds
    untied = full_marks = clean = 0
    invited, shown = Counter[str](), Counter[str]()
    for solution in map(solved, texts):
        (part,) = with_notes(solution).parts
        untied += all(note.id not in ("tie", "empty") for note in part.trace.notes)
        full_marks += earns_full_marks(solution)
        clean += is_clean(part)
        mistakes = Mistakes(solution, part)
        invited.update(filter(mistakes.named, part.part.method.mistakes))
        shown.update(filter(mistakes.shows, part.part.method.mistakes))
    return Sample(len(set(map(content, texts))), untied, full_marks, clean, invited, shown, milliseconds)


def planted(method: str, trap: str, level: int, seeds: int) -> int:
    """The files that, read afresh, have the trap and can earn full marks."""
    solutions = (solved(generate_text([method], level, seed, trap=trap)) for seed in range(seeds))
    has_trap = load_sampler(method).traps[trap]
    return sum(has_trap(list(each.runs.values())) and earns_full_marks(each) for each in solutions)


def seconds(*arguments: str, runs: int = RUNS) -> float:
    """The processor time of a whole command."""
    times = []
    for _ in range(runs):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([sys.executable, "-m", "clustutor", *arguments], check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return median(times)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))


def report_speed(slowest: Sequence[tuple[str, int]]) -> None:
    base = seconds("solve", "q1")
    heading("Command", "One, in times `solve q1`", "100")
    orders = [("kmeans",), *((method, "--level", str(level)) for method, level in slowest), ("--like", "q1")]
    for order in [*orders, ("--course", "comp5318")]:
        with tempfile.TemporaryDirectory() as folder:
            many = seconds("generate", *order, "--seed", "1", "--count", "100", "-o", folder, runs=1)
        one = seconds("generate", *order, "--seed", "1")
        row(f"`generate {' '.join(order)}`", f"{one / base:.1f}", f"{many / base:.1f}")
    print(f"\n`solve q1` took {base:.2f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", metavar="METHOD", default=CALCULATING)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--trap-seeds", type=int, default=100)
    options = parser.parse_args()

    heading(
        "Method", "Level", "Distinct", "No tie", "Full marks", "Clean", "ms", "Mistakes shown in under 95%"
    )
    times = {}
    for method in options.methods:
        for level in LEVELS:
            found = sample(method, level, options.seeds)
            times[method, level] = found.milliseconds
            row(method, level, *found[:4], f"{found.milliseconds:.0f}", ", ".join(found.seldom_shown()))
    heading("Trap", "Method", *(f"Level {level}" for level in LEVELS))
    for method in options.methods:
        for trap in load_sampler(method).traps:
            row(trap, method, *(planted(method, trap, level, options.trap_seeds) for level in LEVELS))
    report_speed(sorted(times, key=times.__getitem__, reverse=True)[:2])


if __name__ == "__main__":
    main()
