"""A line's tokens as terms: what stands between the signs of an equation, or a single word."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clustutor.notation.numbers import FUNCTIONS
from clustutor.notation.vocabulary import HAN_DIGITS, ORDINALS
from clustutor.scanning.cues import Cue, Cues, Phrase
from clustutor.scanning.plain import rewritten
from clustutor.scanning.tokens import Kind, Token

EQUALS = ("=", "≈")
_OPERATORS = ("+", "-", "×", "*", "/", "^", "√", "|", "‖", "…", "Σ", "∪")
_NO_TERMS = (Kind.CHINESE, Kind.COMMA, Kind.STOP, Kind.SIGN)
_CHAIN = re.compile(r"(?:[^\W\d]\d*-){2,}[^\W\d]\d*|(?:[A-Z][a-z]+\+)+[A-Z][a-z]+")  # `A-B-C`, `Oak+Elm`
# `№` marks an ordinal number.
_RESPELLINGS = (
    *((rf"(?i)\b{word}\b|第\s*{HAN_DIGITS[at]}个?", f" №{at + 1} ") for at, word in enumerate(ORDINALS)),
    (r"\b(\d\d?)(?:st|nd|rd|th)\b|第\s*(\d\d?)\s*个?", r" №\1\2 "),
    (r"(?i)\b([ie])\.([eg])\.?", r"\1\2"),
    ("∣", "|"),
    (r"(?<=\d )([\d.]+) / (?=\d)|(?<=\d) / (?=[\d.]+ \d)", r"\1 ¦ "),  # `2 3 / 7 10` has no fraction
    (r"^\s*\[((?:[A-Za-z]{4}|[ №\d]*[\u4e00-\u9fff])[^][]*)\]", r"\1: "),
    (r"\|(x ?- ?[^\W\d]\d)\|", r"‖\1‖"),
    (r"^(\s*A) - (?=[a-z])", r"\1: "),  # or `A - cluster 1` would begin with `a cluster`
    (r"(?<=[\d)]) +(?=‖[^‖]+‖\S* ?=)", ", "),
    (r"(?<=[\u4e00-\u9fff]) ?\([A-Za-z][a-z]{2}[A-Za-z -]*\) ?", ""),
    (r"(?<=\w) × (?=[a-z]{4}|[A-Z]\d* \(|[\u4e00-\u9fff])", ": "),
    # A weight beside a density, on either side of it, multiplies it.
    (r"\b([πwα]_?\d) ?(?=[fNpφ]_?\d?\([^()]*\) ?=)", r"\1×"),
    (r"\b([fNpφ]_?\d?\([^()]*\)) ?[×*]? ?([πwα]_?\d)(?= ?=)", r"\2×\1"),
    (r"(?<=[\d)²]) x (?=[\d(√])", " × "),
    (r"\b(?:np\.)?array(?=\()|^>+|^\[1\] |\b\w+\.(?=[a-z_]+_\b)", ""),
    (r"(?<=\d)\.(?= *[,\]]| +[-\d][-\d. ]*\])", ""),
    (r"(?<=[^\W\d])(\([^()]{1,20}\))²", r"²\1"),
    (r"(?i)\b(approx|dist|avg|vs|no|pts?|eq|sq|prob|iter)\.(?= )", r"\1"),
    (r"(?i)\(?(?:to )?\b\d ?(?:d\.? ?p|s\.? ?f)\b\.?\)?", " "),
    (r"\^\(+0\)+", ""),
    (r"(?<=[^\W_])\^(?:\(+(?:\d|t\+1|new)\)+|new|\*|')|(?<=[^\W\d]\d)(?:_?new|\(new\))", "'"),
    (r"\blog ?(?:2|10)(?=\()", "log"),
    (r"(?<=[^\W\d]) +(?=[²'])", ""),
    (r"\b(min|max) ?\{([^{}]*)\}", r"\1(\2)"),
    (r"[∅ø]", "{}"),
    (
        r"(?<=[\d)]), ?(?:(?:or |which is )?(?:about|approximately|approx|roughly)|约为?|约等于) ?(?=-?\d)",
        " ≈ ",
    ),
    (r"(?<=\d) ?(?:%|per ?cent)", "%"),
    (r"(?:(?:square )?root(?: of)?|sqrt|根号|√) ?(?=\d)", "√"),
    (r"(?<=[=≈:(]) ?- (?=\d)", " -"),
    (r"(?<=\w)(?:,? ?(?:\.{2,3}|…) ?,? ?)(?=[^\W\d]\d*\b)", " ~ "),
    (r"(?<=[A-Za-z]{5})-(?=\d\b)|(?<=\b[Nn]on)-", " "),
    (r"""(?<!\w)(['"])(\w+)\1""", r"\2"),
    (r"(\d) out of (?:the )?(\d)", r"\1/\2"),
    (r"^(\s*\S+) ?(?:<- |←)|:=", r"\1 = "),
    (r"<- |←", " is "),
    (r"(?<=[a-z]), (-?[\d./]*\d), (?=is )", r" \1 "),
    (r"(?:(?<=\d)|(?<=\}) *)\*(?=\s*$|\s{2}|,)|[✓✔√] *$(?<=...)", ""),
    # `¦` parts two lists, or two statements as in `c1 = (0, 2) / c2 = (7, 4)`.
    (r"(?<=\}) ?[/|] ?(?=\{)|(?<=\)) ?/ ?(?=\([-\d. /]+,)|(?<=[\d)}]) [/|] (?=[^\W\d]\w* ?=)", " ¦ "),
)


class Piece(NamedTuple):
    token: Token
    cues: Sequence[Cue] = ()

    @property
    def is_prose(self) -> bool:
        kind, text = self.token.kind, self.token.text
        is_long = kind is Kind.WORD and re.fullmatch(r"[A-Z]?[a-z' ]{3,}", text) and text not in FUNCTIONS
        return kind is Kind.CHINESE or bool(is_long)


Term = list[Piece]


def respelt(text: str) -> str:
    text = rewritten(text, _RESPELLINGS)
    # Outside a formula, a bar or a slash between names parts two lists.
    text = text if re.search(r"\S\||\|\S|\([^)]* \| ", text) else text.replace(" | ", " ¦ ")
    return text if "=" in text else re.sub(r"(?<=[\w}]) / (?=[^\W\d]|\{)", " ¦ ", text)


def terms_of(tokens: Sequence[Token], cues: Cues) -> list[Term]:
    pieces = [Piece(*each) if isinstance(each, Phrase) else Piece(each) for each in cues.marked(tokens)]
    terms: list[Term] = []
    for at, piece in enumerate(pieces):
        if at and _are_one_word(terms[-1], piece):
            terms[-1] = [Piece(terms[-1][0].token._replace(text=terms[-1][0].token.text + piece.token.text))]
        elif at and _are_joined(pieces[at - 1], piece):
            terms[-1].append(piece)
        else:
            terms.append([piece])
    return [each for at in range(len(terms)) for each in _kept_whole(terms, at)]


def _are_one_word(term: Term, piece: Piece) -> bool:
    """Two unknown Chinese characters count as one word."""
    unknown = [x.token.text for x in (term[-1], piece) if x.token.kind is Kind.CHINESE and not x.cues]
    return len(unknown) == 2 and all(len(text) == 1 and text not in HAN_DIGITS for text in unknown)


def is_call(term: Term) -> bool:
    """`d(A, B)`, `s(1)`, `γ[1]`"""
    return len(term) > 1 and _is_applied(term[-2].token, term[-1].token)


def _is_applied(name: Token, bracket: Token) -> bool:
    is_a_remark = any(each.kind is Kind.CHINESE for each in bracket.inner[:1])
    return name.kind is Kind.WORD and name.touches(bracket) and bool(bracket.inner) and not is_a_remark


def _are_joined(first: Piece, second: Piece) -> bool:
    before, after = first.token, second.token
    if any(x.kind in _NO_TERMS and x.text not in (*_OPERATORS, "²") for x in (before, after)):
        return False
    if before.text == "|" or after.text in ("|", "‖"):
        return not first.is_prose and not second.is_prose
    is_a_sum = re.fullmatch("[^\u4e00-\u9fff]*[+×*/][^\u4e00-\u9fff]*", after.text)
    if before.kind is Kind.NUMBER and after.kind in (Kind.BRACKET, Kind.SET) and not is_a_sum:
        return False  # `3(AB, AC)` has a remark
    has_an_operator = before.text in _OPERATORS or after.text in (*_OPERATORS, "²")
    is_a_factor = before.kind is Kind.NUMBER and after.text.startswith(FUNCTIONS)  # `2 ln 3`
    return has_an_operator or before.touches(after) or is_a_factor


def _kept_whole(terms: Sequence[Term], at: int) -> Iterator[Term]:
    """Outside an equation a dash or a plus is punctuation, as in `A - core` and `A + B`."""
    term = terms[at]
    beside = [each[0].token.text for each in (*terms[max(at - 1, 0) : at], *terms[at + 1 : at + 2])]
    has_prose = any(piece.is_prose for piece in (term[:-2] if is_call(term) else term))
    is_between = len(beside) == 2 and all(sign in EQUALS for sign in beside)
    is_a_value = term[0].token.kind in (Kind.NUMBER, Kind.POINT, Kind.SET)
    has_unit = is_a_value and len(term) > 1 and term[1].token.kind is Kind.WORD
    is_formula = any(piece.token.text in ("×", "*", "/", "^", "√", "‖") for piece in term)
    is_a_side = set(beside) & set(EQUALS) and not has_unit
    is_a_chain = _CHAIN.fullmatch("".join(x.token.text for x in term))
    if is_between or is_a_chain or (not has_prose and (is_formula or is_a_side)):
        yield term
        return
    start = 0
    for end in range(1, len(term) + 1):
        if end == len(term) or not _is_applied(term[end - 1].token, term[end].token):
            yield term[start:end]
            start = end
