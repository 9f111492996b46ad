"""How one student rounds, chooses routes, breaks ties and errs."""

from __future__ import annotations

import math
import random
from collections.abc import Mapping
from copy import copy
from typing import Any

from benchmarks.students.slips import can_slip, slipped

TIE = 1e-9


class Pencil:
    """Without `rng` it is exact, and takes the first of every choice. `places` of None never rounds."""

    def __init__(
        self, rng: random.Random | None = None, decimals: int = 2, mistake: str = "", slip: str = ""
    ) -> None:
        self.rng, self.mistake, self.slip = rng, mistake, slip
        # Habits and the slip are drawn apart, so that the same student differs only by the slip.
        self.seed = rng and rng.random()
        self.cells: dict[str, Any] = {}
        self.carried: list[str] = []
        self.habits: dict[str, bool] = {}
        places = rng and rng.choice((2, 2, 2, 3, 4, None))
        self.places = places and max(places, decimals)
        # One who calculates without rounding still writes only a few places.
        self.written_places = self.places or (rng.randint(decimals, decimals + 2) if rng else 12)
        self.shows = self.likes("showing the working")

    def __str__(self) -> str:
        habits = [habit for habit, is_liked in self.habits.items() if is_liked]
        errors = [self.mistake, self.slip and f"slip in {self.slip}"]
        return ", ".join([f"{self.places or 'all'} places", *habits, *filter(None, errors)])

    def likes(self, habit: str) -> bool:
        """Whether this student takes a route, as half of them do. It holds for the whole sheet."""
        if habit not in self.habits:
            self.habits[habit] = bool(self.rng and random.Random(f"{self.seed} {habit}").random() < 0.5)
        return self.habits[habit]

    def on_scrap_paper(self) -> Pencil:
        """The same student, where nothing is handed in."""
        scrap = copy(self)
        scrap.cells, scrap.carried, scrap.slip = {}, [], ""
        return scrap

    def does(self, mistake: str) -> bool:
        return self.mistake == mistake

    def write(self, name: str, value: Any) -> Any:
        """Puts a result on the sheet, and returns it as it is used from then on. A slip may fall here."""
        value = self.state(name, value)
        if can_slip(value) and value != 0:
            self.carried.append(name)
        if name == self.slip:
            value = self.cells[name] = slipped(
                self.cells[name], random.Random(self.seed), self.written_places
            )
        return value

    def state(self, name: str, value: Any) -> Any:
        """Puts a result on the sheet, where no slip falls: a decision, or a value that is only repeated."""
        self.cells[name] = self.as_written(value)
        return self.cells[name] if self.places else value

    def as_written(self, value: Any) -> Any:
        return _rounded(value, self.written_places, 2 if self.likes("two significant digits") else 0)

    def jot(self, value: Any) -> Any:
        """A result that has no name on the sheet."""
        return _rounded(value, self.places, 2) if self.places else value

    def inner(self, value: float) -> float:
        """A value within a formula."""
        return self.jot(value) if self.likes("rounding inside formulas") else value

    def least(self, scores: Mapping[Any, float]) -> Any:
        low = min(scores.values())
        tied = [key for key, score in scores.items() if score <= low + TIE]
        return self.rng.choice(tied) if tied[1:] and self.rng and not self.mistake else tied[0]

    def greatest(self, scores: Mapping[Any, float]) -> Any:
        return self.least({key: -score for key, score in scores.items()})


def _rounded(value: Any, places: int, digits: int) -> Any:
    """Halves go away from zero. Nobody rounds a small value to nothing, and then divides by it."""
    if isinstance(value, tuple):
        return tuple(_rounded(each, places, digits) for each in value)
    if not isinstance(value, float) or math.isinf(value):
        return value
    if abs(value) < 1e-12:
        return 0.0
    if digits or abs(value) < 0.5 / 10**places:
        places = max(places, 1 - math.floor(math.log10(abs(value))))
    return math.copysign(math.floor(abs(value) * 10**places + 0.5 + 1e-9), value) / 10**places
