"""The bundled problems, and the methods by family."""

from __future__ import annotations

import re
from collections.abc import Collection

from clustutor.authoring.given import read_prose
from clustutor.document.blocks import Block, Document, Paragraph, Section, Table
from clustutor.document.inline import Code, Inline, spaced
from clustutor.methods import CALCULATING, FAMILIES, PACKAGES
from clustutor.notation.node import Node
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import source_of_text
from clustutor.words import say


def bundled_for(methods: Collection[str]) -> tuple[list[str], list[str]]:
    """The worked problems, papers first, and the concept questions that use only these methods."""
    worked, concepts = list[str](), list[str]()
    for name, path in bundled_problems().items():
        used = re.findall(r"\b(?:method|topic): *([a-z+-]+)", path.read_text("utf-8"))
        if set(used).intersection(CALCULATING) <= set(methods):
            (concepts if path.parent.name == "concepts" else worked).append(name)
    return sorted(worked, key=lambda name: not re.fullmatch(r"q\d+", name)), concepts


def _key_of(name: str, key: str) -> Node:
    keys = source_of_text(bundled_problems()[name].read_text("utf-8"), name).keys
    return next(value for each, value in keys if each.text == key)


def listing(methods: Collection[str] = PACKAGES) -> Document:
    """The bundled problems that use only these methods, and the methods."""
    problems, concept_names = bundled_for(methods)
    concepts: dict[str, list[str]] = {}
    for name in concept_names:
        concepts.setdefault(_key_of(name, "topic").text, []).append(name)
    worked: list[list[Inline]] = [[Code(name), read_prose(_key_of(name, "title"))] for name in problems]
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
