"""A line or a table as sentences. A row is one sentence, in which each cell is named by its headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from clustutor.grading.working.equations import as_point, is_axis
from clustutor.grading.working.items import Item, Items
from clustutor.grading.working.lexicon import Lexicon
from clustutor.grading.working.numbering import number_in
from clustutor.grading.working.phrasing import items_of
from clustutor.grading.working.targets import numbers_in
from clustutor.grading.working.terms import respelt
from clustutor.scanning.plain import Line
from clustutor.scanning.tables import TextTable, cells_of
from clustutor.scanning.tokens import Kind, Token, tokens_of
from clustutor.steps import Form


def sentences_of(block: Line | TextTable, lexicon: Lexicon) -> Iterator[Items]:
    if isinstance(block, TextTable):
        yield from _rows(block, lexicon)
        return
    codes = dict(re.findall(r"\b([A-Z]) ?[=:] ?((?i:\1)[a-z]{3,})", block.text))
    lexicon.codes |= codes if len(codes) > 1 and not all(map(lexicon.targets.label, codes)) else {}
    is_a_row = block.text.startswith("|") and " | " in block.text
    text = (is_a_row and " ¦ ".join(cells_of(block.text))) or block.text
    tokens = _tokens(re.sub("& *(?=[=≈])", "", text), block, lexicon)
    for is_stop, run in groupby(tokens, key=lambda token: token.kind is Kind.STOP):
        if not is_stop and (items := items_of(list(run), lexicon)):
            yield items


def _tokens(text: str, line: Line, lexicon: Lexicon) -> Sequence[Token]:
    return tokens_of(respelt(lexicon.targets.with_plain_labels(text)), line.number)


def _cell(text: str, line: Line, lexicon: Lexicon, is_heading: bool = False) -> Items:
    return items_of([x for x in _tokens(text, line, lexicon) if x.kind is not Kind.STOP], lexicon, is_heading)


def _rows(table: TextTable, lexicon: Lexicon) -> Iterator[Items]:
    (titles, *rows), (first, *lines) = table.rows, table.lines
    top = [_cell(text, first, lexicon, is_heading=True) for text in titles]
    if not _is_header(top, rows[0]):
        for row, line in zip(table.rows, table.lines, strict=True):
            is_named = len(row) == 2 and not row[0][:1].isdigit()
            yield _cell((": " if is_named else "  ").join(row), line, lexicon)
        return
    header = Items(_heading(each, first) for each in top)
    # A key's letters stand under the points' names, or in the last column.
    start = 0 if all(each.groups for each in header) else -1 if header[-1].says("word") else len(header)
    rows = [[*row[:start], *(lexicon.codes.get(text, text) for text in row[start:])] for row in rows]
    have_no_names = all(len(row) == len(top) and _has_no_name(row, first, lexicon) for row in rows)
    if all(each.groups for each in header) and lexicon.targets.has_names and have_no_names:
        rows = [["", *row] for row in rows]  # a value under each point's name
    _complete_header(header, table, max(map(len, rows)), lexicon)
    for row, line in zip(rows, lines, strict=True):
        filled, head = list(filter(None, row)), _cell(row[0], line, lexicon)
        is_closing = (head.answers or head.says("total")) and not head.groups  # as the row of a mean is
        if is_closing and len(filled) == 2 < len(header):
            yield _cell(" = ".join(filled), line, lexicon)
        elif is_closing and len(filled) > len(header) + 1:
            yield _cell(" ".join(filled), line, lexicon)  # too long to belong to this table
        else:
            yield Items(_row(header, row, line, lexicon))
    if any(x.form is Form.SEQUENCE for x in lexicon.targets.called(*header[0].answers)):
        # The rows themselves are the answer, as under `Order of visit`.
        yield _cell(f"{titles[0]}: {', '.join(row[0] for row in rows)}", lines[-1], lexicon)


def _has_no_name(row: Sequence[str], line: Line, lexicon: Lexicon) -> bool:
    """Whether it begins with a number, or is all words such as `core`."""
    are_kinds = all(text.isalpha() and _cell(text, line, lexicon).answers for text in row)
    return are_kinds or bool(re.fullmatch(r"(?:[-.\d].*)?\d", row[0]))


def _complete_header(header: Items, table: TextTable, width: int, lexicon: Lexicon) -> None:
    """Gives it a corner, and its columns what the corner or their coordinates say of them."""
    first, second = (line.text for line in table.lines[:2])
    # A header without a corner is short, or, above a triangle, indented.
    is_indented = first.startswith(" " * (2 + len(second) - len(second.lstrip()))) and "|" not in first
    if width > len(header) or (is_indented and all(each.groups for each in header)):
        header.insert(0, _heading(Items(), table.lines[0]))
    centres = [x for x in header[1:] if re.search(r"(?:^|\()[-\d., ]+\)?$", x.text)]
    if [numbers_in(x.text.rpartition("(")[2]) for x in centres] == lexicon.targets.starts:
        for number, column in enumerate(centres, 1):
            column.groups, column.index = [], number
    for column in header[1:]:
        if header[0].says("symbol") and column.groups and all(each.groups for each in header[1:-1]):
            column.answers = column.answers or header[0].answers  # the corner names the matrix
        if header[0].says("cluster") and column.says("symbol"):
            column.groups = []  # the C of `vol(C)` is no point


def _is_header(cells: Sequence[Items], second: Sequence[str]) -> bool:
    """Not if it tells of a step, or holds what a row would: a set above a set, an equation, or numbers."""
    items, columns = Items(item for cell in cells for item in cell), zip(cells[1:], second[1:], strict=False)
    has_sets = any(cell.says("braced") and re.search(r"[{[]|\([^\W\d]", below) for cell, below in columns)
    has_equations = cells[0].says("points") and items.says("equated")
    is_a_step = any(item.step for item in cells[0]) and (items.values or items.says("braced"))
    bare = [cell[0] for cell in cells[1:] if len(cell) == 1 and cell[0].value and not cell[0].names]
    numbers = [each.whole_number for each in bare]
    counts_up = len(bare) > 1 and any(numbers == list(range(start, start + len(bare))) for start in (0, 1, 2))
    are_centres = all(x.text[0] == "(" and "," in x.text for x in bare) and not any("," in x for x in second)
    are_names = counts_up or are_centres or all(each.groups for each in bare)
    has_marks = re.search(r"\d\b|[✓✔√]", " ".join(second[1:]))
    is_a_list = cells[0].answers and items.points and not has_marks  # `core A B`
    return are_names and not (has_sets or has_equations or is_a_step or is_a_list)


def _heading(cell: Items, line: Line) -> Item:
    """A heading's words as one name. Its own values are restated, as in `to c1 = (0, 1)`."""
    name = Item("", line.number, {"heading"})
    is_bare = len(cell) == 1 and not cell[0].names
    cell.with_names.mark_used()
    for each in cell.with_names:
        name.text += each.text
        name.roles |= each.roles - {"points", "place", "aside"}
        name.answers += [] if each.says("object") else each.answers
        name.stems += each.stems
        name.groups += [x for x in each.groups if x not in name.groups and (is_bare or not each.value)]
        name.index = name.index if name.index is not None else each.index
        name.step = name.step or each.step
    if is_bare and not name.groups and name.index is None:
        name.index = cell[0].whole_number
    has_a_factor = len(cell) > 1 and cell[0].value and "." in cell[0].text and not cell[0].names
    if has_a_factor or any(x.text in "×*" for x in cell[1:-1]):
        name.answers, name.roles = [], {"heading", "formula"}  # `0.3 f1` is not `f1`
    return name


def _row(header: Items, row: Sequence[str], line: Line, lexicon: Lexicon) -> Iterator[Item]:
    cells = [_cell(text, line, lexicon, at == 0) for at, text in enumerate(row)]
    header = header + [Item("", line.number, {"heading", "word"})] * (len(row) - len(header))
    for cell in cells[1:]:
        if len(cell) == 1 and cell[0].text in tuple("✓✔√xX*●") and not cell[0].groups:
            cell[0].roles = {"yes"}
    corner = header[0]
    if _is_no_name(corner, cells[0], lexicon):
        header, cells = Items([_heading(Items(), line), *header]), [Items(), *cells]
    head = _head(header, cells, line, lexicon)
    yield head
    columns = list(zip(header[1:], cells[1:], strict=False))
    axes = [(top, cell) for top, cell in columns if is_axis(top) and len(cell) == 1 and cell[0].value]
    if len(axes) == lexicon.targets.data.dimensions > 1:
        # Columns for x and y hold one point, which in a point's own row is given.
        answers = [*axes[0][0].answers, *corner.answers]
        place = as_point(Items(cell[0] for _, cell in axes))
        point = Item("", line.number, {"heading"}, answers), Items([place])
        is_given = len(head.points) == 1 and not head.says("braced") and not answers
        columns = [point] * (not is_given) + [each for each in columns if each not in axes]
    for column, cell in columns:
        yield Item("", line.number, {"cell"}, names=Items([column]))
        for item in cell:
            item.roles.add("in-cell")
            item.names = Items([*item.names, column, head])
        yield from cell


def _is_no_name(corner: Item, cell: Items, lexicon: Lexicon) -> bool:
    """Whether a row's first cell is one more value: a height, a centre, or a pair that is merged."""
    if lexicon.targets.joins and (corner.says("height") or "height" in corner.answers) and cell.values:
        return True
    is_named = bool(corner.answers) or corner.says("cluster")
    is_an_answer = is_named and (corner.has_index or cell.says("plus", "dash"))
    return is_an_answer or (corner.says("join") and not _counts_steps(corner, cell, lexicon))


def _head(header: Items, cells: list[Items], line: Line, lexicon: Lexicon) -> Item:
    """What a row is about. It uses up the first cells, if they give a step, a cluster or points."""
    head, targets = _heading(cells[0], line), lexicon.targets
    for at, (column, cell) in enumerate(zip(header[:2], cells, strict=False)):
        only = cell[0] if len(cell) == 1 else Item()
        number, stems = number_in(only), column.stems or list(targets.steps)[-1:]
        is_a_cluster = column.says("cluster") and column.index is None and not column.says("counted")
        label = targets.numbered(number) if number and column.text in ("i", "j", "n") else None
        is_a_point = only.is_one_point and not only.says("braced") and len(cells) > 2
        is_an_answer = column.answers or column.says("cluster", "goes", "nearest", "join")
        if at == 0 and _counts_steps(column, cell, lexicon):
            head = Item("", line.number, {"heading"}, step=(stems[0], number or 0) if stems else None)
        elif number is not None and is_a_cluster and (at == 0 or (head.step and not targets.joins)):
            head = Item("", line.number, {"heading", "cluster"}, index=number, step=head.step)
        elif at == 0 and label and not head.groups:
            head.groups, head.index = [(label,)], None
        elif at and is_a_point and not is_an_answer and (head.groups or not (head.step or head.answers)):
            head.groups, head.index = [*head.groups, *only.groups], None
        else:
            continue
        cells[at] = Items()
    head.roles.add("row")
    return head


def _counts_steps(column: Item, cell: Items, lexicon: Lexicon) -> bool:
    is_a_count = any(f"{stem}s" in column.answers for stem in lexicon.targets.steps)
    is_unnamed = column.text.lower() in ("", "#", "no", "序号") and lexicon.targets.has_names
    is_unnamed = is_unnamed and bool(lexicon.targets.joins)
    is_meant = column.stems or is_a_count or is_unnamed or (column.says("step") and not column.says("round"))
    return bool(is_meant) and len(cell) == 1 and cell[0].whole_number is not None
