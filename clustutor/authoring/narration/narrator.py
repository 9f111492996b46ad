"""The default narrator. For each answer of a run it gives the idea, the first sums in full, and a table."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import groupby, islice
from typing import Any

from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, MOST_WORKED_ROWS, paragraph, plot, remarks
from clustutor.authoring.narration.cells import cells_table, entry_table, entry_value, row_value
from clustutor.authoring.narration.distances import distance_working, metric_name, pair_matrix
from clustutor.authoring.narration.lines import cell_line
from clustutor.authoring.narration.titles import own_title, path_title
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import Distance
from clustutor.authoring.steps.space import Space
from clustutor.data import Label
from clustutor.document.blocks import Block, Lines, Paragraph, Section, Table
from clustutor.document.inline import Capitalised, Inline, Strong
from clustutor.steps import Cell, Entry, Layout, Note, Step
from clustutor.words import Message, first_message, say, template

# Of a longer run, only the first steps and the last are shown, unless the question asks for them.
MOST_STEPS_SHOWN = 6
MOST_FOCUSED_ROWS = 30
MOST_COLUMNS = 4
EXAMPLES = 2


def cluster_plot(solved: Solved[Any]) -> list[Block]:
    clusters, centres = solved.outcome.clusters, solved.outcome.centres
    return plot(say("solving.plot"), solved.scope.data.points, clusters, centres) if clusters else []


class Narrator:
    """`figure` draws what closes the working.

    `focus` gives the points for which the question needs an answer. If they are few, only they are worked.
    """

    def __init__(
        self,
        figure: Callable[[Solved[Any]], list[Block]] = cluster_plot,
        focus: Callable[[Solved[Any], Entry], Collection[Label]] = Solved.asked_points,
    ) -> None:
        self.figure, self.focus = figure, focus

    def __call__(self, solved: Solved[Any]) -> list[Block]:
        entries = filter(_belongs_in_working, solved.entries_in_play())
        explained: set[str] = set()
        blocks: list[Block] = []
        for step, group in groupby(entries, key=lambda entry: entry.path.rpartition(".")[0]):
            if not step:
                blocks += self._working(solved, list(group), explained)
            elif _is_shown(solved, step):
                working = self._working(solved, list(group), explained)
                blocks.append(Section(path_title(solved.scope, step), working, foldable=True))
            elif step.endswith(f"_{MOST_STEPS_SHOWN}"):
                blocks.append(paragraph("solving.steps-left-out"))
        return blocks + _why_no_answer(solved) + self.figure(solved)

    def _working(self, solved: Solved[Any], entries: Sequence[Entry], explained: set[str]) -> list[Block]:
        """Answers that have too many points to work in full, and that stand together, share one table."""
        full_cells = {entry: self._cells_in_full(solved, entry) for entry in entries}
        blocks: list[Block] = []
        for labels, group in groupby(
            entries, key=lambda entry: () if full_cells[entry] else _points_of(entry)
        ):
            together = list(group)
            for entry in together:
                is_new = entry.answer.name not in explained
                explained.add(entry.answer.name)
                if is_new or not labels:
                    blocks += _passage(entry, full_cells[entry], is_new)
                if not labels:
                    blocks += _notes(solved, [entry])
            if labels:
                table = _table_by_point(labels, together)
                blocks += [paragraph("solving.every-point"), table, *_notes(solved, together)]
        return blocks

    def _cells_in_full(self, solved: Solved[Any], entry: Entry) -> list[Cell]:
        """No cells, if they are too many."""
        if entry.layout is Layout.ASSIGNMENT:
            return []
        cells, points = entry.cells(), self.focus(solved, entry)
        needed = [cell for cell in cells if point_of(cell) in points]
        if entry.is_aside or entry is solved.entries_in_play()[-1]:
            # No later answer needs its other cells.
            needed = [cell for cell in solved.asked_cells() if cell.entry is entry]
        if 0 < len(needed) < len(cells) and len(needed) <= MOST_FOCUSED_ROWS:
            return needed
        return cells if len(cells) <= MOST_WORKED_ROWS else []


def _why_no_answer(solved: Solved[Any]) -> list[Block]:
    missing = (
        () if solved.asked_cells() else (entry for entry in solved.trace.answers() if entry.answer.asked)
    )
    reasons = [(entry.path, entry.why_undefined) for entry in missing if entry.why_undefined]
    return remarks(
        Note("undefined", path, say("solving.no-answer", reason=reason)) for path, reason in reasons[:1]
    )


def _belongs_in_working(entry: Entry) -> bool:
    only_repeats = bool(entry.answer.same_as) and "." not in entry.path and entry.also is not None
    return not only_repeats and not all(step.is_given for step in entry.steps.values())


def _is_shown(solved: Solved[Any], step: str) -> bool:
    stem, _, number = step.rpartition("_")
    if not number.isdigit():
        return True
    is_last = not any(path.startswith(f"{stem}_{int(number) + 1}.") for path in solved.trace.entries)
    return int(number) < MOST_STEPS_SHOWN or is_last or solved.given.asks(stem) or solved.given.asks(step)


def _notes(solved: Solved[Any], entries: Sequence[Entry]) -> list[Block]:
    paths = [entry.path for entry in entries]
    return remarks(note for note in solved.trace.notes if note.at in paths)


def _passage(entry: Entry, full_cells: Sequence[Cell], is_new: bool) -> list[Block]:
    """The title, with the idea and the general formula the first time, and then the values."""
    step, title = next(iter(entry.steps.values())), Strong(Capitalised(own_title(entry)))
    if entry.layout is Layout.PAIRS and isinstance(step, Distance):
        return distance_working(Space(entry.scope.data, step.metric), entry)
    idea, general = (_hint(entry, step, kind) if is_new else None for kind in ("idea", "formula"))
    heading = say("solving.answer-title", title=title)
    lines = [cell_line(cell) for cell in full_cells]
    if entry.layout is Layout.ASSIGNMENT:
        lines = [entry_value(entry)]
    if idea is None and len(lines) == 1:
        return [Paragraph([heading, say("solving.space"), lines[0]])]
    tables = [] if lines else _tables(entry)
    if not lines and is_new:
        # A point that lies on a centre, say, would show nothing of the formula.
        worked = (cell for cell in entry.cells() if entry.steps[cell.key].working())
        lines = [cell_line(cell) for cell in list(islice(worked, EXAMPLES)) or entry.cells()[:EXAMPLES]]
    if general and _is_mathematics(general):
        lines, general = [general, *lines], None
    if idea is not None:
        heading = say("solving.answer-idea", title=title, idea=idea, formula=general or "")
    return [Paragraph(heading), *([Lines(lines)] if lines else []), *tables]


def _hint(entry: Entry, step: Step[Any], kind: str) -> Message | None:
    if isinstance(step, Distance) and kind == "idea":
        return say("metrics.use", metric=metric_name(Space(entry.scope.data, step.metric)))
    id = f"{step.topic}.{kind}"
    return first_message(f"{entry.scope.answers.catalogue}.borrowed.{id}") or step.message(id)


def _is_mathematics(message: Message) -> bool:
    """One formula and no words, which reads best on a line of its own."""
    text = template("en", message.id)
    return text.count("$") == 2 and text[0] == text[-1] == "$"


def _tables(entry: Entry) -> list[Block]:
    labels = entry.scope.data.labels
    if entry.layout is Layout.PAIRS:
        return [pair_matrix(labels, entry.pair_table())] if len(labels) <= MOST_MATRIX_SIZE else []
    return [] if _points_of(entry) else [entry_table(entry) or Lines([entry_value(entry)])]


def point_of(cell: Cell) -> Label | None:
    key = cell.name.key
    return key[0] if key and isinstance(key[0], Label) else None


def _points_of(entry: Entry) -> tuple[Label, ...]:
    """The points, if the answer has a value or a row for each."""
    if entry.layout is not Layout.CELLS:
        return ()
    return tuple(dict.fromkeys(filter(None, map(point_of, entry.cells()))))


def _table_by_point(labels: Sequence[Label], entries: Sequence[Entry]) -> Table:
    is_rectangular = all(isinstance(cell.name.key[-1], int) for cell in entries[0].cells())
    if len(entries) == 1 and is_rectangular and len(entries[0].steps) <= MOST_COLUMNS * len(labels):
        return cells_table(entries[0].cells())
    header: list[Inline] = [say("solving.point")]
    rows: dict[Label, list[Inline]] = {label: [label] for label in labels}
    for entry in entries:
        header.append(Capitalised(own_title(entry)))
        for label, cells in groupby(entry.cells(), key=lambda cell: cell.name.key[0]):
            rows[label].append(row_value(list(cells)))
    return Table(header, list(rows.values()))
