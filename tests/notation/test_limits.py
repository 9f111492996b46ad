"""Each limit is refused by name, and what is just inside it is read."""

import pytest

from clustutor.grading.examiner import Examiner
from clustutor.grading.score.record import sheet_record
from clustutor.notation.files import read_text
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from tests.notation.forms import message, problem, refused
from tests.support import refusal, solved


def rows(count, width, start="  "):
    return "".join(f"\n{start}" + " ".join(str(abs(i - j)) for j in range(width)) for i in range(count))


def points(count):
    return {
        "a list": " ".join(map(str, range(count))),
        "labelled": " ".join(f"A{i}({i}, 1)" for i in range(count)),
        "labelled apart": " ".join(f"A{i} ({i}, 1)" for i in range(count)),
        "a mapping": "".join(f"\n  A{i}: {i}" for i in range(count)),
        "a table": "\n  x y" + rows(count, 2),
        "dashes": rows(count, 2, "- "),
    }


@pytest.mark.parametrize("form", points(1))
def test_200_points(form):
    assert len(problem(f"method: kmeans\npoints: {points(200)[form]}").parts[0].data.labels) == 200
    assert "201 points, and the limit is 200" in refused(f"method: kmeans\npoints: {points(201)[form]}")


def test_200_points_in_a_matrix_or_a_graph():
    assert len(problem("method: kmeans\ndistances:" + rows(200, 200)).parts[0].data.pairs) == 200 * 199
    assert "limit is 200" in refused("method: kmeans\ndistances:" + rows(2, 201))
    assert "limit is 200" in refused("method: kmeans\nedges: " + " ".join(f"0-{i}" for i in range(1, 201)))
    assert "limit is 200" in refused(f"method: kmeans\ndistances: [[0]]\nlabels: {points(201)['a list']}")


def test_50_dimensions():
    plain = "method: kmeans\nheader: no\nlabel_column: none\npoints:"  # its first row and column count up
    assert problem(plain + rows(3, 50)).parts[0].data.dimensions == 50
    assert "50 dimensions" in refused(plain + rows(3, 51))


def test_100_rounds():
    assert "rounds is over the limit of 100" in refusal("method: kmeans\npoints: 1 2\nk: 1\nrounds: 101")


def test_100_parts():
    def text(count):
        return "method: kmeans\nparts:" + "".join(f"\n  p{i}: {{}}" for i in range(count))

    assert len(problem(text(100)).parts) == 100
    assert "limit is 100 parts" in refused(text(101))


def test_1_megabyte(tmp_path):
    (tmp_path / "big.yaml").write_text("#" * 1_000_001)
    assert "1 MB" in message(lambda: read_text(tmp_path / "big.yaml"))


@pytest.mark.parametrize(
    "value",
    [
        "[" * 33 + "1" + "]" * 33,
        "[" * 100_000,
        "{a: " * 40 + "1" + "}" * 40,
        "".join(f"\n{' ' * depth}a:" for depth in range(1, 40)),
        "\n  " + "- " * 2000 + "1",
        "√" * 40 + "1",
    ],
    ids=["brackets", "unclosed", "braces", "keys", "dashes", "roots"],
)
def test_nesting_32_deep(value):
    assert "nesting goes over the limit of 32" in refused(f"method: kmeans\npoints: {value}")


@pytest.mark.parametrize("value", ["9^9^9", "A(1e999999999)", "A=" + "7" * 5000, "(1, 2^400)"], ids=range(4))
def test_100_digits(value):
    assert "digits than the limit of 100" in refused(f"method: kmeans\npoints: {value}")


@pytest.mark.parametrize("line", ["a{0}: &a{0} [{1}]", "a{0}: &a{0}\n  - {1}"])
def test_aliases_that_multiply(line):
    lines = [line.format(i, ", ".join([f"*a{i - 1}"] * 9) if i else "1") for i in range(12)]
    assert "aliases" in refused("\n".join(lines))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("clusters", "A B: " * 150_000, "limit is 200"),
        ("clusters", "A " + "- " * 20_000 + "B", "no point"),
        ("clusters", "+ + - - +", "5 cluster labels"),
        ("tree", "A " + "= " * 400_000 + "B", "4000"),
    ],
    ids=["names", "dashes", "signs", "tree"],
)
def test_a_runaway_answer_gets_a_short_reason(name, text, cause):
    examiner = Examiner(solved("method: agglomerative\nlinkage: single\nk: 2\npoints: A=0 B=3 C=8 D=10"))
    marked = examiner.mark([Field(Node(name, "test", 1), Node(text, "test", 1))])
    (row,) = [row for row in sheet_record(marked, "en")["answers"] if row["verdict"] == "unreadable"]
    assert cause in row["text"]
    assert len(row["text"]) < 1500
