"""A written cell, with what each stage of marking has found out about it."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field

from clustutor.exact import Num
from clustutor.grading.matching import PLAIN_GAP, USUAL_PLACES, is_near, match, number_pairs, resembles
from clustutor.grading.sheet.written import Written, plain_value
from clustutor.grading.values import AnyStep, Route, slips_of
from clustutor.grading.verdict import Evidence, Fit, Verdict, verdict_of
from clustutor.notation.numbers import Typed
from clustutor.steps import Choice, Entry, Form, Name, Slip


@dataclass(eq=False, slots=True)
class Judged:
    entry: Entry
    key: Hashable
    written: Written
    # What follows from the values gone on with so far, and how well the text gives that.
    expected: object
    fit: Fit
    # The number of open ties that the replay had passed.
    ties_before: int
    # The same text as the plain replay judged it.
    twin: Judged | None = None
    # Whether the replay had left the plain one's values before it came here.
    is_astray: bool = False
    is_asked: bool = True
    route: Route = None
    # What the replay went on with, and whether that is the student's value in place of the expected one.
    value: object = None
    is_carried: bool = False
    # Whether no data could give it, so that it is not carried.
    is_impossible: bool = False
    # Whether it rests on values that were made up.
    is_unearned: bool = False
    # Whether rounding on the way can lead to it.
    is_excused: bool = False
    # Whether it may, by a way that there was no time to try.
    is_in_doubt: bool = False
    # Whether it is what the other shares of a whole leave over.
    is_the_rest: bool = False
    mistakes: list[Slip] = field(default_factory=list)
    # Set once by `conclude`, when every stage is done.
    evidence: Evidence = field(init=False)

    def conclude(self, is_after_an_error: bool, search_ran_out: bool) -> None:
        is_after_an_open_tie = search_ran_out and self.ties_before > 0 and self.best_fit is Fit.OFF
        is_in_doubt = self.is_in_doubt or (self.twin is not None and self.twin.is_in_doubt)
        follows_error = is_after_an_error and (self.has_moved or self.is_the_rest)
        self.evidence = Evidence(
            own=self.own_fit,
            key=Fit.OFF if follows_error and self._owes_nothing_to_rounding else self.key_fit,
            follows_error=follows_error,
            follows_rounding=self.has_moved,
            is_unearned=self.is_unearned,
            is_open=(is_after_an_open_tie and not self.is_certain) or (is_in_doubt and self.is_missed),
        )

    @property
    def _owes_nothing_to_rounding(self) -> bool:
        """Rounding might have led as far from the right value, but the sheet's own values give it exactly."""
        twin, is_exact = self.twin, self.fit is Fit.RIGHT and not self.is_unearned
        return is_exact and twin is not None and twin.is_excused and twin.error > PLAIN_GAP

    @property
    def error(self) -> float:
        return self.distance_to(self.expected)

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.evidence)

    @property
    def step(self) -> AnyStep:
        return self.entry.steps[self.key]

    @property
    def name(self) -> Name:
        return self.entry.name(self.key)

    @property
    def is_numeric(self) -> bool:
        return self.step.form in (Form.NUMBER, Form.POINT)

    @property
    def own_fit(self) -> Fit:
        return Fit.ROUNDED if self.is_excused or self.is_the_rest else self.fit

    @property
    def key_fit(self) -> Fit:
        """A right value is right whatever went before it, though not on another branch of a tie."""
        if self.twin is None or (self.is_changed and not self.is_astray):
            return Fit.OFF
        return self.twin.own_fit

    @property
    def is_changed(self) -> bool:
        """Whether the plain replay expected something else here, or took a point's cluster for another."""
        if self.twin is None or self.twin.expected != self.expected:
            return True
        return self.step.form is Form.SLOT and self.twin.written.value != self.written.value

    @property
    def best_fit(self) -> Fit:
        return self.key_fit if self.key_fit.is_good else self.own_fit

    @property
    def is_right(self) -> bool:
        """Whether it is the right value itself, and no mere consequence of an error or of rounding."""
        return self.best_fit is Fit.RIGHT and (self.key_fit.is_good or not self.has_moved)

    @property
    def has_moved(self) -> bool:
        """Whether the student's own earlier values have changed what is due here."""
        return self.is_astray and self.is_changed

    @property
    def is_missed(self) -> bool:
        return self.best_fit in (Fit.SHORT, Fit.OFF)

    @property
    def decimals(self) -> int | None:
        """The places that it must have. A question's `decimals` do not bind working that it does not ask."""
        stated = self.entry.scope.decimals
        return stated if self.is_asked or stated is None else min(stated, USUAL_PLACES)

    @property
    def is_brief(self) -> bool:
        """Whether it is right with so few digits, as 1.4 is for √2, that it changes what follows."""
        if self.fit is not Fit.RIGHT or not self.is_numeric or self.decimals is not None:
            return False
        return not match(self.step.form, self.written.value, self.expected, USUAL_PLACES).is_good

    def matches(self, value: object) -> Fit:
        fit = match(self.step.form, self.written.value, value, self.entry.scope.decimals)
        if fit.is_good or self.is_asked:
            return fit
        return max(Fit.ROUNDED, match(self.step.form, self.written.value, value, self.decimals))

    def resembles(self, value: object) -> bool:
        return resembles(self.step.form, self.written.value, value, self.decimals)

    def numbers_beside(self, value: object) -> list[tuple[Typed, Num]]:
        """Each typed number with its counterpart in `value`; none if the two differ in more than numbers."""
        return number_pairs(self.step.form, self.written.value, value) or []

    def distance_to(self, value: object) -> float:
        return sum(abs(typed.value.approx - number.approx) for typed, number in self.numbers_beside(value))

    @property
    def departs(self) -> bool:
        """Whether the run goes on from here otherwise than by convention: by an error, or at a tie."""
        step = self.step
        return self.is_carried or (isinstance(step, Choice) and self.value != step.options()[0])

    @property
    def is_near(self) -> bool:
        return is_near(self.step.form, self.written.value, self.expected)

    @property
    def is_certain(self) -> bool:
        """Whether no way of breaking the ties could have made it right."""
        return self.written.value is not None and self.step.rules_out(plain_value(self.written))

    @property
    def meant_value(self) -> object:
        """A known mistake's exact value, where that is what the student rounded; else the typed value."""
        if self.fit is Fit.OFF and self.is_numeric:
            for slip in slips_of(self.step):
                if self.matches(slip.value) is Fit.RIGHT and self.resembles(slip.value):
                    return slip.value
        return plain_value(self.written)
