"""The keys that say how a question is printed and how its marks are shared."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from clustutor.notation.node import Node
from clustutor.notation.vocabulary import read_word

PLACEHOLDER = r"\{\{ *([^{}\\\n ](?:[^{}\n]{0,100}[^{}\n ])?) *\}\}"

HEADING_KEYS = ("course", "date", "duration")
LAYOUT_KEYS = ("space", "wording", "marking")
LINES_TO_A_PAGE, MOST_PAGES = 28, 10
_LINES_IN = {
    **dict.fromkeys(("", "line", "lines", "行"), 1.0),
    **dict.fromkeys(("cm", "厘米"), 10 / 8.5),
    **dict.fromkeys(("page", "pages", "页"), float(LINES_TO_A_PAGE)),
}
_NUMBER_WORDS = {r"half(?: a)?|半": "0.5", r"\ba\b|\bone\b|一": "1", r"^none$|^无$": "0"}
_GRID = r"(?:[,+]|and|with|加)? *(?:a )?(?P<no>no |无)?(?:grid|网格|方格)$"


class Space(NamedTuple):
    """None leaves it to the question."""

    lines: int | None = None
    has_grid: bool | None = None


def space_in(settings: Mapping[str, Node]) -> Space:
    """`12`, `8 cm`, `half a page` or `none`; then perhaps `grid` or `no grid`."""
    if "space" not in settings:
        return Space()
    text = settings["space"].text.lower()
    grid = re.search(_GRID, text)
    has_grid = not grid["no"] if grid else None
    text = text[: grid.start()].strip() if grid else text
    if not text:
        return Space(0 if has_grid else None, has_grid)
    for words, number in _NUMBER_WORDS.items():
        text = re.sub(words, number, text)
    found = re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]+)?) *(\w*)", "1 page" if text == "page" else text)
    lines = round(float(found[1]) * _LINES_IN[found[2]]) if found and found[2] in _LINES_IN else None
    if lines is None or lines > MOST_PAGES * LINES_TO_A_PAGE:
        raise settings["space"].refusal("paper.bad-space", most=MOST_PAGES)
    return Space(lines, has_grid if lines else bool(has_grid))


def wording_in(settings: Mapping[str, Node]) -> str:
    """Whether `text` is literal, stands in place of our wording, or is marked up and goes before it."""
    return read_word(settings["wording"], ("plain", "own", "both")) if "wording" in settings else "plain"


def is_in_halves(settings: Mapping[str, Node]) -> bool:
    return "marking" in settings and read_word(settings["marking"], ("exact", "halves")) == "halves"
