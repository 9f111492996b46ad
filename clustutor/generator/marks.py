"""What a generated question is worth."""

from __future__ import annotations

import math
from functools import lru_cache

from clustutor.generator.search import Request, find
from clustutor.problem.asking import asked_answers, with_efforts
from clustutor.problem.solution import Solution

MARKS_FOR_AN_EFFORT = 0.75
LEAST_MARKS, MOST_MARKS = 2, 20


def marks_for(solution: Solution) -> int:
    """By the effort of its answers, with enough for each of them to have a half."""
    efforts = [
        answer.request.effort
        for part in solution.parts
        for answer in asked_answers(with_efforts(part.requests, part.trace), part.trace, None)
    ]
    by_effort = min(MOST_MARKS, round(MARKS_FOR_AN_EFFORT * sum(efforts)))
    return max(LEAST_MARKS, by_effort, math.ceil(len(efforts) / 2))


@lru_cache(maxsize=128)
def marks_for_a_class(request: Request) -> int:
    """Variants may need more rounds or fewer, so all carry the marks of the question without a variant."""
    return marks_for(find(request).solution)
