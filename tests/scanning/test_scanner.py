import pytest

from clustutor.methods import load_method
from clustutor.scanning.cues import Cues, Phrase, Symbol, symbol_of
from clustutor.scanning.plain import plain, plain_lines
from clustutor.scanning.tables import TextTable, blocks_of
from clustutor.scanning.tokens import Kind, tokens_of


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (r"$\mu_1'=\left(1,\ \frac{2}{3}\right)^T$", "μ1'=(1, 2/3)"),
        (r"$\bar{s} = \dfrac{\sqrt{8}+1}{2} \approx \mathbf{1.91}$", "s̄ = (√8+1)/2 ≈ 1.91"),
        ("ｃ₁＝（３，４）、𝜎₂² ~~4~~ **5**", "c1=(3,4),σ2²  5"),
        (r"\|x_{3}-m\|^2 -> C_2", "‖x3-m‖² → C2"),
    ],
)
def test_each_spelling_becomes_plain(typed, read):
    assert plain(typed) == read


def test_numbering_is_no_value():
    lines = plain_lines("(b) s = 1\n② 求质心\n## Round 2\n(3)/2 is wrong")
    assert [(line.item, line.is_heading) for line in lines] == [
        ("b", False),
        ("2", False),
        ("", True),
        ("", False),
    ]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("d(A,c1)=√((1-2)²+(2-2)²)=1, then 1 -2 and 1 - 2", ["√((1-2)²+(2-2)²)", "1", "1", "-2", "1 - 2"]),
        ("centres ((1+2)/2, -4) and {3, 5} at 46.2%.", ["((1+2)/2, -4)", "{3, 5}", "46.2%"]),
        ("N = 1/(2√(2π))×e^(-0.5) ≈ min{6,4} (oops", ["1/(2√(2π))×e^(-0.5)", "min{6,4}"]),
        ("P1 and x-1", ["1"]),
    ],
)
def test_arithmetic_is_one_value(text, values):
    assert [
        each.text for each in tokens_of(text) if each.kind in (Kind.NUMBER, Kind.POINT, Kind.SET)
    ] == values


def test_tables_are_told_from_sentences():
    text = "We get this.\n| pt | d |\n|---|---|\n| A | 1 + 2 |\n\np1 p2\np1 0 3\np2 3 0\nSo p1 and p2 merge."
    tables = [block.rows for block in blocks_of(plain_lines(text)) if isinstance(block, TextTable)]
    assert tables == [[["pt", "d"], ["A", "1 + 2"]], [["p1", "p2"], ["p1", "0", "3"], ["p2", "3", "0"]]]


def test_cues_come_from_a_methods_declarations():
    cues = Cues()
    cues.add_method(load_method("kmeans"))
    items = cues.marked(tokens_of("Run K-Means with city block distance, 再求误差平方和 and each centroid"))
    found = [{cue.option or cue.name for cue in item.cues} for item in items if isinstance(item, Phrase)]
    assert all(any(name in names for names in found) for name in ("manhattan", "sse", "centroids"))
    assert "centroids" in [cue.name for cue in cues.for_symbol("mu2'")]
    assert symbol_of("sigma2²") == Symbol("σ²", "2")
