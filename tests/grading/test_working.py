"""Working in free form is marked as the sheet that it amounts to."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

import clustutor
from clustutor.grading.examiner import Examiner
from clustutor.grading.reading import answers_in
from clustutor.grading.score.record import sheet_record
from clustutor.grading.sheet.placed import Placed
from clustutor.words import Refusal
from tests.cli.running import clustutor as command
from tests.support import solved

CASES = yaml.safe_load(Path(__file__).with_name("working.yaml").read_text("utf-8"))
PROBLEM = """
points: A(0,1) B(2,1) C(6,3) D(8,3)
method: kmeans
init: A D
rounds: 1
ask: [round 1.clusters, round 1.centroids]
"""
LINKAGE = "points: A=1, B=3, C=8, D=20\nmethod: agglomerative\nlinkage: single"
DBSCAN = "points: A=1, B=2, C=3, D=9\nmethod: dbscan\neps: 1\nmin_pts: 3\nask: [core, border, noise]"
SILHOUETTE = "points: A=1, B=3, C=8, D=12\nmethod: silhouette\nclusters: {A,B} {C,D}\nask: [a.A, b.A]"
CLUSTERS = "A, B → cluster 1\nC, D → cluster 2\n"


def marked(working, problem=PROBLEM):
    examiner = Examiner(solved(problem))
    return examiner.mark(answers_in(working, "working.txt", examiner.directory))


def rows(result):
    return {row["at"]: row for row in sheet_record(result, "en")["answers"]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_working_earns_its_share(case):
    result = marked(case["working"], case["problem"])
    least, most = case["share"]
    assert least <= float(result.score / result.out_of) <= most


def test_a_value_is_placed_by_its_name_though_it_is_right_for_another():
    assert marked("For point A\nwe get a = 2, and b = 9", SILHOUETTE).score == 2
    assert marked("For point A\nwe get a = 9, and b = 2", SILHOUETTE).score == 0


@pytest.mark.parametrize(
    ("problem", "working"),
    [
        pytest.param(PROBLEM, CLUSTERS + "Z = (1, 1), (7, 3)", id="a symbol of one's own"),
        pytest.param(PROBLEM, "A, B → (0, 1)\nC, D → (8, 3)\nmeans (1, 1), (7, 3)", id="centres by place"),
        pytest.param(PROBLEM, "{A, B}: (1,0; 1,0)\n{C, D}: (7,0; 3,0)", id="decimal commas"),
        pytest.param(
            PROBLEM,
            "|k |members|centre|\n+--+-------+------+\n|1 |A, B   |(1, 1)|\n|2 |C, D   |(7, 3)|",
            id="a boxed table",
        ),
        pytest.param(LINKAGE, "A + B at 2, call it U\nU + C at 5, call it V\nV + D at 12", id="own names"),
        pytest.param(LINKAGE, "(((A, B), C), D) with heights 2, 5, 12", id="a tree and its heights"),
        pytest.param(
            LINKAGE,
            "d(A,B) = 2, so merge them.\nd(AB,C) = 5, d(AB,D) = 17. Merge AB and C.\nD joins at 12.",
            id="a height that was measured earlier",
        ),
        pytest.param(LINKAGE, "A-B: 2\n+C: 5\n+D: 12", id="a growing cluster"),
        pytest.param(PROBLEM, "Cluster 1\tCluster 2\nA\tC\nB\tD\nmeans (1, 1), (7, 3)", id="a column each"),
        pytest.param(DBSCAN, "core B\nborder A C\nnoise D", id="lists with only spaces"),
        pytest.param(DBSCAN, "B is core, and A and C are border. The rest are noise.", id="the rest"),
        pytest.param(DBSCAN, "A (border) B (core) C (border) D (noise)", id="tags"),
        pytest.param(
            DBSCAN, "point\tcore\tborder\tnoise\nA\t\t✓\t\nB\t✓\t\t\nC\t\t✓\t\nD\t\t\t✓", id="ticks"
        ),
    ],
)
def test_a_way_of_writing_earns_full_marks(problem, working):
    result = marked(working, problem)
    assert result.score == result.out_of


def test_a_value_in_doubt_earns_nothing_and_is_not_called_wrong():
    result = marked(CLUSTERS + "The centres move to (0, 2) and (9, 9).\nOn paper I had (1, 1) as well.")
    row = rows(result)["round_1.centroids.1"]
    assert (row["verdict"], result.score, result.needs_review) == ("unreadable", 1, True)
    assert "round_1.centroids" in row["text"]


def test_a_value_placed_by_its_shape_alone_is_not_called_wrong():
    assert rows(marked(CLUSTERS + "Z = (4, 9), (5, 5)"))["round_1.centroids.1"]["verdict"] == "unreadable"


def test_a_known_mistake_is_named_even_on_a_value_placed_by_its_shape():
    row = rows(marked(CLUSTERS + "Z = (2, 2), (14, 6)"))["round_1.centroids.2"]
    assert row["verdict"] == "wrong"
    assert row["mistakes"]


def test_a_stray_number_after_a_merge_is_not_called_a_wrong_height():
    result = marked(
        "Merge A and B at 2.\nMerge AB and C at 5.\nMerge ABC and D.\nIt took me 40 tries.", LINKAGE
    )
    assert rows(result)["merge_3.height"]["verdict"] == "unreadable"


def test_a_point_of_noise_beside_a_cluster_is_no_cluster():
    problem = DBSCAN.replace("core, border, noise", "noise, clusters")
    result = marked("D is noise.\nLeaving D aside we get one cluster {A, B, C}", problem)
    assert result.score == result.out_of


def test_a_plainly_wrong_height_is_called_wrong():
    result = marked("Merge A and B at 2.\nMerge AB and C at 7.\nMerge ABC and D at 19.", LINKAGE)
    assert rows(result)["merge_2.height"]["verdict"] == "wrong"


@pytest.mark.parametrize(
    ("problem", "working"),
    [
        (SILHOUETTE, "My bus is the number 2, and it never comes before 9"),
        (PROBLEM, "clusters {A, B} {C, D} or {A} {B, C, D}, not sure"),
    ],
)
def test_right_values_that_answer_nothing_earn_nothing(problem, working):
    with suppress(Refusal):
        assert marked(working, problem).score == 0


def test_a_list_of_guesses_earns_nothing():
    assert marked("The centroids might be\n(1, 1) (2, 2) (7, 3) (7, 4) (6, 3)").score == 0


def test_feedback_names_the_line_and_flags_a_mark_lost_on_an_inference():
    result = marked("A, B → cluster 1\nC, D → cluster 2\n\nThe centres move to (1, 1) and (14, 6).")
    assert rows(result)["round_1.centroids.2"]["text"].startswith("Line 4:")
    assert result.needs_review


def test_a_mark_lost_on_a_named_value_is_not_flagged():
    result = marked("Round 1\nC1 = {A, B}, C2 = {C, D}\nso that c1 = (1, 1), c2 = (14, 6)")
    assert result.score < result.out_of
    assert not result.needs_review


def test_an_answer_that_may_stand_on_an_unused_line_is_unreadable():
    result = marked("A, B → cluster 1\nC, D → cluster 2\nand I also got 1 1 7 3 9")
    assert rows(result)["round_1.centroids.1"]["verdict"] == "unreadable"
    assert "round_1.centroids: …" in rows(result)["round_1.centroids.1"]["text"]
    assert "line 3" in sheet_record(result, "en")["notes"][0]["text"]


@pytest.mark.parametrize("sheet", ["clusters: {A,B} {C,D}\nc1: 8 or 9", "clusters: AB CD\ncentriods: 1 7"])
def test_an_ordinary_sheet_is_left_to_the_ordinary_reader(sheet):
    fields = answers_in(sheet, "sheet.yaml", Examiner(solved(PROBLEM)).directory)
    assert not any(isinstance(value, Placed) for _, value in fields)


def test_the_api_takes_working():
    feedback = clustutor.check(PROBLEM, "A, B → c1\nC, D → c2\nc1 = (1, 1), c2 = (7, 3)")
    assert feedback.score == 2


def test_a_class_flags_a_mark_lost_on_an_inference(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("p.yaml").write_text(PROBLEM)
    working = "A and B go to cluster 1\nC and D go to cluster 2\nThe centres move to (1, 1) and (14, 6)."
    Path("class.csv").write_text(f'id,Response 1\ns001,"{working}"\n')
    assert command("check", "p.yaml", "class.csv", "--format", "csv").out.endswith("s001,1,0.5,1.5,true\n")


def test_a_megabyte_of_prose_is_not_read_as_working():
    with pytest.raises(Refusal):
        marked("The centroid is the mean of its points. " * 26_000)


def test_shuffled_scraps_of_working_end_in_marks_or_a_refusal():
    dice = random.Random(1)
    scraps = [word for case in CASES for word in case["working"].replace("\n", " \n ").split(" ")]
    for case in CASES:
        examiner = Examiner(solved(case["problem"]))
        words = case["working"].split(" ")
        for _ in range(len(words) // 4 + 1):
            words[dice.randrange(len(words))] = dice.choice(scraps)
        with suppress(Refusal):
            result = examiner.mark(answers_in(" ".join(words), "working.txt", examiner.directory))
            assert 0 <= result.score <= result.out_of
