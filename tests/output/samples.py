"""A figure of every kind, built by hand."""

import math
import random
from functools import cache

from clustutor.data import Tree, joined, make_labels
from clustutor.document import blocks as b
from clustutor.document import figures as f
from clustutor.document.blocks import Gallery
from clustutor.document.inline import Code, Strong
from clustutor.papers.question import question
from clustutor.papers.worked import worked_solution
from clustutor.problem.bundled import bundled_problems
from clustutor.steps import formula
from tests.support import n, solved


def leaves(names):
    return [Tree((label,)) for label in make_labels(names)]


def small_tree(heights=(2, 3, 10), names="ABCD", **options):
    """((A, B), (C, D)), with the heights in that order."""
    a, b, c, d = leaves(names)
    left, right = joined([a, b], n(heights[0])), joined([c, d], n(heights[1]))
    tree = joined([left, right], n(heights[2]))
    return f.Dendrogram("Tree", tree, clusters=(left.members, right.members), **options)


def big_tree(count, chain=False):
    rng, trees = random.Random(1), leaves([f"P{i + 1}" for i in range(count)])
    for step in range(1, count):
        pair = [trees.pop(-1 if chain else rng.randrange(len(trees))) for _ in range(2)]
        trees.append(joined(pair, n(f"{step * step}/10")))
    return f.Dendrogram("Big tree", trees[0], n(f"{(count - 2) ** 2 + 1}/10"))


def cloud(count, caption="Cloud"):
    rng = random.Random(2)
    dots = [
        f.Dot((rng.gauss(4 * (i % 3), 1), rng.gauss(i % 3 % 2 * 4, 1)), f"P{i}", i % 3) for i in range(count)
    ]
    return f.Scatter(caption, dots)


def bell(mean, group):
    points = [(x / 5, math.exp(-((x / 5 - mean) ** 2) / 2) / 5) for x in range(-15, 41)]
    return f.Series(f"bell {group + 1}", points, group, marked=False)


def figures(names=("甲", "乙", "丙", "丁")):
    a, b, c, d = names
    places = [(0, 1), (2, 1), (6, 3), (8, 3)]
    dots = [f.Dot(place, name, i // 2) for i, (place, name) in enumerate(zip(places, names, strict=True))]
    ring = [(math.cos(i * math.pi / 2.5), math.sin(i * math.pi / 2.5)) for i in range(5)]
    return {
        "plane": f.Scatter(a, dots, [f.Centre((1, 1), "c₁", 0, (0, 2)), f.Centre((7, 3), "c₂", 1, (4, 2))]),
        "line": f.Scatter(
            b,
            [f.Dot((x,), name, int(x > 5)) for x, name in zip((0, 3, 8, 8), names, strict=True)],
            [f.Centre((1.5,), "c₁", 0, (0,)), f.Centre((8,), "c₂", 1, (10,))],
        ),
        "circles": f.Scatter(
            c,
            [*dots[:3], f.Dot((8, 3), d, 1, hollow=True), f.Dot((1, 6), "N")],
            ellipses=[f.Ellipse((2, 1), (2, 2), group=0), f.Ellipse((7, 3), (2, 1), 0.6, 1)],
        ),
        "graph": f.Scatter(
            d,
            [
                f.Dot(place, name, i // 3)
                for i, (place, name) in enumerate(zip(ring, [*names, "E"], strict=True))
            ],
            links=[f.Link(ring[i - 1], ring[i], i + 1, dashed=i in (0, 3)) for i in range(5)],
            axes=False,
        ),
        "one point": f.Scatter("", [f.Dot((5, 5), a)]),
        "huge": f.Scatter("Huge", [f.Dot((-1e99, 1e-99), a, 0), f.Dot((1e99, 3e-99), b, 1)]),
        "close": f.Scatter("Close", [f.Dot((1e9, 1), a, 0), f.Dot((1e9 + 0.5, 1), b, 1)]),
        "nothing": f.Scatter("Nothing", []),
        "gallery": Gallery([cloud(60, a), cloud(9, b), cloud(200, c)]),
        "tree": small_tree(names=names, cut=n(5)),
        "inversion": small_tree((4, 1, 3), names),
        "similarities": small_tree(("0.9", "0.8", "0.2"), names, cut=n("0.5"), descending=True),
        "flat tree": small_tree((0, 0, 0), names, cut=n(0)),
        "one leaf": f.Dendrogram("Leaf", leaves([a])[0]),
        "big tree": big_tree(24),
        "elbow": f.Curves(
            "Elbow", a, b, [f.Series(c, [(1, 90), (2, 30), (3, 12), (4, 9), (5, 7)])], [f.Dot((3, 12), d)]
        ),
        "bells": f.Curves("Bells", "x", "density", [bell(0, 0), bell(4, 1)]),
        "named ticks": f.Curves(
            "Ticks", a, b, [f.Series("", [(0, 1), (1, 1), (2, 1.5), (3, 4)])], ticks=list(enumerate(names))
        ),
        "no curves": f.Curves("None", "", "", []),
        "bars": f.Bars(
            "Bars",
            [
                f.Bar(name, n(value), i // 2)
                for i, (name, value) in enumerate(zip(names, ("0.8", "2/3", "-0.25", "0"), strict=True))
            ],
            n("0.3"),
        ),
        "no bars": f.Bars("None", []),
        "swatches": f.Swatches(
            "Colours", [(a, [(255, 0, 0), (250, 10, 20), (0, 0, 255)] * 2), (b, [(255, 255, 255)])]
        ),
    }


FORMULAS = [
    "d = √(Σ (xᵢ − yᵢ)²)",
    "d = (Σ |xᵢ − yᵢ|^p)^(1/p)",
    "d = √((x − y) Σ⁻¹ (x − y)ᵀ)",
    "d = 1 − (x · y)/(‖x‖ ‖y‖)",
    "(H(Y) − H(Y|C))/√(H(C) × H(Y))",
    "Hᵢ = −Σ p log₂ p",
    "C(m, 2) = m(m − 1)/2",
    "s = (b − a)/max(a, b)",
    "N(x | μ, σ²) = 1/√(2πσ²) × e^(−(x − μ)²/(2σ²)) ≈ 1.23e−7",
    "x̄ = Σᵢ x_(ij)/n ≤ 2√17/3 + (7/3)² − |−3|",
    "√(" + " + ".join(f"({i}−{i + 2}/3)²" for i in range(12)) + ") = (" + " + ".join(["10.5"] * 20) + ")/20",
]


def every_block(text="Some words", names=("A", "B", "C", "D"), drawn=None):
    """A document with the text in every place that a user's words can reach."""
    label = make_labels([text], [text])[0]
    maths = formula("d({}, {}) = 1/2", label, label)
    findings = [
        b.Finding(tone, text, [text, maths]) for tone in ("right", "carried", "partial", "wrong", "open")
    ]
    blocks = [
        b.Paragraph(text),
        b.Paragraph([Strong(text), " ", Code(text), " ", maths, text]),
        b.Lines([maths, text]),
        b.Bullets([text, text]),
        b.Bullets([text], numbered=True),
        b.Table([text, text], [[text, b.Chosen(text)], [maths]]),
        b.Remark(text, text),
        b.Section(text, [b.Paragraph(text)], text, foldable=True),
        b.Answers([(text, text), (label, maths)]),
        b.Feedback(findings),
        b.Room(2),
        *(figure for name, figure in figures(names).items() if drawn is None or name in drawn),
    ]
    return b.Document(text, [b.Section(text, blocks, text)], text)


HOSTILE = [
    "<i>x</i> &amp; <script>y</script>",
    "[b]x[/b] [link](y) ![z](w) [[note]]",
    "_x_ *y* **z** ~~w~~ ==v== %%u%% `t`",
    "$x$ and $$y$$ ^2 50%",
    '#set #panic("x") @ref // \\" /* y',
    "\\input{secret} \\end{document} }{ ^^5c",
    "| a | b & c \\\\ d --- e",
    "1. - + > = x",
]
ESCAPE_CODES = "\x1b[31mred\x1b]0;title\x07\x9b2J\u202e"


@cache
def bundled(name):
    """The worked solution and the question."""
    solution = solved(bundled_problems()[name].read_text("utf-8"))
    return worked_solution(solution), question(solution)


def together(documents):
    return b.Document("", [b.Section(each.title, each.blocks, each.aside) for each in documents])
