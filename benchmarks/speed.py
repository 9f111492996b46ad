"""Whole-process times of every command, method and format, as ratios taken in one run.

python -m benchmarks.speed [--runs 7] [--seed N] [GROUP ...]

Inputs are made afresh. Each command is run straight after its base, so that both meet the same load, and
the median of those ratios counts. It needs the `benchmark` extra, and a POSIX system for the
memory and the tutor's terminal.
"""

from __future__ import annotations

import argparse
import compileall
import os
import platform
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import clustutor
from benchmarks import inputs
from benchmarks.course import write_course
from clustutor.methods import CALCULATING, PACKAGES

CLUSTUTOR = str(Path(sys.executable).with_name("clustutor"))
GROUPS = ("peers", "commands", "methods", "marking", "formats", "course")
Q1 = "solve q1"
IMPORTS = "import typer, rich, yaml, sympy"
FLOOR = "import gc, os; gc.disable(); import sympy; os._exit(0)"
SCIKIT_LEARN = """from sklearn.cluster import KMeans
model = KMeans(2, init=[[0, 1], [8, 3]], n_init=1, max_iter=1).fit([[0, 1], [2, 1], [6, 3], [8, 3]])
print(model.labels_, model.cluster_centers_)"""
# With its printed steps and its dendrogram, as its defaults have it.
HCLUST_TEACH = "import hclust_teach, numpy; hclust_teach.hclust_{}(numpy.array({}))"


class Case(NamedTuple):
    """A command is clustutor's arguments, or Python source after `-c `. It is timed against `base`."""

    group: str
    title: str
    command: str
    base: str = Q1
    most: float | None = None


def cases(rng: random.Random, folder: Path) -> Iterator[Case]:
    def file(name: str, text: str) -> str:
        (folder / name).write_text(text, "utf-8")
        return name

    clouds = {size: inputs.blobs(rng, size) for size in (10, 100, 200)}
    solves = {
        (method, size): f"solve {file(f'{PACKAGES[method]}-{size}.yaml', inputs.problem(method, points))}"
        for method in CALCULATING
        for size, points in clouds.items()
    }
    average = solves["agglomerative", 100]
    yield Case("peers", "q1 : importing typer, rich, yaml and sympy", Q1, f"-c {IMPORTS}", 1 / 1.25)
    yield Case("peers", "q1 : importing SymPy alone, at its fastest", Q1, f"-c {FLOOR}")
    yield Case("peers", "q1 : a scikit-learn script", Q1, f"-c {SCIKIT_LEARN}", 1 / 3)
    yield Case(
        "peers",
        "q2 : hclust-teach",
        "solve q2",
        "-c " + HCLUST_TEACH.format("complete", [[0], [3], [8], [10]]),
        1 / 2,
    )
    yield Case(
        "peers",
        "average link, 100 points : hclust-teach",
        average,
        "-c " + HCLUST_TEACH.format("average", clouds[100]),
        1 / 3,
    )

    inputs.write_class(rng, folder, 500)
    tied = file("tied.yaml", inputs.equidistant(12))
    line = file(
        "line.yaml",
        f"method: agglomerative\nlinkage: complete\nk: 3\npoints: {' '.join(map(str, range(12)))}",
    )
    for title, command, most in (
        ("--help", "--help", None),
        ("list", "list", None),
        ("explain", "explain gmm", None),
        ("question", "question q2", None),
        ("sheet", "sheet q2", None),
        ("solve, in Chinese", "solve q1 --lang zh", None),
        ("check, one wrong answer", "check q1 -a 'centroids=(1,1) (14,6)'", None),
        ("check, valid, 12 equidistant points", f"check {tied} -a 'clusters=3 1 2 2 1 3 3 2 1 1 3 2'", 3),
        (
            "check, unreachable, 12 equidistant points",
            f"check {tied} -a 'clusters=1 1 2 2 1 2 2 2 1 1 1 2'",
            3,
        ),
        (
            "check, unreachable, 12 evenly spaced points",
            f"check {line} -a 'clusters=1 2 3 1 2 3 1 2 3 1 2 3'",
            3,
        ),
        ("check, 500 sheets, a third wrong", "check class.yaml class.csv --format csv", 25),
        ("generate, one", f"generate kmeans --seed {rng.randrange(10**6)}", 2),
        (
            "generate, 100",
            f"generate kmeans --seed {rng.randrange(10**6)} --count 100 -o hundred --force",
            15,
        ),
        ("generate, a paper", f"generate --course comp5318 --seed {rng.randrange(10**6)}", None),
        ("practice, to the first question", f"practice --seed {rng.randrange(10**6)}", None),
        ("progress", "progress", None),
    ):
        yield Case("commands", title, command, most=most)

    for (method, size), command in solves.items():
        limits = {10: 2 if method == "spectral" else 1.5, 100: 2 if method == "agglomerative" else 10}
        yield Case("methods", f"{method}, {size} points", command, most=limits.get(size))
    rounds = inputs.problem("gmm", clouds[100]).replace("rounds: 2", "rounds: 100")
    yield Case("methods", "gmm, 100 points, 100 rounds", f"solve {file('em.yaml', rounds)}")
    roots = " ".join(f"({x:.0f} + sqrt({rng.choice((2, 3, 5))}), {y})" for x, y in clouds[100])
    for method, settings in (("kmeans", "k: 3"), ("agglomerative", "linkage: average")):
        name = file(f"roots-{method}.yaml", f"method: {method}\n{settings}\npoints: {roots}")
        yield Case("methods", f"{method}, 100 points with roots", f"solve {name}")

    for title, base in (
        ("q1", Q1),
        ("moons", "solve moons"),
        ("K-means on 100 points", solves["kmeans", 100]),
    ):
        for suffix in ("json", "md", "html", "tex", "pdf"):
            yield Case(
                "formats", f"{title} as {suffix} : in the terminal", f"{base} -o out.{suffix}", base, 2
            )


def marking_cases(rng: random.Random, folder: Path) -> Iterator[Case]:
    points = inputs.blobs(rng, 200)
    for method in CALCULATING:
        name, text = PACKAGES[method], inputs.problem(method, points)
        (folder / f"{name}.yaml").write_text(text, "utf-8")
        (folder / f"{name}-sheet.yaml").write_text(inputs.one_wrong_answer(text), "utf-8")
        title = f"{method}, 200 points, one wrong answer : its solve"
        yield Case("marking", title, f"check {name}.yaml {name}-sheet.yaml", f"solve {name}.yaml", 5)


def course_cases(rng: random.Random, folder: Path) -> Iterator[Case]:
    write_course(rng, folder, 250)
    marking = "check variants sheets.zip --roster roster.csv -o marks.csv"
    yield Case("course", "check, 250 variants of five questions", marking, most=50)
    yield Case("course", "and their PDF reports", f"{marking} --feedback reports.zip --format pdf", most=100)


def run_once(command: str, folder: Path) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    words = (
        [sys.executable, "-c", command[3:]]
        if command.startswith("-c ")
        else [CLUSTUTOR, *shlex.split(command)]
    )
    start = time.perf_counter()
    with open(folder / "errors.txt", "w+") as errors:
        process = subprocess.Popen(
            words, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        errors.seek(0)
        message = errors.read()
    if os.waitstatus_to_exitcode(status) > command.startswith("check") or "Traceback" in message:
        sys.exit(f"{command} failed:\n{message}")
    return seconds, usage.ru_maxrss / 1024


def tutor_replies() -> list[float]:
    """Seconds from each answer to the next prompt, on a real terminal, wrong answers and hints too."""
    import pexpect

    lessons = {
        "q1": ["0 68", "2 6.32", "hint", "4 40", "40 4", "68 0", "AB | CD", "(1,1) (14,6)"],
        "eight-points": [
            "0 13 65",
            "25 18 10",
            "1 3 2 2 2 2 3 3",
            "1 3 2 2 2 2 3 2",
            "(2,10) (6,6) (1.5,3.5)",
        ],
        "q4": ["0.12 0.14", "0.26", "0.538"],
    }
    times = []
    for name, lines in lessons.items():
        tutor = pexpect.spawn(CLUSTUTOR, ["tutor", name], encoding="utf-8")
        tutor.delaybeforesend = None
        tutor.expect_exact("> ")
        for line in lines:
            start = time.perf_counter()
            tutor.sendline(line)
            tutor.expect_exact("> ")
            times.append(time.perf_counter() - start)
        tutor.close()
    return times


class Figure(NamedTuple):
    title: str
    seconds: float
    ratio: float
    most: float | None
    megabytes: float | None = None

    @property
    def is_missed(self) -> bool:
        return self.most is not None and self.ratio > self.most

    def __str__(self) -> str:
        target = "" if self.most is None else f"≤ {self.most:.2f}{' MISSED' * self.is_missed}"
        memory = "" if self.megabytes is None else round(self.megabytes)
        return f"| {self.title} | {self.seconds:.3f} | {self.ratio:.2f} | {target} | {memory} |"


def measured(case: Case, folder: Path, runs: int) -> Figure:
    pairs = [(run_once(case.base, folder)[0], *run_once(case.command, folder)) for _ in range(runs)]
    ratio = statistics.median(seconds / base for base, seconds, _ in pairs)
    seconds = statistics.median(seconds for _, seconds, _ in pairs)
    return Figure(case.title, seconds, ratio, case.most, max(megabytes for *_, megabytes in pairs))


def tutor_figures(folder: Path, runs: int) -> Iterator[Figure]:
    pairs = [(run_once(Q1, folder)[0], tutor_replies()) for _ in range(runs)]
    for title, pick in (("tutor, median reply", statistics.median), ("tutor, slowest reply", max)):
        ratio = statistics.median(pick(replies) / base for base, replies in pairs)
        yield Figure(title, statistics.median(pick(replies) for _, replies in pairs), ratio, 0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=GROUPS)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    # An installed package has its bytecode; a fresh checkout may not.
    compileall.compile_dir(Path(clustutor.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ |= {
            "CLUSTUTOR_LANG": "en",
            "CLUSTUTOR_DATA_DIR": name,
            "MPLBACKEND": "Agg",
            "COLUMNS": "80",
        }
        chosen = [case for case in cases(random.Random(options.seed), folder) if case.group in options.groups]
        chosen += marking_cases(random.Random(options.seed), folder) if "marking" in options.groups else ()
        chosen += course_cases(random.Random(options.seed), folder) if "course" in options.groups else ()
        figures = [measured(case, folder, options.runs) for case in chosen]
        figures += tutor_figures(folder, options.runs) if "commands" in options.groups else ()
    machine = f"Python {platform.python_version()}, {os.cpu_count()} cores"
    print(f"Seed {options.seed}, median of {options.runs}, {machine}.")
    print(f"A ratio is to `{Q1}`, unless its row names another base.\n")
    print("| Case | Seconds | Ratio | Target | MB |\n|---|--:|--:|---|--:|")
    print("\n".join(map(str, figures)))
    sys.exit(any(figure.is_missed for figure in figures))


if __name__ == "__main__":
    main()
