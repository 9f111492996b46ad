"""The default narrator. It goes through the answers that a question needs, and gives each its passage."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain, groupby
from typing import Any

from clustutor.authoring.narration.blocks import plot, remarks
from clustutor.authoring.narration.cells import entry_value
from clustutor.authoring.narration.centres import named_clusters
from clustutor.authoring.narration.passage import names_of, passage, points_to_tabulate, side_by_side
from clustutor.authoring.narration.task import own_words
from clustutor.authoring.narration.titles import own_title, stage_of
from clustutor.authoring.needs import leading_to
from clustutor.authoring.solved import Solved
from clustutor.data import Point
from clustutor.document.blocks import Block, Paragraph, Section, Table
from clustutor.document.inline import Capitalised, Inline
from clustutor.steps import Entry, Layout, Note
from clustutor.steps.kinds import NUMERIC
from clustutor.words import first_message, say

Passage = Callable[[Solved[Any], Entry], list[Block]]
Frame = Callable[[Solved[Any]], list[Block]]
# Of a longer run, only the first steps and the last are worked, unless the question asks for them.
MOST_ROUNDS_WORKED = 6
MOST_STEPS_WORKED = 13


def nothing(*_: object) -> list[Block]:
    return []


def usual_opening(solved: Solved[Any]) -> list[Block]:
    """The catalogue's `opening`, and the names of any clusters that the problem gives."""
    words, clusters = own_words(solved, "opening"), solved.outcome.clusters
    blocks: list[Block] = [Paragraph(words)] if words else []
    return [*blocks, named_clusters(clusters)] if clusters and "clusters" in solved.given else blocks


def cluster_plot(solved: Solved[Any], symbol: str = "c", before: Sequence[Point] = ()) -> list[Block]:
    clusters, centres = solved.outcome.clusters, solved.outcome.centres
    caption = own_words(solved, "plot") or say("solving.plot")
    points, moved_from = solved.scope.data.points, dict(enumerate(before))
    return plot(caption, points, clusters, centres, symbol, moved_from) if clusters or centres else []


class Narrator:
    """`passages` replace the working of the answers that they name, as `cost` or as `round.cost`.

    `extras` are told too if the problem has no `ask`.
    """

    def __init__(
        self,
        passages: Mapping[str, Passage] | None = None,
        *,
        opening: Frame = usual_opening,
        closing: Frame = cluster_plot,
        extras: Collection[str] = (),
    ) -> None:
        self.passages, self.opening, self.closing = passages or {}, opening, closing
        self.extras = extras

    def __call__(self, solved: Solved[Any]) -> list[Block]:
        blocks, titles = self.opening(solved), _section_titles(solved)
        unworked: list[list[Entry]] = []
        for title, group in groupby(self._told(solved), key=titles.__getitem__):
            entries = list(group)
            if working := _is_worked(solved, entries[0]) and self._working(solved, entries):
                blocks += _listed(solved, unworked)
                blocks += [Section(title, working, foldable=True)] if title else working
                unworked = []
            elif stage_of(entries[0].path):
                unworked.append(entries)
        return blocks + _listed(solved, unworked) + _why_no_answer(solved) + self.closing(solved)

    def _told(self, solved: Solved[Any]) -> list[Entry]:
        extras = () if "ask" in solved.given else self.extras
        wanted = {*solved.entries_in_play(), *(x for x in solved.trace.answers() if x.answer.word in extras)}
        return list(filter(self._has_working, leading_to(solved.trace, wanted, solved.rests_on)))

    def _has_working(self, entry: Entry) -> bool:
        only_repeats = "." not in entry.path and entry.also is not None
        if only_repeats or not entry.steps:
            return False
        is_given = all(step.is_given for step in entry.steps.values())
        return not is_given or entry.layout is Layout.PAIRS or self._passage(entry) is not passage

    def _passage(self, entry: Entry) -> Passage:
        return next((self.passages[name] for name in names_of(entry) if name in self.passages), passage)

    def _working(self, solved: Solved[Any], entries: Iterable[Entry]) -> list[Block]:
        def table_for(entry: Entry) -> object:
            """Answers over the same points go together, and any other by itself."""
            return (self._passage(entry) is passage and points_to_tabulate(solved, entry)) or entry

        blocks: list[Block] = []
        for key, group in groupby(entries, key=table_for):
            together = list(group)
            blocks += (
                self._passage(key)(solved, key) if isinstance(key, Entry) else side_by_side(solved, together)
            )
            blocks += _notes(solved, together) if blocks else []
        return blocks


def _section_titles(solved: Solved[Any]) -> dict[Entry, Inline]:
    """A numbered step is a section, and `section.ANSWER` begins one."""
    titles: dict[Entry, Inline] = {}
    title: Inline = ""
    for entry in solved.trace.answers():
        title = first_message(f"{solved.scope.answers.catalogue}.section.{entry.path}") or title
        titles[entry] = stage_of(entry.path) or title
    return titles


def _is_worked(solved: Solved[Any], entry: Entry) -> bool:
    step = entry.path.rpartition(".")[0]
    stem, _, number = step.rpartition("_")
    if not number.isdigit() or int(number) < (MOST_ROUNDS_WORKED if stem == "round" else MOST_STEPS_WORKED):
        return True
    is_last = not any(path.startswith(f"{stem}_{int(number) + 1}.") for path in solved.trace.entries)
    return is_last or solved.given.asks(stem) or solved.given.asks(step)


def _listed(solved: Solved[Any], steps: Sequence[Sequence[Entry]]) -> list[Block]:
    """A row for each step that has no working, with those of its answers that are one value."""
    if not steps:
        return []
    words = Paragraph(own_words(solved, "listed") or say("solving.steps-left-out"))
    rows = [row for step in steps if (row := [entry for entry in step if () in entry.steps])]
    if not rows:
        return [words]
    header: list[Inline] = ["", *(Capitalised(own_title(entry)) for entry in rows[0])]
    table = Table(header, [[Capitalised(stage_of(row[0].path)), *map(_in_brief, row)] for row in rows])
    return [words, table, *_notes(solved, chain(*steps))]


def _in_brief(entry: Entry) -> Inline:
    return entry.line() if entry.form in NUMERIC else entry_value(entry)


def _notes(solved: Solved[Any], entries: Iterable[Entry]) -> list[Block]:
    return remarks(note for entry in entries for note in solved.trace.notes_on(entry.path))


def _why_no_answer(solved: Solved[Any]) -> list[Block]:
    missing = (
        () if solved.asked_cells() else (entry for entry in solved.trace.answers() if entry.answer.asked)
    )
    reasons = [(entry.path, entry.why_undefined) for entry in missing if entry.why_undefined]
    return remarks(
        Note("undefined", path, say("solving.no-answer", reason=reason)) for path, reason in reasons[:1]
    )
