"""Numbers as they are said or written by hand, in the spelling that the scanner knows."""

from __future__ import annotations

import re

_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = re.compile(rf"\b(?:{'|'.join(_COUNTS)})\b", re.IGNORECASE)
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5}
_FRACTION = re.compile(rf"\b(a|{'|'.join(_COUNTS)})[ -]({'|'.join(_PARTS)})s?\b|^half\b", re.IGNORECASE)
_DOTS = "\u0304\u0305\u0307"
_MARKED_DIGITS = re.compile(
    rf"(\d*)\.(\d{{0,20}}?)(?:\((\d{{1,20}})\)|\\(?:overline|bar|dot)\{{(\d{{1,20}})\}}"
    rf"|(\d[{_DOTS}](?:[\d{_DOTS}]{{0,40}}[{_DOTS}])?))"
)
_SAID_TO_RECUR = re.compile(
    r"(\d*)\.(\d{1,20})[. ]*\(?(?:recurring|repeating|repeated|rec\b|r\b|循环)\)?", re.IGNORECASE
)
_PLAINER = (
    (r"\\(?:boxed|mathbf|text)\{([^{}]*)\}", r" \1 "),
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\sqrt\{([^{}]*)\}", r"√(\1)"),
    (r"sqrt(?=\()", "√"),
    (r"[<⟨]([-\d./ ]+,[-\d./, ]+)[>⟩]", r"(\1)"),
    (r"\b(?:np\.\w+|array)(?=\()|, *dtype=\w+", ""),
    (r"(?<=\d)\.(?=[\s,\])])(?! +[(\[\d])", ""),
    (r"=>|-+>|[⇒⟶]", "→"),
    (r"\\approx|~", "≈"),
    (r"^(\d+)·(\d+)$", r"\1.\2"),
    (r"[·⋅]|\\times|\\cdot", "×"),
    (r"÷|(?<=\d) (?:over|divided by) (?=\d)", "/"),
    (r"(\d+)分之(\d+)", r"\2/\1"),
    (r"(?<=\d) *(?:%|per ?cent\b)", "%"),
    (r"(?<=\d) out of (?=\d)", "/"),
    (r"\b(?:Fraction|Rational)\((-?\d+), *(\d+)\)", r"\1/\2"),
)
# The number of an item in a list: `1)`, `2.` or `(a)`.
_ITEM_MARK = re.compile(r"(?:^|(?<=[\s,;]))(?:(\(?)([1-9a-h])\)|([1-9])\.(?= +[^\s\d]))")
_MARK_RUNS = ("123456789", "abcdefgh")


def with_words_as_signs(text: str) -> str:
    """In a list, the word of `root 2` or `minus 2` would pass for the number's name."""
    text = re.sub(r"(?:(?:square )?root(?: of)?|根号) *(?=[\d(])|sqrt *(?=\d)|sqrt +(?=\()", "√", text)
    return re.sub(r"(?i)(^|[(\[,;:=] ?)(?:minus|negative|负) ?(?=[\d√])", r"\1-", text)


def respellings(text: str) -> list[str]:
    """Two where it reads two ways: `0.27 recurring` is 0.2777… or 0.2727…"""
    text = _MARKED_DIGITS.sub(_marked_as_recurring, text)
    if not re.search(r"\d", text):
        text = _FRACTION.sub(_as_fraction, text)
        text = _COUNT.sub(lambda word: str(_COUNTS.index(word[0].lower())), text)
    last = _SAID_TO_RECUR.sub(lambda found: _recurring(found[1], found[2][:-1], found[2][-1]), text)
    every = _SAID_TO_RECUR.sub(lambda found: _recurring(found[1], "", found[2]), text)
    return [_plainer(each) for each in dict.fromkeys((last, every))]


def without_item_marks(text: str) -> str:
    """Only marks that count up from the first are such."""
    outline = re.sub(r"\([^()]{2,}\)", lambda found: "_" * len(found[0]), text)
    marks = list(_ITEM_MARK.finditer(outline))
    counted = "".join(mark[2] or mark[3] for mark in marks)
    if len(marks) < 2 or marks[0].start() or not any(run.startswith(counted) for run in _MARK_RUNS):
        return text
    for mark in reversed(marks):
        text = f"{text[: mark.start()]};{text[mark.end() :]}"
    return text[1:]


def with_shares_apart(text: str) -> str:
    """`50-50`, `60/40` and `0.3 : 0.7` are shares of a whole, where several are due."""

    def apart(run: re.Match[str]) -> str:
        shares = re.findall(r"[\d.]+", run[0])
        unit = {1.0: "", 100.0: "%"}.get(round(sum(map(float, shares)), 6))
        return run[0] if unit is None else " ".join(share + unit for share in shares)

    return re.sub(r"(?<![\w.])\d+(?:\.\d+)?%?(?: *[-/:] *\d+(?:\.\d+)?%?)+", apart, text)


def _plainer(text: str) -> str:
    for pattern, plain in _PLAINER:
        text = re.sub(pattern, plain, text)
    return text


def _as_fraction(found: re.Match[str]) -> str:
    count, part = (found[1] or "a").lower(), (found[2] or "half").lower()
    return f"{1 if count == 'a' else _COUNTS.index(count)}/{_PARTS[part]}"


def _marked_as_recurring(found: re.Match[str]) -> str:
    return _recurring(found[1], found[2], re.sub(r"\D", "", found[3] or found[4] or found[5]))


def _recurring(whole: str, once: str, repeated: str) -> str:
    top = int(whole + once + repeated) - int(whole + once or 0)
    return f"{top}/{'9' * len(repeated)}{'0' * len(once)}"
