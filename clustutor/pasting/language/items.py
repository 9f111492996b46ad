"""From the text of a sentence to its items: runs of values, with their names, among cues and other words."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeGuard

from clustutor.pasting.language.lists import with_class_lists, with_named_numbers
from clustutor.pasting.language.phrases import HAN, word
from clustutor.pasting.language.spelled import SPELLED, with_digits
from clustutor.pasting.language.values import Item, Run, Shape, Value, point, text_of, value_of
from clustutor.scanning.cues import Cues, Phrase
from clustutor.scanning.tokens import Kind, Token, tokens_of

# `A`, `x12`, `μ1`, `σ2²`, `Obs3`, `mu1`
_SHORT_NAME = re.compile(r"[^\W\d_]['²]*\d*['²]*|[A-Za-z]{2,8}\d{1,3}²?")
MOST_NAMES = 20
_NUMBERED = re.compile(r"[A-Za-z]\d{1,3}")
_RELATIVES = ("where", "which", "who", "what", "how")
_Piece = Token | Phrase | Value


def items_of(text: str, cues: Cues, labels: Collection[str]) -> list[Item]:
    tokens = list(_unwrapped(_tokens(text, labels)))
    pieces = _named([_piece(each, text) for each in cues.marked(tokens)], labels)
    return _in_runs(_as_vectors(_with_numbered_points(pieces, labels)))


def _tokens(text: str, labels: Collection[str]) -> list[Token]:
    """A Chinese name is one word, though no spaces set it off."""
    names = sorted((each for each in labels if re.fullmatch(f"{HAN}+", each)), key=len, reverse=True)
    text = re.sub("|".join(names), r" \g<0> ", text) if names else text
    tokens = tokens_of(with_digits(with_class_lists(with_named_numbers(text))))
    return [each._replace(kind=Kind.WORD) if each.text in names else each for each in tokens]


def _unwrapped(tokens: Sequence[Token]) -> Iterator[Token]:
    """A bracket that is no value gives way to what it holds."""
    for token in tokens:
        if token.kind in (Kind.BRACKET, Kind.SET) and value_of(token) is None:
            yield token._replace(kind=Kind.SIGN, text="(", inner=())
            yield from _unwrapped(token.inner)
            yield token._replace(kind=Kind.SIGN, text=")", start=token.end - 1, inner=())
        else:
            yield token


def _piece(item: Token | Phrase, sentence: str) -> _Piece:
    if isinstance(item, Phrase):
        # `Give the table` asks, but `the table gives` does not, and nor does the `where` of a statement.
        is_question = sentence.endswith("?") or re.search(r", (?:what|how) ", sentence)
        tells = item.token.text.endswith("s") or (item.token.text in _RELATIVES and not is_question)
        return item._replace(cues=[cue for cue in item.cues if cue != word("ask")]) if tells else item
    if spelled := SPELLED.fullmatch(item.text):
        return Value(Shape.NUMBER, spelled[2], is_spelled=True, is_ordinal=len(spelled[1]) > 1)
    return value_of(item) or item


def _says(piece: _Piece | None, name: str) -> bool:
    return isinstance(piece, Phrase) and word(name) in piece.cues


def _named(pieces: Sequence[_Piece], labels: Collection[str]) -> Iterator[_Piece]:
    """`A = 3`, `A(1, 2)`, `A: (1, 2)` and `π1 = π2 = 0.5` give values their names."""
    padded: list[_Piece | None] = [*pieces, None, None, None]
    at = 0
    while at < len(pieces):
        names, end = list[str](), at
        while _is_name(padded[end]) and text_of(padded[end + 1]) == "=" and len(names) < MOST_NAMES:
            names.append(text_of(padded[end]))
            end += 2
        value = padded[end]
        if names and value is not None and not isinstance(value, Value) and _is_label(padded, end, labels):
            value = Value(Shape.LABEL, text_of(value))
        if not names and (gap := _gap_after_name(padded, at)):
            names, end = [text_of(pieces[at])], at + gap
            value = padded[end]
        if names and isinstance(value, Value):
            # In `m1 = x1 = (0, 2)`, x1 only says which point that is.
            yield from (value._replace(name=name) for name in names if name[0] == names[0][0])
            at = end + 1
        else:
            is_label = not isinstance(pieces[at], Value) and _is_label(padded, at, labels)
            yield Value(Shape.LABEL, text_of(pieces[at])) if is_label else pieces[at]
            at += 1


def _is_name(piece: _Piece | None) -> bool:
    if isinstance(piece, Phrase):
        return bool(re.fullmatch(r"[A-Za-z]+\d+", piece.token.text))
    return isinstance(piece, Token) and (piece.kind is Kind.WORD or piece.text in "甲乙丙丁戊己庚辛")


def _gap_after_name(pieces: Sequence[_Piece | None], at: int) -> int:
    """How far on stands the value that this piece names without `=`; else 0."""
    name, text, sign = pieces[at], text_of(pieces[at]), text_of(pieces[at + 1])
    gap = 2 if sign in (":", "at", "is", "=") else 1
    value = pieces[at + gap]
    if not isinstance(value, Value) or value.is_spelled:
        return 0
    is_short = _is_name(name) and _SHORT_NAME.fullmatch(text)
    if value.shape is Shape.POINT:
        is_index = text.isdigit() and gap == 2 and not _says(pieces[at - 1], "numbered")
        is_proper = _is_name(name) and text.istitle() and at > 0
        return gap if is_short or is_index or is_proper else 0
    is_bracketed = value.shape is Shape.NUMBER and value.text.startswith("(") and "%" not in value.text
    return gap if is_short and (is_bracketed or sign == ":") else 0


def _is_label(pieces: Sequence[_Piece | None], at: int, labels: Collection[str]) -> bool:
    text, following = text_of(pieces[at]), pieces[at + 1]
    if text not in labels:
        return isinstance(pieces[at], Token) and bool(_NUMBERED.fullmatch(text))
    is_article = text in ("a", "I") or (text == "A" and text_of(pieces[at - 1]) in ("", ":", "(", ")"))
    is_word_next = re.match(r"(?!(?:and|is|as|has|to|in|[A-Z])$)[a-zA-Zǂ]|\d", text_of(following))
    return not (is_article and is_word_next)


def _with_numbered_points(pieces: Iterable[_Piece], labels: Collection[str]) -> Iterator[_Piece]:
    """In `samples 1 and 4` the numbers are names, if a table has them as such."""
    is_listing = False
    for piece in pieces:
        if is_listing and _is_bare_number(piece) and text_of(piece) in labels:
            yield Value(Shape.LABEL, text_of(piece))
        else:
            is_listing = _says(piece, "point") or (is_listing and _is_joint(piece))
            yield piece


def _is_bare_number(piece: _Piece) -> TypeGuard[Value]:
    return isinstance(piece, Value) and piece.shape is Shape.NUMBER and not (piece.name or piece.is_spelled)


def _is_joint(piece: _Piece) -> bool:
    return text_of(piece) in (",", ";") or _says(piece, "and")


def _as_vectors(pieces: Iterable[_Piece]) -> list[_Piece]:
    """`x1: 0, 1, 3  x2: 3, 3, 1` are points, and so are `x = 1, 3 and 4` alone."""
    done: list[_Piece] = []
    numbers: list[Value] = []  # those of the list that may go on, which stands at `start`
    start = 0
    for piece in pieces:
        if numbers and _is_bare_number(piece):
            numbers = [*numbers, piece]
            done[start:] = [point(numbers)._replace(name=numbers[0].name)]
            continue
        if isinstance(piece, Value) and piece.name and piece.shape is Shape.NUMBER:
            numbers, start = [piece], len(done)
        elif text_of(piece) not in ((",", "and", "和") if numbers[1:] else (",",)):
            numbers = []
        done.append(piece)
    return done


def _in_runs(pieces: Sequence[_Piece]) -> list[Item]:
    items: list[Item] = []
    between: list[Token | Phrase] = []
    for piece in pieces:
        last = items[-1] if items else None
        if not isinstance(piece, Value):
            between.append(piece)
            if not _is_joint(piece) and not (between[1:] and _is_echo(piece, items)):
                items, between = [*items, *between], []
        elif isinstance(last, Run) and _goes_on(last, piece):
            last.values.append(piece)
            between = []
        else:
            items, between = [*items, *between, Run([piece])], []
    return [*items, *between]


def _is_echo(piece: _Piece, items: Sequence[Item]) -> bool:
    """As the second noun of `medicine A and medicine B` is."""
    is_after_names = len(items) > 1 and isinstance(items[-1], Run) and items[-1].shape is Shape.LABEL
    return is_after_names and text_of(items[-2]).lower() == text_of(piece).lower()


def _goes_on(run: Run, value: Value) -> bool:
    last = run.values[-1]
    if last.is_ordinal and value.is_ordinal:
        return True
    is_alike = last.shape is value.shape and bool(last.name) == bool(value.name)
    return is_alike and not last.is_spelled and not value.is_spelled
