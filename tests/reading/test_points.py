import pytest

from tests.reading.forms import points_of, problem, read_everywhere, refused

ABC, PLAIN = "A(0,1) B(2,-1) C(6,3)", "P1(0,1) P2(2,-1) P3(6,3)"
NUMBERED, LINE = "1(0,1) 2(2,-1) 3(6,3)", "P1(2) P2(-4) P3(10)"
FORMS = {
    ABC: [
        "A(0,1), B(2,-1), C(6,3)",
        "A(0,1)B(2,-1)C(6,3)",
        "A（0，1）、B（2，-1）、C（6，3）。",
        "$A=(0,1)^T$, $B=(2,-1)^{T}$, $C=(6,3)ᵀ$",
        "A(0, 1); B(2, −1); C(6, 3)",
        "A (0, 1) B (2, -1) C (6, 3)",
        "A(0,1), B(2,-1) and C(6,3)",
        "A=(0, 1), B = (2, -1), C=[6, 3]",
        "A（0，1）、B（2，－1）、C（6，3）",
        "A: (0,1), B: (2,-1), C: (6,3)",
        "A: (0, 1)\nB: [2, -1]\nC: (6; 3)",
        "A：（0，1）\nB：（2，-1）\nC：（6，3）",
        "A: 0, 1\nB: 2 -1\nC: 6,3",
        "A: x=0, y=1\nB: x=2, y=-1\nC: x=6, y=3",
        "A: {x: 0, y: 1}\nB: {x: 2, y: -1}\nC: {x: 6, y: 3}",
        "A:\n- 0\n- 1\nB:\n  - 2\n  - -1\nC: [6,\n  3]",
        "{A: (0,1), B: (2,-1), C: (6,3)}",
        '{"A":[0,1],"B":[2,-1],"C":[6,3]}',
        "{A(0,1), B(2,-1), C(6,3)}",
        '["A(0,1)", "B(2,-1)", "C(6,3)"]',
        "[[A, 0, 1], [B, 2, -1], [C, 6, 3]]",
        '[{"name": "A", "x": 0, "y": 1}, {"name": "B", "x": 2, "y": -1}, {"name": "C", "x": 6, "y": 3}]',
        "- A: (0, 1)\n- B: (2, -1)\n- C: (6, 3)",
        "- A(0, 1)\n- B (2, -1)\n- C = (6, 3)",
        "- id: A\n  at: [0, 1]\n- id: B\n  at: [2, -1]\n- id: C\n  at: [6, 3]",
        "A(0,1), B(2,-1),\nC(6,3)",
        "A = (0, 1)\nB = (2, -1)\nC = (6, 3)",
        "A 0 1; B 2 -1; C 6 3",
        "A 0 1\nB 2 -1\nC 6 3",
        "A (0, 1)\nB (2, -1)\nC (6, 3)",
        "A,0,1\nB,2,-1\nC,6,3",
        "A, 0, 1\n\nB, 2, -1\nC, 6, 3",
        "A\t0\t1\nB\t2\t-1\nC\t6\t3",
        "A\t0 1\nB\t2 -1\nC\t6 3",
        "A\t\t0\t1\nB\t2\t-1\nC\t6\t3",
        "A;0;1,0\nB;2;-1\nC;6,0;3",
        "   x  y\nA  0  1\nB  2 -1\nC  6  3",
        "Point x y\n----- - -\nA 0 1\nB 2 -1\nC 6 3",
        "Data point  Height (cm)  Weight (kg)\nA 0 1\nB 2 -1\nC 6 3",
        "Point Coordinates\nA (0, 1)\nB (2, -1)\nC (6, 3)",
        "Point (x, y)\nA (0, 1)\nB (2, -1)\nC (6, 3)",
        "name 2019 2020\nA 0 1\nB 2 -1\nC 6 3",
        "Tutorial 9\nPoint x y\nA 0 1\nB 2 -1\nC 6 3",
        "Table 1: three points\nPoint x y\nA 0 1\nB 2 -1\nC 6 3",
        "x y name\n0 1 A\n2 -1 B\n6 3 C",
        "  name x y\n0 A 0 1\n1 B 2 -1\n2 C 6 3",
        "Point A B C\nx 0 2 6\ny 1 -1 3",
        "| Point | x | y |\n|:--|--:|:-:|\n| **A** | 0 | 1 |\n| `B` | 2 | $-1$ |\n| C | 6 | 3 |",
        "Point | x | y\n-|-|-\nA | 0 | 1\nB | 2 | -1\nC | 6 | 3",
        "+---+---+----+\n| A | 0 |  1 |\n| B | 2 | -1 |\n| C | 6 |  3 |\n+---+---+----+",
        "| Point | Place |\n|---|---|\n| A | (0, 1) |\n| B | (2, -1) |\n| C | (6, 3) |",
        "A & 0 & 1 \\\\\nB & 2 & -1 \\\\\nC & 6 & 3",
        "\\begin{table}[h]\n\\caption{Data: three points}\n\\begin{tabular}{@{}l|cc@{}}\n\\toprule\n"
        " & $x$ & $y$ \\\\ \\midrule\n\\textbf{A} & 0 & 1 \\\\[2pt]\nB & 2 & $-1$ \\\\\nC & 6 & 3 \\\\\n"
        "\\bottomrule\n\\end{tabular}\n\\end{table}",
    ],
    PLAIN: [
        "(0,1) (2,-1) (6,3)",
        "(0,1)(2,-1)(6,3)",
        "(0, 1), (2, -1) and (6, 3)",
        "[(0,1),(2,-1),(6,3)]",
        "[[0, 1], [2, -1], [6, 3]]",
        "[[0 1]\n [2 -1]\n [6 3]]",
        "X = np.array([[0, 1], [2, -1], [6, 3]])",
        "D = {(0,1), (2,-1), (6,3)}",
        "[0 1; 2 -1; 6 3]",
        "- [0, 1]\n- (2, -1)\n- 6, 3",
        "- - 0\n  - 1\n- - 2\n  - -1\n- - 6\n  - 3",
        "(0, 1)\n(2, -1)\n(6, 3)",
        "0 1\n2 -1\n6 3",
        "x,y\n0,1\n2,-1\n6,3",
        "Heights\n\nx1 x2\n0 1\n2 -1\n6 3",
        "   P1 P2 P3\nx  0  2  6\ny  1 -1  3",
        "X = \\begin{pmatrix} 0 & 1 \\\\ 2 & -1 \\\\ 6 & 3 \\end{pmatrix}",
    ],
    NUMBERED: [
        "1(0,1) 2(2,-1) 3(6,3)",
        "1=(0,1), 2=(2,-1), 3=(6,3)",
        "{1: (0,1), 2: (2,-1), 3: (6,3)}",
        "1 (0, 1)\n2 (2, -1)\n3 (6, 3)",
        "   x  y\n1  0  1\n2  2 -1\n3  6  3",
        "Obs. X1 X2\n1 0 1\n2 2 -1\n3 6 3",
        "CustomerID age spend\n1 0 1\n2 2 -1\n3 6 3",
        "Flower x y\n1 0 1\n2 2 -1\n3 6 3",
        "编号 密度 含糖率\n1 0 1\n2 2 -1\n3 6 3",
        "| # | x | y |\n|---|---|---|\n| 1 | 0 | 1 |\n| 2 | 2 | -1 |\n| 3 | 6 | 3 |",
        "Point 1 2 3\nx 0 2 6\ny 1 -1 3",
    ],
    LINE: [
        "2 -4 10",
        "2, −4, 10",
        "2,-4,10",
        "2; -4; 10,0",
        "{2, -4, 10}",
        "D = {2, -4, 10}",
        "[2.0, -4.0, 10.0]",
        "[\n  2,\n  -4,\n  10\n]",
        "[2, -4,\n 10]",
        "2, -4,\n10",
        "(2) (-4) (10)",
        "[[2], [-4], [10]]",
        "2\n-4\n10",
        "x\n2\n-4\n10",
        "- 2\n- -4\n- 10",
        "sqrt(4) -2^2 20/2",
        "4/2 = 2, -4, 10",
    ],
    "A(0) B(-3) C(1/2)": [
        "A=0, B=-3, C=0.5",
        "A = 0 B = - 3 C = 1/2",
        "A=0; B=-3; C=0,5",
        "A(0) B(-3) C(.5)",
        "A 0 B -3 C 50%",
        "A: 0; B: -3; C: 0,5",
        "A B C\n0 -3 0.5",
        "Point A B C\nValue 0 -3 0.5",
        "A: 0\nB: - 3\nC: 2/4 = 0.5",
        "A 0\nB -3\nC 0.5",
        "Point\tx\nA\t0\nB\t-3\nC\t0,5",
    ],
    "1(5) 2(7)": ["1(5) 2(7)", "1=5, 2=7", "id x\n1 5\n2 7"],
    "no(1) NA(2) 010(3) 北京(4) N(5) null(6)": [
        "no=1, NA=2, 010=3, 北京=4, N=5, null=6",
        "no: 1\nNA: 2\n010: 3\n北京: 4\nN: 5\nnull: 6",
        "no 1\nNA 2\n010 3\n北京 4\nN 5\nnull 6",
    ],
    "New York(0,1) a+b(2,1) f(x)(6,3)": [
        '"New York"(0,1) "a+b"(2,1) "f(x)"(6,3)',
        '"New York" (0,1), "a+b" (2,1), "f(x)" (6,3)',
        "\"New York\": (0,1)\n'a+b': (2,1)\n“f(x)”: (6,3)",
        '"New York" 0 1\n"a+b" 2 1\n"f(x)" 6 3',
    ],
    "Max(1,2) E(3,4) A'(5,6) R&D(7,8) Exp1(9,9)": [
        "Max(1,2) E(3,4) A'(5,6) R&D(7,8) Exp1(9,9)",
        "Max 1 2\nE 3 4\nA' 5 6\nR&D 7 8\nExp1 9 9",
    ],
    "no(1,2) 010(3,4)": ["no 1 2\n010 3 4"],
    "I(0,1) J(2,3)": ["I 0 1\nJ 2 3"],
    "A(3/2,5/2)": ["A(1,5; 2,5)", "A: (3/2, 5/2)"],
    "A(7/3,1)": ["A = (7/3, 1) ≈ (2.333, 1)"],
    "P1(0,1)": ["(0, 1)"],
    "x(1,0,1) y(0,1,1)": ["  f1 f2 f3\nx 1 0 1\ny 0 1 1", "x: 1 0 1\ny: 0 1 1"],
}


@pytest.mark.parametrize(("text", "points"), [(text, points) for points in FORMS for text in FORMS[points]])
def test_points_in_every_place(text, points):
    assert read_everywhere("points", text, points_of) == points


@pytest.mark.parametrize(
    ("labels", "points", "expected"),
    [
        ("A B C", "(0,1) (2,-1) (6,3)", ABC),
        ("[A, B, C]", "C(6,3) A(0,1) B(2,-1)", ABC),
        ("1,2,3", "(0,1) (2,-1) (6,3)", NUMBERED),
        ('"x y", 010', "1 2", "x y(1) 010(2)"),
    ],
)
def test_labels_name_the_rows_and_fix_their_order(labels, points, expected):
    assert points_of(problem(f"method: kmeans\nlabels: {labels}\npoints: {points}").parts[0]) == expected


@pytest.mark.parametrize(
    ("points", "line", "words"),
    [
        ("A: 1\nB: 2\nA: 3", 5, "label A is used twice"),
        ("A(1,2)\nBeta(1,2,3)", 4, "Beta has 3 coordinates"),
        ("A 0 1\nB 2 x", 4, "not a number"),
        ("A ? ?\nB 2 1", 3, "not a number"),
        ("1O 2\n3 4\n5 6", 3, "not a number"),
        ("x y\n1 2\nNA 4", 5, "not a number"),
        ("A 0 l\nB 2 1", 3, "not a number"),
        ("P x y\nA NA NA\nB 2 1\nC 3 4", 4, "not a number"),
        ("P,x,y\nA,,1\nB,2,1", 4, "cell of this row is empty"),
        ("P x y\nA 0 1\nB 2 1\nTotal 2 2", 6, "totals"),
        ("  A B C\nx 0 2 6\ny 1 1 3", 3, "points or coordinates"),
        ("x\n1,5\n2,5", 3, "One heading"),
        ("A 1,5 2,5\nB 3,5 4,5", 3, "two ways"),
        ("A: 1,000\nB: 2,000", 3, "Write 1000 or 1.000"),
        ("A=1,5, B=2,5", 3, "no label"),
        ("A(0,1)\nB(2,1", 4, "bracket"),
        ("A: (0,1)\nB:", 4, "no coordinates"),
        ("A B C", 3, "not a point"),
        ("1 2 3x", 3, "not a point"),
    ],
)
def test_refusals_give_the_line_and_the_cause(points, line, words):
    text = refused("method: kmeans\npoints:\n  " + points.replace("\n", "\n  "))
    assert text.startswith(f"problem.yaml, line {line}: “")
    assert words in text
