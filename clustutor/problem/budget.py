"""The limit on the work of a whole problem, which keeps it near a minute and under 1 GB."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from clustutor.authoring.effort import Effort
from clustutor.authoring.solved import Solved
from clustutor.problem.model import Part
from clustutor.steps import Driver, Entry
from clustutor.words import Place, Refusal, say

MOST_VALUES = 1_000_000
MOST_OPERATIONS = 60_000_000
# The JSON holds every value a second time, with its closed form.
MOST_VALUES_IN_JSON = 400_000


def run_within_budget(parts: Sequence[Part]) -> dict[str, Solved[Any]]:
    """A part that takes from an earlier one can be estimated only once that one has run."""
    solved: dict[str, Solved[Any]] = {}
    estimates: dict[Part, Effort] = {}
    driver = _Counting()
    for part in parts:
        for each in parts:
            if each not in estimates and all(source in solved for source in each.sources):
                estimates[each] = each.effort(solved)
                name = each.name if len(estimates) > 1 else ""
                _refuse_excess(sum(estimates.values(), Effort()), each.place, name)
        driver.per_step = estimates[part] * (1 / (estimates[part].steps or 1))
        solved[part.name] = part.run(driver, solved)
    return solved


def refuse_large_json(runs: Iterable[Solved[Any]], place: Place) -> None:
    answers = (entry for run in runs for entry in run.trace.answers() if not entry.is_aside)
    if sum(len(entry.steps) for entry in answers) > MOST_VALUES_IN_JSON:
        raise Refusal(say("problem.too-much-for-json", most=f"{MOST_VALUES_IN_JSON:,}"), place)


def _refuse_excess(effort: Effort, place: Place | None, part: str = "") -> None:
    for what, count, most in (
        ("values", effort.values, MOST_VALUES),
        ("operations", effort.operations, MOST_OPERATIONS),
    ):
        if count > most:
            excess = say(f"problem.too-many-{what}", most=f"{most:,}")
            if part:
                raise Refusal(say("problem.too-much-work.parts", part=part, excess=excess), place)
            raise Refusal(say("problem.too-much-work", excess=excess), place)


class _Counting(Driver):
    """Nobody knows beforehand how many rounds a method will take, so the work is also counted as it goes."""

    def __init__(self) -> None:
        self.spent = self.per_step = Effort()

    def settle(self, entry: Entry) -> None:
        self.spent += self.per_step * len(entry.steps)
        _refuse_excess(self.spent, None)
        super().settle(entry)
