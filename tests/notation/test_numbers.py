import math

import pytest

from clustutor.exact import num
from clustutor.notation.lists import read_numbers
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_number, read_typed
from tests.notation.forms import message


def node(text):
    return Node(text, "test", 1)


RATIONAL = {
    (3, 1): [
        "3",
        "+3",
        "3.",
        "3.00",
        "３",
        "003",
        "abs(-3)",
        "|-3|",
        "max(1, 3)",
        "min{3, 4}",
        "√9",
        "**3**",
    ],
    (1, 10): [
        "0.10",
        ".1",
        "0,1",
        "1e-1",
        "1E−1",
        "10%",
        "10 %",
        "10\\%",
        "1×10^-1",
        "10⁻¹",
        "０．１",
        "0。1",
    ],
    (7, 3): ["7/3", "7 / 3", "7÷3", "\\frac{7}{3}", "$\\dfrac{7}{3}$", "2⅓", "(7)/(3)", "7/3 ≈ 2.333"],
    (231, 500): ["46.2%", "46,2%", "46.2％"],
    (8, 1): ["2^3", "2**3", "2³", "2^{3}", "2*4", "2 \\times 4", "2·4", "\\sqrt{8}^2", "√2·√32", "4^(3/2)"],
    (-2, 1): ["-2", "−2", "–2", "—2", "－2", "- 2", "1 - 3", "1-3", "-(2)", "-2^2/2"],
    (6, 1): ["24/4 = 6", "24/4=6", "d = 6", "5 + 2 = 6", "≈ 6", "~6", "x \\approx 6", "1 = 2 = 6"],
    (2, 1): ["--2", "−−2", "-(-2)", "1--1", "-+-2"],
    (512, 1): ["2^3^2"],
    (1, 1): ["exp(0)", "ln(exp(1))", "(1+√2)-√2", "e^0", "log(E)*1"],
    (3, 2): ["1,5", "1½", "1,50"],
    (1, 8): ["0,125"],
}


@pytest.mark.parametrize(("text", "ratio"), [(text, ratio) for ratio in RATIONAL for text in RATIONAL[ratio]])
def test_rational_numbers_are_exact(text, ratio):
    assert read_number(node(text)).ratio == num(*ratio).ratio


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("sqrt(10)", math.sqrt(10)),
        ("SQRT(10)", math.sqrt(10)),
        ("根号10", math.sqrt(10)),
        ("2√17", 2 * math.sqrt(17)),
        ("2*sqrt(17)", 2 * math.sqrt(17)),
        ("√2/2", math.sqrt(2) / 2),
        ("(1+√5)/2", (1 + math.sqrt(5)) / 2),
        ("\\frac{1+\\sqrt{5}}{2}", (1 + math.sqrt(5)) / 2),
        ("\\left(1+\\sqrt 5\\right)/2", (1 + math.sqrt(5)) / 2),
        ("pi", math.pi),
        ("1/√(2π)", 1 / math.sqrt(2 * math.pi)),
        ("exp(-1/2)", math.exp(-0.5)),
        ("2e^{-1}", 2 / math.e),
        ("E/(1 + E)", math.e / (1 + math.e)),
        ("ln 2", math.log(2)),
        ("-log(2)", -math.log(2)),
        ("233^(1/3)", 233 ** (1 / 3)),
    ],
)
def test_irrational_numbers(text, value):
    number = read_number(node(text))
    assert number.is_exact
    assert float(number) == pytest.approx(value, rel=1e-14)


@pytest.mark.parametrize(
    ("text", "places", "significant"),
    [
        ("2.50", 2, 3),
        ("0.046", 3, 2),
        ("-0.05", 2, 1),
        ("46.2%", 3, 3),
        ("1.2e-3", 4, 2),
        ("7/3 ≈ 2.33", 2, 3),
    ],
)
def test_the_precision_typed_is_kept(text, places, significant):
    assert read_typed(node(text))[1:3] == (places, significant)


def test_the_last_value_is_a_students_answer():
    assert read_typed(node("7/3 ≈ 2.33")).value == num("2.33")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1 -2", [1, -2]),
        ("1 - 2", [-1]),
        ("1 −2 3", [1, -2, 3]),
        ("1, - 2", [1, -2]),
        ("(- 1, 2)", [-1, 2]),
        ("(2,5)", [2, 5]),
        ("1,2,3", [1, 2, 3]),
        ("100,200,300", [100, 200, 300]),
        ("2,5; 3,5", [2.5, 3.5]),
        ("2,5\t3,5", [2.5, 3.5]),
        ("（1，2、3）", [1, 2, 3]),
        ("1 / 2  3 * 4", [0.5, 12]),
        ("sqrt (4) 50 %", [2, 0.5]),
        ("1/2 = 0.5, 2/8 = 0.25", [0.5, 0.25]),
        ("0.5   ≈ 0.3   ≈ 0.2", [0.5, 0.3, 0.2]),
        ("max(1, 2), min(1, 2)", [2, 1]),
        ("- 1\n- -2", [1, -2]),
        ("[1, 2,]", [1, 2]),
    ],
)
def test_lists(text, values):
    assert list(map(float, read_numbers(node(text)))) == values


@pytest.mark.parametrize(
    "text", ["E", "e", "{E}", "E-1", "E1", "Exp1", "Log2", "N", "NA", "nan", "inf", "1.2.3", "1 2"]
)
def test_labels_are_not_numbers(text):
    assert not is_number(node(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,000", "Write 1000 or 1.000"),
        ("1/2√3", "Add brackets"),
        ("1/0", "divides by zero"),
        ("0^-1", "divides by zero"),
        ("sqrt(-1)", "no real value"),
        ("ln(0)", "no real value"),
        ("log2(8)", "not a number"),
        ("__import__('os')", "not a number"),
        ("9^9^9", "digits"),
        ("1e999999999", "digits"),
        ("1e-999999999", "digits"),
        ("1" + "0" * 100, "digits"),
        ("exp(exp(99))", "digits"),
        ("9^99*9^99", "digits"),
        ("(" * 40 + "1" + ")" * 40, "nesting"),
    ],
)
def test_refused_numbers(text, words):
    assert words in message(lambda: read_number(node(text)))


@pytest.mark.parametrize("text", ["1,5 2,5", "1,000, 2,000", "1,500, 2,500", "0.5,1 2,3", "1 2,5"])
def test_commas_that_read_two_ways_are_refused(text):
    assert "two ways" in message(lambda: read_numbers(node(text)))
