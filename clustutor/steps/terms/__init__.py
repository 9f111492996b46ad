"""A formula with its numbers put in, but not yet worked out.

One such tree gives a step's value, its printed working, and the places where a student may round:

    a, b = terms(num(2), num(6))
    s = (b - a) / Max([a, b])
    s.value()    # 2/3
    s.written()  # (6 − 2)/max(2, 6)
"""

from clustutor.steps.terms.arithmetic import (
    MOST_TERMS_SHOWN,
    Binding,
    Function,
    Named,
    Number,
    Operand,
    Pi,
    Power,
    Quotient,
    Sum,
    Term,
    term,
    terms,
)
from clustutor.steps.terms.functions import Max, Middle, Min, Sqrt, Vector, average, exp, ln
from clustutor.steps.terms.marks import Dotted, Marked, Spaced, SquaredLength, WorkedOut
from clustutor.steps.terms.rounding import EXACT, Rounding

__all__ = [
    "EXACT",
    "MOST_TERMS_SHOWN",
    "Binding",
    "Dotted",
    "Function",
    "Marked",
    "Max",
    "Middle",
    "Min",
    "Named",
    "Number",
    "Operand",
    "Pi",
    "Power",
    "Quotient",
    "Rounding",
    "Spaced",
    "Sqrt",
    "SquaredLength",
    "Sum",
    "Term",
    "Vector",
    "WorkedOut",
    "average",
    "exp",
    "ln",
    "term",
    "terms",
]
