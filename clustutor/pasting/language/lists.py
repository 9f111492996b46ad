"""Lists that only their repeating shape gives away, rewritten in forms that the scanner knows."""

import re

from clustutor.pasting.language.phrases import HAN

FEWEST_MEMBERS = 4
_CLASS = rf"""['"]?(?:[A-Za-z]{{1,12}}\d?|{HAN}{{1,2}}|[-+])['"]?"""
# After `and`, these begin the next clause.
_GOES_ON = (
    r"(?:an?|the(?:ir)?|its?|is|are|w(?:as|ere)|ha(?:s|ve)|we|they|then|clusters?|s?he) [a-z]|"
    r"\w+ (?:clusters?|labels)\b"
)
_NEXT = rf"(?:, ?(?!and\b)| and (?!{_GOES_ON})){_CLASS}(?![\w(])"
_LIST = re.compile(rf"[(\[{{]?(?<![A-Za-z]){_CLASS}(?:{_NEXT}){{{FEWEST_MEMBERS - 1},}}[)\]}}]?")
_LETTERS = re.compile(r"(?<!\w)(?:[A-Z] ){3,}[A-Z](?!\w)")
_NAMED_NUMBERS = re.compile(r"(?:\b[A-Z][a-z]* -?[\d.]+(?:,? and |, )){2,}[A-Z][a-z]* -?[\d.]*\d")
_SCORE = r"(?<![\d.])(?P<score>-?\d+(?:\.\d+)?)"
_SCORES_FOR_K = (
    rf"\b[kK] ?= ?(?P<k>\d+) ?(?:[:→]|, ?(?=[A-Z]{{3}})) ?(?:[A-Z]{{3,4}} ?=? ?)?{_SCORE}",
    rf"{_SCORE} (?:for|at|with) [kK] ?= ?(?P<k>\d+)",
)


def with_named_numbers(text: str) -> str:
    """`Amy 48, Ben 52 and Cal 61` gets its `=` signs."""
    return _NAMED_NUMBERS.sub(lambda found: re.sub(r"(?<=[^\W\d]) (?=-?\d)", " = ", found[0]), text)


def with_scores_listed(text: str) -> str:
    """`k = 2: 0.4, k = 3: 0.6, k = 4: 0.5` becomes a list of k and a list of scores."""
    for pattern in _SCORES_FOR_K:
        if len(found := list(re.finditer(pattern, text))) > 2:
            ks, scores = (", ".join(each[name] for each in found) for name in ("k", "score"))
            name = "".join(re.findall("[A-Z]{3,4}", found[0][0]))
            return f"{text[: found[0].start()]} {name} for k = {ks}: {scores}{text[found[-1].end() :]}"
    return text


def with_class_lists(text: str) -> str:
    """`cat, cat, dog, cat` becomes `(1, 1, 2, 1)`. Its words could be anything, but they recur."""
    return _LIST.sub(_numbered, _LETTERS.sub(lambda found: found[0].replace(" ", ", "), text))


def _numbered(found: re.Match[str]) -> str:
    first, *others = re.split(r", ?| and ", re.sub(r"""[][(){}'"]""", "", found[0]))
    # Chinese runs on into the first, which is as long as the second.
    cut = 0 if first.isascii() else max(0, len(first) - len(others[0]))
    members = [first[cut:], *others]
    classes = list(dict.fromkeys(members))
    if len(classes) > len(members) - 2 or (found[0][0] in "([{") != (found[0][-1] in ")]}"):
        return found[0]
    return f"{first[:cut]} ({', '.join(str(classes.index(each) + 1) for each in members)})"
