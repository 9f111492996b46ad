"""The cells of one row as the lines of a sheet, and what is doubtful about them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from clustutor.classroom.intake.systems import start_of
from clustutor.classroom.intake.texts import canvas_blanks, cloze_blanks
from clustutor.classroom.marking.columns import Columns, Target
from clustutor.classroom.questions import BY_HAND, question_of
from clustutor.classroom.results import Flag
from clustutor.grading.examiner import Examiner
from clustutor.grading.reading import answers_in
from clustutor.grading.score.marks import Marked
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.words import Refusal, excerpt, say

# Each costs another marking of the row.
MOST_JOINS_TRIED = 4
_OF_WORDS = ("name", "first", "last", "email", "remark")


def lines_in(columns: Columns, cells: Sequence[Node], examiner: Examiner) -> tuple[list[Field], list[Flag]]:
    lines, flags, first = [], [], dict[str, str]()
    for index, target in sorted(columns.targets.items()):
        if index >= len(cells) or cells[index].is_blank:
            continue
        heading, cell = columns.table.headings[index], cells[index]
        try:
            lines += _lines(target, heading, cell, examiner)
        except Refusal as refusal:
            flags.append(Flag("sheet", refusal.message, heading.raw))
        if target.names and first.setdefault(str(target).casefold(), cell.text) != cell.text:
            flags.append(Flag("sheet", say("classroom.two-answers", heading=str(target)), str(target)))
    # Beside other answers a dash is the empty set. A row of dashes is no attempt.
    return ([] if all(value.text == "-" for _, value in lines) else lines), flags


def _lines(target: Target, heading: Node, cell: Node, examiner: Examiner) -> list[Field]:
    if target.is_sheet:
        part = "".join(target.names)
        lines = answers_in(cell.raw, cell.source, examiner.directory, part)
        if not part or any(examiner.directory.part_in(key) for key, _ in lines):
            return lines
        return [Field(key and key.holding(f"{part}.{key.raw}"), value) for key, value in lines]
    blanks = cloze_blanks(cell.raw)
    if blanks is None and len(target.names) > 1:
        blanks = canvas_blanks(cell.raw)
    elif blanks is None and start_of("canvas_question", heading.text):
        blanks = [",".join(canvas_blanks(cell.raw))]
    values = [cell] if blanks is None else list(map(cell.holding, blanks))
    if target.names and len(values) != len(target.names):
        raise cell.refusal(
            "classroom.blanks", heading=excerpt(heading.raw), has=len(values), wanted=len(target.names)
        )
    names = (name.removesuffix(f".{BY_HAND}") for name in target.names)
    return [Field(cell.holding(name), value) for name, value in zip(names, values, strict=False)]


def missing(columns: Columns, marked: Marked) -> list[str]:
    """Asked answers that have no column, and that this student gave under no other name."""
    blank = (row for row in marked.rows if row.request is not None and row.cell is None)
    lacking = (row for row in blank if not columns.has_column(*row.name.address))
    return list(dict.fromkeys(map(question_of, lacking)))


def doubts_about(
    columns: Columns, cells: Sequence[Node], examiner: Examiner, marked: Marked
) -> Iterator[Flag]:
    """Signs that an answer stands in another cell than it should."""
    table = columns.table
    if answers := missing(columns, marked):
        for index in columns.unknown:
            heading = table.headings[index].raw
            if not cells[index].is_blank:
                reason = say("classroom.unplaced", answers=", ".join(answers), heading=excerpt(heading))
                yield Flag("name", reason, heading)
    # A program quotes its commas, and no answer holds a tab.
    if table.delimiter != "\t" and not table.is_export:
        yield from islice(_pushed_along(columns, cells, examiner, marked), 1)


def _pushed_along(
    columns: Columns, cells: Sequence[Node], examiner: Examiner, marked: Marked
) -> Iterator[Flag]:
    table = columns.table
    for index in range(min(columns.targets, default=len(table.roles)), len(table.roles)):
        heading, text = table.headings[index].raw, cells[index].text
        if (
            table.roles[index] in _OF_WORDS
            and any(map(str.isdigit, text))
            and not any(map(str.isalpha, text))
        ):
            yield Flag("sheet", say("classroom.shifted", heading=heading, text=text), heading)
    # A cell that earns more when the next is joined to it, and the others move back, was cut in two.
    short = _short_cells(columns, cells, marked) if marked.score < marked.out_of else ()
    right_as_they_are = cache(lambda: examiner.count_right(lines_in(columns, cells, examiner)[0]))
    for index in islice(short, MOST_JOINS_TRIED):
        first, second = cells[index : index + 2]
        gap = "" if _may_be_decimal(first, second) else " "
        joined = first.holding(f"{first.raw}{table.delimiter}{gap}{second.raw}")
        lines, _ = lines_in(columns, [*cells[:index], joined, *cells[index + 2 :]], examiner)
        if examiner.count_right(lines) >= right_as_they_are() and examiner.mark(lines).score > marked.score:
            heading = table.headings[index].raw
            yield Flag("sheet", say("classroom.cut", heading=heading, delimiter=table.delimiter), heading)


def _short_cells(columns: Columns, cells: Sequence[Node], marked: Marked) -> Iterator[int]:
    """Those before a filled one that are a value short, or unreadable, or a wrong whole number."""
    by_name = {str(row.name): row.verdict for row in marked.rows}
    for index, addresses in sorted(columns.addresses.items()):
        if index + 1 < len(cells) and not cells[index].is_blank and not cells[index + 1].is_blank:
            own = by_name.get(str(columns.targets[index]))
            verdicts = {own} if own else {row.verdict for row in marked.rows if row.name.address in addresses}
            is_whole = _may_be_decimal(cells[index], cells[index + 1])
            if verdicts & {Verdict.BLANK, Verdict.UNREADABLE} or (is_whole and verdicts - set(ACCEPTED)):
                yield index


def _may_be_decimal(first: Node, second: Node) -> bool:
    return first.text.lstrip("-").isdecimal() and second.text.isdecimal()
