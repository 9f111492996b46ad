"""Solving candidates until one makes a good question. All limits are counts, so a seed always ends alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import MOST_FORMS, Draft, Keys, Sampler, Wish, levels_from
from clustutor.generator.mistakes import Mistakes
from clustutor.generator.quality import is_clean, oddities, remarked_oddities
from clustutor.generator.samplers import load_sampler, meaning_of, method_named
from clustutor.generator.writing import part_lines
from clustutor.notation.node import Node
from clustutor.problem.build import build_problem
from clustutor.problem.solution import Solution
from clustutor.problem.source import Source
from clustutor.words import Refusal, say

T = TypeVar("T")
MOST_DRAFTS = 600
# The sound candidates compared before one that hides a mistake will do; fewer where a trap comes first.
PATIENCE, PATIENCE_WITH_TRAP = 40, 3
# The oddity that a trap is.
PLANTED = {"tie": "tie", "empty-cluster": "empty"}


class Request(NamedTuple):
    """`method` is as `read_method` gives it. `seed` settles the form, and `variant` with it the numbers."""

    method: str
    level: int
    seed: str
    variant: str = ""
    trap: str | None = None


class Candidate(NamedTuple):
    draft: Draft
    solution: Solution

    def mistakes(self) -> list[Mistakes]:
        return [Mistakes(self.solution, part) for part in self.solution.parts]

    def hidden(self) -> Iterator[str]:
        return (mistake for each in self.mistakes() for mistake in each.hidden(self.draft.excused))


def solved_draft(draft: Draft) -> Solution:
    keys: Keys = {**draft.keys, **({"parts": part_lines(draft.parts)} if draft.parts else {})}
    nodes = [(Node(key, "generate"), Node(value, "generate")) for key, value in keys.items()]
    return Solution(build_problem(Source("generate", nodes)))


def solve_draft(draft: Draft) -> Solution | None:
    """None if the numbers make no problem that can be solved, or asked in this way."""
    try:
        return solved_draft(draft)
    except Refusal:
        return None


def is_sound(solution: Solution, sampler: Sampler, trap: str | None) -> bool:
    """The trap is there and no other oddity, the numbers are clean, and the question is not trivial."""
    allowed, parts = {PLANTED.get(trap or "")}, list(solution.runs.values())
    return (
        oddities(solution) <= allowed
        and (trap is None or sampler.traps[trap](parts))
        and any(map(sampler.is_worthwhile, parts))
        and all(part.part.decimals is not None or is_clean(part) for part in solution.parts)
        and remarked_oddities(solution) <= allowed
    )


def sound_candidates(request: Request, turn: int = 0) -> Iterator[Candidate]:
    """Each `turn` takes the level's next form of the question."""
    name, level, seed, variant, trap = request
    method, implied = meaning_of(name).method, meaning_of(name).implied
    sampler = load_sampler(method)
    form = Dice(seed, method, level).between(0, 59) + turn
    wish = Wish(Dice(seed, method, level, variant, turn), level, form, trap, tuple(implied.values()))
    for _ in range(MOST_DRAFTS):
        draft = sampler.propose(wish)
        draft = draft._replace(keys={"method": method, **draft.keys, **implied})
        solution = solve_draft(draft)
        if solution is not None and is_sound(solution, sampler, trap):
            yield Candidate(draft, solution)


def best_of(items: Iterable[T], is_good: Callable[[T], bool], faults: Callable[[T], Any]) -> T | None:
    """The first that is good, else the one with the least faults."""
    passed = []
    for item in items:
        if is_good(item):
            return item
        passed.append(item)
    return min(passed, key=faults, default=None)


def find(request: Request) -> Candidate:
    """The first candidate that hides no mistake, else the one that hides fewest."""
    patience = PATIENCE_WITH_TRAP if request.trap else PATIENCE
    for turn in range(MOST_FORMS):
        candidates = islice(sound_candidates(request, turn), patience)
        if best := best_of(
            candidates, lambda each: not any(each.hidden()), lambda each: len({*each.hidden()})
        ):
            return best
    raise Refusal(say("generating.none-found", method=request.method, level=request.level))


def find_showing(request: Request, mistake: str) -> tuple[Candidate, int]:
    """A candidate in which this mistake changes an asked answer, and its level: the nearest that has one."""
    known = mistake in method_named(request.method).mistakes
    for level in levels_from(request.level) if known else ():
        for turn in range(MOST_FORMS):
            for candidate in islice(sound_candidates(request._replace(level=level), turn), PATIENCE // 4):
                invited = [each for each in candidate.mistakes() if each.named(mistake)]
                if any(each.shows(mistake) for each in invited):
                    return candidate, level
                if not invited or mistake in candidate.draft.excused:
                    break
    raise Refusal(say("generating.cannot-show", method=request.method, mistake=mistake))
