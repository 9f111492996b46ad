"""Any problem, solved, for callers that have nobody to ask."""

from clustutor.document.blocks import Block
from clustutor.problem.build import build_problem
from clustutor.problem.solution import Solution
from clustutor.problem.source import Keys, Source


def solve_source(source: Source, overrides: Keys | None = None) -> tuple[Solution, list[Block]]:
    """With what was read, for a question in prose."""
    if not source.question:
        return Solution(build_problem(source, overrides)), []
    from clustutor.pasting.opening import open_question

    opened = open_question(source, overrides or [])
    return opened.solution, opened.what_was_read
