"""Saying what was read, and what is in doubt."""

import shlex
from collections.abc import Sequence

from clustutor.authoring.narration.titles import answer_title, is_step, within
from clustutor.data import Data
from clustutor.document.blocks import Block, Bullets, Paragraph
from clustutor.document.formula import coordinates, formula
from clustutor.document.inline import Inline, spaced
from clustutor.pasting.ledger import Doubt, named_option
from clustutor.pasting.reading import Reading
from clustutor.problem.solution import SolvedPart
from clustutor.words import Message, Place, Refusal, excerpt, say

MOST_POINTS_SHOWN = 3
MOST_DOUBTS_SHOWN = 6
MOST_OPTIONS_SHOWN = 7


class Unsettled(Refusal):
    """A question that cannot be read without answers. `doubts` has what to ask."""

    def __init__(self, doubts: Sequence[Doubt], name: str) -> None:
        lines: list[Inline] = [["\n  • ", with_cure(each)] for each in doubts[:MOST_DOUBTS_SHOWN]]
        super().__init__(say("pasting.unsettled", doubts=lines), Place(name))
        self.doubts = doubts

    @property
    def first(self) -> list[Doubt]:
        """Those that one answer settles. To pass over a line is to pass over every doubt about it."""
        return [x for x in self.doubts if (x.key, x.line) == (self.doubts[0].key, self.doubts[0].line)]


def located(doubt: Doubt) -> Message:
    return say("pasting.at-line", line=doubt.line, doubt=doubt.message) if doubt.line else doubt.message


def with_cure(doubt: Doubt) -> Message:
    if doubt.key == "ignore":
        return say("pasting.cure.ignore", doubt=located(doubt), option=f"--set ignore={doubt.line}")
    if not doubt.options or len(doubt.options) > MOST_OPTIONS_SHOWN:
        return say("pasting.cure.set", doubt=located(doubt), option=f'--set "{doubt.key}=…"')
    option = f"--set {shlex.quote(f'{doubt.key}={doubt.options[0]}')}"
    return say("pasting.cure.choose", doubt=located(doubt), option=option, options=listed_options(doubt))


def listed_options(doubt: Doubt) -> Inline:
    return spaced([named_option(doubt.key, each) for each in doubt.options], say("tables.comma"))


def what_was_read(reading: Reading) -> list[Block]:
    """A line for the data, and two for each part."""
    parts = reading.solution.parts if reading.solution else []
    lines = [_data(data) for data in {id(x.part.data): x.part.data for x in parts}.values() if data.kind]
    for part in parts:
        name = f"({part.name}) " if part.name else ""
        lines.append([name, _settings(part), say("solving.space"), _asked(part)])
    lines += [say("pasting.read.unanswered", quote=excerpt(text)) for text in reading.unanswered]
    return [Paragraph(say("pasting.read")), Bullets(lines)]


def _data(data: Data) -> Inline:
    if data.contingency:
        clusters, classes = len(data.contingency.clusters), len(data.contingency.classes)
        return say("pasting.read.contingency", clusters=clusters, classes=classes)
    shown: list[Inline] = [
        formula("{} = {}", str(label), coordinates(data.points[label])) if data.points else label
        for label in data.labels
    ]
    if len(shown) > MOST_POINTS_SHOWN + 1:
        shown[MOST_POINTS_SHOWN - 1 : -1] = ["…"]
    line = say(f"pasting.read.{data.kind}", count=len(data.labels), points=spaced(shown, ", "))
    left_out = data.reading.left_out if data.reading else ()
    return say("pasting.read.left-out", read=line, names=", ".join(left_out)) if left_out else line


def _settings(part: SolvedPart) -> Inline:
    method, settings = part.part.method, part.part.settings
    stated = [f"{x} = {excerpt(settings[x].text)}" for x in (*method.keys, "decimals") if x in settings]
    marks = [say("pasting.read.marks", marks=part.part.marks)] if part.part.marks is not None else []
    items: list[Inline] = [say(f"{method.catalogue}.name"), *stated, *marks]
    return say("pasting.read.part", items=spaced(items, say("pasting.read.and")))


def _asked(part: SolvedPart) -> Inline:
    names: list[Inline] = []
    for request in part.requests:
        title = answer_title(part.solved.scope, ".".join(request.path))
        name = within(title, tuple(filter(is_step, request.path[:-1])))
        names.append([name, f" ({request.key})" if request.key else ""])
    id = "pasting.read.asked" if "ask" in part.part.settings else "pasting.read.usual"
    return say(id, names=spaced(names, say("tables.comma")))
