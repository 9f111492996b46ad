"""A course on a sheet of paper: its formulas, recipes, traps and terms."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.document.blocks import Block, Bullets, Document, Paragraph, Section
from clustutor.document.inline import Inline, Strong
from clustutor.methods import CALCULATING
from clustutor.papers.guide.method import numbered, title_of, words_of
from clustutor.papers.guide.terms import in_both_languages, terms_of
from clustutor.words import say


def revision_sheet(title: Inline, methods: Sequence[str]) -> Document:
    methods = [name for name in methods if name in CALCULATING]
    terms = Bullets([in_both_languages(term) for term in terms_of(methods)])
    sections = [*map(_method_section, methods), Section(say("guide.terms"), [terms])]
    return Document(say("guide.revision", course=title), sections, is_compact=True)


def _method_section(name: str) -> Section:
    formulas, traps = words_of(name, "formulas"), numbered(name, "trap")
    blocks: list[Block] = [Paragraph(formulas)] if formulas else []
    blocks.append(Bullets(numbered(name, "recipe"), numbered=True))
    blocks += [Paragraph(Strong(say("guide.traps"))), Bullets(traps)] if traps else []
    return Section(title_of(name), blocks)
