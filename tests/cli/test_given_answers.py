"""`check -a`: answers without their names, and what the feedback says that it covers."""

import pytest

import clustutor
from clustutor.cli.app import run
from clustutor.grading.examiner import Examiner
from clustutor.grading.sheet.lines import given_answer
from clustutor.papers.wording import definitions
from clustutor.words import Refusal
from tests.support import checked, solved

ROUNDS = "points: 1 2 3 4 10 11 20 25\nmethod: kmeans\ninit: 1 2\nask: [round *.centroids]\n"
SECOND_SHARE = "method: gmm\nweights: 0.6 0.4\ndensities: 0.2 0.35\nask: [responsibilities.x.2]\n"


def marked(problem, *arguments):
    return Examiner(solved(problem)).mark_given(list(map(given_answer, arguments)))


@pytest.mark.parametrize(
    "argument", ["0.538", "0.14/0.26=0.538", "责任度=0.538", "responsibility of component 2 for x=0.538"]
)
def test_the_one_asked_answer_needs_no_key(argument):
    result = marked(SECOND_SHARE, argument)
    assert (result.score, result.is_complete) == (result.out_of, True)


def test_a_value_alone_is_refused_where_several_are_asked():
    with pytest.raises(Refusal, match="which-answer"):
        marked("points: 1 2 8\nmethod: kmeans\ninit: 1 8", "5")


def test_a_piece_of_a_key_with_one_value_may_be_left_out():
    problem = "points: a(1,1) b(4,5)\nmethod: distance\nto: (1, 2)\nask: [distances]"
    assert checked(problem, "distances: {a: 1, b: 4.24}")["share"] == 1


def test_part_of_the_question_gets_no_score():
    feedback = clustutor.check("q1", answers={"centroids": "(1,1) (7,3)"})
    assert "1 of the 3 asked answers checked" in str(feedback)
    assert "Score" not in str(feedback) and "Everything" not in str(feedback)
    assert (feedback.complete, feedback.score) == (False, 10)


def test_a_mostly_wrong_answer_has_no_tick():
    feedback = clustutor.check("q1", answers={"squared distances": "A: 0 68, B: 1 1, C: 2 2, D: 3 3"})
    assert "2 of 8 right" in str(feedback) and "✓" not in str(feedback)


def test_a_wrong_option_is_explained():
    assert "A medoid must be one of the points" in str(clustutor.check("q3", answers={"answer": "B"}))


def test_hints_do_not_count_the_missing_rounds():
    feedback = clustutor.check(ROUNDS, {"round 1.centroids": "1, 75/7"}, hints=True)
    assert {mark.at.partition(".")[0] for mark in feedback.marks} == {"round_1", "round_2"}
    assert "Score" not in str(feedback) and "round 3" not in str(feedback)


def test_a_row_of_dashes_is_blank(folder, capsys):
    problem = "points: A=0, B=1, C=9\nmethod: dbscan\neps: 1\nmin_pts: 2\nask: [core, border]"
    (folder / "p.yaml").write_text(problem)
    (folder / "class.csv").write_text("id,core,border\ns001,-,-\ns002,A B,-\n")
    run(["check", "p.yaml", "class.csv", "--format", "csv"])
    rows = capsys.readouterr().out.splitlines()
    assert [row.split(",")[3] for row in rows[1:]] == ["0", "2"]


def test_the_question_states_that_the_sse_is_euclidean():
    problem = "points: A(1,1) B(4,5)\nmethod: centre\nask: [sse]\n"
    assert definitions(solved(problem).parts[0]) == []
    assert [each.id for each in definitions(solved(problem, "metric=manhattan").parts[0])] == [
        "definitions.euclidean-sse"
    ]


def test_a_range_of_points_and_keys_left_out():
    assert len(solved("points: 1:5\nmethod: centre").parts[0].part.data.labels) == 5
    records = "points: [{id: 1, name: A, x: 1, class: a}, {id: 2, name: B, x: 3, class: b}]\nmethod: centre"
    assert solved(records).parts[0].part.data.reading.left_out == ("id", "class")
