"""A whole question: try each plan, and keep the first that leaves no doubt."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clustutor.methods import CALCULATING, load_method
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.notation.vocabulary import read_word
from clustutor.pasting.choosing import Plan, methods_named_in, plans_for
from clustutor.pasting.claims.groups import gives_groups
from clustutor.pasting.closing import with_closing_in_stem
from clustutor.pasting.jobs import read_job
from clustutor.pasting.ledger import Doubt, Ledger, doubt_about
from clustutor.pasting.page.passages import Passage, passages_of
from clustutor.pasting.parts import Draft, drafts_of
from clustutor.pasting.requests.tasks import Tasks
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.settling import Answers, as_doubt, doubts_of
from clustutor.pasting.writing import file_text, keys_of, keys_of_parts, named_parts
from clustutor.problem.build import build_problem
from clustutor.problem.keys import value_of
from clustutor.problem.solution import Solution
from clustutor.problem.source import Keys, source_of_keys
from clustutor.words import Place, Refusal, say

MOST_CHARACTERS = 20_000
MOST_DIGITS = 101
MOST_PARTS = 26


class Reading(NamedTuple):
    """`text` is a problem file. It and `solution` count only when there is no doubt."""

    doubts: Sequence[Doubt]
    text: str = ""
    solution: Solution | None = None
    # The sentences that ask for words, which no calculation answers.
    unanswered: Sequence[str] = ()


def read_question(text: str, name: str, overrides: Keys) -> Reading:
    """`overrides` are the user's `--set` options. They settle doubts, and win over the text."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(say("pasting.too-long", most=f"{MOST_CHARACTERS:,}"), Place(name))
    if digits := re.search(rf"\d{{{MOST_DIGITS}}}", text):
        read_number(Node(digits[0] * 2, name))  # Refuses it, in the notation's own words.
    passages, readings = with_closing_in_stem(passages_of(text)), list[Reading]()
    is_named = bool(methods_named_in(passages))
    for plan in filter(any, _plans(passages, overrides)):
        attempt = _Attempt(passages, name, Answers(overrides))
        readings.append(attempt.second_thought(plan) if readings and is_named else attempt.read(plan))
        # A method that knows fewer of the words is no way round a doubt about them.
        if all(each.message.id == "pasting.procedure" for each in readings[-1].doubts):
            return readings[-1]
    if not readings:
        return _no_method()
    return readings[0] if is_named else min(readings, key=_how_far_off)


def _plans(passages: Sequence[Passage], overrides: Keys) -> Iterator[Plan]:
    if (method := value_of("method", overrides)) is None:
        yield from plans_for(passages)
    else:
        yield [[read_word(method, CALCULATING, "method")], *([] for _ in passages[1:])]


def _no_method() -> Reading:
    return Reading([Doubt(say("pasting.no-method"), "method", CALCULATING)])


def _sets_a_task(sentence: Sentence) -> bool:
    return sentence.asks or sentence.names_method or sentence.has("run", "into") or bool(sentence.source.own)


def _how_far_off(reading: Reading) -> tuple[int, int]:
    """What is missing counts before what is left over."""
    return sum(not doubt.line for doubt in reading.doubts), len(reading.doubts)


class _Attempt:
    def __init__(self, passages: Sequence[Passage], name: str, answers: Answers) -> None:
        self.passages, self.name, self.answers = passages, name, answers

    def read(self, plan: Plan) -> Reading:
        ledgers = self._ledgers(plan)
        # A text that only mentions a centroid, as a marking scheme does, asks for nothing.
        is_task = any(_sets_a_task(each) for ledger in ledgers for each in ledger.sentences)
        return self._reading(ledgers) if is_task or self.answers.sets("method") else _no_method()

    def second_thought(self, plan: Plan) -> Reading:
        """Another method than the one named may only judge clusters that are given, and must answer."""
        ledgers = self._ledgers(plan)
        if not all(map(gives_groups, ledgers)):
            return _no_method()
        reading = self._reading(ledgers)
        return _no_method() if any(each.endswith("?") for each in reading.unanswered[:1]) else reading

    def _ledgers(self, plan: Plan) -> list[Ledger]:
        ledgers: list[Ledger] = []
        for method, positions in self._jobs(plan):
            chosen = {at: self.passages[at] for at in positions}
            ledgers.append(read_job(load_method(method), chosen, ledgers[-1] if ledgers else None))
        # A matrix may be said to come from standardised values.
        return [each for each in ledgers if not (each.makes_points and each.data.pairs)] or ledgers

    def _jobs(self, plan: Plan) -> Iterator[tuple[str, list[int]]]:
        """Each method with its passages, the stem among them. Each part of our own papers stands alone."""
        current = plan[0] or next(each for each in plan if each)
        jobs: dict[tuple[str, int], list[int]] = {(name, 0): [0] for name in plan[0]}
        for at, names in enumerate(plan[1:], 1):
            current = names or current
            for name in current:
                jobs.setdefault((name, at * self.passages[0].is_ours), [0]).append(at)
        return ((name, positions) for (name, _), positions in jobs.items())

    def _reading(self, ledgers: Sequence[Ledger]) -> Reading:
        drafts = [draft for ledger in ledgers for draft in drafts_of(ledger, self.answers.given(ledger))]
        if len(drafts) > MOST_PARTS:
            raise Refusal(say("problem.too-many-parts", count=len(drafts), most=MOST_PARTS), Place(self.name))
        parts, doubts = named_parts(self.passages, drafts), doubts_of(drafts, self.answers)
        try:
            solution = self._solved(file_text(*keys_of_parts(self.passages, parts)), self.answers.settings)
        except Refusal as refusal:
            if (
                refusal.place
                and refusal.place.source != self.name
                and refusal.message.id != "problem.missing"
            ):
                raise
            if all(each.line for each in doubts):  # Otherwise what is missing explains it.
                doubts.insert(0, as_doubt(refusal, drafts))
        return Reading(doubts) if doubts else self._with_asks(solution, parts)

    def _with_asks(self, solution: Solution, drafts: dict[str, Draft]) -> Reading:
        """Only a finished run tells which answers there are to ask for."""
        first = next(iter(drafts.values()))
        own = [drafts.get(x.name) or drafts.get(x.name.rpartition("-")[0]) or first for x in solution.parts]
        pairs = list(zip(solution.parts, own, strict=True))
        tasks, (top, parts) = Tasks(self.passages, pairs), keys_of(solution.problem)
        lacking = (doubt_about("no-such-answer", each.line, each.source.text) for each in tasks.lacking)
        if doubts := self.answers.unsettled(lacking):
            return Reading(doubts)
        has_marks = self.answers.sets("marks")
        for name, keys in tasks.keys().items():
            if "ask" not in parts[name]:
                parts[name] |= {key: text for key, text in keys.items() if key != "marks" or not has_marks}
        if all("marks" in keys for keys in parts.values()) and not has_marks:
            top.pop("marks", None)
        text = file_text(top, parts)
        return Reading([], text, self._solved(text, []), list(dict.fromkeys(tasks.unanswered)))

    def _solved(self, text: str, overrides: Keys) -> Solution:
        return Solution(build_problem(source_of_keys(text, self.name), overrides))
