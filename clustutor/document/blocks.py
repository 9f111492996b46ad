"""The blocks of a document. Writers know these, and no method."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from clustutor.document.figures import Figure, Scatter
from clustutor.document.inline import Chosen as Chosen
from clustutor.document.inline import Inline

Tone: TypeAlias = Literal["right", "carried", "partial", "wrong", "open"]
SIGNS = {"right": "✓", "carried": "↳", "partial": "≈", "wrong": "✗", "open": "?"}


class Paragraph(NamedTuple):
    """A line break in the text is kept."""

    text: Inline


class Lines(NamedTuple):
    """Displayed formulas, one to a line."""

    lines: Sequence[Inline]


class Bullets(NamedTuple):
    items: Sequence[Inline]
    numbered: bool = False


class Table(NamedTuple):
    """The first column names the rows. A row may be short, and the header may be empty."""

    header: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]


class Remark(NamedTuple):
    """Something beside the working, under a short label such as Tie. A plain one has no colour."""

    label: Inline
    text: Inline
    is_plain: bool = False


class Answers(NamedTuple):
    """The box of final answers: a name and a value to a row."""

    rows: Sequence[tuple[Inline, Inline]]


class Finding(NamedTuple):
    tone: Tone
    name: Inline
    lines: Sequence[Inline]


class Feedback(NamedTuple):
    """What the marker found, a sign and a name to each finding."""

    findings: Sequence[Finding]


class Room(NamedTuple):
    """Squared paper as high as `grid` lines, and then blank lines to answer in. Only paper has them."""

    lines: int
    grid: int = 0


class Particulars(NamedTuple):
    """What stands under a paper's title: lines such as its date, and a box of `fields` to fill in.

    A field is a label, and whatever is already written beside it.
    """

    facts: Sequence[Inline]
    fields: Sequence[tuple[Inline, Inline]]


class Gallery(NamedTuple):
    """Plots to set side by side."""

    figures: Sequence[Scatter]


class Section(NamedTuple):
    """A part, or a step of one. `aside` stands at the right of the title, for marks.

    A `foldable` section is a step that a student may want to reveal on its own. `decimals` sets the
    places for the numbers inside. An empty title gives no heading.
    """

    title: Inline
    blocks: Sequence["Block"]
    aside: Inline = ""
    foldable: bool = False
    decimals: int | None = None
    is_in_exam_language: bool = False


def as_in_exam(blocks: Sequence["Block"]) -> list["Block"]:
    """Questions and answers stay in the exam's language where explanations have another."""
    return [Section("", blocks, is_in_exam_language=True)]


Block: TypeAlias = (
    Paragraph
    | Lines
    | Bullets
    | Table
    | Remark
    | Answers
    | Feedback
    | Room
    | Particulars
    | Gallery
    | Section
    | Figure
)


class Document(NamedTuple):
    title: Inline
    blocks: Sequence[Block]
    aside: Inline = ""
    # On paper, small type in two columns.
    is_compact: bool = False
    # Whose paper it is. Every page bears this id.
    student: str = ""
    # In PDF and LaTeX, further papers for the same print job. Each starts on a new sheet.
    followed_by: Sequence["Document"] = ()

    def as_section(self) -> Section:
        return Section(self.title, self.blocks, self.aside)
