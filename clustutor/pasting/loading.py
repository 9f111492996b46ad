"""Any PROBLEM, solved, for callers that have nobody to ask."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.problem.build import build_problem
from clustutor.problem.solution import Solution
from clustutor.problem.source import find_source, read_overrides


def load_solution(argument: str, settings: Sequence[str]) -> Solution:
    source, overrides = find_source(argument), read_overrides(settings)
    if not source.question:
        return Solution(build_problem(source, overrides))
    from clustutor.pasting.opening import open_question

    return open_question(source, overrides).solution
