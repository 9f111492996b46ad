"""The worked solution as a document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from clustutor.authoring.narration.blocks import remarks
from clustutor.document.blocks import (
    Answers,
    Block,
    Document,
    Lines,
    Remark,
    Section,
    Table,
    as_in_exam,
)
from clustutor.document.inline import Inline, spaced
from clustutor.document.numbering import part_heading
from clustutor.papers.answers import answer_blocks, marks_text
from clustutor.papers.arithmetic import with_enough_places
from clustutor.papers.marks import paper_marks
from clustutor.papers.page import particulars
from clustutor.papers.reading import what_was_read, with_named_axes
from clustutor.papers.ties import with_notes
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Note
from clustutor.words import Refusal, say


def problem_title(solution: Solution) -> Inline:
    methods = {part.part.method.catalogue for part in solution.parts}
    return solution.problem.title or say(f"{methods.pop()}.name" if len(methods) == 1 else "solving.untitled")


def part_section(part: SolvedPart, blocks: Sequence[Block], aside: Inline | None = None) -> Section:
    """A part under its heading. The only part of a problem has none."""
    title = part.part.title or say(f"{part.part.method.catalogue}.name")
    heading: Inline = [part_heading(part.name), title] if part.name else ""
    aside = marks_text(part.stated_marks) if aside is None else aside
    blocks = with_enough_places(blocks, part.part.decimals)
    return Section(heading, blocks, aside if part.name else "", decimals=part.part.decimals)


class Length(Enum):
    FULL = auto()  # the working explained, its figure and the answer
    SHORT = auto()  # what to write in the exam
    BRIEF = auto()  # the answers alone


def length_of(brief: bool, short: bool) -> Length:
    if brief and short:
        raise Refusal(say("solving.brief-or-short"))
    return Length.BRIEF if brief else Length.SHORT if short else Length.FULL


def worked_solution(solution: Solution, length: Length = Length.FULL, scheme: bool = False) -> Document:
    if scheme:
        from clustutor.papers.scheme import mark_scheme, marking_rules
    is_full = length is Length.FULL
    if length is not Length.BRIEF:
        with_notes(solution)
    opening = particulars(solution.problem, to_fill_in=False)
    if is_full and "text" in solution.problem.settings:
        from clustutor.papers.own_wording import opening_text

        opening += opening_text(solution)
    blocks = as_in_exam(opening) if opening else []
    for data in {id(part.data): part.data for part in solution.problem.parts}.values():
        if is_full or (data.reading and (data.reading.left_out or data.reading.unnamed_left_out)):
            blocks += what_was_read(data)
    printed: set[str] = set()
    for part in solution.parts:
        body = _working(part, printed) if is_full else as_in_exam(_for_the_paper(part, length, printed))
        body += mark_scheme(part) if scheme else []
        blocks.append(part_section(part, body)._replace(foldable=length is Length.SHORT))
    if len(solution.parts) > 1 and length is not Length.SHORT:
        from clustutor.papers.comparison import comparison

        blocks += comparison(solution)
    blocks += marking_rules(solution) if scheme else []
    return Document(problem_title(solution), blocks, paper_marks(solution, reveal=True))


def _for_the_paper(part: SolvedPart, length: Length, printed: set[str]) -> list[Block]:
    if part.is_in_prose:
        return [Answers([("", part.model_answer)])]
    if length is Length.BRIEF:
        return answer_blocks(part.asked, complete=True)
    from clustutor.papers.short import short_working

    return short_working(part, printed)


def _working(part: SolvedPart, printed: set[str]) -> list[Block]:
    """`printed` holds the lines of working that earlier parts have shown."""
    text = _own_text(part) if part.part.text or "stem" in part.part.settings else []
    narration = with_named_axes(part.part.method.narrate(part.solved), part.part.data)
    on_libraries = [note for note in part.trace.notes if note.id == "library"]
    blocks = _without_repeats(_without_remarks(narration, on_libraries), printed)
    placed = {id(remark.text) for remark in _remarks_in(narration)}
    unplaced = remarks(
        note for note in part.trace.notes if id(note.text) not in placed and note.id != "library"
    )
    closing = [Remark(say("solving.note.library"), spaced([note.text for note in on_libraries]))]
    answers = as_in_exam(answer_blocks(part.asked, complete=False))
    return [*text, *blocks, *unplaced, *answers, *(closing if on_libraries else [])]


def _own_text(part: SolvedPart) -> list[Block]:
    from clustutor.papers.data import data_blocks
    from clustutor.papers.own_wording import part_text

    text = as_in_exam(part_text(part)) if part.part.text else []
    # A stem speaks of the data, which no working will show.
    return text + (as_in_exam(data_blocks(part.part.data)) if "stem" in part.part.settings else [])


def _without_repeats(blocks: Sequence[Block], printed: set[str]) -> list[Block]:
    """Sums that an earlier part has worked are left to the table that follows them."""
    kept: list[Block] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        lines = set(map(repr, block.lines)) if isinstance(block, Lines) else set()
        if not (lines and lines <= printed and isinstance(following, Table)):
            kept.append(block)
        printed |= lines
    return kept


def _without_remarks(blocks: Sequence[Block], notes: Sequence[Note]) -> list[Block]:
    return [
        block._replace(blocks=_without_remarks(block.blocks, notes)) if isinstance(block, Section) else block
        for block in blocks
        if not (isinstance(block, Remark) and any(block.text is note.text for note in notes))
    ]


def _remarks_in(blocks: Sequence[Block]) -> Iterator[Remark]:
    for block in blocks:
        if isinstance(block, Section):
            yield from _remarks_in(block.blocks)
        elif isinstance(block, Remark):
            yield block
