"""A text as lines and tables. Wrapped lines are joined, and pictures left out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from clustutor.scanning.plain import Line, plain_lines
from clustutor.scanning.tables import TextTable, blocks_of, cells_of

_DRAWING = re.compile("[┤├┬┴┊┐┘└┌●▲■◆○∘█⠀-⣿]")
_COMMA = re.compile(r'[,;](?![^(){}]*[)}]|[^"]*"(?:[,;]|$))')
_GOES_ON = re.compile(r"\s*(?:[=≈×]|\+(?! ?\w+ ?(?::|at\b|@)))|\s+[-/] ")
_UNFINISHED = re.compile(r"(?:[=≈+×/-]|\b(?:and|are|is|the|of|to|at|so|into))$")
_RULE = re.compile(r"\s*[|+][-=:|+ ]*(?:--|==)[-=:|+ ]*|\s*(?:\\(?:hline|\w+rule|cline)(?:\{.*\})?\s*)+")
_NEXT_COORDINATE = re.compile(r"(?:\w+ )?(?:[yz]\u0304?|ȳ|纵坐标)(?:[- ]\w+)? ?[=:]")
_DECIMAL_COMMA = re.compile(r"\d,\d+ ?; ?-?\d|[=≈] ?-?\d+,\d+(?![\d,)}])|\d\{,\}\d")
# A semicolon between numbers, or an ornament around a heading.
_FILLING = re.compile(r"(?<=\d);(?=-?\d[^()]*$)|^\s*[=*#~-]{3,}(?=.*\w)|(?<=[^\W_]|[ )])[=*#~-]{3,}$")
WRAPPED = 58  # columns; a line that is shorter ends where its writer meant it to


def blocks(text: str) -> list[Line | TextTable]:
    text = re.sub(r"(?<=\S)\u3000(?=\S)", "  ", _with_decimal_points(text))
    lines = [line for line in plain_lines(text) if not _RULE.fullmatch(line.raw)]
    lines = [_with_bars(line) for line in _aligned_bars(list(_commas_as_bars(_without_pictures(lines))))]
    widths = {x.number: len(x.raw.encode("gbk", "replace")) for x in lines if re.search(r"\w", x.raw)}
    if not re.search(r"[，。]|[,.](?!\d)", text):
        widths.clear()  # with no punctuation, only a new line can end a sentence
    # Text that was wrapped has several lines that reach its margin.
    widest = sorted(widths.values())[-2:]
    has_margin = len(widest) == 2 and widest[0] >= widest[1] - 10
    found: list[Line | TextTable] = []
    for block in blocks_of(list(_with_headers(lines))):
        for each in _without_prose(block) if isinstance(block, TextTable) else [block]:
            last = found[-1] if found else None
            if isinstance(each, Line) and isinstance(last, Line) and _wraps(last, each, widths, has_margin):
                gap = "" if re.match(r"[\u4e00-\u9fff]", each.text.strip()) else " "
                gap = "; " if re.search(r"\[[-\d. ]+$", last.text) else gap  # the next row of a matrix
                found[-1] = last._replace(text=last.text + gap + each.text.strip())
            else:
                found.append(each)
    return found


def _with_headers(lines: Sequence[Line]) -> Iterator[Line]:
    """Words above rows of as many cells are a header. pandas may put its index's name between the two."""
    for at, line in enumerate(lines):
        above, words, own = lines[at - 1].text if at else "", line.text.split(), len(cells_of(line.text))
        below = [len(cells_of(each.text)) for each in lines[at + 1 : at + 3]] if 0 < len(words) < 12 else []
        if line.text.strip().isalpha() and any(below[:1]) and re.fullmatch(r" {4}.* {2}.*", above):
            continue
        fits = below == [len(words)] * 2 or (own and below == [len(words) + 1] * 2)
        is_plain = fits and not re.search(r"[:=,.|\t]|\bto\b", line.text) and "&" not in lines[at + 1].text
        is_a_header = is_plain and not cells_of(above) and own < below[0] - 1
        yield line._replace(text="\t".join(words)) if is_a_header else line


def _with_decimal_points(text: str) -> str:
    """Commas are decimal if there is no decimal point, and one stands where it can be nothing else."""
    if re.search(r"\d\.\d", text) or not _DECIMAL_COMMA.search(text):
        return text
    listed = r"[({\[][^(){}\[\];+/]*[)}\]]"
    return re.sub(rf"({listed})|(?<=\d),(?=\d)", lambda found: found[1] or ".", text.replace("{,}", ","))


def _without_pictures(lines: Sequence[Line]) -> Iterator[Line]:
    for _, group in groupby(lines, key=lambda line: bool(line.raw.strip())):
        paragraph = list(group)
        is_drawn = sum(bool(_DRAWING.search(line.raw)) for line in paragraph) > 1
        is_drawn = is_drawn and any(re.search("[┤┊●▲█⠀-⣿]|└─+┬|\\d ├", line.raw) for line in paragraph)
        is_typed = any(re.search(r"\w.*(?:\+--|--\+|__\|)", line.raw[:200]) for line in paragraph)
        for line in paragraph:
            has_words = re.search(r"[a-z]{2}|[=\u4e00-\u9fff]", line.raw)
            is_a_key = re.match(r"\s*(?:```|[●▲■┊∘]|\+ \w+$)", line.raw)
            yield line._replace(text="") if is_drawn or is_a_key or (is_typed and not has_words) else line


def _commas_as_bars(lines: Iterable[Line]) -> Iterator[Line]:
    """Three or more lines with as many commas or semicolons as a first line of words are a table."""
    for commas, group in groupby(lines, key=lambda line: len(_COMMA.findall(line.text))):
        first, *rest = run = list(group)
        are_rows = (re.search(r"[,;] ?[-\d.]+ ?(?:[,;]|$)", x.text) and ":" not in x.text for x in rest)
        is_exported = commas > 1 and re.fullmatch(r"\w+(?:[,;]\w+)+", first.text)
        has_header = commas and rest[1:] and not re.search(r"[:=→{]|[,;] ?[-\d]", first.text)
        is_table = has_header and (is_exported or all(are_rows))
        for line in run:
            text = f"| {_COMMA.sub(' | ', line.text)} |".replace('"', "") if is_table else line.text
            yield line._replace(text=_FILLING.sub(" ", text))


def _aligned_bars(lines: Sequence[Line]) -> Iterator[Line]:
    """Bars that stand under each other part cells, even with no space beside them."""
    for bars, group in groupby(lines, key=lambda line: [x.start() for x in re.finditer(r"\|", line.text)]):
        run = list(group)
        is_table = bars[2:] and run[2:] and run[0].text.lstrip().startswith("|") and "=" not in run[0].text
        yield from (x._replace(text=x.text.replace("|", " | ").strip()) if is_table else x for x in run)


def _with_bars(line: Line) -> Line:
    """A row that lacks its outer bars gets them."""
    text = line.text.strip().replace("│", "|")
    if re.fullmatch(r"[A-Za-z]{4,} \d+", text):
        return line._replace(text=f"{text}:")  # `Round 2` is no row
    are_all_spaced = not re.search(r"\S\||\|\S", text.strip("|"))
    has_cells = " | " in re.sub(r"\([^()]*\)", "", text)  # and not only `p(x | k)`
    if has_cells and are_all_spaced and not re.search("[:→]", text.partition("|")[0]):
        return line._replace(text=f"|{text.removeprefix('|').removesuffix('|')}|")
    return line


def _without_prose(table: TextTable) -> Iterator[Line | TextTable]:
    """Equations set side by side, or sentences with wide spaces, are no rows."""
    first, width = table.lines[0], len(table.rows[0])
    if "&" in first.text:
        is_prose = "\\" not in first.raw or "&=" in first.text.replace(" ", "")
    elif first.text.lstrip().startswith("|"):
        is_prose = all(re.search("[=≈]", cell) for row in table.rows for cell in row if cell)
    else:
        is_prose = bool(re.search("[=≈]", table.rows[0][0]) or re.search(r"[:;→]|[.。,]$", first.text))
    end = next((at for at, row in enumerate(table.rows) if "=" in row[0] and len(row) < width and at), None)
    if is_prose and len(table.rows) > 2 and len(table.rows[1]) == len(table.rows[2]) != width:
        yield first  # a title
        yield from _without_prose(TextTable(table.lines[1:], table.rows[1:]))
    elif is_prose or end == 1:
        yield from table.lines
    else:
        yield TextTable(table.lines[:end], table.rows[:end])
        yield from table.lines[end:] if end else ()


def _wraps(last: Line, line: Line, widths: dict[int, int], has_margin: bool) -> bool:
    text, width = line.text.strip(), widths.get(line.number - 1, 0)
    end = last.text[-1:]
    if not last.text.strip() or not text or line.item or last.is_heading or len(last.text) > 2000:
        return False
    if _NEXT_COORDINATE.match(text) and re.search(r"[=:]", last.text):
        return True
    if _GOES_ON.match(line.text) or sum(map(last.text.count, "({[")) > sum(map(last.text.count, ")}]")):
        return True
    if last.raw.endswith(("$  ", "\\\\")) or re.match(r"\s*(?:[-*•#]|\\item)", line.raw):
        return False  # a hard break, or an item of a list
    if _UNFINISHED.search(last.text) or width < WRAPPED:
        return bool(_UNFINISHED.search(last.text))
    is_in_mid_sentence = re.match(r"[a-z]{2,}\b(?![(:\d]| ?=)|[\u4e00-\u9fff]", text)
    if line.raw.startswith(" " * (2 + len(last.raw) - len(last.raw.lstrip()))):
        return bool(is_in_mid_sentence) or end in ",:;"
    has_ended = re.search(r"[.。:;]$|[→←]|<-|[=≈] ?[-\d(][\d.,() /]*$", last.text) or line.raw[0].isspace()
    is_open = end == "," or end.islower() or (text[0].islower() and not end.isdigit())
    is_open = is_open or (has_margin and width > 75)
    begins_anew = (
        re.match(r"→|[A-Z]\w+ \w+:|[^\s(]+(?:, \w+)*(?: ?\([^()]*\)| \d+)? ?[:=→]", text) and end != ","
    )
    return bool(is_open and not has_ended and not begins_anew)
