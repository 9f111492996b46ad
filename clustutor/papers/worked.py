"""The worked solution as a document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.narration.blocks import remarks
from clustutor.document.blocks import Answers, Block, Document, Paragraph, Remark, Section
from clustutor.document.inline import Inline
from clustutor.papers.answers import answer_blocks, marks_text
from clustutor.papers.comparison import comparison
from clustutor.papers.marks import paper_marks
from clustutor.papers.reading import what_was_read, with_named_axes
from clustutor.papers.scheme import mark_scheme
from clustutor.papers.ties import with_notes
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.words import say


def problem_title(solution: Solution) -> Inline:
    methods = {part.part.method.catalogue for part in solution.parts}
    return solution.problem.title or say(f"{methods.pop()}.name" if len(methods) == 1 else "solving.untitled")


def part_section(part: SolvedPart, blocks: Sequence[Block], aside: Inline | None = None) -> Section:
    """A part under its heading. The only part of a problem has none."""
    title = part.part.title or say(f"{part.part.method.catalogue}.name")
    heading: Inline = [f"({part.name}) ", title] if part.name else ""
    aside = marks_text(part.stated_marks) if aside is None else aside
    return Section(heading, blocks, aside if part.name else "", decimals=part.part.decimals)


def worked_solution(solution: Solution, brief: bool = False) -> Document:
    if not brief:
        with_notes(solution)
    blocks: list[Block] = [Paragraph(solution.problem.text)] if solution.problem.text and not brief else []
    for data in {id(part.data): part.data for part in solution.problem.parts}.values():
        if not brief or (data.reading and (data.reading.left_out or data.reading.unnamed_left_out)):
            blocks += what_was_read(data)
    blocks += [part_section(part, _answers(part) if brief else _working(part)) for part in solution.parts]
    blocks += comparison(solution)
    return Document(problem_title(solution), blocks, paper_marks(solution, reveal=True))


def _answers(part: SolvedPart) -> list[Block]:
    model = part.part.method.model_answer
    if model is not None:
        return [Answers([("", model(part.solved.setup))])]
    return answer_blocks(part.asked, complete=True)


def _working(part: SolvedPart) -> list[Block]:
    text: list[Block] = [Paragraph(part.part.text)] if part.part.text else []
    blocks = text + with_named_axes(part.part.method.narrate(part.solved), part.part.data)
    placed = {id(remark.text) for remark in _remarks_in(blocks)}
    unplaced = remarks(note for note in part.trace.notes if id(note.text) not in placed)
    return [*blocks, *unplaced, *answer_blocks(part.asked, complete=False), *mark_scheme(part)]


def _remarks_in(blocks: Sequence[Block]) -> Iterator[Remark]:
    for block in blocks:
        if isinstance(block, Section):
            yield from _remarks_in(block.blocks)
        elif isinstance(block, Remark):
            yield block
