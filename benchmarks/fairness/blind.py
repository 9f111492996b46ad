"""The search for the best sheet that uses no number of the data.

A plan starts from the worked solution of a decoy, and may put a guess in place of any of its answers.
It is improved one answer at a time on past papers, and then scored on fresh problems.
"""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from statistics import fmean
from typing import Any

from benchmarks.fairness.decoys import DECOYS, Decoys, cells_of, usual_cells
from benchmarks.fairness.exercise import Cells, Exercise, answer_of, generated, sheet_text

# What to write for each answer, such as `round_N.clusters`, and under REST for all the others.
Plan = dict[str, str]
REST, WORKING, SHOWN, BLANK, USUAL = "decoy", "working", "shown", "blank", "usual"
PAST_PAPERS = 12
CONSTANTS = {"0": 0, "1": 1, "2": 2, "0.5": 0.5}
SETS: dict[str, Callable[[list[str]], list[str]]] = {
    "none": lambda labels: [],
    "all": lambda labels: labels,
    "first half": lambda labels: labels[: len(labels) // 2],
    "all but the last": lambda labels: labels[:-1],
    "the last": lambda labels: labels[-1:],
}
PARTITIONS: dict[str, Callable[[list[str]], list[list[str]]]] = {
    "no cluster": lambda labels: [],
    "one cluster": lambda labels: [labels],
    "singletons": lambda labels: [[label] for label in labels],
    "halves": lambda labels: [labels[: len(labels) // 2], labels[len(labels) // 2 :]],
    "one apart": lambda labels: [labels[:-1], labels[-1:]],
}
# Picks of a number among a few. A yes or no, and one point, are known by their form.
NUMBERED_PICKS = ("elbow", "best_silhouette", "winner", "rounds")


class Paper:
    """One problem as the blind student sits it. Only the marker sees `exercise`."""

    def __init__(self, exercise: Exercise, decoys: Decoys, usual: Cells) -> None:
        self.exercise, self.decoys, self.usual = exercise, decoys, usual
        self._shares: dict[str, float] = {}

    def base(self, decoy: str) -> Cells:
        return next(filter(None, map(self.decoys.sheet, (decoy, *DECOYS))), self.usual)

    def sheet(self, plan: Plan) -> Cells:
        cells = {}
        for name, value in self.base(plan[REST]).items():
            is_shown = plan[WORKING] != BLANK or self.exercise.asks(name)
            guess = plan.get(family_of(name), REST if is_shown else BLANK)
            if guess != BLANK:
                cells[name] = self.guessed(guess, name, value)
        return cells

    def guessed(self, guess: str, name: str, value: Any) -> Any:
        if guess in CONSTANTS:
            return _filled(value, CONSTANTS[guess])
        if guess in SETS or guess in PARTITIONS:
            return (SETS | PARTITIONS)[guess](self.decoys.labels)
        if guess in DECOYS:
            return self.decoys.sheet(guess).get(name, value)
        return self.usual.get(name, value) if guess == USUAL else value

    def share(self, plan: Plan) -> float:
        cells = self.sheet(plan)
        if (text := sheet_text(cells)) not in self._shares:
            marked = self.exercise.mark(cells)
            self._shares[text] = float(marked.score / marked.out_of)
        return self._shares[text]


class BlindStudent:
    """Prepares for one level of one method, by trying plans on `practice` past papers."""

    def __init__(self, method: str, level: int, seed: int, practice: int, seconds: float) -> None:
        self.past = [generated(method, level, f"past {seed} {i}") for i in range(max(PAST_PAPERS, practice))]
        self.keys = {each: cells_of(each.solution.answers) for each in self.past}
        self.papers = self.sit(self.past[:practice])
        self.is_cut_short = False
        self.plan = self._search(seconds) if self.papers else {}

    def sit(self, exercises: Iterable[Exercise]) -> list[Paper]:
        """A past paper is never its own model. A problem that asks only for picks is left out."""
        papers = []
        for exercise in exercises:
            if (scored := without_picks(exercise)) is not None:
                usual = usual_cells([key for each, key in self.keys.items() if each is not exercise])
                papers.append(Paper(scored, Decoys(exercise, self.past), usual))
        return papers

    def _search(self, seconds: float) -> Plan:
        """Half of the time may go on choosing where to start."""
        start, guesses = time.process_time(), self._guesses()
        starts = [{REST: decoy, WORKING: working} for decoy in DECOYS for working in (SHOWN, BLANK)]
        plan = self._best(self._most_often_right(guesses), starts, start + seconds / 2)
        before = None
        # Once a guess has changed, another may pay that did not before.
        while plan != before:
            before = plan
            for family, options in [*guesses.items(), (WORKING, (SHOWN, BLANK)), (REST, DECOYS)]:
                plan = self._best(plan, [plan | {family: guess} for guess in options], start + seconds)
        return plan

    def _best(self, best: Plan, rivals: Sequence[Plan], deadline: float) -> Plan:
        """To save marking, a rival is dropped if it gains nothing on the first half of the papers."""
        heat = self.papers[: (len(self.papers) + 1) // 2]
        for rival in rivals:
            if time.process_time() > deadline:
                self.is_cut_short = True
                break
            if all(mean_share(each, rival) > mean_share(each, best) for each in (heat, self.papers)):
                best = rival
        return best

    def _most_often_right(self, guesses: dict[str, list[str]]) -> Plan:
        """For each asked answer, the guess that agrees most with the keys. This needs no marking."""
        plan, papers = {REST: DECOYS[0], WORKING: BLANK}, self.sit(self.past[:6])
        keys = [cells_of(paper.exercise.solution.answers) for paper in papers]

        def hits(family: str, guess: str) -> int:
            return sum(
                _agreement(paper.guessed(guess, name, value), key.get(name))
                for paper, key in zip(papers, keys, strict=True)
                for name, value in paper.base(DECOYS[0]).items()
                if family_of(name) == family
            )

        asked = {family_of(name) for paper in papers for name in paper.exercise.asked_cells}
        return plan | {each: max(guesses[each], key=partial(hits, each)) for each in guesses if each in asked}

    def _guesses(self) -> dict[str, list[str]]:
        """What to try for each answer. Unasked working is only left out, shown, or made trivial."""
        guesses: dict[str, list[str]] = {}
        for exercise, key in self.keys.items():
            for name, value in key.items():
                if exercise.asks(name):
                    guesses[family_of(name)] = [REST, USUAL, *_guesses_like(value), *DECOYS[:2], BLANK]
                else:
                    guesses.setdefault(family_of(name), [BLANK, REST, *_guesses_like(value)[:2]])
        return guesses


def mean_share(papers: Sequence[Paper], plan: Plan) -> float:
    return fmean(paper.share(plan) for paper in papers)


def without_picks(exercise: Exercise) -> Exercise | None:
    def is_pick(cell: str) -> bool:
        try:
            return _word(cell) in NUMBERED_PICKS or isinstance(exercise.solution[cell], (bool, str))
        except KeyError:
            return False  # one point's place in an assignment

    picks = {_word(cell) for cell in exercise.asked_cells if is_pick(cell)}
    others = [name for name in exercise.asked if name.rpartition(".")[2] not in picks]
    return exercise.changed(ask=others) if others else None


@cache
def family_of(cell: str) -> str:
    return re.sub(r"_\d+\.", "_N.", answer_of(cell))


def _word(cell: str) -> str:
    return answer_of(cell).rpartition(".")[2]


def _guesses_like(value: Any) -> list[str]:
    match value:
        case [str(), *_] | []:
            return list(SETS)
        case [[str(), *_] | [], *_]:
            return list(PARTITIONS)
        case str() | bool():
            return []
    return list(CONSTANTS)


def _agreement(value: Any, right: Any) -> int:
    if isinstance(value, list) and isinstance(right, list) and _guesses_like(right) == list(CONSTANTS):
        return sum(map(_agreement, value, right))
    return int(value == right)


def _filled(value: Any, number: float) -> Any:
    return [_filled(item, number) for item in value] if isinstance(value, list) else number
