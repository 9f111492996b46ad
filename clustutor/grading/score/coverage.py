"""How much of the question a few given answers cover."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.grading.score.marks import Coverage, Row
from clustutor.problem.asking import unnumbered


def coverage_of(rows: Sequence[Row]) -> Coverage:
    """`rows` are those of the whole question. What is asked of every round counts as one answer."""
    answers: dict[tuple[object, str], list[bool]] = {}
    for row in rows:
        if row.request is not None:
            path = unnumbered(row.name.path) if row.is_of_every_step else row.name.path
            answers.setdefault((row.request, path), []).append(row.cell is not None)
    return Coverage(len(answers), sum(map(any, answers.values())), sum(map(all, answers.values())))
