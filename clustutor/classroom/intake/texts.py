"""What a student typed, from what a system made of it."""

from __future__ import annotations

import re
from html.parser import HTMLParser

_CLOZE_LABEL = re.compile(r"(?:^|; )part (\d+):")
_LINE_TAGS = {"p", "div", "br", "li", "tr", "pre", "blockquote", *(f"h{level}" for level in range(1, 7))}
_OPENINGS = {"sup": "^(", "td": " ", "th": " "}


def unflattened(cell: str) -> str:
    """Moodle writes three spaces for each line break, so what is left over was the next line's margin."""
    if "\n" in cell.strip():
        return cell
    first, *pieces = re.split(r"( {3,})", cell.strip(" "))
    lines, value_margin = [first], "  " if first.endswith(":") else ""
    for gap, piece in zip(pieces[::2], pieces[1::2], strict=True):
        margin = {0: "", 2: "  ", 1: "    "}[len(gap) % 3]
        if ":" in piece:
            value_margin = f"{margin}  " if piece.endswith(":") else ""
        lines.append((margin if ":" in piece else value_margin or margin) + piece)
    return "\n".join(lines).replace("\xa0", " ")


def cloze_blanks(cell: str) -> list[str] | None:
    """Moodle's `part 1: x; part 2: y`, or None if it is not that."""
    before, *pieces = _CLOZE_LABEL.split(cell)
    is_counted = pieces[::2] == [str(number + 1) for number in range(len(pieces) // 2)]
    return pieces[1::2] if pieces and is_counted and not before else None


def canvas_blanks(cell: str) -> list[str]:
    """They are joined by commas, and a typed comma has a backslash."""
    return [blank.replace("\\,", ",") for blank in re.split(r"(?<!\\),", cell)]


def page_text(html: str) -> str:
    """Online text, with a line for each that a browser would show."""
    page = _Page()
    page.feed(html)
    page.close()
    lines = [line.replace("\xa0", " ").rstrip() for line in page.lines if line.strip()]
    # Canvas repeats the page's title above the answer.
    return "\n".join(lines[1:] if lines[:1] == [" ".join(page.title.split())] else lines)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines, self.title = [""], ""
        self._open: set[str] = set()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._open.add(tag)
        if tag in _LINE_TAGS:
            self.lines.append("")
        # A picture may hold the answer. Left as a line that names none, it is flagged.
        self.handle_data("[image]" if tag == "img" else _OPENINGS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        if tag == "sup":
            self.lines[-1] += ")"
        elif tag in _LINE_TAGS:
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        if "title" in self._open:
            self.title += data
        elif "pre" in self._open:
            first, *others = data.split("\n")
            self.lines[-1:] = [self.lines[-1] + first, *others]
        elif not self._open & {"script", "style"}:
            # Editors keep a margin as no-break spaces, with plain ones between.
            text = re.sub(r"[ \t\r\n]+", " ", data)
            self.lines[-1] += text if self.lines[-1] else text.lstrip(" ")
