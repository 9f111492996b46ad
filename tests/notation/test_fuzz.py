"""Any text is read or refused, and whatever is printed reads back. FUZZ_EXAMPLES makes a longer run."""

import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clustutor.authoring.given import Given
from clustutor.data import Data, Tree, joined, make_labels
from clustutor.document import values
from clustutor.document.numbers import result_text
from clustutor.document.voice import Voice
from clustutor.exact import PI, num
from clustutor.exact.show import show, sympy_text
from clustutor.grading.examiner import Examiner
from clustutor.grading.score.record import sheet_record
from clustutor.notation.clusters import read_clusters
from clustutor.notation.coordinates import read_point
from clustutor.notation.lists import read_numbers, words
from clustutor.notation.matrices import read_plain_matrix
from clustutor.notation.names import Names
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.notation.trees import read_tree
from clustutor.notation.writing import key_of
from clustutor.problem.build import build_problem
from clustutor.problem.source import read_overrides, source_of_text
from clustutor.steps import Group, Result
from clustutor.words import Refusal
from tests.notation import test_clusters, test_matrices, test_points
from tests.notation.forms import problem
from tests.support import solved

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "60"))
fuzz = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
PIECES = [
    *"AB012 ,;:=-+|()[]{}\"'#&*$\\/^.%≈√，：（）²½\n\t",
    *(
        "",
        "\n  ",
        "\n- ",
        ": ",
        "1e9",
        "sqrt",
        "\\\\",
        "**",
        '""',
        "x",
        "y",
        "Total",
        "id",
        "null",
        "and",
        "&a ",
        "*a",
        " 1/3",
        ")/3",
        "...",
        "→",
        " noise: ",
    ),
]
TABLES = (
    test_points.FORMS,
    test_matrices.FORMS,
    test_matrices.EDGES,
    test_clusters.HALVES,
    test_clusters.CENTRES,
)
GOOD = [text for table in TABLES for texts in table.values() for text in texts]


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(GOOD))
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        text = (
            text[:start]
            + draw(st.sampled_from(PIECES))
            + text[start + draw(st.sampled_from([0, 1, 2, 5, 99])) :]
        )
    return text


texts = damaged() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=8)
DATA = [
    problem("method: kmeans", f"points={text}").parts[0].data
    for text in ("A(0,1) B(2,1) C(6,3) D(8,3)", "0 2 2")
]


def attempt(read, *arguments):
    """A refusal must say where, in both languages."""
    try:
        read(*arguments)
    except Refusal as refusal:
        assert refusal.place is not None
        assert all(Voice(language).plain(refusal.located()) for language in ("en", "zh"))


def build(text, name):
    build_problem(source_of_text(text, name), read_overrides(["method=kmeans"]))


@fuzz
@given(texts)
def test_any_text_in_a_file_is_read_or_refused(text):
    for key in ("points", "distances", "similarities", "edges", "contingency", "parts", "title"):
        attempt(build, f"{key}:\n  " + text.replace("\n", "\n  "), "problem.yaml")
    for name in ("problem.yaml", "data.csv"):
        attempt(build, text, name)


@fuzz
@given(texts)
def test_any_value_is_read_or_refused(text):
    node = Node(text, "test", 1)
    for read in (read_number, read_numbers, read_point, read_plain_matrix, words):
        attempt(read, node)
    for data in (*DATA, Data()):
        for read in (Given.centres, Given.clusters, Given.labels):
            attempt(read, Given("kmeans", {"key": node}, data, {}, node.place), "key")
        attempt(Names(data).one, node)
        attempt(read_tree, node, Names(data))


EXAMINERS = [
    Examiner(solved(f"points: {points}\n{settings}"))
    for points in ("A(0,1) B(2,1) C(6,3) D(8,3)", "0 2 3")
    for settings in ("method: kmeans\nk: 2", "method: agglomerative\nlinkage: single")
]


@fuzz
@given(texts)
def test_any_answer_is_marked(text):
    for examiner in EXAMINERS:
        for name in ("clusters", "centroids", "heights", "tree", "merge 1.distances", "round 1.distances"):
            marked = examiner.mark([Field(Node(name, "test", 1), Node(text, "test", 1))])
            assert marked.score <= marked.out_of
            assert all(sheet_record(marked, language) for language in ("en", "zh"))


small = st.builds(num, st.integers(-999, 999), st.sampled_from([1, 2, 3, 7, 8, 100, 997]))
roots = st.builds(lambda a, b, c: a + b * num(c).sqrt(), small | st.just(num(0)), small, st.integers(2, 30))
numbers = st.one_of(
    small,
    roots,
    st.builds(lambda a, power: a * num(10) ** power, small, st.integers(-30, 30)),
    st.builds(lambda a: 1 / (1 + (a / 100).exp()), small),
    st.builds(lambda a, b: a * PI + num(b).ln(), small, st.integers(1, 9)),
)


def as_printed(value):
    """The value itself where an exact form is printed, else its printed decimal."""
    shown = show(value)
    return value if shown.exact else num(shown.rounded.replace("−", "-"))


@fuzz
@given(numbers)
def test_a_printed_number_reads_back(value):
    assert read_number(Node(show(value).full, "test")) == as_printed(value)
    assert read_number(Node(sympy_text(value), "test")) == value


@fuzz
@given(st.lists(small | roots, min_size=1, max_size=3))
def test_printed_points_and_lists_read_back(point):
    in_a_list = ", ".join(result_text(Result(value), None) for value in point)
    assert list(read_numbers(Node(in_a_list, "test"))) == list(map(as_printed, point))
    for found, value in zip(
        read_point(Node(result_text(Result(tuple(point)), None), "test")), point, strict=True
    ):
        assert (
            found == value if all(show(each).exact for each in point) else abs(found - value) < num(1, 1000)
        )


ODD = [
    "no",
    "010",
    "1",
    "-1",
    "1.5",
    "1,5",
    "北京",
    "and",
    "none",
    "E",
    "pi",
    "A",
    "a",
    "AB",
    "x y",
    "a+b",
    "a-b",
    "f(x)",
]
ODD += ["R&D", "A'", "a|b", "a:b", "#1", "a=b", "{", "x_1", "x1", "p.1", "~", "a/b", "*"]
label_lists = st.lists(st.sampled_from(ODD), min_size=2, max_size=5, unique=True).map(make_labels)


def printed(value):
    return Node(Voice("en").plain(value), "test")


@fuzz
@given(label_lists, st.integers(1, 4))
def test_printed_clusters_and_trees_read_back(labels, cut):
    names = Names(Data(labels=labels))
    partition = tuple(members for members in (labels[:cut], labels[cut:]) if members)
    assert read_clusters(printed(values.partition(partition)), names).partition == partition
    assert names.members(printed(values.cluster(labels))) == labels
    assert names.members(printed(key_of(Group(labels)))) == labels
    tree = Tree(labels[:1])
    for label in labels[1:]:
        tree = joined([tree, Tree((label,))], num(label.order).sqrt())
    assert read_tree(printed(values.tree(tree)), names).tree == tree
