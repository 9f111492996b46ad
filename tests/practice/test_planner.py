from collections import Counter

import pytest

from clustutor.generator import load_course
from clustutor.methods import CALCULATING
from clustutor.output.terminal import as_text
from clustutor.practice.history import Answer, Done, Task
from clustutor.practice.planner import Planner
from clustutor.practice.report import progress_report
from clustutor.practice.skills import Skill

DIVIDE = "centres.forgot-to-divide"


def done(method, *endings, level=1, mistakes=(), aimed_at=None, is_finished=True):
    answers = [Answer("topic", each, () if i else mistakes) for i, each in enumerate(endings)]
    return Done(Task(method, level, 0, aimed_at), answers, is_finished)


def concept(name, method, ending):
    return Done(Task(method, concept=name), [Answer("choice.pick", ending)])


def test_each_earlier_problem_counts_half_as_much():
    history = [done("gmm", "shown"), done("gmm", "first", "later", "skipped")]
    assert Skill("gmm", history).mastery == pytest.approx((0.5 * 0 + 0.75) / 1.5)


def test_a_problem_left_after_one_step_counts_for_little():
    history = [done("gmm", "first"), done("gmm", "shown", is_finished=False)]
    assert 0.85 < Skill("gmm", history).mastery < 1


@pytest.mark.parametrize(
    ("history", "level"),
    [
        ([done("gmm", "first")], 2),
        ([done("gmm", "first", level=level) for level in (1, 2, 3)], 3),
        ([done("gmm", "first"), done("gmm", "shown", level=2)], 1),
        ([done("gmm", "first"), done("gmm", "later", level=2)], 2),
        ([done("gmm", "first"), done("gmm", "shown", level=3)], 2),
        ([done("gmm", "first", is_finished=False)], 1),
        ([done("gmm", "first", "skipped", "skipped")], 1),
        ([done("gmm", "skipped")], 1),
    ],
)
def test_only_a_problem_done_well_raises_the_level(history, level):
    assert Skill("gmm", history).level == level


def test_a_mistake_stays_until_a_problem_aimed_at_it_is_passed():
    history = [done("centre", "later", mistakes=[DIVIDE]), done("centre", "first")]
    history.append(done("centre", "shown", aimed_at=DIVIDE))
    assert Planner(["centre"]).next(history).task.aimed_at == DIVIDE
    history.append(done("centre", "first", aimed_at=DIVIDE))
    assert Planner(["centre"]).next(history).task.aimed_at is None


def test_open_mistakes_take_turns():
    history = [done("centre", "later", mistakes=[DIVIDE, "centres.wrong-divisor"])]
    history.append(done("centre", "later", mistakes=[DIVIDE], aimed_at=DIVIDE))
    assert Skill("centre", history).open_mistakes == ["centres.wrong-divisor", DIVIDE]


def test_the_weakest_comes_first_but_never_three_times_running():
    history = [done("kmeans", "first"), done("gmm", "shown")]
    planner = Planner(["kmeans", "gmm"], seed=5)
    plans = [planner.next([*history, concept("soft-and-hard", "gmm", "first")]) for _ in range(3)]
    assert [plan.task for plan in plans] == [Task("gmm", 1, 5), Task("gmm", 1, 6), Task("kmeans", 2, 7)]


def test_among_all_methods_one_stubborn_mistake_gets_most_turns_and_no_method_starves():
    planner, history = Planner(CALCULATING), []
    for _ in range(60):
        task = planner.next(history).task
        errs = task.method == "kmeans" and not task.concept
        first = Answer("", "later", [DIVIDE]) if errs else Answer("", "first")
        history.append(Done(task, [first, *[Answer("", "first")] * 6]))
    turns = Counter(each.task.method for each in history if not each.task.concept)
    (most, its_turns), (_, next_turns) = turns.most_common(2)
    assert (most, set(turns)) == ("kmeans", set(CALCULATING))
    assert its_turns >= 3 * next_turns
    assert sum(bool(each.task.concept) for each in history) == 20


def test_concept_questions_keep_to_the_methods_and_the_missed_come_first():
    history = [concept("choosing-eps", "dbscan", "later"), concept("varying-density", "dbscan", "first")]
    planner = Planner(["dbscan"], only_concepts=True)
    tasks = [plan.task for plan in iter(lambda: planner.next(history), None)]
    assert tasks[0].concept == "choosing-eps"
    assert {task.method for task in tasks} == {"dbscan"}
    assert len(set(tasks)) == len(tasks) > 2


@pytest.mark.parametrize("language", ["en", "zh"])
def test_ids_that_this_release_does_not_know_break_nothing(language):
    history = [
        done("kmeans", "later", mistakes=["kmeans.retired", "gone.for-good"]),
        done("optics", "later", "guessed", mistakes=["optics.reach"]),
        concept("no-longer-bundled", "kmeans", "shown"),
    ]
    text = as_text(progress_report(history), language)
    assert all(id in text for id in ("kmeans.retired", "gone.for-good", "optics.reach"))
    assert Planner(["kmeans"]).next(history).task == Task("kmeans", 1, 0)
    assert Planner(["kmeans"], only_concepts=True).next(history).task.concept != "no-longer-bundled"


def test_progress_shows_mastery_mistakes_and_what_to_do():
    history = [done("dbscan", "shown"), done("gmm", "first"), concept("soft-and-hard", "gmm", "later")]
    history += [done("centre", "later", "first", mistakes=[DIVIDE])] * 2
    text = " ".join(as_text(progress_report(history, load_course("comp5318")), "en").split())
    assert text.index("centre 75% 1 2 0 /") < text.index("gmm 100% 2 1 0 /")
    assert "at 2 steps; it will come back. Adding the points without dividing." in text
    assert "clustutor explain centre" in text
    assert "the 1 concept question that you missed" in text
    assert "dbscan" not in text
