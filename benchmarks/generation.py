"""How good generated problems are, and how long they take.

python -m benchmarks.generation [--seeds 200] [--trap-seeds 100] [--only FIGURE ...] [METHOD ...]
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.fairness.blind import NUMBERED_PICKS
from clustutor.authoring.sampling.sampler import LEVELS
from clustutor.document.voice import Voice
from clustutor.generator import Model, Order, generate, load_course
from clustutor.generator.mistakes import Mistakes
from clustutor.generator.quality import is_clean
from clustutor.generator.samplers import load_sampler
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.score.marks import Marked
from clustutor.methods import CALCULATING
from clustutor.notation.files import read_text
from clustutor.papers.answers import cells_value
from clustutor.papers.ties import with_notes
from clustutor.problem.asking import Asked
from clustutor.problem.build import build_problem
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.solution import Solution
from clustutor.problem.source import source_of_text
from clustutor.steps import Form

# A mistake that shows in fewer of the problems that invite it is listed.
USUALLY = 0.95
RUNS = 5
FIGURES = ("problems", "traps", "copying", "speed")
PICKS = (Form.YES_NO, Form.LETTERS, Form.LABEL)
# Larger problems are pictures, and nobody works them by hand.
MOST_CELLS = 500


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


def right_sheet(solution: Solution) -> str:
    """The answers as `solve --brief` prints them, typed into a sheet."""
    voice, lines = Voice("en"), []
    for part in solution.parts:
        with voice.showing(part.part.decimals):
            for answer in part.asked:
                name = ".".join(filter(None, (part.name, answer.path)))
                lines.append(f"{name}: {voice.plain(cells_value(answer.cells))}")
    return "\n".join(lines)


def marked(solution: Solution, sheet: str) -> Marked:
    return Examiner(solution).mark(read_sheet(sheet, "sheet.yaml"))


def earns_full_marks(solution: Solution) -> bool:
    result = marked(solution, right_sheet(solution))
    return result.score == result.out_of > 0


def content(text: str) -> str:
    """A problem without its comments and its seed."""
    return re.sub(r"(?m)^ *(#|seed:).*\n", "", text)


def sample(method: str, level: int, seeds: int) -> Sample:
    start = time.process_time()
    texts = [generate(Order([method], level, seed)).text for seed in range(seeds)]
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
    solutions = (solved(generate(Order([method], level, seed, trap)).text) for seed in range(seeds))
    has_trap = load_sampler(method).traps[trap]
    return sum(has_trap(list(each.runs.values())) and earns_full_marks(each) for each in solutions)


def is_pick(answer: Asked) -> bool:
    """A choice among a few options, which the blind student's figure leaves out too."""
    return answer.cells[0].entry.form in PICKS or answer.path.rpartition(".")[2] in NUMBERED_PICKS


def copied_shares(order: Order, students: int) -> Iterator[tuple[float | None, float | None]]:
    """What the next student's right sheet earns: its share of the calculations, and of the picks."""
    variants = [solved(generate(order._replace(variant=f"s{n:03}")).text) for n in range(students)]
    for own, neighbour in pairwise([*variants, variants[0]]):
        picks = {(part.name, answer.path) for part in own.parts for answer in part.asked if is_pick(answer)}
        earned, worth = [0.0, 0.0], [0.0, 0.0]
        for each in marked(own, right_sheet(neighbour)).rows:
            kind = (each.name.part, each.name.path) in picks
            earned[kind] += float(each.earned)
            worth[kind] += float(each.worth)
        yield (earned[0] / worth[0] if worth[0] else None, earned[1] / worth[1] if worth[1] else None)


def copying_row(name: str, orders: Iterable[Order], students: int) -> None:
    columns = zip(*(shares for order in orders for shares in copied_shares(order, students)), strict=True)
    calculations, picks = ([share for share in column if share is not None] for column in columns)
    cells = [fmean(calculations), max(calculations)] if calculations else [None, None]
    row(name, *("–" if each is None else f"{each:.0%}" for each in (*cells, fmean(picks) if picks else None)))


def report_copying(methods: Sequence[str], students: int) -> None:
    heading("`generate … --for`", "A neighbour's sheet earns", "At most", "Of the picks")
    course = load_course("comp5318")
    copying_row("`--course comp5318`", (Order(course=course, seed=seed) for seed in range(10)), students)
    for method in methods:
        copying_row(method, (Order([method], level, seed) for level in LEVELS for seed in (1, 2)), students)
    copying_row("`--choices 4`", (Order([method], seed=1, choices=4) for method in methods), students)
    for name, path in bundled_problems().items():
        model = Model(name)
        if not re.search(r"(?m)^method: (choice|recall)", read_text(path)) and model.cells <= MOST_CELLS:
            is_wanted = any(part.part.method.name in methods for part in model.solution.parts)
            if is_wanted:
                copying_row(f"`--like {name}`", [Order(like=model, seed=1)], 2 * students)


def seconds(*arguments: str, runs: int = RUNS) -> float:
    """How long a whole command takes."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "clustutor", *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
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


def report_problems(methods: Sequence[str], seeds: int) -> list[tuple[str, int]]:
    """Returns each method with each level, the slowest first."""
    heading(
        "Method", "Level", "Distinct", "No tie", "Full marks", "Clean", "ms", "Mistakes shown in under 95%"
    )
    times = {}
    for method in methods:
        for level in LEVELS:
            found = sample(method, level, seeds)
            times[method, level] = found.milliseconds
            row(method, level, *found[:4], f"{found.milliseconds:.0f}", ", ".join(found.seldom_shown()))
    return sorted(times, key=times.__getitem__, reverse=True)


def report_traps(methods: Sequence[str], seeds: int) -> None:
    heading("Trap", "Method", *(f"Level {level}" for level in LEVELS))
    for method in methods:
        for trap in load_sampler(method).traps:
            row(trap, method, *(planted(method, trap, level, seeds) for level in LEVELS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", metavar="METHOD", default=CALCULATING)
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=FIGURES)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--trap-seeds", type=int, default=100)
    parser.add_argument("--students", type=int, default=8, help="in each class that copies")
    options = parser.parse_args()

    slowest = report_problems(options.methods, options.seeds)[:2] if "problems" in options.only else []
    if "traps" in options.only:
        report_traps(options.methods, options.trap_seeds)
    if "copying" in options.only:
        report_copying(options.methods, options.students)
    if "speed" in options.only:
        report_speed(slowest)


if __name__ == "__main__":
    main()
