from itertools import product

import pytest

from clustutor.notation.matrices import read_plain_matrix
from clustutor.notation.node import Node
from tests.notation.forms import pairs_of, problem, read_everywhere, refused

VALUES = [[0, 3, 8, 10], [3, 0, 5, 7], [8, 5, 0, 2], [10, 7, 2, 0]]
UPPER = "3 8 10 5 7 2"
SHAPES = {"full": lambda i, j: True, "lower": lambda i, j: j <= i, "upper": lambda i, j: j >= i}
STYLES = {
    "spaces": lambda rows: "\n".join("".join(cell.rjust(6) for cell in row).rstrip() for row in rows),
    "tabs": lambda rows: "\n".join("\t".join(row) for row in rows),
    "commas": lambda rows: "\n".join(",".join(row) for row in rows),
    "semicolons": lambda rows: "\n".join(";".join(row) for row in rows),
    "markdown": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows),
    "latex": lambda rows: "\n".join(" & ".join(row) + " \\\\" for row in rows),
}


def table(shape, diagonal, names, corner, row_labels, trim):
    """The matrix's cells. With `trim`, the row and column that hold nothing are left out."""
    cells = [
        [(diagonal if i == j else str(value)) if SHAPES[shape](i, j) else "" for j, value in enumerate(row)]
        for i, row in enumerate(VALUES)
    ]
    rows = [i for i in range(4) if not trim or any(cells[i])]
    columns = [j for j in range(4) if not trim or any(row[j] for row in cells)]
    body = [[names[i]] * row_labels + [cells[i][j] for j in columns] for i in rows]
    return body if corner is None else [[corner] * row_labels + [names[j] for j in columns], *body]


def layouts():
    names = [list("ABCD"), list("1234"), ["no", "NA", "010", "北京"]]
    for shape, diagonal, labels, corner, row_labels, trim in product(
        SHAPES, ["0", "-", ""], names, [None, "", "D"], [True, False], [False, True]
    ):
        is_short = shape != "full" and not diagonal
        if (trim and not is_short) or (corner and not row_labels):
            continue
        if trim and (corner is None or not row_labels):
            continue  # one point would have no name
        if labels[0] == "1" and not diagonal and (corner is None or not row_labels):
            continue  # nothing would tell the labels from the values
        if shape == "full" and not diagonal and corner is None and not row_labels:
            continue  # the empty corner makes the first row a header
        named = row_labels or corner is not None
        yield (
            table(shape, diagonal, labels, corner, row_labels, trim),
            " ".join(labels) if named else "P1 P2 P3 P4",
        )


@pytest.mark.parametrize("style", STYLES)
def test_every_shape_with_and_without_header_labels_and_diagonal(style):
    wrong = {}
    for rows, labels in layouts():
        text = STYLES[style](rows)
        try:
            found = pairs_of(problem("method: kmeans\ndistances:\n  " + text.replace("\n", "\n  ")).parts[0])
        except Exception as error:
            found = repr(error)
        if found != f"{labels}: {UPPER}":
            wrong[text] = found
    assert not wrong, "\n\n".join(f"{text}\n{found}" for text, found in wrong.items())


FORMS = {
    "A B C: 3 8 5": [
        "A: [0, 3, 8]\nB: [3, 0, 5]\nC: [8, 5, 0]",
        "A: 0 3 8\nB: 3 0 5\nC: 8 5 0",
        "A: - 3 8\nB: 3 - 5\nC: 8 5 -",
        "A: [0]\nB: [3, 0]\nC: [8, 5, 0]",
        "A: []\nB: [3]\nC: [8, 5]",
        "A: [0, 3, 8]\nB: [0, 5]\nC: 0",
        "A:\n- 0\nB:\n- 3\n- 0\nC:\n- 8\n- 5\n- 0",
        "A: {B: 3, C: 8}\nB: {C: 5}",
        "{A: [0, 3, 8], B: [3, 0, 5], C: [8, 5, 0]}",
        '{"A": [0, null, null], "B": [3, 0, null], "C": [8, 5, 0]}',
        "A：0，3，8\nB：3，0，5\nC：8，5，0",
        "[[A, B, C], [0, 3, 8], [3, 0, 5], [8, 5, 0]]",
        "Distance matrix\n  A B C\nA 0 3 8\nB 3 0 5\nC 8 5 0",
        "Distance matrix\nA 0 3 8\nB 3 0 5\nC 8 5 0",
        "Table 2: distances in km\n  A B C\nA 0\nB 3 0\nC 8 5 0",
        "From / to A B C\nA 0 3 8\nB 3 0 5\nC 8 5 0",
        "  a b c\nA 0 3 8\nB 3 0 5\nC 8 5 0",
        "  A B C\nC 8 5 0\nA 0 3 8\nB 3 0 5",
        "  A B C\nA 0 3 8\nB - 0 5\nC - - 0",
        "  A B C\nA — 3 8\nB 3 — 5\nC 8 5 —",
        "  | A B C\n--+------\nA | 0 3 8\nB | 3 0 5\nC | 8 5 0",
        "     A     B\nB   3 ◀\nC   8     ≈ 5",
        "  A B C\nA 0 3 8\nB **3** 0 5\nC 8 **5** 0",
        "\\begin{array}{c|ccc}\n & A & B & C \\\\ \\hline\n"
        "A & 0 & 3 & 8 \\\\\nB & & 0 & 5 \\\\\nC & & & 0\n\\end{array}",
    ],
    "P1 P2 P3: 3 8 5": [
        "[[0, 3, 8], [3, 0, 5], [8, 5, 0]]",
        "[[0], [3, 0], [8, 5, 0]]",
        "[[3], [8, 5]]",
        "[[3, 8], [5]]",
        "- 3 8\n- - 5\n- - -",
        "- - -\n3 - -\n8 5 -",
        "[0 3 8; 3 0 5; 8 5 0]",
        "0 3 8; 3 0 5; 8 5 0",
        "0 3 8;\n3 0 5;\n8 5 0",
        "[[0 3 8]\n [3 0 5]\n [8 5 0]]",
        "array([[0., 3., 8.],\n       [3., 0., 5.],\n       [8., 5., 0.]])",
        "- [0, 3, 8]\n- [3, 0, 5]\n- [8, 5, 0]",
        "- 0 3 8\n- 3 0 5\n- 8 5 0",
        "- - 0\n- - 3\n  - 0\n- - 8\n  - 5\n  - 0",
        "$$\\begin{bmatrix} 0 & 3 & 8 \\\\ 3 & 0 & 5 \\\\ 8 & 5 & 0 \\end{bmatrix}$$",
    ],
    "A B C D: 1 2 3 1 2 1": ["  A B C D\nB 1\nC 2 1\nD 3 2 1"],
    "A B: 3": ["  A B\nA 0 3\nB 3 0", "  A\nB 3", "  A B\nB 3", "  A B\nA 0 3", "A: {B: 3}"],
    "A B C D: 2 7 9 3 4 ?": ["  A B C D\nA 0 2 7 9\nB 2 0 3 4"],
    "1 2 3 4: 2 7 9 3 4 ?": ["  1 2 3 4\n1 0 2 7 9\n2 2 0 3 4"],
    "A B C D: ? 8 10 5 7 ?": ["  C D\nA 8 10\nB 5 7"],
    "A B C: 1/2 559/250 5": [";A;B;C\nA;0;0,5;2,236\nB;0,5;0;5\nC;2,236;5;0"],
}


@pytest.mark.parametrize(("text", "pairs"), [(text, pairs) for pairs in FORMS for text in FORMS[pairs]])
def test_matrices_in_every_place(text, pairs):
    assert read_everywhere("distances", text, pairs_of) == pairs


@pytest.mark.parametrize(
    ("key", "labels", "text", "pairs"),
    [
        ("distances", "A B C", "[[3], [8, 5]]", "A B C: 3 8 5"),
        ("distances", "A B C", "[[0], [8, 0]]", "A B C: 0 8 0"),
        ("distances", "A B C", "B: [3]\nC: [8, 5]", "A B C: 3 8 5"),
        ("distances", "A B C", "A: [3, 8]\nB: [5]", "A B C: 3 8 5"),
        ("distances", "A B C D", "A: [0, 2, 7, 9]\nC: [7, 3, 0, 1]", "A B C D: 2 7 9 3 ? 1"),
        ("distances", "C B A", "A: [0, 3, 8]\nB: [3, 0, 5]\nC: [8, 5, 0]", "C B A: 5 8 3"),
        ("distances", "A B C", "C: [8, 5, 0]\nA: [0, 3, 8]\nB: [3, 0, 5]", "A B C: 3 8 5"),
        ("distances", "C B A", "  A B\nB 3\nC 8 5", "C B A: 5 8 3"),
        ("similarities", "", "1\n3 1\n-2 5 1", "P1 P2 P3: 3 -2 5"),
        ("similarities", "", "0\n3 0\n8 5 0", "P1 P2 P3: 3 8 5"),
        ("similarities", "", "100\n30 100\n80 50 100", "P1 P2 P3: 30 80 50"),
        ("similarities", "", "3\n8 5", "P1 P2 P3: 3 8 5"),
        ("adjacency", "", "0 1 0\n1 0 1\n0 1 0", "P1 P2 P3: 1 0 1"),
        ("adjacency", "", "  1 2 3\n1 0 1 0\n2 1 0 1\n3 0 1 0", "1 2 3: 1 0 1"),
    ],
)
def test_labels_and_kinds(key, labels, text, pairs):
    rest = "method: kmeans" + f"\nlabels: {labels}" * bool(labels)
    assert pairs_of(problem(rest, f"{key}={text}").parts[0]) == pairs


@pytest.mark.parametrize(
    ("key", "text", "line", "words"),
    [
        ("distances", "Oslo: [0, 17]\nRome: [19, 0]", 4, "Rome to Oslo is 19, but Oslo to Rome is 17"),
        ("distances", "A 0 3 8\nB 3 0\nC 8 5 0", 4, "Row B has 2 values"),
        ("distances", "A 0 x 8\nB 3 0 5\nC 8 5 0", 3, "not a number"),
        ("distances", "A 0 3\nB 3 1", 4, "to itself must be 0"),
        ("distances", "A 0 -3\nB -3 0", 3, "negative"),
        ("distances", "  A B\nA 0 3\nA 3 0", 5, "used twice"),
        ("distances", ";A;B\nA;0;1,000\nB;1,000;0", 4, "two ways"),
        ("similarities", "B: [0.3]\nC: [0.8, 0.5]", 3, "no diagonal"),
        ("contingency", "5 1 0\n1 4", 4, "Row 2 has 2 values"),
        ("contingency", "5 1\n1 0.5", 4, "whole number"),
        ("contingency", "  x o\nC1 5 1\nC2 1 4\nTotal 6 6", 6, "not the sums"),
        ("edges", "A-B\nB-", 4, "not an edge"),
        ("edges", "AB, BC", 3, "not an edge"),
        ("edges", "A-A", 3, "joined to itself"),
        ("edges", "A-B: 1\nB-A: 2", 4, "Make the two the same"),
        ("edges", "A-B: -1", 3, "negative"),
    ],
)
def test_refusals_give_the_line_and_the_cause(key, text, line, words):
    found = refused(f"method: kmeans\n{key}:\n  " + text.replace("\n", "\n  "))
    assert found.startswith(f"problem.yaml, line {line}: “")
    assert words in found


EDGES = {
    "A B C: 1 0 1": [
        "A-B, B-C",
        "A-B B-C",
        "A–B; B—C",
        "A - B, B - C",
        "A-B\nB-C",
        "A-B-C",
        "A--B, B<->C",
        "A↔B、B→C",
        "[A-B, B-C]",
        '["A-B", "B-C"]',
        "[[A, B], [B, C]]",
        "(A,B) (B,C)",
        "{(A,B), (B,C)}",
        "{A,B}, {B,C}",
        "- A-B\n- B-C",
        "- [A, B]\n- [B, C]",
        "A B\nB C",
        "A B, B C",
        "A: [B]\nB: [A, C]",
        "A-B, B-C, B-A",
        "from to\nA B\nB C",
    ],
    "A B C: 4/5 0 1/1000": [
        "A-B: 0.8, B-C: 1e-3",
        "A-B: 0.8\nB-C: 0.001",
        "A-B: 0,8; B-C: 0,001",
        "A-B: 0,8\nB-C: 0,001",
        "{A-B: 4/5, B-C: 1 / 1000}",
        '{"A-B": 0.8, "B-C": 0.001}',
        "A-B=0.8 B-C=0.001",
        "A-B 0.8\nB-C 1e-3",
        "A-B (0.8), B-C (0.001)",
        "(A,B): 0.8, (B,C): 0.001",
        "[[A, B, 0.8], [B, C, 1e-3]]",
        "A B 0.8\nB C 1e-3",
        "- A-B: 0.8\n- B-C: 0.001",
        "A: {B: 0.8}\nB: {C: 0.001}",
        "A－B：0.8，B－C：0.001",
        "| u | v | w |\n|---|---|---|\n| A | B | 0.8 |\n| B | C | 0.001 |",
        "| Edge | Weight |\n|---|---|\n| A-B | 0.8 |\n| B-C | 0.001 |",
    ],
    "1 2 3: 1 0 1": ["1-2, 2-3", "1-2 2-3", "1-2,2-3", "[[1, 2], [2, 3]]", "1: [2]\n2: [3]"],
    "1 2 3: 5 0 7": ["1-2: 5,2-3: 7", "1-2: 5 2-3: 7"],
    "1 2 3: 1 0 0": ["1-2, 3"],
    "New York B C: 2 0 0": ['"New York"-B: 2, C'],
}


@pytest.mark.parametrize(("text", "pairs"), [(text, pairs) for pairs in EDGES for text in EDGES[pairs]])
def test_edges_in_every_place(text, pairs):
    assert read_everywhere("edges", text, pairs_of) == pairs


@pytest.mark.parametrize(
    ("text", "clusters", "classes"),
    [
        ("[[5, 1, 0], [1, 4, 2]]", "1 2", "1 2 3"),
        ("5 1 0\n1 4 2", "1 2", "1 2 3"),
        ("C1: [5, 1, 0]\nC2: [1, 4, 2]", "C1 C2", "1 2 3"),
        ("x o d\n5 1 0\n1 4 2", "1 2", "x o d"),
        ("  x o d\n1 5 1 0\n2 1 4 2", "1 2", "x o d"),
        ("Cluster x o d\n1 5 1 0\n2 1 4 2", "1 2", "x o d"),
        ("Cluster 1 2 3\nA 5 1 0\nB 1 4 2", "A B", "1 2 3"),
        ("  1 2 3\nA 5 1 0\nB 1 4 2", "A B", "1 2 3"),
        ("  Class A Class B Class C\nCluster 1 5 1 0\nCluster 2 1 4 2", "Cluster1 Cluster2", "A B C"),
        ("  x o d Total\nC1 5 1 0 6\nC2 1 4 2 7\nTotal 6 5 2 13", "C1 C2", "x o d"),
        ("簇 x o d 合计\n1 5 1 0 6\n2 1 4 2 7", "1 2", "x o d"),
    ],
)
def test_contingency_tables(text, clusters, classes):
    found = read_everywhere("contingency", text, lambda part: part.data.contingency)
    assert found == (tuple(clusters.split()), tuple(classes.split()), ((5, 1, 0), (1, 4, 2)))


@pytest.mark.parametrize(
    "counts", [((1, 2), (1, 5), (2, 7)), ((1, 0), (1, 0), (0, 1)), ((5, 1), (5, 2), (1, 3))]
)
def test_counts_are_not_taken_for_a_header(counts):
    assert read_everywhere("contingency", str(counts), lambda part: part.data.contingency.counts) == counts


@pytest.mark.parametrize("text", ["[[4, -1], [-1, 2]]", "[4 -1; -1 2]", "4 -1\n-1 2", "((4, -1), (-1, 2))"])
def test_plain_matrices(text):
    assert read_plain_matrix(Node(text, "test")) == ((4, -1), (-1, 2))
