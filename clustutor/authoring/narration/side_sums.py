"""Lines of working for the parts of a formula that are no answers of their own."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS
from clustutor.document.inline import Inline
from clustutor.steps import Formula, Result, formula
from clustutor.steps.terms import Term


def worked(name: Inline, term: Term) -> Formula:
    """`name = numbers put in = result`"""
    return formula("{} = {}{}", name, term.working() or "", Result(term.value().simplified().brief()))


def shortened(lines: Sequence[Formula]) -> list[Formula]:
    return list(lines) if len(lines) <= MOST_WORKED_ROWS else [*lines[:2], formula("…")]
