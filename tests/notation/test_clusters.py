import pytest

from clustutor.authoring.given import Given
from clustutor.notation.clusters import read_clusters
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.notation.trees import read_tree
from tests.notation.forms import message, problem, read_everywhere

PLANE, LINE = "A(0,1) B(2,1) C(6,3) D(8,3)", "0 2 6 8"
NUMBERED = "1(0,1) 2(2,1) 3(6,3) 4(8,3)"


def given(part):
    return Given("kmeans", part.settings, part.data, {}, part.place)


def names(points):
    return Names(problem("method: kmeans", f"points={points}").parts[0].data)


def node(text):
    return Node(text, "test", 1)


def positions(clusters):
    return [[label.order for label in members] for members in clusters]


HALVES = {
    PLANE: [
        "{A,B} {C,D}",
        "{A,B},{C,D}",
        "{B, A}{D, C}",
        "{{A,B},{C,D}}",
        "[[A,B],[C,D]]",
        '[["A", "B"], ["C", "D"]]',
        "(A,B) (C,D)",
        "AB | CD",
        "AB, CD",
        "AB CD",
        "{AB} {CD}",
        "A,B | C,D",
        "A B; C D",
        "A,B C,D",
        "A+B, C+D",
        "A + B  C + D",
        "A–B, C–D",
        "{A,B} and {C,D}",
        "{a,b} {c,d}",
        "｛A，B｝、｛C，D｝",
        "\\{A,B\\}, \\{C,D\\}",
        "C1 = {A,B}, C2 = {C,D}",
        "C2 = {C,D}; C1 = {A,B}",
        "C1={A,B} C2={C,D}",
        "C1: A,B C2: C,D",
        "C1 = A,B  C2 = C,D",
        "1:A,B 2:C,D",
        "Cluster 1: A, B  Cluster 2: C, D",
        "Cluster 1: A B Cluster 2: C D",
        "簇1：A、B 簇2：C、D",
        "C1: {A,B} | C2: {C,D}",
        "{A,B} C2: {C,D}",
        "{A,B}和{C,D}",
        "{A..B} {C…D}",
        "A: {B}, C: {D}",
        "A, B  C, D",
        "A→1, B→1, C→2, D→2",
        "A -> 1, B -> 1, C -> 2, D -> 2",
        "A-1, B-1, C-2, D-2",
        "A 1, B 1, C 2, D 2",
        "C1 = A, B\nC2 = C, D",
        "C1: {A,B}, C2: {C,D}",
        "Cluster 1: A, B\nCluster 2: C, D",
        "1: AB\n2: CD",
        "{1: [A, B], 2: [C, D]}",
        "簇1：A、B\n簇2：C、D",
        "A, B\nC, D",
        "{A,B}\n{C,D}",
        "- [A, B]\n- [C, D]",
        "- A, B\n- C, D",
        "- - A\n  - B\n- - C\n  - D",
        "{A: 1, B: 1, C: 2, D: 2}",
        "A: x\nB: x\nC: y\nD: y",
        "A=1, B=1, C=2, D=2",
        "A=1 B=1 C=2 D=2",
        "A 1\nB 1\nC 2\nD 2",
        "1 1 2 2",
        "[0, 0, 1, 1]",
        "[0 0 1 1]",
        "1,1,2,2",
        "A A C C",
        "- 1\n- 1\n- 2\n- 2",
        "[\n  1,\n  1,\n  2,\n  2\n]",
        "-1 -1 1 1",
        "+ + - -",
        "{A,B} and {C,D}.",
        "{A,B} {} {C,D}",
        "{(0,1),(2,1)} {(6,3),(8,3)}",
        "[[[0,1],[2,1]], [[6,3],[8,3]]]",
        "{A(0,1), B} {(6,3), D}",
        "(0,1) (2,1) | (6,3) (8,3)",
        "[\n  [A, B],\n  [C, D]\n]",
    ],
    LINE: [
        "{0,2} {6,8}",
        "[[0, 2], [6, 8]]",
        "0 2 | 6 8",
        "{P1,P2} {P3,P4}",
        "P1P2 | P3P4",
        "0+2, 6+8",
        "1 1 2 2",
    ],
    "-1 0.5 7/3 √8": ["{-1, 1/2} {7/3, 2√2}", "{−1, 0.5}, {7/3, sqrt(8)}"],
    "1.5 2.5 10.5 11.5": ["{1,5; 2,5} {10,5; 11,5}"],
    "0 0 5 5": ["{0,0} {5,5}", "1 1 2 2"],
    "1 1 2 2": ["{1,1} {2,2}", "1 1 2 2"],
    NUMBERED: [
        "{1,2} {3,4}",
        "[[1,2],[3,4]]",
        "12 | 34",
        "1 1 2 2",
        "{1: 1, 2: 1, 3: 2, 4: 2}",
        "1: [1,2]\n2: [3,4]",
    ],
    '"x y"=0, "a+b"=1, R&D=5, 北京=6': ['{"x y", "a+b"} {R&D, 北京}', '"x y"+"a+b" | R&D, 北京'],
    "x_1=0, x_2=1, x_3=5, x_4=6": ["{x1, x₂} {X3, x_{4}}"],
}


@pytest.mark.parametrize(("points", "text"), [(points, text) for points in HALVES for text in HALVES[points]])
def test_clusters_in_every_place(points, text):
    def read(part):
        return positions(given(part).clusters("init_clusters").partition)

    assert read_everywhere("init_clusters", text, read, f"method: kmeans\npoints: {points}") == [
        [0, 1],
        [2, 3],
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{A,B,C,D}", [[0, 1, 2, 3]]),
        ("[A, B, C, D]", [[0, 1, 2, 3]]),
        ("A | B | C | D", [[0], [1], [2], [3]]),
        ("1 2 3 4", [[0], [1], [2], [3]]),
        ("{A,B} C D", [[0, 1], [2], [3]]),
        ("ABC | D", [[0, 1, 2], [3]]),
        ("{C,D} {} {A,B}", [[2, 3], [], [0, 1]]),
        ("2 2 1 1", [[2, 3], [0, 1]]),
        ("0 0 1 -1", [[0, 1], [2]]),
        ("C1: {A,B}, noise: {C,D}", [[0, 1]]),
        ("{A,B} {C}, noise: D", [[0, 1], [2]]),
        ("{A,B} noise={C,D}", [[0, 1]]),
        ("{A,B}\noutlier: C, D", [[0, 1]]),
        ("{A,B} 噪声：C", [[0, 1]]),
        ("{A..C} {D}", [[0, 1, 2], [3]]),
        ("C1: A, C2: D", [[0], [3]]),
        ("{}", []),
    ],
)
def test_other_partitions(text, expected):
    assert positions(read_clusters(node(text), names(PLANE)).partition) == expected


@pytest.mark.parametrize(
    "text",
    ["{C,D}", "C+D", "C–D", "D-C", "CD", "C, D", "(C, D)", "[C, D]", "C and D", "C & D", "C ∪ D", "{C}+{D}"],
)
def test_one_cluster(text):
    assert names(PLANE).members(node(text)) == ("C", "D")


@pytest.mark.parametrize("text", ["2-8", "2–8", "2+8", "{2, 8}", "(2, 8)", "P2-P4"])
def test_a_pair_on_a_line_is_not_arithmetic(text):
    assert names("-6 2 10 8").members(node(text)) == ("P2", "P4")


@pytest.mark.parametrize(
    ("text", "points", "clusters"),
    [
        ("{0, 2} {6, 8}", [(0,), (2,), (6,), (8,)], [[0, 1], [2, 3]]),
        ("[[0, 2], [6]]", [(0,), (2,), (6,)], [[0, 1], [2]]),
        ("0 2 | 2 8", [(0,), (2,), (2,), (8,)], [[0, 1], [2, 3]]),
        ("C1 = {(0,1), (2,1)}, C2 = {(6,3)}", [(0, 1), (2, 1), (6, 3)], [[0, 1], [2]]),
        ("{A(0,1), B(2,1)} {C(6,3)}", [(0, 1), (2, 1), (6, 3)], [[0, 1], [2]]),
        ("{A=0, B=2} {C=6}", [(0,), (2,), (6,)], [[0, 1], [2]]),
    ],
)
def test_clusters_of_coordinates_need_no_points(text, points, clusters):
    reader = given(problem("method: kmeans", f"init_clusters={text}").parts[0])
    assert positions(reader.clusters("init_clusters").partition) == clusters
    assert list(reader.data.points.values()) == points


@pytest.mark.parametrize(
    ("points", "text", "words"),
    [
        (PLANE, "{A,B} {B,C,D}", "B stands twice"),
        (PLANE, "{A,B} {C}", "leaves out point D"),
        (PLANE, "{A,B} {C,E}", "no point E"),
        (PLANE, "{A: 1, B: 1, C: 2, E: 2}", "no point E"),
        (PLANE, "{A,B} {(6,4),D}", "no point (6,4)"),
        (PLANE, "1 1 2", "3 cluster labels for 4 points"),
        ("1=2, 2=5", "{1} {2}", "label of one point and the coordinate"),
        ("A=0, B=1, AB=2, BC=3, C=4", "ABC | AB BC", "reads as"),
    ],
)
def test_refused_clusters(points, text, words):
    part = problem("method: kmeans", f"points={points}", f"init_clusters={text}").parts[0]
    assert words in message(lambda: given(part).clusters("init_clusters"))


CENTRES = {
    PLANE: [
        "A D",
        "A, D",
        "[A, D]",
        "{A, D}",
        "(A, D)",
        "AD",
        "A and D",
        "a d",
        "A、D",
        "- A\n- D",
        "c1=A, c2=D",
        "c1: A\nc2: D",
        "(0,1) (8,3)",
        "[(0,1),(8,3)]",
        "[[0, 1], [8, 3]]",
        "A (8,3)",
        "[A, [8, 3]]",
        "(0,1), D",
        "A(0,1) D(8,3)",
        "A (0, 1), D (8, 3)",
        "m1=(0,1), m2=(8,3)",
        "μ1: (0,1)\nμ2: (8,3)",
        "0 1\n8 3",
        "0 1; 8 3",
        "- [0, 1]\n- [8, 3]",
        "   x y\nc1 0 1\nc2 8 3",
        "(0,1) and (8,3)",
    ],
    NUMBERED: ["1 4", "[1, 4]", "1, 4", "(0,1) (8,3)", "0 1\n8 3", "- 1\n- 4"],
}


@pytest.mark.parametrize(
    ("points", "text"), [(points, text) for points in CENTRES for text in CENTRES[points]]
)
def test_centres_in_every_place(points, text):
    found = read_everywhere(
        "init", text, lambda part: given(part).centres("init"), f"method: kmeans\npoints: {points}"
    )
    assert found == ((0, 1), (8, 3))


@pytest.mark.parametrize("text", ["2 8", "(2, 8)", "[2, 8]", "B 8", "B, D", "m1=2, m2=8", "(2) (8)", "2\n8"])
def test_centres_on_a_line(text):
    part = problem("method: kmeans\npoints: A=0, B=2, C=6, D=8", f"init={text}").parts[0]
    assert given(part).centres("init") == ((2,), (8,))


@pytest.mark.parametrize(
    "text", ["((A,B):3,(C,D):2):10", "((D, C): 4/2, (B, A):√9):10;", "（（A，B）：3，（C，D）：2）：10"]
)
def test_trees(text):
    assert {
        "".join(members): typed.value
        for members, typed in read_tree(node(text), names(PLANE)).heights.items()
    } == {"AB": 3, "CD": 2, "ABCD": 10}


@pytest.mark.parametrize("text", ["((A,B),(C,D)", "((A,B),(A,D))", "(A,B):x", "()"])
def test_refused_trees(text):
    assert "not a tree" in message(lambda: read_tree(node(text), names(PLANE)))
