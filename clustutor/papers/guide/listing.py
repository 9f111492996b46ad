"""The bundled problems, and the methods by family."""

from __future__ import annotations

import re
from collections.abc import Collection

from clustutor.authoring.given import read_prose
from clustutor.document.blocks import Block, Document, Paragraph, Section, Table
from clustutor.document.inline import Code, Inline, spaced
from clustutor.methods import CALCULATING, FAMILIES, PACKAGES
from clustutor.notation.files import read_text
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import source_of_text
from clustutor.words import say


def listing(methods: Collection[str] = PACKAGES) -> Document:
    """The bundled problems that use only these methods, and the methods."""
    titles: dict[str, Inline] = {}
    concepts: dict[str, list[str]] = {}
    for name, path in bundled_problems().items():
        text = read_text(path)
        used = set(re.findall(r"\b(?:method|topic): *([a-z+-]+)", text)).intersection(CALCULATING)
        if not used <= set(methods):
            continue
        keys = {key.text: value for key, value in source_of_text(text, name).keys}
        if path.parent.name == "concepts":
            concepts.setdefault(keys["topic"].text, []).append(name)
        else:
            titles[name] = read_prose(keys["title"])
    papers_first = sorted(titles, key=lambda name: not re.fullmatch(r"q\d+", name))
    worked: list[list[Inline]] = [[Code(name), titles[name]] for name in papers_first]
    questions: list[list[Inline]] = [
        [Code(name), spaced(concepts[name], ", ")] for name in PACKAGES if name in concepts
    ]
    sections = [
        Section(say("guide.problems"), [Table((), worked)]),
        Section(say("guide.concepts"), [Table((), questions)]),
        Section(say("guide.methods"), [*families(methods), Paragraph(say("guide.next"))]),
    ]
    return Document("", sections)


def families(methods: Collection[str] = PACKAGES) -> list[Block]:
    blocks: list[Block] = []
    for family, members in FAMILIES.items():
        rows: list[list[Inline]] = [
            [Code(name), say(f"{PACKAGES[name]}.summary")] for name in members if name in methods
        ]
        if rows:
            blocks.append(Section(say(f"guide.family.{family}"), [Table((), rows)], foldable=True))
    return blocks
