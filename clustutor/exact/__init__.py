"""Exact numbers: one type, one comparison, one way to show them."""

from clustutor.exact.number import INFINITY, ONE, PI, ZERO, Num, compare, greatest, least, mean, num, total

__all__ = ["INFINITY", "ONE", "PI", "ZERO", "Num", "compare", "greatest", "least", "mean", "num", "total"]
