import math

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from clustutor.exact import ONE, PI, ZERO, compare, greatest, least, mean, num, total
from clustutor.exact.eigen import Spectrum
from clustutor.exact.matrix import dot, invert_positive_definite, quadratic_form
from clustutor.exact.number import weighted_mean
from clustutor.exact.show import show, sympy_text


def root(value):
    return num(value).sqrt()


@pytest.mark.parametrize(
    ("left", "right"),
    [
        (num("0.1") + num("0.2"), num("0.3")),
        (num("0.3") - num("0.2"), num("0.2") - num("0.1")),
        (root(2) + root(8), root(18)),
        ((root(2) + root(8)) / 2, root(18) / 2),
        (root(2) * root(3), root(6)),
        (weighted_mean(1, root(2), 2, root(8)), root(50) / 3),
        (weighted_mean(2, root(2), 1, -root(8)), ZERO),
        ((3 + 2 * root(2)).sqrt(), 1 + root(2)),
        (1 / (root(2) + 1), root(2) - 1),
        (num(8) ** num(1, 3), num(2)),
        (num(2).ln() + num(3).ln(), num(6).ln()),
        (ONE.exp() * ONE.exp(), num(2).exp()),
        (mean([ONE, num(2), num(4)]), num(7, 3)),
        (total([root(5), ONE, -root(5)]), ONE),
    ],
)
def test_equal_values_are_equal_however_they_were_made(left, right):
    assert compare(left, right) == 0
    assert hash(left) == hash(right)


@pytest.mark.parametrize(
    ("smaller", "larger"),
    [
        (ONE, ONE + num(1, 10**80)),
        (root(2), root(2) + num(1, 10**80)),
        (root(10**40 + 1) + root(10**40 - 1), num(2 * 10**20)),  # a root is concave
        (num(333, 106), PI),
        (num(-2000).exp(), num(-1999).exp()),
        (ZERO, num(-2000).exp()),
    ],
)
def test_values_too_close_for_floats_are_told_apart(smaller, larger):
    assert smaller < larger
    assert least({"a": larger, "b": smaller}) == ["b"]
    assert greatest({"a": larger, "b": smaller}) == ["a"]


def test_ties_come_in_order():
    assert least({"a": root(18), "b": num(5), "c": root(2) + root(8)}) == ["a", "c"]


@pytest.mark.parametrize(
    ("value", "places", "rounded", "truncated"),
    [
        (num("0.125"), 2, "0.13", "0.12"),
        (num("-0.125"), 2, "-0.13", "-0.12"),
        (num("2.675"), 2, "2.68", "2.67"),
        (num("2.5"), 0, "3", "2"),
        (root(3), 3, "1.732", "1.732"),
        (root(2) + num("0.125") - root(2), 2, "0.13", "0.12"),
    ],
)
def test_halves_round_away_from_zero(value, places, rounded, truncated):
    assert (value.rounded(places), value.truncated(places)) == (num(rounded), num(truncated))


@pytest.mark.parametrize("action", [lambda: root(-1), ZERO.ln, lambda: ONE / (root(8) - 2 * root(2))])
def test_what_has_no_value_is_an_arithmetic_error(action):
    with pytest.raises(ArithmeticError):
        action()


@pytest.mark.parametrize(
    ("value", "text", "closed_form"),
    [
        (num(-4), "−4", "-4"),
        (num(37, 200), "0.185", "37/200"),
        (num(7, 3), "7/3 ≈ 2.333", "7/3"),
        (root(68), "2√17 ≈ 8.246", "2*sqrt(17)"),
        (num(1234, 4321), "≈ 0.286", "1234/4321"),
        (num(-1).exp(), "≈ 0.368", "exp(-1)"),
        (root(2).carried(), "≈ 1.414", None),
    ],
)
def test_how_a_number_is_shown(value, text, closed_form):
    assert (show(value).full, sympy_text(value)) == (text, closed_form)


def terms_of(text):
    return sorted(text.replace(" - ", " + -").split(" + "))


@pytest.mark.parametrize(
    "square",
    [
        "2",
        "12",
        "50/49",
        "8/27",
        "0.0549",
        "99460729/3",
        "937867237/14440000",
        str(1009**2 * 1013),
        str(2**31),
    ],
)
def test_a_root_is_written_as_sympy_writes_it(square):
    ratio = sympy.Rational(square)
    assert sympy_text(num(ratio.p, ratio.q).sqrt()) == str(sympy.sqrt(ratio))
    assert sympy_text(-num(ratio.p, ratio.q).sqrt()) == str(-sympy.sqrt(ratio))


terms = st.lists(st.tuples(st.integers(-5, 5), st.integers(1, 12)), min_size=1, max_size=3)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(terms, terms)
def test_sums_of_roots_compare_as_in_sympy(left, right):
    ours = [total(factor * root(radicand) for factor, radicand in side) for side in (left, right)]
    theirs = [sum(factor * sympy.sqrt(radicand) for factor, radicand in side) for side in (left, right)]
    assert compare(*ours) == sympy.sign(theirs[0] - theirs[1])
    assert ours[0].closed_form() == theirs[0]
    assert terms_of(sympy_text(ours[0] / 6 - ours[1])) == terms_of(str(theirs[0] / 6 - theirs[1]))
    assert math.isclose(ours[0] * ours[1], theirs[0] * theirs[1], abs_tol=1e-9)


def test_inverse_determinant_and_quadratic_form():
    inverse, determinant = invert_positive_definite([[num(4), ONE], [ONE, num(4)]])
    assert (inverse, determinant) == (((num(4, 15), num(-1, 15)), (num(-1, 15), num(4, 15))), 15)
    assert quadratic_form(inverse, [num(-1), ONE]) == num(2, 3)
    assert invert_positive_definite([[ONE, num(2)], [num(2), ONE]]) is None


@pytest.mark.parametrize("edges", ["01 12 23 34 40", "01 02 03 04", "01 23 34", "01 12 23 30 04"])
def test_closed_eigenvectors_are_orthonormal_and_solve_their_equation(edges):
    def cell(i, j):
        return num(edges.count(str(i)) if i == j else -(f"{i}{j}" in edges or f"{j}{i}" in edges))

    laplacian = tuple(tuple(cell(i, j) for j in range(5)) for i in range(5))
    spectrum = Spectrum(laplacian, [ONE] * 5)
    closed = [i for i, value in enumerate(spectrum.values) if value.is_exact]
    roots = sympy.Matrix(5, 5, lambda i, j: int(cell(i, j))).charpoly().all_roots()
    assert closed == [i for i, each in enumerate(roots) if not each.has(sympy.CRootOf)]
    for i in closed:
        unit, short = spectrum.vector(i)
        assert spectrum.values[i].closed_form() == roots[i]
        assert [dot(row, short) for row in laplacian] == [spectrum.values[i] * each for each in short]
        assert [dot(unit, spectrum.vector(j).unit) for j in closed] == [int(i == j) for j in closed]


@pytest.mark.parametrize("base", ["0.37", "12345.678", "3e-290", "7e310"])
@pytest.mark.parametrize(("top", "bottom"), [(2, 3), (-5, 7), (999, 100), (1, 101)])
def test_a_fractional_power_has_fifty_digits(base, top, bottom):
    expected = sympy.Float(base, 80) ** sympy.Rational(top, bottom)
    found = sympy.Float(str((num(base) ** num(top, bottom)).digits), 80)
    assert abs(found / expected - 1) < 1e-50
