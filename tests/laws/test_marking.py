"""Laws of marking that hold for every method and every bundled problem."""

import json
import random
import re
from contextlib import suppress
from itertools import islice

import pytest

from clustutor.exact import num
from clustutor.grading.diagnosis.causes import habits_in
from clustutor.grading.diagnosis.habits import Habit, Habitual
from clustutor.grading.examiner import Examiner
from clustutor.grading.score.feedback import feedback
from clustutor.grading.values import slips_of, valid_values
from clustutor.grading.verdict import Verdict
from clustutor.methods import CALCULATING, PACKAGES
from clustutor.output.terminal import as_text
from clustutor.papers.blank_sheet import blank_sheet
from clustutor.papers.guide.method import mistake_text
from clustutor.papers.solution_json import solution_json
from clustutor.problem.bundled import bundled_problems
from clustutor.steps import Driver, Form
from clustutor.words import Refusal
from tests.laws import students
from tests.laws.students import (
    PROBLEMS,
    SMALL,
    asked_sheet,
    examiner_of,
    faults,
    full_sheet,
    mark,
    run,
    working_entries,
)
from tests.support import solved

every_problem = pytest.mark.parametrize("name", PROBLEMS)
small_problems = pytest.mark.parametrize("name", SMALL)


def test_every_method_has_a_bundled_problem():
    used = {part.part.method.name for name in students.WORKED for part in examiner_of(name).solution.parts}
    assert used == set(PACKAGES)


@pytest.mark.parametrize("style", ["exact", "two-places", "en", "zh"])
@every_problem
def test_the_solvers_answers_earn_full_marks(name, style):
    examiner = examiner_of(name)
    marked = mark(examiner, asked_sheet(examiner, run(examiner, Driver()), style))
    assert faults(marked) == []
    assert marked.score == marked.out_of


@pytest.mark.parametrize("style", ["exact", "en"])
@small_problems
def test_all_of_the_solvers_working_is_right(name, style):
    examiner = examiner_of(name)
    entries = [
        entry for trace in run(examiner, Driver()).values() for entry in trace.answers() if entry.steps
    ]
    assert faults(mark(examiner, full_sheet(entries, style))) == []


@small_problems
def test_the_answers_in_the_solvers_json_are_a_right_sheet(name):
    examiner = examiner_of(name)
    record = json.loads(solution_json(examiner.solution, "en"))
    parts = {part["name"]: part["answers"] for part in record["parts"]}
    marked = mark(examiner, json.dumps(parts.get("", parts), indent=len(name) % 2 or None))
    assert faults(marked) == []


def test_the_right_answer_to_each_concept_question_earns_its_mark():
    for name in bundled_problems().keys() - set(students.WORKED):
        examiner = examiner_of(name)
        marked = mark(examiner, asked_sheet(examiner, run(examiner, Driver())))
        assert (name, marked.score) == (name, marked.out_of)


@pytest.mark.parametrize("language", ["en", "zh"])
@every_problem
def test_a_blank_sheet_earns_nothing_and_leaks_nothing(name, language):
    examiner = examiner_of(name)
    sheet = blank_sheet(examiner.solution, language)
    marked = mark(examiner, sheet)
    assert marked.score == 0
    assert not marked.strays
    assert {row.verdict for row in marked.rows} <= {Verdict.BLANK}
    assert all(re.fullmatch(r"[^#]*:\s*(#.*)?|\s*(#.*)?", line) for line in sheet.split("\n"))
    is_numbered = any(
        re.search(r"_[2-9]", "".join(each.path)) for part in examiner.solution.parts for each in part.requests
    )
    report = as_text(feedback(examiner.solution, marked), "en")
    assert is_numbered or not re.search(r"round 2", sheet + report)


def test_the_sheet_is_the_same_however_many_rounds_there_are():
    problem = (
        "points: A=1 B=2 C=8 D=9 E=20\nmethod: kmeans\nask: [round *.clusters, round *.centroids]\ninit: "
    )
    short, long = solved(problem + "5 20"), solved(problem + "1 2")
    assert short.parts[0].trace["rounds"].value < long.parts[0].trace["rounds"].value
    assert blank_sheet(short, "en") == blank_sheet(long, "en")


@pytest.mark.parametrize("with_working", [False, True])
@small_problems
def test_a_random_tie_branch_earns_full_marks(name, with_working):
    examiner = examiner_of(name)
    for seed in range(6):
        student = students.RandomTies(seed)
        traces = run(examiner, student)
        sheet = asked_sheet(examiner, traces)
        marked = mark(examiner, sheet + "\n" + full_sheet(working_entries(traces)) if with_working else sheet)
        assert (seed, faults(marked)) == (seed, [])
        if not any(entry.ties for trace in traces.values() for entry in trace.entries.values()):
            break


def slip_sites(examiner):
    return [
        (entry, key)
        for entry in working_entries(run(examiner, Driver()))
        for key, step in entry.steps.items()
        if step.form in (Form.NUMBER, Form.POINT) and not step.is_given and entry.refit is None
    ]


def planted_slips(name):
    """Each cell's name, in a random order, and the traces of a student who slips there and can go on."""
    examiner = examiner_of(name)
    cells = slip_sites(examiner)
    for entry, key in random.Random(name).sample(cells, len(cells)):
        right = entry.values[key]
        value = (
            (right[0] + num(7, 4), *right[1:]) if isinstance(right, tuple) else right * num(3, 2) + num(3, 4)
        )
        if not entry.is_possible(key, value):
            # A share over 1 is not carried, so the slip moves it within its range.
            value = right - num(2, 5) if right > num(1, 2) else right + num(2, 5)
        if (value := entry.steps[key].adopt(value)) is not None:
            with suppress(ArithmeticError, Refusal):
                yield str(entry.name(key)), run(examiner, students.OneSlip(entry.name(key), value))


def test_a_slip_can_be_planted_in_every_calculating_method():
    solutions = [examiner_of(name).solution for name in SMALL if slip_sites(examiner_of(name))]
    reached = {part.part.method.name for solution in solutions for part in solution.parts}
    assert set(CALCULATING) - reached == set()


@small_problems
def test_one_planted_slip_costs_once(name):
    examiner = examiner_of(name)
    wanted = min(4, len(slip_sites(examiner)))
    slips = list(islice(planted_slips(name), wanted))
    assert len(slips) == wanted
    for cell, traces in slips:
        marked = mark(examiner, asked_sheet(examiner, traces) + "\n" + full_sheet(working_entries(traces)))
        lost = [
            str(row.name)
            for row in marked.rows
            if row.earned < row.worth and row.verdict is not Verdict.BLANK
        ]
        wrong = [str(row.name) for row in marked.rows if row.verdict is Verdict.WRONG and row.cause is None]
        assert len(wrong) == 1, (cell, wrong)
        assert len(lost) <= 1, (cell, lost)


def is_telling(entry, step, value):
    """Whether a mistake's value is clearly not a valid one."""
    if step.form in (Form.NUMBER, Form.POINT):
        as_list = lambda each: each if isinstance(each, tuple) else (each,)  # noqa: E731
        pairs = lambda right: zip(as_list(right), as_list(value), strict=False)  # noqa: E731
        return all(
            any(a != b if a.is_infinite else abs(a - b) > abs(a) / 10 + num(1, 10) for a, b in pairs(right))
            for right in valid_values(entry, step)
        )
    if step.form is Form.PARTITION:
        return all(
            set(filter(None, value)) != set(filter(None, right)) for right in valid_values(entry, step)
        )
    return value not in valid_values(entry, step)


@small_problems
def test_each_known_mistake_is_named_where_it_is_made(name):
    examiner = examiner_of(name)
    traces, tried = run(examiner, Driver()), set()
    for entry in (
        entry
        for trace in traces.values()
        for entry in trace.answers()
        if not entry.also or entry.also.position
    ):
        for key, step in entry.steps.items():
            for slip in slips_of(step):
                assert students.printed(mistake_text(slip), "zh")
                if (entry.scope.part, slip.mistake) in tried or not is_telling(entry, step, slip.value):
                    continue
                tried.add((entry.scope.part, slip.mistake))
                earlier = working_entries(traces)
                earlier = earlier[: earlier.index(entry) if entry in earlier else 0]
                right, entry.values = entry.values, entry.values | {key: slip.value}
                marked = mark(examiner, full_sheet([*earlier, entry]))
                entry.values = right
                named = {each.short_id for row in marked.rows for each in row.mistakes}
                assert slip.mistake.partition(".")[2] in named, (str(entry.name(key)), slip, faults(marked))


def habits_of(examiner):
    return habits_in(part.trace for part in examiner.solution.parts)


@small_problems
@pytest.mark.slow
def test_a_habit_is_named_from_the_asked_answers_alone(name):
    examiner = examiner_of(name)
    traces = run(examiner, Driver())
    right = asked_sheet(examiner, traces)
    patience = 5 * sum(len(entry.steps) for trace in traces.values() for entry in trace.entries.values())
    # Each mistake in one of its variants, such as one wrong metric. Other problems draw other variants.
    kinds = habits_of(examiner)
    habits = list(kinds)
    random.Random(name).shuffle(habits)
    for habit in {habit[0]: habit for habit in habits}.values():
        try:
            traces = run(examiner, students.Impatient(habit, kinds[habit], patience))
        except (ArithmeticError, Refusal, students.GivesUp):
            continue
        if (sheet := asked_sheet(examiner, traces)) == right:
            continue
        marked = mark(examiner, sheet)
        wrong = [row for row in marked.rows if row.verdict is Verdict.WRONG]
        assert not wrong or habit[0].partition(".")[2] in {
            each.short_id for row in wrong for each in row.mistakes
        }, (
            habit,
            faults(marked),
        )
        for language in ("en", "zh"):
            assert as_text(feedback(examiner.solution, marked, hints=language == "zh"), language)


def test_a_habit_that_never_settles_is_named():
    """A mean that counts the old centroid creeps on for many rounds. That is slow, so once will do."""
    examiner = Examiner(solved("points: 0 2 9\nmethod: kmeans\ninit: 0 9\nask: [round *.centroids]"))
    habit = Habit("kmeans.counted-old-centroid")
    traces = run(examiner, Habitual(habit, habits_of(examiner)[habit]))
    assert traces[""]["rounds"].value > 20
    marked = mark(examiner, asked_sheet(examiner, traces))
    assert "counted-old-centroid" in {each.short_id for row in marked.rows for each in row.mistakes}
