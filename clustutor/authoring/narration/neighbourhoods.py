"""The working of a score that compares each point with its neighbours."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.solved import Solved
from clustutor.data import Label
from clustutor.document.blocks import Block
from clustutor.document.figures import Bar, Bars
from clustutor.exact import ONE
from clustutor.steps import Entry
from clustutor.words import say

MOST_BARS = 25


def neighbourhood_narrator(score: str, reads_neighbours: Sequence[str]) -> Narrator:
    """`reads_neighbours` are the answers that need the earlier ones for a point's neighbours too."""

    def needed_points(solved: Solved[Any], entry: Entry) -> set[Label]:
        """Goes back from the last answer to this one, and gathers the points on the way."""
        near, points = solved.trace["neighbours"].values, set[Label]()
        for later in reversed(solved.trace.answers()):
            points.update(solved.asked_points(later))
            if later is entry:
                break
            if later.path in reads_neighbours:
                points |= {other for point in points for other in near.get(point, ())}
        return points

    def bars(solved: Solved[Any]) -> list[Block]:
        entry = solved.trace[score]
        if not 1 < len(entry.steps) == len(solved.asked_points(entry)) <= MOST_BARS:
            return []
        caption = say(f"{solved.scope.answers.catalogue}.figure")
        return [Bars(caption, [Bar(point, value) for point, value in entry.values.items()], ONE)]

    return Narrator(bars, needed_points)
