"""What a student reads sounds like a teacher, and its arithmetic comes out."""

import re

import pytest

from clustutor.authoring.narration.titles import cell_title
from clustutor.document.voice import Voice
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.score.feedback import feedback
from clustutor.grading.score.record import sheet_record
from clustutor.output.terminal import as_text
from clustutor.papers.question import question
from clustutor.papers.worked import Length, worked_solution
from clustutor.words import FOLDER, catalogue, glossary, say
from tests.laws.students import examiner_of
from tests.practice.test_exam import ROUNDS, TWO_PARTS
from tests.practice.test_exam import sit as sit_exam
from tests.support import solved
from tests.tutor.test_lesson import endings, sit

# γ₁ = 0.1089/0.1616 = 0.674, but 0.109/0.162 = 0.673.
MIXTURE = (
    "points: 1.1\nmethod: gmm\nweights: .5 .5\nmeans: 0 3\nstds: 1 1.3\ndecimals: 3\nask: responsibilities"
)
MERGES = "points: A=0 B=6 C=4 D=17 E=22\nmethod: agglomerative\nlinkage: single\nask: merge *"


def marked(problem, sheet):
    solution = solved(problem)
    return solution, Examiner(solution).mark(read_sheet(sheet, "sheet"))


def feedback_on(problem, sheet, language="en"):
    return " ".join(as_text(feedback(*marked(problem, sheet)), language).split())


def short(problem):
    return as_text(worked_solution(solved(problem), Length.SHORT), "en")


def test_every_glossed_term_has_a_definition():
    assert set(glossary().values()) == set(catalogue("en", "terms"))


@pytest.mark.parametrize("other", ["响应度", "平方距离", "结点", "最远优先"])
def test_one_thing_has_one_chinese_name(other):
    """Only its definition gives a term's other names."""
    names = [
        path.stem for path in (FOLDER / "zh").glob("*.json") if not re.search("terms|phrases", path.stem)
    ]
    assert [id for name in names for id, text in catalogue("zh", name).items() if other in text] == []


@pytest.mark.parametrize(
    ("language", "title"), [("en", "centroid of cluster 2 in round 1"), ("zh", "第 1 轮中簇 2 的质心")]
)
def test_feedback_names_a_place_in_words(language, title):
    text = feedback_on(ROUNDS, "round_1.clusters: A | BCD\nround_1.centroids: 0, 24", language)
    assert title in text and " · " not in text.partition("━")[2]


def test_a_cluster_is_named_as_a_set():
    _, text = sit(MERGES, ["show"] * 12)
    assert "{B, C}" in text and "B+C" not in text


def test_a_choice_is_given_with_its_reason():
    assert "{B, C}, since min(2, 4, 5, 6, 11, 13, …, 22) = 2" in sit(MERGES, ["skip", "show"])[1]


def test_a_chinese_question_says_which_distances():
    assert "求各点两两之间的距离。" in as_text(
        question(solved("points: 1 4 9\nmethod: distance")), "zh"
    ).replace(" ", "")


def test_a_kernel_estimate_has_no_latest_parameters():
    assert "parameters" not in as_text(question(examiner_of("kernel-estimate").solution), "en")


@pytest.mark.parametrize("where", ["feedback", "hint", "shown"])
def test_arithmetic_comes_out_wherever_it_is_printed(where):
    if where == "feedback":
        text = feedback_on(MIXTURE, "responsibilities: 0.1, 0.9")
    else:
        _, text = sit(MIXTURE, ["show"] * 3 + (["hint"] * 3 if where == "hint" else ["show"]))
    quotients = re.findall(r"(0\.\d+)/(0\.\d+)", text)
    assert [f"{float(top) / float(bottom):.3f}" for top, bottom in quotients] == ["0.674", "0.326"]


def test_a_short_solution_is_written_as_by_hand():
    em = short("points: 0 1 4\nmethod: gmm\nweights: .5 .5\nmeans: 0 4\nvariances: 4\nrounds: 1")
    assert "π₁f₁(0)" in em and "(x − μ)²/(2σ²)" in em and "final" not in em
    assert "single-link distance: min(6, 8, 4, 6) = 4" in short(
        "clusters: 0 2 | 6 8\nmethod: cluster-distance"
    )


def test_hints_in_json_do_not_tell_the_number_of_rounds():
    _, sheet = marked(ROUNDS.replace("marks: 6", ""), "round_1.clusters: A | BCD")
    assert sheet_record(sheet, "en")["out_of"] == 6
    assert [sheet_record(sheet, "en", hints=True)[key] for key in ("score", "out_of")] == [None, None]


def test_the_tutor_asks_only_the_distances_of_the_asked_point():
    problem = "points: A=0 B=2 C=3 D=7 E=9\nmethod: silhouette\nclusters: ABC | DE\nask: s.A"
    lesson, _ = sit(problem, ["2 3 7 9", "2.5", "8", "0.6875"])
    assert lesson.is_finished and endings(lesson) == ["first"] * 4


def test_a_stray_number_is_not_the_height_of_a_later_merge():
    # The third merge joins D and E at 5.
    assert "Right" not in sit(MERGES, ["skip", "5"])[1]


def test_a_choice_of_options_is_not_announced_as_the_first_step():
    assert "Which option is right?" in sit("q3", [])[1]


@pytest.mark.parametrize(("reply", "is_handed_in"), [("是", True), ("Yes", True), ("否", False)])
def test_an_exam_with_blanks_is_handed_in_on_a_yes(reply, is_handed_in):
    store, text = sit_exam(TWO_PARTS, ["交卷", reply])
    assert (store.exams() == {}) is is_handed_in
    assert "cannot read" not in text


@pytest.mark.parametrize(
    ("language", "reason"),
    [("en", "cluster 1, since 4 < 40: it is nearer to c₁"), ("zh", "应分到簇 1，因为 4 < 40，离 c₁ 更近")],
)
def test_a_misplaced_point_is_told_which_centroid_is_nearer(language, reason):
    problem = "points: A(0,1) B(2,1) C(6,3) D(8,3)\nmethod: kmeans\ninit: A D\nrounds: 1"
    text = feedback_on(problem, "round_1.clusters: A | BCD", language)
    assert reason.replace(" ", "") in text.replace(" ", "")


@pytest.mark.parametrize(
    ("name", "path", "title"),
    [
        ("em-2d", "covariances", "covariance matrix of component 2, in row 2 and column 2"),
        ("summaries", "updated.counts", "updated count N of cluster 2"),
        ("fiedler", "fiedler", "Fiedler vector, item 6"),
    ],
)
def test_a_place_in_a_list_or_matrix_is_named_in_words(name, path, title):
    entry = examiner_of(name).solution.parts[0].trace[path]
    assert Voice("en").plain(cell_title(entry.scope, entry.cells()[-1].name)) == title


def test_a_gloss_never_splits_a_word_or_parts_a_cluster_from_its_number():
    assert "簇 2 的质心 (centroid)" in Voice("zh").plain(say("solving.cell.centroids.number", a=2))
    assert "(mean)" not in Voice("zh").plain(say("agglomerative.recipe.3"))


def test_distances_on_a_line_get_one_example():
    text = as_text(worked_solution(examiner_of("q2").solution), "en")
    assert re.findall(r"\|\d+−\d+\|", text) == ["|0−3|"]


def test_a_new_cluster_is_explained_by_the_threshold():
    _, text = sit("points: 0 6 20\nmethod: threshold\nthreshold: 4\nask: step_3.assignment", ["show"] * 6)
    assert "3, by comparing the threshold with the least distance, min(20, 14) = 14" in text
