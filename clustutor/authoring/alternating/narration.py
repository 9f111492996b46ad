"""EM in words, for any kind of component."""

from collections.abc import Callable, Sequence
from typing import Any

from clustutor.authoring.alternating.e_step import is_too_small_to_write
from clustutor.authoring.alternating.em import Em
from clustutor.authoring.alternating.question import components_table, kept_fixed
from clustutor.authoring.alternating.shares import manageable
from clustutor.authoring.narration.blocks import (
    MOST_FULL_TABLE_ROWS,
    MOST_WORKED_ROWS,
    named_point,
    paragraph,
    remarks,
    sentences,
)
from clustutor.authoring.narration.cells import is_matrices, matrices_of
from clustutor.authoring.narration.lines import equation, in_full
from clustutor.authoring.narration.passage import passage
from clustutor.authoring.narration.titles import answer_title
from clustutor.authoring.needs import needed_keys
from clustutor.authoring.solved import Solved
from clustutor.data import Label
from clustutor.document import values
from clustutor.document.blocks import Block, Chosen, Lines, Paragraph, Section, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.exact import total
from clustutor.steps import Entry, Result, Trace, formula
from clustutor.words import say

MOST_FULL_ROUNDS = 3
MOST_LISTED_ROUNDS = 10
E_ANSWERS = ("densities", "weighted", "total", "responsibilities")


class EmStory:
    """`before_density` gives the lines that lead up to component j's density at a point."""

    def __init__(
        self, solved: Solved[Any], before_density: Callable[[Any, int], list[Inline]] | None = None
    ) -> None:
        self.solved, self.trace, self.before_density = solved, solved.trace, before_density
        self.setup: Em[Any] = solved.setup
        self.components = range(self.setup.k)

    def told(self) -> list[Block]:
        setup, rounds = self.setup, self.trace.each("round")
        blocks: list[Block] = list(map(Paragraph, kept_fixed(self.solved)))
        if not setup.rounds:
            return blocks + self._e_step(self.trace, worked=True, whole=True) + self._conclusions()
        for number, now in enumerate(rounds, 1):
            is_wanted = self.solved.given.asks(f"round_{number}")
            if number == 1 or len(rounds) <= MOST_FULL_ROUNDS or is_wanted:
                title = say("answers.round", number=number) if setup.rounds > 1 else ""
                blocks.append(Section(title, self._round(now, number, is_wanted), foldable=True))
        if len(rounds) > MOST_FULL_ROUNDS:
            blocks.append(Section(say("gmm.later-rounds"), self._later_rounds(rounds), foldable=True))
        return blocks + self._ending()

    def point(self, label: Label) -> Inline:
        point = self.setup.points.get(label, ())
        return named_point(label, point) if 0 < len(point) <= 2 else label

    def symbol(self, answer: str, j: int) -> str:
        """`π₁`, or `π₁f₁`"""
        return "".join(subscript(letter, j) for letter in self.solved.scope.answers[answer].symbols[0])

    def _round(self, now: Trace, number: int, whole: bool) -> list[Block]:
        setup, blocks = self.setup, list[Block]()
        if "densities" in now:
            is_first_formula = number == (1 if setup.mixture.components else 2)
            blocks += self._e_step(now, worked=number == 1 or is_first_formula, whole=whole)
        if "weights" in now and number == 1:
            fitted = (name for name in ("counts", *setup.parameters) if name not in setup.fixed)
            blocks += [block for name in fitted for block in passage(self.solved, now[name])]
        elif "weights" in now:
            blocks += [paragraph("gmm.m-step.again"), self._parameters(now)]
        return blocks + remarks(note for note in now.notes_on() if note.id == "collapse")

    def _e_step(self, now: Trace, worked: bool, whole: bool) -> list[Block]:
        """The arithmetic for the first point, if `worked`, and a table of the results."""
        labels = self.solved.scope.data.labels
        first, blocks = labels[0], list[Block]()
        is_computed = not now["densities"].steps[first, 0].is_given
        if worked:
            blocks += self._densities(now["densities"], first) if is_computed else []
            needed = needed_keys(self.trace, self.solved.asked_cells(), self.solved.rests_on)
            lines = [
                equation(name, now[answer], key)
                for answer in E_ANSWERS[1:]
                for name, key in self._cells(answer, first)
                if len(labels) > 1 or key in needed.get(now[answer], ())
            ]
            blocks += [paragraph("gmm.e-step.bayes", point=first), Lines(lines)]
        if len(labels) > 1 or not worked:
            shown = labels if whole or len(labels) <= MOST_FULL_TABLE_ROWS else labels[:MOST_WORKED_ROWS]
            blocks.append(paragraph("gmm.e-step.likewise" if worked else "gmm.e-step.again"))
            blocks += [
                self._table(now, answers, shown) for answers in _side_by_side(self.setup.k, is_computed)
            ]
            if len(shown) < len(labels):
                blocks.append(paragraph("gmm.e-step.more", count=len(labels) - len(shown)))
        if vanished := [label for label, p in now["total"].values.items() if is_too_small_to_write(p)]:
            blocks.append(paragraph("gmm.e-step.vanished", point=vanished[0]))
        return blocks + remarks(now.notes_on("weighted"))

    def _densities(self, entry: Entry, label: Label) -> list[Block]:
        lines: list[Inline] = []
        for j in self.components:
            step = entry.steps[label, j]
            lines += self.before_density(step, j) if self.before_density else []
            lines.append(equation(self.symbol("densities", j), entry, (label, j)))
        words = step.message(f"{step.topic}.e-step") or ""
        return [sentences([words, say("gmm.e-step.at", point=self.point(label))]), Lines(lines)]

    def _cells(self, answer: str, label: Label) -> list[tuple[str, object]]:
        """The symbol and the key of each of a point's values."""
        if answer == "total":
            return [("p", label)]
        return [(self.symbol(answer, j), (label, j)) for j in self.components]

    def _table(self, now: Trace, answers: Sequence[str], labels: Sequence[Label]) -> Table:
        chosen = now["clusters"].values.items() if "clusters" in now else ()

        def cell(answer: str, key: object) -> Inline:
            # A closed form in π would only widen its column.
            result = Result(manageable(now[answer].values[key].simplified()), now[answer].result(key).rounded)
            return Chosen(result) if answer == "responsibilities" and key in chosen else result

        names = [formula(name) for answer in answers for name, _ in self._cells(answer, labels[0])]
        rows = [
            [self.point(x), *(cell(answer, key) for answer in answers for _, key in self._cells(answer, x))]
            for x in labels
        ]
        return Table([say("solving.point"), *names], rows)

    def _parameters(self, now: Trace) -> Table:
        return components_table(
            {name: _by_component(now[name]) for name in ("counts", *self.setup.parameters)}
        )

    def _later_rounds(self, rounds: Sequence[Trace]) -> list[Block]:
        """The first and last rounds: the likelihood that each starts from, and where it ends."""
        location = self.setup.parameters[1]
        fitted = [(number, now) for number, now in enumerate(rounds, 1) if "weights" in now]

        def row(number: int, now: Trace) -> list[Inline]:
            totals = list(now["total"].values.values()) if "total" in now else []
            likelihood = total(p.ln() for p in totals) if totals and all(totals) else ""
            return [number, likelihood, *_by_component(now[location])]

        if len(fitted) <= MOST_LISTED_ROUNDS:
            rows = [row(*each) for each in fitted]
        else:
            rows = [*(row(*each) for each in fitted[:6]), ["…"], *(row(*each) for each in fitted[-2:])]
        names = ["ln L", *(self.symbol(location, j) for j in self.components)]
        last, now = fitted[-1]
        return [
            paragraph("gmm.later-rounds.table", what=answer_title(self.solved.scope, location)),
            Table([say("gmm.column.round"), *map(formula, names)], rows),
            paragraph("gmm.later-rounds.last", number=last),
            self._parameters(now),
        ]

    def _ending(self) -> list[Block]:
        """The E-step on the final parameters, where the question needs it."""
        if "total" not in self.trace:
            return []
        asked = {cell.name.path for cell in self.solved.asked_cells()}
        if asked.isdisjoint((*E_ANSWERS, "clusters", "log_likelihood")):
            return self._conclusions()
        is_first = len(self.trace.each("round")) == 1 and not self.setup.mixture.components
        final = self._e_step(self.trace, worked=is_first, whole=True)
        return [Section(say("gmm.final"), final + self._conclusions(), foldable=True)]

    def _conclusions(self) -> list[Block]:
        trace, labels, blocks = self.trace, self.solved.scope.data.labels, list[Block]()
        if self.solved.asks("log_likelihood") and trace["log_likelihood"].steps:
            blocks += [paragraph("gmm.likelihood"), in_full(trace["log_likelihood"])]
        clusters = trace["clusters"]
        if len(labels) > 1:
            id = "gmm.clusters.final" if self.setup.rounds else "gmm.clusters"
            blocks.append(paragraph(id, clusters=values.partition(clusters.partition())))
        elif not clusters.ties and self.solved.needs("clusters"):
            blocks.append(
                paragraph("gmm.likeliest-one", point=labels[0], number=clusters.values[labels[0]] + 1)
            )
        return blocks + remarks(trace.notes_on("clusters"))


def _by_component(entry: Entry) -> list[Inline]:
    return list(matrices_of(entry).values() if is_matrices(entry) else map(entry.result, entry.steps))


def _side_by_side(k: int, with_densities: bool) -> list[Sequence[str]]:
    """The answers that fit in each table."""
    if k > 2:
        tables: list[Sequence[str]] = [E_ANSWERS[:1], E_ANSWERS[1:3], E_ANSWERS[3:]]
        return tables if with_densities else tables[1:]
    return [E_ANSWERS[:2], E_ANSWERS[2:]] if with_densities else [E_ANSWERS[1:]]
