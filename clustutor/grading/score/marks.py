"""From judged cells to rows and marks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from clustutor.authoring.narration.titles import cell_title
from clustutor.data import grouped
from clustutor.document.inline import Inline
from clustutor.exact import ONE, ZERO, Num, num, total
from clustutor.grading.judged import Judged
from clustutor.grading.search.budget import slips_charged
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.rerun import Rerun, Reruns
from clustutor.grading.sheet.placed import Placed
from clustutor.grading.sheet.written import Written
from clustutor.grading.verdict import ACCEPTED, DOUBTFUL, Evidence, Fit, Verdict, verdict_of
from clustutor.problem.asking import Request, unnumbered
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Name, Slip
from clustutor.words import Message, Refusal, say


class Row:
    """One cell of the result. `request` is None for working that was not asked, and is worth nothing."""

    def __init__(
        self, name: Name, cell: Judged | None, worth: Num = ZERO, request: Request | None = None
    ) -> None:
        self.name, self.cell, self.worth, self.request = name, cell, worth, request
        # The slip in unasked working for which this row is charged.
        self.cause: Judged | None = None
        # Whether it only says again what an earlier row has answered for, as an unchanged round does.
        self.is_echo = False
        # An item after this one, which makes its list too long.
        self.surplus: Written | None = None
        # The share of its worth that it earns if it is wrong.
        self.part_share = ZERO
        # What is kept of that, once its answer's marks are rounded down to a half.
        self.kept = ONE
        # The marks that a teacher gave it, whatever its verdict.
        self.ruled: Num | None = None
        # In written working: the value that it was read from, and why the answer may be elsewhere.
        self.source: Placed | None = None
        self.not_found: Message | None = None

    @property
    def evidence(self) -> Evidence:
        if self.not_found or self.cell is None:
            return Evidence(Fit.UNREADABLE if self.not_found else Fit.BLANK)
        if self.surplus is not None:
            return self.cell.evidence._replace(pays_for=Fit.OFF)
        if self.cause is not None:
            return self.cell.evidence._replace(pays_for=self.cause.fit, is_open=self.cause.evidence.is_open)
        return self.cell.evidence._replace(is_echo=True) if self.is_echo else self.cell.evidence

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.evidence)

    @property
    def rests_on_inference(self) -> bool:
        """Whether it lost marks on a value that the student may have meant for something else."""
        is_inferred = self.source is not None and self.source.is_inferred
        return is_inferred and self.ruled is None and self.earned < self.worth

    @property
    def is_of_every_step(self) -> bool:
        return self.request is not None and self.request.is_for_each_step

    @property
    def right(self) -> object:
        """The right value, where the student's own errors may have led elsewhere."""
        return self.cell.twin.expected if self.cell and self.cell.twin else None

    @property
    def earned(self) -> Num:
        if self.ruled is not None:
            return self.ruled
        verdict = self.verdict
        if verdict is Verdict.IMPRECISE:
            return self.worth * self.kept / 2
        return self.worth * self.kept * (1 if verdict in ACCEPTED else self.part_share)

    @property
    def mistakes(self) -> list[Slip]:
        cell = self.cause or self.cell
        return cell.mistakes if cell and self.verdict is Verdict.WRONG else []


def by_answer(rows: Iterable[Row], name: Callable[[Row], str] = lambda row: row.name.path) -> list[list[Row]]:
    """The asked rows of one part."""
    return list(grouped((row for row in rows if row.request), lambda row: (row.request, name(row))).values())


def later_blanks(rows: Iterable[Row]) -> set[Row]:
    """Those after the first blank round of an answer. To show them would tell how many rounds there are."""
    blank = (row for row in rows if row.cell is None and row.is_of_every_step)
    answers = grouped(blank, lambda row: (row.name.part, row.request)).values()
    return {row for answer in answers for row in answer if row.name.path != answer[0].name.path}


class Coverage(NamedTuple):
    """How many answers are asked, and how many of them are given at all, and in full."""

    asked: int = 0
    begun: int = 0
    finished: int = 0


def coverage_of(rows: Sequence[Row]) -> Coverage:
    """`rows` are those of the whole question. What is asked of every round counts as one answer."""
    answers = by_answer(
        rows, lambda row: unnumbered(row.name.path) if row.is_of_every_step else row.name.path
    )
    given = [[row.cell is not None for row in answer] for answer in answers]
    return Coverage(len(given), sum(map(any, given)), sum(map(all, given)))


class MarkedPart(NamedTuple):
    part: SolvedPart
    rows: list[Row]
    notes: list[Message]
    # Only where the answers were given one by one, and the score is for them alone.
    coverage: Coverage = Coverage()

    @property
    def score(self) -> Num:
        return total(row.earned for row in self.rows)

    @property
    def out_of(self) -> Num:
        return total(row.worth for row in self.rows)


class Marked(NamedTuple):
    """A marked sheet. `strays` are lines that name no answer; `fault` is why it could not be read at all."""

    file: str
    parts: list[MarkedPart]
    strays: Sequence[tuple[str, Refusal]] = ()
    fault: Refusal | None = None

    def place_of(self, row: Row) -> Inline:
        """`the centroid of cluster 2 in round 1 of part (b)`"""
        scope = next(part.part.solved.scope for part in self.parts if part.part.name == row.name.part)
        place = say("solving.the", name=cell_title(scope, row.name))
        return say("grading.in-part", place=place, part=row.name.part) if row.name.part else place

    @property
    def rows(self) -> list[Row]:
        return [row for part in self.parts for row in part.rows]

    @property
    def lacks_rounds(self) -> bool:
        """Marks are counted by the round, so with rounds missing a score would tell how many there are."""
        return any(row.is_of_every_step and not row.cell for row in self.rows)

    @property
    def score(self) -> Num:
        return total(part.score for part in self.parts)

    @property
    def out_of(self) -> Num:
        return total(part.out_of for part in self.parts)

    @property
    def undecided(self) -> Num:
        """The marks that wait for a person. They are not in the score, but neither are they lost."""
        return total(row.worth for row in self.rows if row.verdict is Verdict.UNDECIDED and row.ruled is None)

    @property
    def coverage(self) -> Coverage:
        return Coverage(*map(sum, zip(*(part.coverage for part in self.parts), strict=True)))

    @property
    def is_complete(self) -> bool:
        """Whether the score is for the whole question."""
        return self.coverage.finished == self.coverage.asked

    @property
    def needs_review(self) -> bool:
        has_doubts = any(row.verdict in DOUBTFUL or row.rests_on_inference for row in self.rows)
        return bool(self.strays or self.fault) or has_doubts


def shown_score(score: Num, out_of: Num) -> Num:
    """To two places, but never rounded up to full marks."""
    rounded = score.rounded(2)
    return out_of.rounded(2) - num(1, 100) if score < out_of and rounded >= out_of.rounded(2) else rounded


def charge_unasked_slips(reruns: Reruns, replay: Replay, rows: Sequence[Row]) -> None:
    """A slip in working that was not asked costs the first asked cell that it changes."""
    asked = {row.cell for row in rows if row.request is not None}
    followers = [row for row in rows if row.request is not None and row.verdict is Verdict.FOLLOW_THROUGH]
    departures = replay.departures if followers else []
    slips = [index for index, cell in enumerate(departures) if cell.is_missed and cell not in asked]
    for index in slips[: slips_charged(replay.effort)]:
        ties = [cell for cell in departures[index:] if not cell.is_carried]
        without, including = (
            reruns.findings(Rerun(replay, departures[:end] + ties)) for end in (index, index + 1)
        )
        row = next(
            (row for row in followers if row.cell and including.of(row.cell) != without.of(row.cell)), None
        )
        if row is not None and (row.cause is None or row.cause.fit is Fit.SHORT):
            row.cause = departures[index]
