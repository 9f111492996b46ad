import html
import json
import re

import pytest

import clustutor
from clustutor.practice.record import Record
from clustutor.web.handler import Handler
from clustutor.web.library import Library
from clustutor.web.page import page_files
from clustutor.web.writer import STOP
from clustutor.words import catalogue, has_message
from tests.web.conftest import asking

HOSTILE = "</script><img src=x onerror=alert(1)>"
LINE = "method: kmeans\npoints: 0 1 9 10\ninit: 0, 1\nask: round *.centroids"


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(?:p|d[dt]|div)>", " ", markup))).split())


def test_the_steps_of_a_solution_keep_the_answer_to_the_last(ask):
    before, *steps = ask("solve", problem="q1")["solution"].split(STOP)
    assert words(before) == "" and len(steps) == 3
    assert "68" in words(steps[0]) and "(7, 3)" not in words(steps[0])
    assert "<svg" in steps[1] and words(steps[2]).startswith("Answer")


def test_two_languages_ask_in_english_and_teach_in_chinese(ask):
    assert "You are given 4 points" in words(ask("open", problem="q1", language="en+zh")["question"])
    assert "质心" in words(ask("solve", problem="q1", language="en+zh")["solution"])


def test_no_request_can_name_a_file(ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.yaml", "q1"):
        (tmp_path / name).write_text(f"title: Private\n{LINE}")
    for name in ("mine.yaml", str(tmp_path / "mine.yaml"), "-", "../q1"):
        assert "no problem called" in ask("open", problem=name)["error"]
        assert "Private" not in str(ask("open", question=name))
    assert "Private" not in ask("open", problem="q1")["question"]


@pytest.mark.parametrize(
    "request_",
    ["", "[]", "{}", '{"action": "handle"}', '{"action": "open", "problem": 1}', '{"language": "../x"}'],
)
def test_a_malformed_request_gets_a_message(request_):
    assert "cannot be understood" in json.loads(Handler(Library()).handle(request_))["error"]


def test_users_text_stays_text(ask):
    problem = f"title: {json.dumps(HOSTILE)}\n{LINE}"
    marked = ask("mark", problem="q1", working=f"centroids: {HOSTILE}\n{HOSTILE}: 1")
    markups = [ask("open", question=problem)["question"], ask("open", problem=HOSTILE)["error"]]
    for markup in [*markups, marked["details"] + "".join(line["beside"] for line in marked["lines"])]:
        assert "&lt;img" in markup and "<img" not in markup
    index = page_files(Library({"mine": problem}), {})["index.html"].decode()
    assert "onerror" in index and HOSTILE not in index and "<img src=x" not in index


def test_an_unusable_answer_to_a_doubt_is_asked_for_again(ask):
    question = "Use DBSCAN on (1,1), (1,2), (5,5)."
    response = ask("open", question=question, settled="eps=abc\nmin_pts=2\n")
    assert "abc" in response["error"] and (response["doubt"]["key"], response["settled"]) == ("eps", "")
    response = ask("open", question=question, settled="eps=1\nmin_pts=many\n")
    assert (response["doubt"]["key"], response["settled"]) == ("min_pts", "eps=1\n")


def test_reading_back_gives_the_students_order_and_no_verdict(ask):
    boxes = {"round_1.clusters": "CD|AB", "round_1.centroids": "(14, 6) (2/2, 1)"}
    boxes["round_1.squared_distances.B"] = "four or so"
    beside = [words(box["beside"]) for box in ask("read", problem="q1", boxes=boxes)["boxes"]]
    assert beside[0] == "" and beside[1].startswith("Cannot be read")
    assert beside[4:] == ["Read as {A, B} {C, D}", "Read as (14, 6), (1, 1)"]


def test_a_round_gets_boxes_only_after_the_one_before(ask):
    def places(**boxes):
        return [box["place"] for box in ask("read", question=LINE, boxes=boxes)["boxes"]]

    assert places() == ["round_1.centroids"]
    assert places(**{"round_1.centroids": "0, 20/3"}) == ["round_1.centroids", "round_2.centroids"]


def test_each_finding_stands_beside_its_own_line(ask):
    working = "round 1:\n  squared distances:\n    A: 0, 68\n\n    B: 4, 41\n  centroids: (1, 1) (14, 6)"
    marked = ask("mark", problem="q1", working=working)
    beside = {line["text"].strip(): words(line["beside"]) for line in marked["lines"]}
    assert beside["A: 0, 68"].startswith("✓") and "✗" not in beside["A: 0, 68"]
    assert "you wrote 41" in beside["B: 4, 41"] and "40" in beside["B: 4, 41"]
    assert "without dividing" in beside["centroids: (1, 1) (14, 6)"]
    with_hints = words(str(ask("mark", problem="q1", working=working, hints=True)))
    assert "(7, 3)" not in with_hints and "not right" in with_hints


def test_free_working_is_read_line_by_line_and_a_line_that_is_not_used_says_so(ask):
    working = "Round 1\nclusters: {A, B} {C, D}\n\nnew c2 = (14/2, 3)\nmy bus leaves at 17, 45, 3"
    beside = [words(line["beside"]) for line in ask("read", problem="q1", working=working)["lines"]]
    assert beside[0] == "" and beside[1].endswith("{A, B} {C, D}") and beside[2].endswith("(7, 3)")
    assert beside[3].startswith("Not used")


def test_a_row_is_read_back_with_the_name_of_its_point(ask):
    (line,) = ask("read", problem="q1", working="squared distances from B: 4, 41")["lines"]
    assert words(line["beside"]) == "Read as squared distances from B in round 1: 4, 41"


def test_only_what_is_unchanged_since_the_marking_keeps_a_verdict(ask):
    before = {"round_1.clusters": "AC|BD", "round_1.centroids": "(1, 1) (14, 6)"}
    after = before | {"round_1.clusters": "AB|CD"}
    boxes = ask("read", problem="q1", boxes=after, markedBoxes=before)["boxes"]
    before, after = ("\n".join(map(": ".join, each.items())) for each in (before, after))
    lines = ask("read", problem="q1", working=after, markedWorking=before)["lines"]
    for *_, mended, untouched in (boxes, lines):
        assert words(mended["beside"]).startswith("Read as") and "without dividing" in untouched["beside"]


def test_a_proof_has_nothing_to_fill_in_and_no_score(ask):
    assert "Mark this question yourself" in ask("read", problem="ex1", boxes={})["note"]
    assert "verdict" not in ask("mark", problem="ex1", working="J is convex")


@pytest.mark.parametrize(("language", "yes"), [("en", "Yes"), ("zh", "是")])
def test_the_replies_on_offer_are_understood(ask, language, yes):
    talk = {"problem": "ex1", "seed": 1, "language": language}
    ((line, _),) = ask("talk", **talk)["offers"]
    assert ask("talk", **talk, line=line)["offers"][0] == [yes, yes]
    record = json.loads(ask("talk", **talk, lines=[line], line=yes)["record"])
    assert record["problems"][0]["steps"][0]["ending"] == "first"


def test_a_sitting_offers_the_letters_and_then_the_next_problem(ask):
    asking, between = ask("talk", seed=2, concepts=True), ask("talk", seed=2, concepts=True, line="show")
    assert [line for line, _ in asking["offers"]] == list("ABCD") and "Choose one" in asking["question"]
    assert between["offers"] == [["", "Next problem"]] and asking["isAtStep"] and not between["isAtStep"]
    assert ask("talk", problem="q1", seed=3)["offers"] == []


def test_a_saved_sheet_earns_what_its_boxes_did(ask):
    rows = {"A": "0 68", "B": "c1: 4\nc2: 40", "C": "[40, 4]", "D": "68, 0"}
    boxes = {f"round_1.squared_distances.{point}": row for point, row in rows.items()}
    boxes |= {"round_1.clusters": "{A, B}\n{C, D}", "round_1.centroids": "(1, 1) (7, 3)", "sse": "99"}
    assert "Score: 10 / 10 Everything asked is right." in words(
        ask("mark", problem="q1", boxes=boxes)["verdict"]
    )
    assert clustutor.check("q1", ask("sheet", problem="q1", boxes=boxes)["file"]).score == 10


@pytest.mark.parametrize("is_on_disk", [False, True])
def test_a_sitting_goes_on_in_a_fresh_engine_and_counts_each_step_once(is_on_disk, tmp_path):
    def engine():
        return asking(Handler(Library(), Record(tmp_path / "record") if is_on_disk else None))

    def sit(restarts):
        ask, talk, record = engine(), {"seed": 5, "method": "kmeans"}, ""
        for line in ["1234", "show", "skip", *["show"] * 14]:
            said = ask("talk", **talk, record=record, line=line)
            talk |= {"lines": said["lines"], "bookmark": said["bookmark"]}
            ask, record = engine() if restarts else ask, said.get("record", "")
        saved = ask("save", record=record)["file"]
        (tmp_path / "record").unlink(missing_ok=True)
        return said["turns"], json.loads(saved)["problems"], talk

    turns, problems, talk = sit(restarts=False)
    assert len(problems) > 1 and problems[0]["finished"]
    assert sit(restarts=True)[:2] == (turns, problems)
    assert "record has changed" in engine()("talk", **talk, line="show")["error"]


def test_a_second_lesson_adds_to_the_record_of_the_first(ask):
    record = ask("talk", problem="q1", seed=1, line="0, 68")["record"]
    record = ask("talk", problem="q4", seed=2, line="show", record=record)["record"]
    problems = json.loads(record)["problems"]
    assert [[step["ending"] for step in each["steps"]] for each in problems] == [["first"], ["shown"]]


def test_a_record_is_loaded_only_into_an_empty_one(ask):
    record = ask("talk", problem="q1", seed=1, line="0, 68")["record"]
    assert ask("load", file=record)["record"] == record
    assert "K-means" in words(ask("progress", record=record)["report"])
    for fields in ({"file": record, "record": record}, {"file": "{}"}, {"file": record, "record": "junk"}):
        assert list(ask("load", **fields)) == ["error"]


def test_a_damaged_record_can_be_saved_or_found(ask, tmp_path):
    assert ask("save", record="{oops") == {"file": "{oops"}
    (tmp_path / "record").write_text("not a database" * 99)
    error = asking(Handler(Library(), Record(tmp_path / "record")))("progress")["error"]
    assert str(tmp_path / "record") in words(error)


def test_a_sitting_ends_after_ten_problems(ask):
    said = ask("talk", seed=2, concepts=True, lines=["show", ""] * 12)
    assert said["isOver"] and said["lines"].count("show") == 10


def test_the_page_sends_no_student_to_the_command_line(ask):
    assert all(has_message(key[4:]) for key in catalogue("en", "web") if key.startswith("for."))
    said = ask("talk", seed=1, lines=[], line="show")
    for response in (
        said,
        ask("talk", seed=2, concepts=True),
        ask("progress"),
        ask("solve", problem="blobs"),
        ask("progress", record=said["record"]),
    ):
        code = words(" ".join(re.findall(r"<code>.*?</code>", str(response))))
        assert "clustutor " not in code and "--" not in code
