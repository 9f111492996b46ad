import io
import subprocess
import sys
from collections import Counter

import pytest
from rich.cells import cell_len

from clustutor.cli.app import run
from clustutor.generator import load_course
from clustutor.grading.diagnosis.habits import Habit
from clustutor.notation.writing import value_of
from clustutor.practice import sitting
from clustutor.practice.history import Answer, Task
from clustutor.practice.planner import Plan, Planner
from clustutor.practice.store import Store
from clustutor.steps import Form, Layout
from tests.laws.students import cell_text, number_text, printed
from tests.support import ScriptedConsole

DIVIDE = "centres.forgot-to-divide"


class Student(ScriptedConsole):
    """Answers rightly, but first makes the mistake wherever a step offers it."""

    def __init__(self, mistake=None, language="en", leaves_on_it=False):
        super().__init__([], language)
        self.mistake, self.leaves_on_it = mistake, leaves_on_it

    def practise(self, planner, record, **limits):
        self.sitting = sitting.Sitting(planner, record, **limits)
        self.hold(self.sitting)

    def ask(self):
        assert len(self.transcript) < 3000
        lesson = self.sitting.lesson
        self.lines = self.lines or (self.tries(lesson.turn.rest) if lesson else [""])
        return super().ask()

    def tries(self, question):
        entry = question.entry
        if entry.layout is Layout.ASSIGNMENT:
            return [printed(value_of(Form.PARTITION, entry.partition()))]
        right = ", ".join(cell_text(entry, key, "exact") for key in question.keys)
        slipped = [Habit(self.mistake).value_at(entry, entry.steps[key]) for key in question.keys]
        if None in slipped or slipped == [entry.values[key] for key in question.keys]:
            return [right]
        wrong = ", ".join(number_text(value, "exact") for value in slipped)
        return [wrong, "quit" if self.leaves_on_it else right]


def test_a_student_who_keeps_making_one_mistake_is_served_that_skill_most(record):
    student = Student(DIVIDE)
    student.practise(Planner(["distance", "dbscan", "kmeans"], seed=1), record, most=13)
    history = [done for done in record.history() if not done.task.concept]
    (most, turns), (_, next_turns) = Counter(done.task.method for done in history).most_common(2)
    assert most == "kmeans" and turns > next_turns
    again = [done for done in history if done.task.method == "kmeans"][1:]
    assert all(done.task.aimed_at == DIVIDE and DIVIDE in done.mistakes for done in again)
    assert "Another go at an earlier mistake: Adding the points" in student.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_success_raises_the_level_and_concept_questions_are_mixed_in(record, language):
    student = Student(language=language)
    student.practise(Planner(["distance"], seed=3), record, most=4)
    history = record.history()
    assert [done.task[1:3] for done in history] == [(1, 3), (2, 4), (None, None), (3, 5)]
    assert history[2].task.concept and all(done.is_passed for done in history)
    assert "clustutor generate distance --level 2 --seed 4" in student.text
    assert max(map(cell_len, student.text.split("\n"))) <= 80


def test_a_mistake_that_the_student_leaves_on_comes_back_and_can_be_put_right(record):
    Student(DIVIDE, leaves_on_it=True).practise(Planner(["kmeans"], seed=1), record)
    (left,) = record.history()
    assert not left.is_finished
    assert [answer.ending for answer in left.answers] == ["first"] * (len(left.answers) - 1) + ["open"]
    assert left.mistakes == [DIVIDE]
    student = Student()
    student.practise(Planner(["distance", "kmeans"], seed=2), record, most=1)
    assert "You have put that mistake right." in student.text


def test_a_mistake_that_no_problem_can_show_gets_an_ordinary_one():
    task, solution, is_aimed = sitting._problem(Plan(Task("distance", 1, 1, DIVIDE), "", "distance"))
    assert (task.level, solution.parts[0].part.method.name, is_aimed) == (1, "distance", False)


def test_leaving_at_once_records_nothing(record):
    console = ScriptedConsole(["quit"])
    console.hold(sitting.Sitting(Planner(["distance"]), record))
    assert record.history() == []
    assert "saved" not in console.text


def test_the_command_takes_its_options(record, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("skip\n" * 99))
    assert run(["practice", "--course", "comp5318", "--level", "2", "--seed", "9", "--count", "2"]) == 0
    assert [done.task for done in record.history()] == [Task("kmeans", 2, 9), Task("agglomerative", 2, 10)]
    assert run(["progress"]) == 0
    assert "2 problems" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("kmeens", "kmeans"),
        ("dbscan --course comp5318", "does not teach dbscan"),
        ("--level 4", "1, 2 and 3"),
        ("--count 0", "from 1"),
        ("--minutes 0", "from 1"),
        ("--seed x", "whole number"),
    ],
)
def test_bad_options_are_refused(record, arguments, words, capsys):
    assert run(["practice", *arguments.split()]) == 2
    assert words in capsys.readouterr().err
    assert not record.path.exists()


def test_a_terminal_that_is_killed_keeps_the_steps_answered(record):
    command = [sys.executable, "-u", "-X", "utf8", "-m", "clustutor", "practice", "kmeans", "--seed", "1"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        print("show\nhint", file=process.stdin, flush=True)
        assert any("Hint 1" in line for line in process.stdout)
        process.kill()
    (done,) = record.history()
    assert done.answers == [Answer(done.answers[0].topic, "shown")]


def test_minutes_are_planned_and_the_clock_ends_the_sitting():
    course, store, student = load_course("comp5318"), Store(), Student()
    # This student takes six minutes over each problem.
    student.practise(
        Planner(course.methods, course=course), store, minutes=14, clock=lambda: 360 * len(store.history())
    )
    text = " ".join(student.text.split())
    assert (
        "The plan for 14 minutes: K-means, Agglomerative clustering, Distance between clusters and 1 concept"
        in text
    )
    assert "About 8 minutes are left" in text and "That fills your 14 minutes" in text
    assert [bool(done.task.concept) for done in store.history()] == [False, False, True]


def test_linkages_that_are_named_take_turns_and_count_for_their_method():
    store, student = Store(), Student()
    student.practise(Planner(["ward", "average-link"], seed=1, level=1), store, most=2)
    text = " ".join(student.text.split())
    assert text.index("generate ward --level 1 --seed 1") < text.index(
        "generate average-link --level 1 --seed 2"
    )
    assert "single link" not in text and "complete link" not in text
    assert [done.task.method for done in store.history()] == ["agglomerative"] * 2


def test_a_mistake_in_one_linkage_is_not_put_right_in_another():
    plan = Plan(Task("agglomerative", 1, 1, "linkage.ward-total"), "", "single-link")
    assert sitting._problem(plan)[0].aimed_at is None
    assert sitting._problem(plan._replace(name="ward"))[0].aimed_at == "linkage.ward-total"
