import random
from xml.etree import ElementTree

import pytest

from clustutor.document import blocks as b
from clustutor.document.voice import Span
from clustutor.output import render
from clustutor.output.maths.mathml import mathml
from clustutor.output.maths.parsing import parse
from clustutor.output.maths.tex import tex_formula
from clustutor.steps import Formula
from tests.output.programs import compiled


def tree(text):
    return parse([Span(text, "math")])


def odd_formulas(count):
    rng = random.Random(0)
    parts = [
        *"()()[]{}|‖//^_√²₁ᵢ+−×=,.:' xΣμ7\\$#%&\"<~*!…⟨⌋簇",
        "max",
        "1e−5",
        "x̄",
        "[[1, 2], [3, 4]]",
        "1/2",
    ]
    extremes = [
        "(" * 999,
        "√" * 999 + "2",
        "x^" * 999,
        "2/" * 999 + "2",
        "(" * 500 + "x" + ")²" * 500,
        "|" * 99,
    ]
    return [*("".join(rng.choices(parts, k=rng.choice([2, 5, 12, 50]))) for _ in range(count)), *extremes]


def document(formulas):
    return b.Document("Odd", [b.Lines([Formula((each,)) for each in formulas])])


@pytest.mark.parametrize(
    ("linear", "tex"),
    [
        ("(a + b)/2", r"\frac{a+b}{2}"),
        ("m(m − 1)/2", r"\frac{m(m-1)}{2}"),
        ("1 − 2/3 × 4", r"1-\frac{2}{3}\times4"),
        ("−2√17/3", r"-\frac{2\sqrt{17}}{3}"),
        ("(b − a)/max(a, b)", r"\frac{b-a}{\mathrm{max}(a,b)}"),
        ("(1, 2)/3", r"\frac{(1,2)}{3}"),
        ("1/2/3", r"\frac{1/2}{3}"),
        ("(2/3)/(4/5)", r"\frac{2/3}{4/5}"),
        ("(7/3)²", r"\left(\frac{7}{3}\right)^{2}"),
        ("√(Σ (xᵢ − y)²)", r"\sqrt{\sum(x_{i}-y)^{2}}"),
        ("Σ₁⁻¹", r"\Sigma_{1}^{-1}"),
        ("x_(ij)", "x_{ij}"),
        ("e^(−x/2)", "e^{-x/2}"),
        ("x²/y₁", r"\frac{x^{2}}{y_{1}}"),
        ("|a − b|/2", r"\frac{\lverta-b\rvert}{2}"),
        ("H(Y|C)/2", r"\frac{H(Y\vertC)}{2}"),
        ("1.5e−7", r"1.5\times10^{-7}"),
        ("2e−7²", r"(2\times10^{-7})^{2}"),
        ("x̄", r"\bar{x}"),
        ("[[1, −2], [3, 4]]", r"\begin{bmatrix}1&-2\cr3&4\end{bmatrix}"),
        ("(a/", "(a/"),
    ],
)
def test_linear_formulas_keep_their_meaning(linear, tex):
    assert tex_formula(tree(linear)).replace(" ", "") == tex


def test_a_label_is_never_notation():
    row = parse([Span("d(", "math"), Span("a/b)²", "word"), Span(")", "math")])
    assert [each.text for each in ElementTree.fromstring(mathml(row)).iter("mi")] == ["d", "a/b)²"]


def test_a_long_formula_can_break_even_under_a_root_or_over_a_stroke():
    terms = " + ".join(["10.5"] * 30)
    for row in (tree(f"√({terms})"), tree(f"({terms})/30")):
        assert mathml(row).count("<wbr>") == tex_formula(row).count("\\allowbreak") == 29


def test_odd_input_gives_well_formed_mathml_with_every_digit():
    for text in odd_formulas(1000):
        root = ElementTree.fromstring(f"<p>{mathml(tree(text), True).replace('<wbr>', '')}</p>")
        assert "".join(root.itertext()).count("7") == text.count("7"), text
        assert all(len(each) == 2 for tag in ("mfrac", "msub", "msup") for each in root.iter(tag)), text


def test_odd_input_compiles_in_typst():
    assert render(document(each.replace("簇", "") for each in odd_formulas(400)), "pdf", "en").startswith(
        b"%PDF"
    )


def test_odd_input_compiles_in_tex(tmp_path):
    source = render(document(each.replace("簇", "") for each in odd_formulas(400)), "latex", "en")
    assert "Odd" in compiled(source, tmp_path, "pdflatex")[0]
