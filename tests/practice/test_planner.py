from collections import Counter

import pytest

from clustutor.generator import load_course
from clustutor.methods import CALCULATING
from clustutor.output.terminal import as_text
from clustutor.practice.history import Answer, Done, Task
from clustutor.practice.planner import Planner
from clustutor.practice.report import progress_report
from clustutor.practice.skills import Skill
from clustutor.words import Refusal

DIVIDE = "centres.forgot-to-divide"


def done(method, *endings, level=1, mistakes=(), aimed_at=None, is_finished=True):
    answers = [Answer("topic", each, () if i else mistakes) for i, each in enumerate(endings)]
    return Done(Task(method, level, 0, aimed_at), answers, is_finished)


def concept(name, method, ending):
    return Done(Task(method, concept=name), [Answer("choice.pick", ending)])


def test_each_earlier_problem_counts_half_as_much():
    history = [done("gmm", "shown"), done("gmm", "first", "later")]
    assert Skill("gmm", history).accuracy == pytest.approx((0.5 * 0 + 0.75) / 1.5)


def test_a_problem_left_after_one_step_counts_for_little():
    history = [done("gmm", "first"), done("gmm", "shown", is_finished=False)]
    assert Skill("gmm", history).mastery == int(50 * 0.5 ** (1 / 8))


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
    for _ in range(3 * len(CALCULATING)):
        task = planner.next(history).task
        errs = task.method == "kmeans" and not task.concept
        first = Answer("", "later", [DIVIDE]) if errs else Answer("", "first")
        history.append(Done(task, [first, *[Answer("", "first")] * 6]))
    turns = Counter(each.task.method for each in history if not each.task.concept)
    (most, its_turns), (_, next_turns) = turns.most_common(2)
    assert (most, set(turns)) == ("kmeans", set(CALCULATING))
    assert its_turns >= 3 * next_turns
    assert sum(bool(each.task.concept) for each in history) == len(CALCULATING)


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
        done("no-such", "later", "guessed", mistakes=["no-such.reach"]),
        concept("no-longer-bundled", "kmeans", "shown"),
    ]
    text = as_text(progress_report(history), language)
    assert all(id in text for id in ("kmeans.retired", "gone.for-good", "no-such.reach"))
    assert Planner(["kmeans"]).next(history).task == Task("kmeans", 1, 0)
    assert Planner(["kmeans"], only_concepts=True).next(history).task.concept != "no-longer-bundled"


def test_progress_shows_mastery_mistakes_and_what_to_do():
    history = [done("dbscan", "shown"), done("gmm", "first"), concept("soft-and-hard", "gmm", "later")]
    history += [done("centre", "later", "first", mistakes=[DIVIDE])] * 2
    text = " ".join(as_text(progress_report(history, load_course("comp5318")), "en").split())
    assert text.index(" 56% 1 2 – ") < text.index("Gaussian mixture model 50% 2 1 0 / 1")
    assert "2 times; it will come back. Adding the points without dividing." in text
    assert "clustutor explain kmeans" in text
    assert "the 1 concept question that you missed" in text
    assert "dbscan" not in text.lower()


def test_mastery_claims_no_more_than_the_evidence():
    perfect = done("gmm", "first", "first")
    assert [Skill("gmm", [perfect] * count).mastery for count in (0, 1, 2, 3, 99)] == [None, 50, 75, 87, 99]
    # Half of a problem: 1 − √½.
    assert Skill("gmm", [done("gmm", "first", "skipped")]).mastery == 29
    by_heart = Done(Task("gmm", source="tutor", name="q4"), perfect.answers)
    assert (Skill("gmm", [by_heart] * 5).mastery, Skill("gmm", [by_heart]).level) == (50, 1)


def test_methods_have_chinese_names_in_chinese():
    text = as_text(progress_report([done("gmm", "first")], load_course("comp5318")), "zh")
    assert "高斯混合模型" in text and "cluster-distance" not in text and "0 /" not in text


def served(course, count, ending, mistakes=()):
    planner, history = Planner(course.methods, course=course), []
    for _ in range(count):
        history.append(Done(planner.next(history).task, [Answer("", ending, mistakes)]))
    return [each.task for each in history]


@pytest.mark.parametrize(("ending", "mistakes"), [("first", ()), ("shown", [DIVIDE]), ("skipped", ())])
def test_a_new_student_meets_the_three_heaviest_in_four_problems(ending, mistakes):
    tasks = served(load_course("comp5318"), 4, ending, mistakes)
    assert {task.method for task in tasks if not task.concept} == {
        "kmeans",
        "agglomerative",
        "cluster-distance",
    }


def test_heavier_methods_and_concepts_come_more_often():
    tasks = served(load_course("comp5318"), 60, "later")
    turns = Counter(task.method for task in tasks if not task.concept)
    assert turns["kmeans"] > turns["gmm"] > turns["restarts"] > 0
    concepts = Counter(task.method for task in tasks[:30] if task.concept)
    assert concepts["kmeans"] > concepts["agglomerative"]


@pytest.mark.parametrize("weights", ["{kmeans: 0}", "{dbscan: 2}", "3", "{kmeans: 2, k-means: 3}"])
def test_bad_weights_are_refused(tmp_path, weights):
    (tmp_path / "course.yaml").write_text(f"methods: kmeans gmm\nweights: {weights}\n")
    with pytest.raises(Refusal):
        load_course(str(tmp_path / "course.yaml"))


def test_short_sittings_still_come_to_the_lighter_methods():
    course, history = load_course("comp5318"), []
    for _ in range(2):
        planner = Planner(course.methods, course=course)
        for _ in range(4):
            history.append(Done(planner.next(history).task, [Answer("", "later")]))
    assert "gmm" in {each.task.method for each in history}
