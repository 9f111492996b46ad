"""A title or text that quotes the numbers which `--like` replaces."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from clustutor.data import Data, Point
from clustutor.exact import Num
from clustutor.notation.quoted import NUMBER, numbers_in, value_of
from clustutor.papers.rich_text import MATHS
from clustutor.problem.layout import PLACEHOLDER

Move = Callable[[Point], Sequence[str]]

_PLACE = rf"[(（\[] *{NUMBER}(?: *[,，] *{NUMBER})+ *[)）\]]"
_LIST = rf"{NUMBER}(?:(?:[,，、;\s]|and|和)+{NUMBER})+"
# What shows that a number counts or names something, or is a setting that `--like` keeps.
_KEPT_BEFORE = re.compile(
    r"(?i)(?:(?<![a-z])(?:question|problem|exercise|part|week|tutorial|chapter|section|example|quiz|exam|paper"
    r"|semester|round|iteration|step|cluster|component|figure|table)|第|题|例|簇)\s*(?:\d+\.)?$"
    r"|(?:(?<![a-z])(?:k|n|p|eps|epsilon|min_?pts|rounds|height|sigma|variances?)|[εσ]²?|方差|高度)"
    r"\s*(?:=|of|is|为)?\s*$"
)
_KEPT_AFTER = re.compile(
    r"(?i)[- ]?(?:(?:data )?points?|clusters?|components?|marks?|rounds?|iterations?|decimals?|d\.?p"
    r"|significant|dimension\w*|d|means|medoids|nearest|neighbou?rs|nodes|objects|parts|times"
    r"|minutes|hours?|questions|[个分轮位维次类簇题])"
    r"(?![a-z])"
)
# In a formula: a script; or a 1 or 2 that is operated on, as in `1 − r` and `x/2`.
_NOTATION = re.compile(
    r"[_^](?:[0-9]|\{[^{}]{1,12}\})"
    r"|(?<![0-9.])[12](?![0-9.])(?= ?[-−+/\\(|}A-Za-zΑ-ω])"
    r"|(?:(?<=[/√])|(?<=[^=≈(,$ ] [-−+] )|(?<=\w[-−+]))[12](?![0-9.])"
)
_ITEM_NUMBER = re.compile(r"(?m)^\s*\(?\d{1,2}[.)]\s")


def places_in(text: str) -> list[Point]:
    return [tuple(numbers_in(found)) for found in re.findall(_PLACE, text)]


def rewritten(text: str, moves: Sequence[tuple[Data, Move]], starts: Collection[Point]) -> tuple[str, str]:
    """The text with new numbers wherever it surely quotes the data, and the old text without those places.

    `starts` are places that the settings give, such as initial centroids.
    """
    labelled = {label for data, _ in moves for label in data.labels if len(data.points.get(label, ())) == 1}
    by_label = [
        rf"(?<![A-Za-z\d]){re.escape(label)} *[=(] *{NUMBER}" for label in sorted(labelled) if label.isalnum()
    ]
    rest, pieces, done = list(text), [], 0
    for found in re.finditer("|".join([_PLACE, *by_label, _LIST]), text):
        new = {tuple(each) for data, move in moves if (each := _moved(found[0], data, move, starts))}
        if len(new) == 1:
            pieces += [text[done : found.start()], _with_numbers(found[0], new.pop())]
            rest[found.start() : found.end()], done = " " * len(found[0]), found.end()
    return "".join([*pieces, text[done:]]), "".join(rest)


def _moved(quote: str, data: Data, move: Move, starts: Collection[Point]) -> Sequence[str]:
    """Nothing where it is unsure: equal points part ways, and (1, 2) could be two numbered points."""
    values, points = tuple(numbers_in(quote)), list(data.points.values())
    if len(set(points)) < len(points) or any(label.isdigit() for label in data.labels):
        return ()
    if quote[0].isalpha():
        return move(values) if (re.split("[ =(]", quote)[0], values) in list(data.points.items()) else ()
    if len(values) > 2 and [(value,) for value in values] == points:
        return [move(point)[0] for point in points]
    is_place = re.fullmatch(_PLACE, quote) and len(values) == data.dimensions
    return move(values) if is_place and (values in points or values in starts) else ()


def _with_numbers(quote: str, numbers: Iterable[str]) -> str:
    remaining = iter(numbers)
    return re.sub(NUMBER, lambda _: next(remaining), quote)


def without_markup(text: str) -> str:
    """A marked-up text, less the digits that are notation: in placeholders, indices, powers and `1 − r`."""
    return re.sub(MATHS, lambda found: _NOTATION.sub(" ", found[0]), re.sub(PLACEHOLDER, "x", text))


def quoted_numbers(text: str, old: Collection[Num]) -> Iterator[str]:
    """The numbers in the text that may stand for one of the old ones: in full, rounded or as a percentage."""
    text = _ITEM_NUMBER.sub(" ", text)
    for found in re.finditer(rf"({NUMBER})(?:/([1-9]\d{{0,30}}))?", text):
        before, after = text[max(0, found.start() - 40) : found.start()], text[found.end() :]
        if (found[1].isdigit() and _KEPT_AFTER.match(after)) or _KEPT_BEFORE.search(before):
            continue
        value, places = value_of(found[1]) / int(found[2] or 1), len(found[1].partition(".")[2])
        readings = (value, value / 100) if after.startswith("%") else (value,)
        if any(each in readings or (places and each.rounded(places) == value) for each in old):
            yield found[0]
