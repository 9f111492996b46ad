"""From a page as it was copied to the plain lines of its question."""

import re
from collections.abc import Iterator

from clustutor.pasting.language.phrases import HAN, listed, mentions
from clustutor.pasting.page.debris import Line, without_debris
from clustutor.scanning.plain import plain, rewritten
from clustutor.scanning.tables import RULED_LINE

# Stands for a gap that the student is to fill, as in `debris.yaml`.
BLANK = "\ue002"
# A formula in letters whose numerator and denominator have each been copied to a line of their own.
_TERMS = r"(?:[A-Za-z](?:[01]{2}|(?![a-z]))|[-−+/() 12]){1,24}"
_FRACTION = re.compile(rf"(?m)^[A-Z](?:\(\w, ?\w\))? ?=\n(?=.*[A-Za-z])(?:{_TERMS}\n){{2,4}}(?=[.,]$)")
_STEPS = {"E": "assignment", "M": "update"}
_REACTION = re.compile(r"点赞|收藏|评论|阅读|浏览|转发|分享|\b(?:like|comment|share|view)s?\b")
_NUMBERS = r"[-\d\s.,/&]*\d[-\d\s.,/&]*"


def lines_of(text: str) -> list[Line]:
    return list(_with_whole_matrices(without_debris(list(_plain_lines(text)))))


def _plain_lines(text: str) -> Iterator[Line]:
    text = rewritten(text, listed("debris")["copying"].items())
    text = _FRACTION.sub(lambda found: "a formula" + "\n" * found[0].count("\n"), text)
    text = _in_context(text.translate(str.maketrans(*listed("vocabulary")["traditional"])))
    raws = _with_whole_environments(text).splitlines()
    for number, (raw, below) in enumerate(zip(raws, [*raws[1:], ""], strict=False), 1):
        line = plain(raw)
        if re.search(f"(?:{HAN} ){{5}}", line):
            line = re.sub(f"(?<={HAN}) | (?={HAN}|[。,])", "", line)  # Some PDFs part every character.
        if RULED_LINE.fullmatch(line) or _counts_reactions(line, text):
            continue
        hashes = re.match(r"#+ ", line)
        is_underlined = len(below) > 20 and set(below) <= set("─━") and below[0] == below[-1]
        yield Line(number, line[hashes.end() if hashes else 0 :], bool(hashes) or is_underlined)


def _counts_reactions(line: str, text: str) -> bool:
    """As `12 likes 3 comments` under a post does. If the question speaks of them too, they may be data."""
    names, rest = _REACTION.findall(line.lower()), _REACTION.sub("", line.lower())
    is_bare = re.fullmatch(r"[\W\dkw万数量]*", rest) and len(re.findall(r"\d[\d.,]*", rest)) == len(names)
    return len(names) > 1 and bool(is_bare) and all(text.lower().count(each) == 1 for each in names)


def _in_context(text: str) -> str:
    """What only the rest of the question explains: `0110` may be four bits, and an M step that of K-means."""
    if mentions("bits", text):
        text = re.sub(r"(?<== )[01]{4,}\b(?![.,]\d)", lambda found: f"({', '.join(found[0])})", text)
    if mentions("kmeans", text) and not mentions("mixture", text):
        text = re.sub(r"\b([EM])[- ]step", lambda found: f"{_STEPS[found[1]]} step", text)
    return text


def _with_whole_environments(text: str) -> str:
    """A LaTeX matrix goes on one line, and the lines that it leaves keep their numbers."""
    pattern = re.compile(r"(?s)\\begin\{[bp]matrix\}.{0,3000}?\\end\{[bp]matrix\}")
    return pattern.sub(lambda found: found[0].replace("\n", " ") + "\n" * found[0].count("\n"), text)


def _with_whole_matrices(lines: list[Line]) -> Iterator[Line]:
    """Rows of numbers in one pair of brackets become `[0 1; 2 3]`."""
    at = 0
    while at < len(lines):
        line, end = lines[at], at + 1
        if re.search(rf"[(\[](?:{_NUMBERS}(?<!,))?$", line.text[-300:]):
            while end < len(lines) and re.fullmatch(r"[-\d\s.,/&]*", lines[end].text):
                end += 1
            if end < len(lines) and re.match(r"[-\d\s.,/&]*[)\]]", lines[end].text):
                rows = "; ".join(each.text.strip() for each in lines[at : end + 1] if each.text.strip())
                line = Line(line.number, re.sub(r"(?<=[(\[,]);|;(?= *[)\]])", "", rows).replace("&", " "))
                end += 1
            else:
                end = at + 1
        yield line
        at = end
