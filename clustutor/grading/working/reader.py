"""From a text in free form to the fields of a sheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.grading.sheet.names import Directory
from clustutor.grading.sheet.placed import Basis, Placed, Unused
from clustutor.grading.working.lines import blocks
from clustutor.grading.working.part_reader import PartReader
from clustutor.grading.working.parts import Block, by_part
from clustutor.grading.working.sheet import sheet_lines
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.problem.solution import SolvedPart
from clustutor.scanning.plain import Line
from clustutor.steps import Form


def read_working(text: str, source: str, directory: Directory, first: str = "") -> list[Field]:
    """`first` is the part that the text begins in."""
    lines = text.splitlines()
    own: dict[str, list[Block]] = {}
    for name, block in by_part(blocks(text), directory, first):
        own.setdefault(name, []).append(block)
    return [x for part in directory.parts for x in _fields_of(part, own.get(part.name, []), source, lines)]


def _fields_of(part: SolvedPart, own: Sequence[Block], source: str, lines: Sequence[str]) -> Iterator[Field]:
    prefix = f"{part.name}." if part.name else ""
    written = [block for block in own if isinstance(block, Line) and block.text.strip()]
    if not part.trace.answers() or part.trace.answers()[0].form is Form.LETTERS:
        # A choice, or an answer in prose, is the marker's to read.
        if written:
            chosen, line = written[:1] if part.trace.answers() else written, written[0].number
            text = "\n".join(each.text for each in chosen)
            yield Field(Node(f"{prefix}answer", source, line), Placed(text, source, line, Basis.CONTEXT))
        return
    reader = PartReader(part)
    reader.targets.follow_case(" ".join(x.text for block in own for x in getattr(block, "lines", [block])))
    for block in own:
        reader.read(block)
    reader.finish()
    mentions = list(reader.mentions())
    for name, text, line, basis in sheet_lines(reader.book):
        yield Field(Node(prefix + name, source, line), Placed(text, source, line, basis, mentions))
    for number in sorted(reader.unused_lines):
        yield Field(None, Unused(lines[number - 1], source, number, part.name))
