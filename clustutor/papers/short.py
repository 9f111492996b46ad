"""What to write in the exam: each formula, the numbers put in, and the result."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, takewhile

from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, MOST_WORKED_ROWS, remarks
from clustutor.authoring.narration.cells import cell_value, cells_table, entry_value, is_table
from clustutor.authoring.narration.distances import pair_matrix
from clustutor.authoring.narration.lines import cell_line, symbol_of, worked
from clustutor.authoring.narration.titles import key_title, own_title, path_title
from clustutor.authoring.needs import needed_keys
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.inline import Capitalised, Inline, Strong, spaced
from clustutor.papers.reasons import for_dimension
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Cell, Choice, Entry, Form, Layout, Settled, formula
from clustutor.steps.kinds import NUMERIC
from clustutor.words import say, template

NOTES_WORTH_WRITING = ("tie", "empty", "undefined")


def short_working(part: SolvedPart, stated: set[str]) -> list[Block]:
    """`stated` holds the formulas, unasked values and answers of steps that stand above, in any part."""
    asked = [cell for answer in part.asked for cell in answer.cells]
    asked_entries = {cell.entry for cell in asked}
    needed = needed_keys(part.trace, asked, part.solved.rests_on)
    items: list[Inline | Table] = []
    is_titled = False
    for step, group in groupby(needed, key=lambda entry: entry.path.rpartition(".")[0]):
        whole = list(group)
        entries = [entry for entry in whole if entry in asked_entries or not _is_given(entry)]
        # A step that the question settles, such as the first pick, would be a bare title.
        entries = entries or [entry for entry in whole if step and () in entry.steps]
        stated.update(entry.path.rpartition(".")[2] for entry in entries if step)
        # A lone round needs no title, unless it would run on from other steps.
        if step and (is_titled or len(part.trace.each(step.rpartition("_")[0])) != 1):
            is_titled = True
            opening = list(takewhile(lambda entry: list(entry.steps) == [()], entries))
            values = spaced([_named_line(entry.cells()[0]) for entry in opening], ";  ")
            title = Strong(Capitalised(path_title(part.solved.scope, step)))
            items.append([title, "  ", values] if opening else title)
            entries = entries[len(opening) :]
        for entry in entries:
            if _is_just_written(entry, part, needed):
                continue
            cells = [Cell(entry.name(key), entry, key) for key in needed[entry]]
            items += _entry_items(cells, entry in asked_entries, stated)
    ties = (note for note in part.trace.notes if note.id in NOTES_WORTH_WRITING)
    return _in_blocks(items) + remarks(ties)


def _is_given(entry: Entry) -> bool:
    """A matrix of weights that only copies the list of edges is no working either."""
    is_matrix = entry.layout is Layout.PAIRS
    return all(step.is_given or (is_matrix and isinstance(step, Settled)) for step in entry.steps.values())


def _is_just_written(entry: Entry, part: SolvedPart, needed: Mapping[Entry, Sequence[object]]) -> bool:
    """After a single round, its results are the final ones. After several, they are worth saying again."""
    source = part.trace.entries.get(entry.also.path) if entry.also and "." not in entry.path else None
    is_written = source is not None and len(needed.get(source, ())) == len(source.steps)
    return is_written and len(part.trace.each("round")) == 1


def _one_line(cells: Sequence[Cell], stated: set[str]) -> Inline:
    """An answer that needs no more than a line: a count, or one with no numbers to put in."""
    entry, first = cells[0].entry, cells[0].entry.steps[cells[0].key]
    only_repeats = "." not in entry.path and entry.also is not None
    is_counted = entry.form is Form.COUNT and not isinstance(first, Choice) and first.working()
    if is_counted and symbol_of(cells[0]) and len(entry.steps) == 1 and not only_repeats:
        return cell_line(cells[0])
    is_bare_list = type(cells[0].key) is int and first.formula() is None and len(cells) == len(entry.steps)
    if entry.form in NUMERIC and not only_repeats and not is_bare_list:
        return ""
    is_final = only_repeats or entry.path in stated
    title = say("solving.final", name=own_title(entry)) if is_final else own_title(entry)
    return say("solving.short.named", name=title, value=entry_value(entry))


def _entry_items(cells: Sequence[Cell], is_asked: bool, stated: set[str]) -> Iterator[Inline | Table]:
    entry = cells[0].entry
    first = entry.steps[cells[0].key]
    lead_up = (worked(*each) for each in islice(first.lead_up(), MOST_WORKED_ROWS))
    if line := _one_line(cells, stated):
        yield from lead_up if isinstance(first, Choice) else ()
        yield line
        return
    general = _general_formula(entry)
    if general and _is_new(general, stated):
        yield general
    yield from lead_up
    if len(cells) <= MOST_WORKED_ROWS and (is_asked or entry.layout is not Layout.PAIRS):
        for _, row in groupby(cells, key=_row_of):
            yield spaced([_named_line(cell) for cell in row], ",  ")
        return
    # On a line, a distance is plain without an example.
    needs_example = entry.layout is not Layout.PAIRS or entry.scope.data.dimensions > 1
    if needs_example and first.working() and _is_new(entry.answer.name, stated):
        yield _named_line(cells[0])
    if _is_new(results := _results(cells), stated) or is_asked:
        if isinstance(results, Table) and (is_asked or entry.layout is not Layout.PAIRS):
            yield say("solving.short.named", name=own_title(entry), value="")
        yield results


def _row_of(cell: Cell) -> object:
    """A row of a table shares a line. Any other pair, such as a swap, has its own."""
    key = cell.name.key
    return key[:-1] if key[1:] and (cell.entry.layout is Layout.PAIRS or isinstance(key[-1], int)) else key


def _is_new(item: object, stated: set[str]) -> bool:
    is_new = repr(item) not in stated
    stated.add(repr(item))
    return is_new


def _name(cell: Cell) -> Inline:
    return symbol_of(cell) or key_title(cell.entry.scope, cell.entry.path, cell.name.key)


def _named_line(cell: Cell) -> Inline:
    symbols = cell.entry.answer.symbols
    # `d_min` is how a symbol is typed, and nobody writes that by hand.
    if symbols and "_" in symbols[0] and cell.entry.form in NUMERIC and not cell.name.key:
        return say("solving.short.named", name=own_title(cell.entry), value=cell.entry.line(cell.key))
    if symbols and cell.entry.form in NUMERIC:
        return cell_line(cell)
    value = cell_line(cell) if cell.entry.form in NUMERIC else cell_value(cell.entry, cell.key)
    return say("solving.short.named", name=own_title(cell.entry), value=value)


def _general_formula(entry: Entry) -> Inline:
    """The equation with which its hint begins, if it does."""
    step = next((step for step in entry.steps.values() if step.working()), None)
    hint = step and step.message(f"{step.topic}.formula")
    hint = hint and for_dimension(hint, entry)
    found = re.match(r"\$([^${]*=[^${]*)\$", template("en", hint.id)) if hint else None
    return formula(found[1]) if found else ""


def _results(cells: Sequence[Cell]) -> Inline | Table:
    entry = cells[0].entry
    labels = entry.scope.data.labels
    is_long = len(cells) > MOST_WORKED_ROWS
    if (
        is_long
        and entry.layout is Layout.PAIRS
        and len(cells) == len(entry.steps)
        and not any(a == b for a, b in entry.steps)  # half a matrix has no diagonal
        and len(labels) <= MOST_MATRIX_SIZE
    ):
        return pair_matrix(labels, entry.pair_table())
    if is_long and is_table(cells):
        return cells_table(cells)
    return spaced([formula("{} = {}", _name(cell), cell_value(entry, cell.key)) for cell in cells], ", ")


def _in_blocks(items: Sequence[Inline | Table]) -> list[Block]:
    """Lines that follow each other stand together, with no gap."""
    blocks: list[Block] = []
    lines: list[Inline] = []
    for item in items:
        if isinstance(item, Table):
            blocks += [Lines(lines), item]
            lines = []
        else:
            lines.append(item)
    return [*blocks, Lines(lines)]
