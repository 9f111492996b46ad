"""One method explained, and several compared."""

from __future__ import annotations

import re
from collections.abc import Sequence

from clustutor.document.blocks import Block, Bullets, Document, Lines, Paragraph, Section, Table
from clustutor.document.inline import Code, Inline
from clustutor.methods import PACKAGES, load_method
from clustutor.steps import Slip
from clustutor.words import Message, catalogue, first_message, say

QUALITIES = ("complexity", "strengths", "weaknesses", "when")
# More would leave a terminal's columns too narrow to read.
MOST_SIDE_BY_SIDE = 3


def mistake_text(slip: Slip) -> Message:
    """The slip and its cure."""
    name, _, id = slip.mistake.partition(".")
    # The variant is looked up only if the text has one.
    return say(f"{name}.mistake.{id}", variant=say(slip.variant or f"{name}.mistake.{id}.any"))


def words_of(name: str, key: str) -> Message | None:
    return first_message(f"{PACKAGES[name]}.{key}")


def title_of(name: str) -> Message:
    return say(f"{PACKAGES[name]}.name")


def numbered(name: str, stem: str) -> list[Message]:
    """`recipe.1`, `recipe.2` and so on."""
    own = PACKAGES[name]
    return [say(f"{own}.{key}") for key in catalogue("en", own) if re.fullmatch(rf"{stem}\.\d+", key)]


def setting_help(name: str, key: str) -> Message:
    return words_of(name, f"setting.{key}") or say(f"metrics.setting.{key}")


def explanation(name: str) -> Document:
    method = load_method(name)
    # Slips in distances are common to most methods, so they come last.
    mistakes = sorted(method.mistakes, key=lambda id: id.startswith("metrics."))
    objective, traps = words_of(name, "objective"), numbered(name, "trap")
    settings: list[list[Inline]] = [[Code(key), setting_help(name, key)] for key in method.keys]
    sections: dict[str, list[Block]] = {
        "objective": [Paragraph(objective), *_qualities(name)] if objective else [],
        "recipe": [Bullets(numbered(name, "recipe"), numbered=True)],
        "traps": [Bullets(traps)] if traps else [],
        "mistakes": [Bullets([mistake_text(Slip(id, None)) for id in mistakes])] if mistakes else [],
        "settings": [Table((), settings)] if settings else [],
        "example": [Lines([Code(catalogue("en", method.catalogue)["example"])])],
    }
    blocks = [Section(say(f"guide.{title}"), body) for title, body in sections.items() if body]
    return Document(title_of(name), [Paragraph(say(f"{method.catalogue}.summary")), *blocks])


def _qualities(name: str) -> list[Block]:
    rows: list[list[Inline]] = [[say(f"guide.{key}"), words_of(name, key) or ""] for key in QUALITIES]
    return [Table((), rows)]


def comparison_of(names: Sequence[str]) -> Document:
    tables: list[Block] = []
    for start in range(0, len(names), MOST_SIDE_BY_SIDE):
        some = names[start : start + MOST_SIDE_BY_SIDE]
        rows: list[list[Inline]] = [
            [say(f"guide.{key}"), *(words_of(name, key) or "–" for name in some)]
            for key in ("summary", *QUALITIES)
        ]
        tables.append(Table(["", *map(title_of, some)], rows))
    return Document(say("guide.comparison"), tables)
