"""Turns inlines into spans of text and mathematics, in one language."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Literal, NamedTuple

from clustutor.data import Label
from clustutor.document.blocks import Section
from clustutor.document.inline import (
    AsInExam,
    Capitalised,
    Chosen,
    Code,
    Emphasis,
    Formula,
    Grid,
    Inline,
    Listed,
    Prose,
    Result,
    Strong,
    Translations,
)
from clustutor.document.numbers import grid_text, operand_text, result_text
from clustutor.exact import Num
from clustutor.exact.show import show
from clustutor.words import Message, exam_language, glossary, say, teaching_language, template

_MARKUP = re.compile(r"\$|`[^`]*`|\{([a-z_]\w*)(?::([^{}]*))?\}")
# Control and direction characters in a user's text could rewrite a terminal or a page.
_UNPRINTABLE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


_NUMBERED = ("簇", "分量", "质心")


class Span(NamedTuple):
    """A run of `math` and `word` spans is one formula. Only `math` is notation; the rest is literal."""

    text: str
    kind: Literal["text", "math", "word", "code"] = "text"
    strong: bool = False
    italic: bool = False


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: " " if found[0] == "\t" else "�", text)


def _is_chinese(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"


def _is_latin(span: Span, end: int) -> bool:
    """Whether this end of a span is a letter, a digit, a bracket or mathematics."""
    character = span.text[end] if span.text else " "
    is_written = character.isascii() and (character.isalnum() or character in "()+")
    return is_written or (span.kind == "math" and not character.isspace())


@cache
def _terms() -> re.Pattern[str]:
    return re.compile("|".join(sorted(glossary(), key=len, reverse=True)))


class Voice:
    """One reading of one document: it remembers which Chinese terms it has glossed.

    In a catalogue, `$…$` is mathematics, backticks are code, `{name}` is an argument and
    `{count:point|points}` is the word that agrees with it.
    """

    def __init__(self, language: str, gloss: bool = True) -> None:
        self.language, self._exam_language = teaching_language(language), exam_language(language)
        self.places: int | None = None
        self._gloss = gloss and self.language == "zh"
        self._glossed: set[str] = set()

    @contextmanager
    def showing(self, places: int | None) -> Iterator[None]:
        """Within this, numbers have a section's decimals."""
        outer = self.places
        self.places = outer if places is None else places
        try:
            yield
        finally:
            self.places = outer

    @contextmanager
    def as_in_exam(self, is_wanted: bool = True) -> Iterator[None]:
        outer = self.language, self._gloss
        if is_wanted and self._exam_language != self.language:
            self.language, self._gloss = self._exam_language, False
        try:
            yield
        finally:
            self.language, self._gloss = outer

    @contextmanager
    def within(self, section: Section) -> Iterator[None]:
        with self.showing(section.decimals), self.as_in_exam(section.is_in_exam_language):
            yield

    @contextmanager
    def briefly(self) -> Iterator[None]:
        """Within this, no term is glossed: table cells and figures have no room for it."""
        outer, self._gloss = self._gloss, False
        try:
            yield
        finally:
            self._gloss = outer

    def plain(self, inline: Inline) -> str:
        return "".join([span.text for span in self.spans(inline)])

    def capitalised(self, inline: Inline) -> list[Span]:
        spans = self.spans(inline)
        if spans and spans[0].kind == "text" and spans[0].text[:1].isascii():
            spans[0] = spans[0]._replace(text=spans[0].text[:1].upper() + spans[0].text[1:])
        return spans

    def spans(self, inline: Inline) -> list[Span]:
        match inline:
            case Label():
                return [Span(printable(inline.shown))]
            case str():
                return [Span(printable(inline))] if inline else []
            case Formula():
                return self._formula(inline)
            case Message():
                return self._message(inline)
            case Num():
                return [Span(show(inline, self.places).full, "math")]
            case Result():
                return [Span(result_text(inline, self.places), "math")]
            case Grid():
                return [Span(grid_text(inline, self.places), "math")]
            case int():
                return [Span(str(inline).replace("-", "−"))]
            case list():
                return [span for item in inline for span in self.spans(item)]
            case Strong():
                return [span._replace(strong=True) for span in self.spans(inline.content)]
            case Emphasis(content):
                # Chinese has no italics.
                is_bold = any(map(_is_chinese, self.plain(content)))
                return [
                    span._replace(strong=span.strong or is_bold, italic=not is_bold)
                    for span in self.spans(content)
                ]
            case Capitalised(content):
                return self.capitalised(content)
            case AsInExam(content):
                with self.as_in_exam():
                    return self.spans(content)
            case Chosen(content):
                return self.spans(content)
            case Code():
                return [Span(printable(inline.text), "code")]
            case Prose(by_language=texts) | Translations(texts):
                return self.spans(texts.get(self.language) or next(iter(texts.values()), ""))
            case Listed(items):
                joints: list[Inline] = [*[say("solving.comma")] * (len(items) - 2), say("solving.and"), ""]
                pairs = zip(items, joints[-len(items) :], strict=False)
                return self._spaced_properly(self.spans([[item, joint] for item, joint in pairs]))
        raise TypeError(f"not an inline: {inline!r}")

    def _message(self, message: Message) -> list[Span]:
        text = template(self.language, message.id)
        spans: list[Span] = []
        maths: list[Inline] | None = None
        position = 0
        for mark in (*_MARKUP.finditer(text), None):
            literal = text[position : mark.start() if mark else None]
            if literal and maths is not None:
                maths.append(literal)
            elif literal:
                spans.append(Span(_terms().sub(self._glossed_term, literal) if self._gloss else literal))
            if mark is None:
                break
            position = mark.end()
            if mark[0] == "$":
                spans += self._formula(Formula(tuple(maths))) if maths else []
                maths = [] if maths is None else None
            elif mark[0][0] == "`":
                code = _MARKUP.sub(lambda inner: self._typed(message, inner), mark[0][1:-1])
                spans.append(Span(code, "code"))
            elif mark[2] is not None:
                spans.append(Span(mark[2].split("|")[message.arguments[mark[1]] != 1]))
            elif maths is not None:
                value = message.arguments[mark[1]]
                # Only catalogues and algorithms write mathematics; a plain argument may be a user's.
                maths += (
                    value.pieces if isinstance(value, Formula) else [[value] if type(value) is str else value]
                )
            else:
                spans += self.spans(message.arguments[mark[1]])
        return self._spaced_properly(spans)

    def _spaced_properly(self, spans: list[Span]) -> list[Span]:
        """Chinese has a space beside Latin text, and none between characters, so neighbours must be known."""
        if self.language != "zh":
            return spans
        for index in range(1, len(spans)):
            before, after = spans[index - 1].text, spans[index].text
            last = before.rstrip(" ")[-1:]
            if (_is_chinese(last) or last == "）") and _is_chinese(after.lstrip(" ")[:1]):
                spans[index - 1] = spans[index - 1]._replace(text=before.rstrip(" "))
                spans[index] = spans[index]._replace(text=after.lstrip(" "))
            elif _is_chinese(after[:1]) and spans[index].kind == "text" and _is_latin(spans[index - 1], -1):
                spans[index] = spans[index]._replace(text=" " + after)
            elif _is_chinese(before[-1:]) and spans[index - 1].kind == "text" and _is_latin(spans[index], 0):
                spans[index - 1] = spans[index - 1]._replace(text=before + " ")
        return spans

    def _typed(self, message: Message, mark: re.Match[str]) -> str:
        return self.plain(message.arguments[mark[1]]) if mark[1] in message.arguments else mark[0]

    def _glossed_term(self, found: re.Match[str]) -> str:
        term, rest = found[0], found.string[found.end() :]
        # A gloss must not split a longer word, such as 平均值 or 簇内, nor part 簇 from the number after it.
        is_inside = found.string[: found.start()].endswith(("平", "一")) or (
            rest == " " and term in _NUMBERED
        )
        if term in self._glossed or is_inside or rest.startswith(("（", "内", "间", "数", "的个数", "结果")):
            return term
        self._glossed.add(term)
        return f"{term} ({glossary()[term]}){' ' if rest[:1].isalnum() else ''}"

    def _formula(self, formula: Formula) -> list[Span]:
        spans: list[Span] = []
        pieces = formula.pieces
        rounded = False
        for index, piece in enumerate(pieces):
            before = spans[-1].text if spans and spans[-1].kind == "math" else "x" if spans else ""
            if type(piece) is str:
                # Nothing is equal to a sum of rounded numbers.
                text = piece.replace("=", "≈") if rounded else piece
            elif isinstance(piece, (Num, int)):
                after = pieces[index + 1] if index + 1 < len(pieces) else ""
                text, is_rounded = operand_text(
                    piece, self.places, before, after if type(after) is str else "", formula.extra_places
                )
                if is_rounded and before.endswith("= ") and not after:
                    spans[-1] = Span(before[:-2] + "≈ ", "math")
                rounded = rounded or is_rounded
            elif isinstance(piece, Result):
                if before.endswith((" = ", " ≈ ")):
                    before = before[:-3]
                    spans[-1] = Span(before, "math")
                text = result_text(piece, self.places, before, rounded)
                rounded = False
            elif isinstance(piece, Grid):
                text = grid_text(piece, self.places)
                if text.startswith("≈") and before.endswith("= "):
                    spans[-1] = Span(before[:-2], "math")
            else:
                spans.append(Span(self.plain(piece), "word"))
                continue
            if spans and spans[-1].kind == "math":
                text = spans.pop().text + text
            spans.append(Span(text, "math"))
        return spans
