"""How long problems take, and what fits in a sitting."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

from clustutor.document.inline import Inline, Listed
from clustutor.practice.history import Answer, Done, Task
from clustutor.practice.planner import Planner, method_name
from clustutor.words import Message, say

# A guess at a student's pace, by level. A concept question has none.
MINUTES = {None: 1, 1: 5, 2: 8, 3: 12}


def fits(task: Task, minutes_left: float) -> bool:
    """A sitting may run over by half a problem."""
    return minutes_left >= MINUTES[task.level] / 2


def plan_for(minutes: int, planner: Planner, history: Sequence[Done]) -> Message:
    """What the planner will set if each problem is passed at the usual pace."""
    planner = deepcopy(planner)
    imagined, left = list(history), minutes
    methods, concepts = Counter[str](), 0
    while (plan := planner.next(imagined)) and (left == minutes or fits(plan.task, left)):
        imagined.append(Done(plan.task, [Answer("", "first")]))
        left -= MINUTES[plan.task.level]
        if plan.task.concept:
            concepts += 1
        else:
            methods[plan.task.method] += 1
    items: list[Inline] = [
        say("practice.plan.method", method=method_name(method), count=count)
        if count > 1
        else method_name(method)
        for method, count in methods.items()
    ]
    items += [say("practice.plan.concepts", count=concepts)] if concepts or not items else []
    return say("practice.plan", minutes=minutes, items=Listed(items))
