import os
import sys

import pytest

from clustutor.practice.as_json import from_json, to_json
from clustutor.practice.exam.exam import Exam
from clustutor.practice.history import Script
from clustutor.practice.planner import Planner
from clustutor.practice.store import Store
from tests.cli.running import clustutor
from tests.support import ScriptedConsole, solved

# Round 1 gives {A} {B, C, D} with centroids 0 and 8; rounds 2 and 3 give {A, B} {C, D} with 1 and 11.
ROUNDS = """points: A=0, B=2, C=10, D=12
method: kmeans
init: A B
ask: [round *.clusters, round *.centroids]
marks: 6
"""
TWO_PARTS = """points: A=0, B=3, C=8, D=10
parts:
  a: {method: centre, ask: centroids, marks: 2}
  b: {method: cluster-distance, clusters: AB | CD, ask: [single, complete], marks: 4}
"""


def sit(paper, lines, store=None, language="en", clock=lambda: 0):
    if store is None:
        store = Store(scripts=[Script("paper", False, paper, 600)])
    console = ScriptedConsole(lines, language)
    console.hold(Exam(solved(paper), store, 1, clock))
    return store, " ".join(console.text.split())


def test_answers_come_in_any_order_and_can_be_changed():
    _, text = sit(TWO_PARTS, ["b.2: 9", "go b", "5", "B.2 10", "a.1", "21/4", "submit"])
    assert "Total, in 0:00 6 / 6" in text and "You lost no marks" in text


def test_a_wrong_answer_is_met_just_as_a_right_one_is():
    right, wrong = (sit(TWO_PARTS, [centroid, "hint", "list"])[1] for centroid in ("5.25", "6.75"))
    assert right.replace("5.25", "6.75") == wrong and "no help in an exam" in right


def test_the_end_has_the_first_slip_and_what_to_practise_and_feeds_the_record():
    store, text = sit(TWO_PARTS, ["21", "5", "submit", "submit"])
    assert "b.2 is still blank" in text
    assert "without dividing" in text and "You left the complete-link distance blank" in text
    assert "clustutor practice" in text.partition("What to practise")[2]
    assert [(done.task.method, done.score) for done in store.history()] == [
        ("centre", 0),
        ("cluster-distance", 0.5),
    ]
    assert Planner(["centre"]).next(store.history()).task.aimed_at == "centres.forgot-to-divide"
    assert store.exams() == {}


def test_a_blank_question_is_no_evidence():
    assert sit(TWO_PARTS, ["submit", "submit"])[0].history() == []


def test_the_number_of_rounds_is_not_given_away():
    assert "round 2" not in sit(ROUNDS, ["list"])[1]
    _, text = sit(ROUNDS, ["A | BCD", "0 8", "AB | CD", "1 11", "AB | CD", "1 11", "", "submit"])
    assert "if there is a round 4" in text and "6 / 6" in text


def test_an_unreadable_answer_is_pointed_out_and_replaces_nothing():
    store, text = sit(TWO_PARTS, ["5.25", "a.1 five and a bit", "b.9 5"])
    assert "cannot read that" in text and "has no b.9" in text
    assert store.exams()[1].answers == {"a.centroids": "5.25"}


def test_an_answer_can_be_cleared_and_working_shown():
    store, _ = sit(TWO_PARTS, ["5.25", "back", "clear", "go b", "work single pair: B C", "work nonsense: 1"])
    assert store.exams()[1].answers == {"b.single pair": "B C"}


def test_the_clock_stops_during_a_pause_and_a_late_answer_does_not_count():
    now = [0]

    def lines(*timed):
        for now[0], line in timed:
            yield line

    def go(store, *timed):
        exam, console = Exam(solved(TWO_PARTS), store, 1, lambda: now[0]), ScriptedConsole([])
        for line in lines(*timed):
            console.show(exam.reply(line))
        return " ".join(console.text.split())

    store = Store(scripts=[Script("paper", False, TWO_PARTS, 600)])
    assert "paused with 3:20 left" in go(store, (100, "5.25"), (400, "quit"))
    now[0] = 9000
    text = go(from_json(to_json(store)), (9199, "5"), (9200, "10"))
    assert "Time is up" in text and "Total, in 10:00 4 / 6" in text


def test_a_paper_in_two_languages_is_asked_in_english_and_marked_in_chinese():
    _, text = sit(TWO_PARTS, ["21", "交卷", "交卷"], language="en+zh")
    assert "what is the single-link distance" in text and "考试结果" in text


def test_a_courses_paper_resumes_until_it_is_given_up(record):
    first = clustutor("exam", "--course", "comp5318", "--seed", "1", input="q4 A\n")
    assert "You have 40 minutes" in first.out and "Run clustutor exam --course comp5318" in " ".join(
        first.out.split()
    )
    (script,) = record.exams().values()
    assert "1 answer is saved" in clustutor("exam").out
    assert [each.text for each in record.exams().values()] == [script.text]
    clustutor("exam", "--new", "--seed", "2", "--minutes", "7")
    assert [(each.answers, each.seconds_allowed) for each in record.exams().values()] == [({}, 420)]


def test_a_concept_question_of_an_exam_comes_back_in_practice(record):
    clustutor("exam", "sse-never-rises", input="A\nsubmit\n")
    clustutor("exam", "sse-never-rises", input="B\nsubmit\n")
    assert {done.task.concept for done in record.history()} == {"sse-never-rises"}


def test_a_paper_resumes_from_another_folder_though_its_file_has_changed(record, tmp_path, monkeypatch):
    (tmp_path / "paper.yaml").write_text(TWO_PARTS)
    monkeypatch.chdir(tmp_path)
    clustutor("exam", "paper.yaml", input="5.25\n")
    (tmp_path / "paper.yaml").write_text(ROUNDS)
    monkeypatch.chdir(tmp_path / "data")
    assert "6 / 6" in clustutor("exam", input="5\n10\nsubmit\n").out


@pytest.mark.parametrize("arguments", ["q1 --course comp5318", "-", "q99", "--course nope", "q1 --minutes 0"])
def test_bad_options_are_refused(record, arguments):
    assert clustutor("exam", *arguments.split()).status == 2
    assert not record.path.exists()


def test_a_label_that_the_paper_lacks_is_not_saved_as_an_answer():
    store, text = sit(ROUNDS, ["q9.1 A | BCD", "q7"])
    assert "has no q9.1" in text and "has no q7" in text and store.exams()[1].answers == {}


def test_a_pasted_question_can_be_sat(tmp_path):
    question = tmp_path / "question.txt"
    question.write_text("Find the centroid of the points A(0, 1), B(2, 1) and C(7, 4). (3 marks)")
    ended = clustutor("exam", str(question), input="(3, 2)\n")
    assert "Read from the question" in ended.err
    assert "3 / 3" in clustutor("exam", input="submit\n").out


@pytest.mark.parametrize("command", ["exam", "practice"])
def test_a_bundled_course_needs_no_option_before_it(record, command):
    short = clustutor(command, "COMP5318", "--seed", "1")
    record.path.unlink()
    assert short.status == 0 and short == clustutor(command, "--course", "comp5318", "--seed", "1")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no such names")
def test_a_paper_whose_file_name_is_not_utf8_is_saved_and_resumed(tmp_path):
    paper = tmp_path / os.fsdecode("试卷.yaml".encode("gbk"))
    paper.write_text(TWO_PARTS)
    clustutor("exam", str(paper), input="5.25\n")
    assert "6 / 6" in clustutor("exam", str(paper), input="5\n10\nsubmit\n").out


def test_a_question_with_lettered_parts_goes_by_its_number():
    paper = TWO_PARTS.replace("  a:", "  q20:").replace("  b:", "  q2a:")
    assert sit(paper, ["q2", "5"])[0].exams()[1].answers == {"q2a.single": "5"}


def test_an_exam_on_a_linkage_keeps_it_and_says_how_to_make_it_again():
    plain = clustutor("exam", "hierarchical", "--seed", "1").out
    assert "Ward" not in plain
    assert "Ward" in clustutor("exam", "Ward linkage", "--seed", "1").out
    assert "generate ward --seed 1" in " ".join(clustutor("exam", "ward", input="submit\nyes\n").out.split())
    assert "Ward" not in clustutor("exam", "agglomerative").out


def test_a_paper_that_was_not_begun_gives_way_to_another_seed_or_time():
    first = clustutor("exam", "centre", "--seed", "1", "--minutes", "3").out
    assert clustutor("exam", "centre", "--minutes", "3").out == first
    assert clustutor("exam", "centre", "--seed", "2", "--minutes", "3").out != first
    assert "You have 9 minutes" in clustutor("exam", "centre", "--minutes", "9", input="(1, 1)\n").out
    assert "1 answer is saved" in clustutor("exam", "centre", "--seed", "3").out


@pytest.mark.parametrize(
    ("line", "said"),
    [("exam choice", "no numbers to draw"), ("practice q1", "tutor q1"), ("generate q2", "--like q2")],
)
def test_a_name_of_the_wrong_kind_is_explained(line, said):
    assert said in " ".join(clustutor(*line.split()).err.split())


@pytest.mark.parametrize("line", ["generate", "generate gmm", "practice choice", "exam --new"])
def test_a_bundled_course_needs_no_option(line):
    bare, full = (
        clustutor(*line.split(), *option, "comp5318", "--seed", "1") for option in ([], ["--course"])
    )
    assert bare.out == full.out != ""
