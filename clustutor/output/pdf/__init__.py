"""PDF, typeset by the `typst` package."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from clustutor.document.blocks import Document
from clustutor.output.pdf.fonts import chinese_family, usual_chinese_folders
from clustutor.output.pdf.source import typst_body, typst_preamble
from clustutor.words import Refusal, say, teaching_language

# PDF/A must have a date. With a fixed one, a rerun gives the same bytes and so replaces nothing.
NO_DATE = 0
_CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
_NO_GLYPH = re.compile(r'the text `?"(.*)"`? could not be displayed', re.DOTALL)


@cache
def _fonts(search: bool, has_chinese: bool) -> Any:
    """Found once for all the papers or reports of a class."""
    import typst

    folders = usual_chinese_folders() if has_chinese and not search else []
    return typst.Fonts(include_system_fonts=search, font_paths=folders)


def pdf(document: Document, language: str) -> bytes:
    """The machine's fonts are searched only if the built-in ones and the usual Chinese ones fall short."""
    try:
        import typst
    except ImportError:
        raise Refusal(say("output.needs-typst")) from None
    body = typst_body(document, language)
    has_chinese = bool(_CHINESE.search(body))
    missing = ""
    for search in (False, True):
        fonts = _fonts(search, has_chinese)
        family = chinese_family(fonts.families()) if has_chinese else None
        if has_chinese and family is None and not search:
            continue
        source = typst_preamble(teaching_language(language), family) + body
        try:
            # Typst prints a box for a character that no font has, except in PDF/A, where that is an error.
            return typst.compile(source.encode(), font_paths=fonts, pdf_standards=["a-2b"], timestamp=NO_DATE)
        except typst.TypstError as error:
            found = _NO_GLYPH.search(error.message)
            if found is None:
                raise Refusal(say("output.typst-failed", reason=error.message)) from None
            missing = found[1]
    id = "output.needs-chinese-font" if _CHINESE.search(missing) else "output.needs-font"
    raise Refusal(say(id, text=missing))
