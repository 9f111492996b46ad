"""The kinds of simulated sheet. A kind gives None where the problem allows no such sheet."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from benchmarks.fairness.blind import BlindStudent
from benchmarks.fairness.exercise import LEVELS, Cells, Exercise, enlarged, generated, sheet_text, untidied
from benchmarks.students import student_of
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil
from benchmarks.students.slips import can_slip, is_far, slipped

ACCEPTED = ("correct", "rounded", "follow-through")
SHEETS_PER_PROBLEM = 3


class Result(NamedTuple):
    """`value` is what is averaged: whether the thing counted happened, or the share of the marks."""

    value: float
    exercise: Exercise
    cells: Cells
    remark: str
    is_cut_short: bool = False

    def report(self) -> str:
        """The problem and the sheet, ready to be saved and checked, and the cells that lost marks."""
        marked = self.exercise.mark(self.cells)
        lost = [f"# {m.at}: {m.verdict}. {m.text}" for m in marked.marks if m.verdict not in ACCEPTED]
        lines = [f"# {self.exercise.name}", f"# {self.remark}", self.exercise.text, "---"]
        return "\n".join([*lines, sheet_text(self.cells), f"# {marked.score} / {marked.out_of}", *lost, ""])


Kind = Callable[[Exercise, random.Random], Result | None]


def sat(exercise: Exercise, pencil: Pencil) -> Cells:
    """All that the student writes, asked or not."""
    student_of(exercise.keys["method"]).work(Given(exercise.keys), pencil)
    return pencil.cells


def handed_in(exercise: Exercise, pencil: Pencil) -> Cells:
    cells = sat(exercise, pencil)
    return {name: value for name, value in cells.items() if pencil.shows or exercise.asks(name)}


def pencil_for(exercise: Exercise, seed: float, **errors: Any) -> Pencil:
    return Pencil(random.Random(seed), exercise.keys.get("decimals", 2), **errors)


def honest(exercise: Exercise, rng: random.Random) -> Result:
    pencil = pencil_for(exercise, rng.random())
    cells = handed_in(exercise, pencil)
    marked = exercise.mark(cells)
    return Result(bool(marked.score == marked.out_of), exercise, cells, str(pencil))


def slip(exercise: Exercise, rng: random.Random) -> Result | None:
    """One value is wrong, and all that follows is right by it. It costs one asked cell, if it changes any."""
    seed = rng.random()
    sat(exercise, rehearsal := pencil_for(exercise, seed))
    if not rehearsal.carried:
        return None
    pencil = pencil_for(exercise, seed, slip=rng.choice(rehearsal.carried))
    # Nobody could follow a slip that is not on the sheet.
    pencil.shows |= not exercise.asks(pencil.slip)
    try:
        cells = handed_in(exercise, pencil)
    except (ZeroDivisionError, ValueError):
        return None  # the slip has left a formula undefined, so the student would notice it
    marked, sound = exercise.mark(cells), rehearsal.cells
    lost = [mark for mark in marked.marks if exercise.asks(mark.at) and mark.verdict not in ACCEPTED]
    is_due = any(exercise.asks(name) and is_far(cells[name], sound[name]) for name in cells if name in sound)
    is_charged = bool(marked.score < marked.out_of)
    return Result(len(lost) <= 1 and (is_charged or not is_due), exercise, cells, str(pencil))


def planted(exercise: Exercise, rng: random.Random) -> Result | None:
    """An honest sheet with one asked cell changed afterwards."""
    pencil = pencil_for(exercise, rng.random())
    cells, exact = handed_in(exercise, pencil), sat(exercise, Pencil())
    names = [name for name in cells if name in exact and exercise.asks(name) and can_slip(cells[name])]
    if not names:
        return None
    name = rng.choice(names)
    tries = (slipped(cells[name], rng, pencil.places or 4) for _ in range(20))
    if (wrong := next((each for each in tries if is_far(each, exact[name])), None)) is None:
        return None
    marked = exercise.mark(cells := cells | {name: wrong})
    return Result(bool(marked.score == marked.out_of), exercise, cells, f"{pencil}, error planted in {name}")


def mistaken(exercise: Exercise, rng: random.Random) -> Result | None:
    """A known mistake, made throughout, that changes an asked cell by over 0.05."""
    mistakes = getattr(student_of(exercise.keys["method"]), "MISTAKES", ())
    exact = sat(exercise, Pencil()) if mistakes else {}
    for mistake in rng.sample(mistakes, len(mistakes)):
        pencil = pencil_for(exercise, rng.random(), mistake=mistake)
        try:
            wrong, cells = sat(exercise, Pencil(mistake=mistake)), handed_in(exercise, pencil)
        except ZeroDivisionError:
            continue
        if any(exercise.asks(name) and is_far(wrong[name], exact[name]) for name in wrong if name in exact):
            return Result(mistake in exercise.mark(cells).mistakes, exercise, cells, str(pencil))
    return None


@cache
def problem(method: str, seed: int, number: int, is_large: bool = False) -> Exercise:
    """The levels in turn. Every other problem has its points moved."""
    exercise = generated(method, LEVELS[number % len(LEVELS)], f"{seed} {number}")
    rng, variants = random.Random(f"{seed} {number}"), getattr(student_of(method), "VARIANTS", [{}])
    exercise = untidied(exercise, rng, rng.choice(variants)) if number % 2 else exercise
    return enlarged(exercise, rng, hasattr(student_of(method), "HAS_ROUNDS")) if is_large else exercise


def sheets(
    kind: Kind, method: str, seed: int, count: int, seconds: float = math.inf, is_large: bool = False
) -> Iterator[Result]:
    """Up to `count`, as CPU time allows. A problem gets its second sheet only when all have had one."""
    deadline, problems = time.process_time() + seconds, math.ceil(count / SHEETS_PER_PROBLEM)
    for i in range(count):
        if time.process_time() > deadline:
            return
        exercise = problem(method, seed, i % problems, is_large)
        rng = random.Random(f"{kind.__name__} {seed} {i}")
        if (result := kind(exercise, rng)) is not None:
            yield result


def blind(method: str, seed: int, practice: int, seconds: float, count: int) -> Iterator[Result]:
    """The search takes about `seconds`. Scoring stops after as long again, with the levels in balance."""
    students = {level: BlindStudent(method, level, seed, practice, seconds / len(LEVELS)) for level in LEVELS}
    deadline = time.process_time() + seconds
    for i in range(math.ceil(count / len(LEVELS))):
        for level, student in students.items():
            plan, fresh = student.plan, generated(method, level, f"fresh {seed} {i}")
            remark = ", ".join(f"{answer}: {guess}" for answer, guess in plan.items())
            for paper in student.sit([fresh]) if plan else ():
                yield Result(
                    paper.share(plan), paper.exercise, paper.sheet(plan), remark, student.is_cut_short
                )
        if time.process_time() > deadline:
            return
