"""Where a `#` starts a comment."""

from __future__ import annotations

import re

from clustutor.notation.node import QUOTED_WORD, Node

# In `| # | x |` and `# & x`, it heads a column.
_COMMENT = rf"{QUOTED_WORD}|((?<!\S)#(?! *[|&])[^\n]*)"
_NUMBER = r"[-+]?[\d.]+(?:[eE][-+]?\d+)?"


def without_comments(text: str) -> str:
    """Each line stays where it is. Quotes run over lines only in a quoted value, or in brackets."""
    if "// " in text:
        text = re.sub(r"(?m)^ *// .*", "", text)  # as in JSON with comments
    if "#" not in text:
        return text
    bare = re.sub(r"\A(?:\s*#.*)*\s*", "", text)
    stretches = [text] if bare.startswith(("'", '"', "[", "{")) else text.split("\n")
    return "\n".join(
        re.sub(_COMMENT, lambda found: "" if found[1] else found[0], each, flags=re.DOTALL)
        for each in stretches
    )


def refuse_commented_rows(written: str, value: Node) -> None:
    """`#1 7 1 0` among rows of four cells may be one of them, and `# x y` may head the rows' numbers."""
    if "#" not in written or value.style:
        return
    rows = [_cells(line) for line in value.text.split("\n") if line.strip()]
    is_numbered = len(rows) > 1 and all(row[:1] == [str(number)] for number, row in enumerate(rows, 1))
    widths = {len(row) for row in rows}
    lines = written.split("\n")[1:]
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        first, *rest = _cells(line) or [""]
        if not first.startswith("#") or not rest:
            continue
        if first == "#":
            is_row = is_numbered and widths == {len(rest) + 1} and _cells(following) == rows[0]
        else:
            are_numbers = all(re.fullmatch(_NUMBER, cell) for cell in rest)
            is_row = are_numbers and (len(rest) + 1 in widths or first[1:].isdigit())
        if is_row and without_comments(line) != line:
            raise value.holding(line).refusal("reading.comment-or-row")


def _cells(line: str) -> list[str]:
    return re.findall(r"[^\s,;]+", line)
