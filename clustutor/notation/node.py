"""A stretch of the user's text that knows where it came from."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

import yaml

from clustutor.data import MOST_POINTS
from clustutor.words import Place, Refusal, say

MOST_NESTING = 32
MOST_ITEMS = 50_000
LONGEST_ECHO = 1000
FILLER = "\0"

# One character for one, so that positions in the plain text hold for the raw text too.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "、。【】“”‘’−–—‐‑‒﹣―│┃\u3000\u00a0\u2002\u2003\u2009\u202f\u2007\u200b\ufeff\0◀",
    ",.[]\"\"''--------||" + " " * 11,
)
QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""
_AT_START, _AT_END = r"(?<![^\s,;:=+|(\[{.\-])", r"(?![^\s,;:=+|()\[\]{}.\-])"
QUOTED_WORD = f"{_AT_START}{QUOTED}{_AT_END}"
_STRUCTURE = re.compile(rf"{QUOTED_WORD}|[()\[\]{{}}]", re.DOTALL)
_BRACKET_OR_QUOTE = re.compile(r"""[]["'(){}]""")
CONTROL_CODE = re.compile(r"[\0-\x1f\x7f-\x9f]")
_WHOLE_QUOTE = re.compile(QUOTED, re.DOTALL)
# In double quotes: an escape of YAML's, or else a backslash that stays, as LaTeX's `\frac` and `\times` do.
_ESCAPE = (
    r"(\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00[01][0-9a-fA-F]{5}"
    r'|["\\/ _\nn]|r(?!ight|ho)|t(?!imes|ext|frac|op)))|\\'
)
# A `$` in or after a word, as in `a$b` or `US$`, belongs to it, unless it is one of a pair round mathematics.
_OWN_DOLLAR = r"(?a:(?<=[^\W_])\$(?=[^\W_]+(?![\w$]))|(?<=[^\W\d_])\$(?![\w\\^({\[$-]))"
_DOLLARS = rf"(?P<own>{_OWN_DOLLAR})|\$[^$\n]*\$|\$"
_LATEX_NOISE = r"\\left\b|\\right\b|(?<!\\)\\(?:(?=[{}%])|[,;!])"
_TRANSPOSED = r"(?<=[)\]])(?:\^T\b|\^\{T\}|\^\\top|ᵀ)"

_DECORATION_STARTS = ("*", "`", "\\", "np.", "numpy.", "torch.", "array(", "tensor(")
_DECORATED = (
    r"(?s)\*\*([^*]+)\*\*|`([^`]+)`"
    r"|\\(?:text|math)\w*\{([^{}]+)\}"
    r"|(?:(?:np\.|numpy\.|torch\.)?(?:array|tensor)|np\.(?:float|int|str_)\d*)\((.+?)(?:,\s*dtype=[\w.'<\"]+)?\)"
)


def plain(text: str) -> str:
    """What a Chinese keyboard, a slide or LaTeX makes of a character, as its ASCII twin."""
    if not text.isascii() or FILLER in text:
        text = text.translate(_PLAIN)
    if "$" in text:
        text = re.sub(_DOLLARS, lambda found: found["own"] or found[0].replace("$", " "), text)
    if "^" in text or "ᵀ" in text:
        text = re.sub(_TRANSPOSED, _transposition, text)
    return re.sub(_LATEX_NOISE, lambda noise: " " * len(noise[0]), text) if "\\" in text else text


def _transposition(mark: re.Match[str]) -> str:
    """It changes nothing in a vector. After a matrix it becomes MATLAB's `'`."""
    before = mark.string[max(0, mark.start() - 2000) : mark.start()]
    return ("'" if _ends_as_matrix(before) else "").ljust(len(mark[0]))


def _ends_as_matrix(text: str) -> bool:
    """`[[1, 2], [4, 6]]` and `[1 2; 4 6]` do, but not `[1; 2]`."""
    last_rows = re.split(r"[;\n]", text.rpartition("[")[2])
    has_rows = len(last_rows) > 1 and re.search(r"[\w.][ ,]+-?[\w.]", last_rows[-1]) is not None
    return text.endswith("]") and (has_rows or text[:-1].rstrip().endswith("]"))


def width_of(margin: str) -> int:
    return len(margin.replace("\u3000", "  ").expandtabs(4))


class Node:
    """`text` is for the notation and `raw` for prose. Both are stripped, and unquoted if need be.

    `style` is `"` for a quoted value, `|` or `>` for a YAML block, `csv` for a data file, else empty.
    `edges` are the marks that stripping took off both ends, such as the dollar signs round a formula.
    `depth` counts the mappings and lists around it. `below` is true if it starts under its key.
    """

    __slots__ = ("below", "depth", "edges", "indent", "line", "raw", "source", "style", "text")

    def __init__(self, raw: str, source: str, line: int = 0, style: str = "", depth: int = 0) -> None:
        self.source, self.style, self.depth, self.below = source, style, depth, False
        self.edges = "", ""
        if raw.replace(".", "").isalnum() and raw.isascii() and not style:
            self.raw, self.text, self.line, self.indent = raw, raw, line, 0
            return
        text = plain(raw)
        start, end = (
            (0, len(text)) if style == "csv" else (len(text) - len(text.lstrip()), len(text.rstrip()))
        )
        skipped = text.count("\n", 0, start)
        self.line, self.below = line and line + skipped, skipped > 0
        self.indent = width_of(raw[text.rfind("\n", 0, start) + 1 : start]) if start else 0
        self.raw, self.text = raw[start:end], text[start:end]
        self.edges = raw[:start].lstrip(), raw[end:].rstrip()
        if not style and self.text[:1] in ("'", '"') and _WHOLE_QUOTE.fullmatch(self.text):
            self.raw = _unquoted(self.raw, self.text[0]).strip()
            self.text, self.style = plain(self.raw), '"'

    def __repr__(self) -> str:
        return f"Node({self.text!r})"

    @property
    def is_blank(self) -> bool:
        return self.text in ("", "~", "null") if not self.style else not self.text

    def piece(self, start: int, end: int | None = None) -> Node:
        line = self.line and self.line + self.text.count("\n", 0, start)
        return Node(self._uncut()[start:end], self.source, line, depth=self.depth)

    def _uncut(self) -> str:
        """What pieces are cut from. A cut must not part `\\}` from its brace."""
        return self.text if "\\}" in self.raw else self.raw

    def holding(self, text: str) -> Node:
        """Other text from the same place."""
        return Node(text, self.source, self.line, depth=self.depth)

    @property
    def place(self) -> Place:
        return Place(self.source, self.line, CONTROL_CODE.sub(" ", self.raw[:200].partition("\n")[0]))

    def refusal(self, id: str, /, **arguments: Any) -> Refusal:
        quoted = {
            name: value[:LONGEST_ECHO] + "…"
            for name, value in arguments.items()
            if type(value) is str and len(value) > LONGEST_ECHO
        }
        return Refusal(say(id, **arguments | quoted), self.place)

    def limit_points(self, count: int, most: int = MOST_POINTS) -> None:
        """`most` is higher where some of the things counted may be no points."""
        if count > most:
            raise self.refusal("reading.too-many-points", count=count, most=MOST_POINTS)

    @property
    def outline(self) -> str:
        """The text with all that is inside brackets or quotes blotted out."""
        if _BRACKET_OR_QUOTE.search(self.text) is None:
            return self.text
        outline = _outline(self.text)
        if isinstance(outline, int):
            raise self.piece(self.text.rfind("\n", 0, outline) + 1).refusal("reading.unbalanced")
        if outline is None:
            raise self.refusal("reading.too-deep", most=MOST_NESTING)
        return outline

    def inside(self, brackets: str = "([{") -> Node | None:
        """The content, if one pair of these brackets holds the whole text."""
        text = self.text
        if not text or text[0] not in brackets or text[-1] not in ")]}":
            return None
        return None if self.outline[1:-1].strip(FILLER) else self.piece(1, len(text) - 1)

    def split(self, separator: str) -> list[Node]:
        """The pieces between top-level matches of a pattern, empty ones too."""
        edges = [0, *(edge for found in re.finditer(separator, self.outline) for edge in found.span())]
        return self.pieces(list(zip(edges[::2], [*edges[1::2], len(self.text)], strict=True)))

    def pieces(self, spans: list[tuple[int, int]]) -> list[Node]:
        if len(spans) > 2 * MOST_ITEMS:
            raise self.refusal("reading.too-many-items", most=MOST_ITEMS)
        raw = self._uncut()
        nodes, line, passed = [], self.line, 0
        for start, end in spans:
            line, passed = line and line + self.text.count("\n", passed, start), start
            nodes.append(Node(raw[start:end], self.source, line, depth=self.depth))
        return nodes

    def undecorated(self) -> Node:
        """Without a closing full stop or a vector's `'`, or what Markdown, LaTeX or NumPy put around it."""
        node = self.piece(0, len(self.text) - 1) if self.text.endswith((").", "}.")) else self
        if node.text.endswith((")'", "]'")) and not node.style and not _ends_as_matrix(node.text[:-1]):
            node = node.piece(0, len(node.text) - 1)
        for _ in range(3):
            if node.style == "csv" or not node.text.startswith(_DECORATION_STARTS):
                break
            if (found := re.fullmatch(_DECORATED, node.text)) is None:
                break
            if isinstance(_outline(found[found.lastindex or 0]), int):
                break  # `array([1]), array([2])` is two
            node = node.piece(*found.span(found.lastindex or 0))
        return node


@lru_cache(maxsize=256)
def _outline(text: str) -> str | int | None:
    """The outline, or the position of an unmatched bracket, or None if nested too deep."""
    opened: list[int] = []
    kept, passed = [], 0
    for found in _STRUCTURE.finditer(text):
        start, end = found.span()
        if found[0] in "([{":
            opened.append(start)
            if len(opened) > MOST_NESTING:
                return None
            continue
        if found[0] in ")]}":
            if not opened or text[opened[-1]] + found[0] not in ("()", "[]", "{}"):
                return start
            start = opened.pop()
        if not opened:
            kept += [text[passed : start + 1], FILLER * (end - start - 2)]
            passed = end - 1
    return opened[0] if opened else "".join(kept) + text[passed:]


def has_latex(text: str) -> bool:
    """Whether a backslash in it is no escape."""
    return "\\" in text and any(not found[1] for found in re.finditer(_ESCAPE, text))


@lru_cache(maxsize=1024)
def _unquoted(raw: str, quote: str) -> str:
    inner = raw[1:-1]
    if "\n" not in inner and ("\\" if quote == '"' else "'") not in inner:
        return inner
    if quote == '"':
        inner = re.sub(_ESCAPE, lambda found: found[1] or "\\\\", inner)
    try:
        text: str = yaml.load(quote + inner + quote, yaml.BaseLoader)
    except (yaml.YAMLError, ValueError):  # a control code, which the value's own reader will refuse
        return inner
    # JSON writes a rare character as two escapes.
    return text.replace("\r\n", "\n").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
