"""The clusters that the student has merged so far, in a method that builds a tree from below."""

from __future__ import annotations

from collections.abc import Iterable

from clustutor.grading.working.items import Points
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.targets import Target


class Forest:
    def __init__(self, book: Notebook, sets: Target) -> None:
        self.book, self.sets = book, sets
        self.labels = book.targets.points
        self.made: list[Points] = []

    def whole(self, labels: Iterable[str]) -> Points:
        """A point brings the cluster that it is in."""
        found = set(labels)
        found.update(*(made for made in self.made if not found.isdisjoint(made)))
        return tuple(label for label in self.labels if label in found)

    def span(self, labels: Iterable[str]) -> int:
        """How many of the present clusters the points lie in."""
        return len({self.whole([label]) for label in labels})

    @property
    def has_two_left(self) -> bool:
        return self.span(self.labels) == 2

    def number_of(self, labels: Iterable[str]) -> int | None:
        """The merge that first brought the points together."""
        return next((at for at, made in enumerate(self.made, 1) if set(made).issuperset(labels)), None)

    def merge(self, labels: Iterable[str], line: int) -> Points:
        self.made.append(self.whole(labels))
        number = self.book.at[self.sets.stems[0]] = len(self.made)
        self.book.write(Fact(self.sets, (), "", line, Sureness.BY_SENTENCE, self.made[-1]), (number,))
        return self.made[-1]

    def undo_from(self, number: int) -> None:
        for (target, steps), page in self.book.pages.items():
            if target.stems == self.sets.stems and steps >= (number,) and not target.answer.listed_in:
                page.clear()
        del self.made[number - 1 :]
