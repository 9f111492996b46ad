"""Text from Markdown, LaTeX, a PDF or a Chinese keyboard, in one plain spelling, line by line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

Rewriting = tuple[str, str | Callable[[re.Match[str]], str]]
_LETTERS = "alpha beta gamma delta epsilon eta theta kappa mu pi rho sigma tau phi omega"
GREEK = {name: unicodedata.lookup(f"GREEK SMALL LETTER {name}") for name in _LETTERS.split()}
GREEK |= {"lambda": "λ", "varepsilon": "ε", "Delta": "Δ", "Sigma": "Σ", "Omega": "Ω"}
_SIGNS = {
    "×": "times cdot",
    "/": "div",
    "≈": "approx simeq",
    "<": "lt",
    ">": "gt",
    "≤": "le leq",
    "≥": "ge geq",
    "≠": "ne neq",
    "∈": "in",
    "∪": "cup",
    "∞": "infty",
    "√": "sqrt",
    "Σ": "sum",
    "→": "to rightarrow Rightarrow implies",
    "←": "leftarrow gets",
    "…": "dots ldots cdots",
    "∣": "mid vert lvert rvert",
    "‖": "Vert lVert rVert",
    "{": "lbrace",
    "}": "rbrace",
    "{}": "emptyset varnothing",
    "T": "top",
    "l": "ell",
    "'": "prime",
    "- ": "item",
    "  ": "quad",
    "": "left right",
}
MACROS = GREEK | {macro: sign for sign, macros in _SIGNS.items() for macro in macros.split()}
MACROS |= {name: name for name in ("min", "max", "ln", "log", "exp")}
# Unicode's own folding would turn these into plain digits and letters.
_KEPT = "²³ᵀ…½"
_TWINS = str.maketrans("、【】“”‘’′−–—‐‑⇒⟹➔∗⋅·÷ϵ∑∶", ",[]\"\"'''-----→→→×××/εΣ:")
_ARGUMENT = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
# They are tried until they change nothing, so that nested ones unwrap.
_LATEX: list[Rewriting] = [
    (r"\\(?:begin\{(?:tabular|array)\}" + _ARGUMENT + r"|(?:begin|end)\{(?![bp]matrix)\w+\*?\})", " "),
    (r"\\begin\{[bp]matrix\}(.*?)\\end\{[bp]matrix\}", lambda m: f"[{_matrix_rows(m[1])}]"),
    (r"\\(?:(?:sub)*section|paragraph)\*?" + _ARGUMENT, r"# \1"),
    (r"\\(?:sout|cancel)" + _ARGUMENT, ""),
    (r"\\(?:bar|overline)" + _ARGUMENT, "\\1\u0304"),
    (r"\\(?:text\w*|math\w*|boxed|emph|operatorname|boldsymbol|bm|vec|hat)\s*" + _ARGUMENT, r"\1"),
    # One digit needs no braces: `\frac56`, `\frac9{13}`.
    (r"(\\[dt]?frac\s*(?:\{[^{}]*\})?)\s*(\d)", r"\1{\2}"),
    (r"\\[dt]?frac\s*" + _ARGUMENT + r"\s*" + _ARGUMENT, lambda m: f"{_operand(m[1])}/{_operand(m[2])}"),
    (r"\\sqrt\s*" + _ARGUMENT, lambda m: f"√{_operand(m[1])}"),
    (rf"\\({'|'.join(GREEK)})(?![A-Za-z])(?: (?=\())?", lambda m: GREEK[m[1]]),
    (r" {0,2}_ ?" + _ARGUMENT, lambda m: re.sub(r"[ ,]", "", m[1])),
    (r"\^" + _ARGUMENT, lambda m: f"^{_operand(m[1])}"),
]
_SPELLINGS: list[Rewriting] = [
    (r"&e[mn]sp;|&nbsp;|<br ?/?>|</?(?:strong|em|b|i|u)>", " "),
    (r"~~.*?~~|\*\*|__|`|\$|◀|\\[][()]|\\\\\s*$", ""),
    (r"(?<![^\s(])\*([^\W\d][^*]{0,80}[^*\s])\*(?![\w(])", r"\1"),
    (r"\\([A-Za-z]+)", lambda m: MACROS.get(m[1], " ")),
    (r"\\\||\|\|", "‖"),
    (r"\\([{}%&#*_<>])", r"\1"),
    (r"\\[,;! ]", " "),
    (r"(?<=[^\W\d_])_(?=\d)|(?<=\b[^\W\d_])_(?=[^\W_]\b)", ""),
    (r"\^2(?![\d.])", "²"),
    (r"(?<=[)\]])(?:\^T\b|T\b|ᵀ|')", ""),
    (r"-+>|=+>", "→"),
    (r"~=|≈|(?<= )~(?= ?[-\d.])", "≈"),
    (r"(?<!\d)!=|=/=", "≠"),
    (r"<=", "≤"),
    (r">=", "≥"),
]
_MARKER = re.compile(
    r"\s*(?:(?P<heading>#+)\s|[-*•▪◦]\s"
    r"|\(?(?P<item>\d{1,2}|[a-h]|[ivx]{1,4})\)\.?(?!\s*[=/×+])|(?P<dotted>\d{1,2})\.\s|(?P<han>[一二三四五六七八九十]),)"
)


class Line(NamedTuple):
    """`text` is plain, and lacks the bullet or numbering at its start. `raw` is what the person wrote."""

    number: int
    raw: str
    text: str
    item: str = ""  # the `a` of `(a)`, or the `2` of `2.`
    is_heading: bool = False


def plain_lines(text: str) -> list[Line]:
    return [_line(number, raw) for number, raw in enumerate(text.splitlines(), 1)]


def _line(number: int, raw: str) -> Line:
    text = plain(re.sub(r"^(\s*)【?(\d\d?)(?:】|、(?!\s*[-\d]))", r"\1\2. ", raw))
    marker = _MARKER.match(text)
    if marker is None:
        return Line(number, raw, text)
    item = marker["item"] or marker["dotted"] or marker["han"] or ""
    rest = text[marker.end() :]
    if not item and (inner := _MARKER.match(rest)) and (item := inner["item"] or inner["dotted"] or ""):
        rest = rest[inner.end() :]  # `## (a)`
    return Line(number, raw, rest, item, bool(marker["heading"]))


def plain(text: str) -> str:
    if not text.isascii():
        text = "".join(map(_folded, text)).translate(_TWINS)
    for _ in range(6 if "\\" in text or "{" in text else 0):
        before, text = text, rewritten(text, _LATEX)
        if text == before:
            break
    return rewritten(text, _SPELLINGS).rstrip()


def rewritten(text: str, rules: Iterable[Rewriting]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def _folded(character: str) -> str:
    if "①" <= character <= "⑳":
        return f"({ord(character) - ord('①') + 1}) "
    return character if character in _KEPT else unicodedata.normalize("NFKC", character)


def _operand(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+|\\[A-Za-z]+", text) else f"({text})"


def _matrix_rows(body: str) -> str:
    return "; ".join(row.replace("&", ",").strip() for row in re.split(r"\\\\|\\cr", body) if row.strip())
