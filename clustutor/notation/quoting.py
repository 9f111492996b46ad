"""The pass before PyYAML: by indentation, it sets aside each key and value that is our notation.

YAML would reject `{A,B} {C,D}`, split `[(0,1),(8,3)]` at every comma and fold a table into one line. So each
is replaced by a token, and what is left is a skeleton of tokens, dashes, anchors and tags.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from clustutor.notation.comments import refuse_commented_rows, without_comments
from clustutor.notation.flow import is_yaml_flow
from clustutor.notation.node import MOST_ITEMS, MOST_NESTING, QUOTED, Node, plain, width_of

KEY = re.compile(rf"({QUOTED}\s*|(?:\([^():]*\)|\{{[^{{}}:]*\}}|\[[^\[\]:]*\]|[^:()\[\]{{}}\n])+):")
DASH = re.compile(r"-(?:\s|$)")
_INDICATOR = re.compile(r"-(?:\s|$)|[?:] +\S")
_PROPERTIES = re.compile(r"\s*(?:(?:&\w[\w-]*|!![\w/:.]+|!(?= +[\"'|>]))(?:\s+|$))*", re.ASCII)
_BLOCK = re.compile(r"([|>])[-+0-9]{0,2}")
_NO_CONTENT = re.compile(r"(?:---|\.\.\.|```\w*|%(?:YAML|TAG) .*)\s*(?:#.*)?")
# YAML writers break a long string at the first space past this column.
_WRITERS_WIDTH = 80


class Line(NamedTuple):
    """`content` is plain, and has no margin and no comment."""

    number: int
    text: str
    indent: int
    content: str

    @classmethod
    def of(cls, number: int, text: str) -> Line:
        return cls(number, text, *_indent_and_content(text))

    def after(self, count: int) -> Line:
        """With the start of its content blanked, so that the rest keeps its column."""
        cut = len(self.text) - len(plain(self.text).lstrip()) + count
        return Line.of(self.number, " " * width_of(self.text[:cut]) + self.text[cut:])

    @property
    def properties(self) -> str:
        """The anchor and the tag that it starts with."""
        return found[0] if (found := _PROPERTIES.match(self.content)) else ""

    @property
    def key(self) -> re.Match[str] | None:
        if ":" not in self.content or _INDICATOR.match(self.content):
            return None
        return KEY.match(self.content, len(self.properties))


@lru_cache(maxsize=1024)
def _indent_and_content(text: str) -> tuple[int, str]:
    """The variants of a paper share most of their lines."""
    margin = text[: len(text) - len(text.lstrip())]
    return width_of(margin), plain(without_comments(text)).strip()


class Skeleton:
    """`lines` is the YAML. `origins` has, for each of them, the line that it came from."""

    def __init__(self, whole: Node) -> None:
        self.whole = whole
        self.lines: list[str] = []
        self.origins: list[int] = []
        self.set_aside: dict[str, Node | None] = {}
        # By its first line, each mapping or list as it was typed.
        self.typed: dict[int, Node] = {}
        self.anchors = set(re.findall(r"&(\w[\w-]*)", whole.raw))
        rows = (" " * whole.indent + whole.raw).split("\n")
        lines = [
            Line.of(whole.line and whole.line + offset, _without_marker(row))
            for offset, row in enumerate(rows)
        ]
        self._value("", lines, whole.depth, is_root=True)

    def origin(self, index: int) -> int:
        return self.origins[min(index, len(self.origins) - 1)]

    def _emit(self, text: str, number: int) -> None:
        self.lines.append(text)
        self.origins.append(number)

    def _token(self, node: Node | None) -> str:
        token = f"\ue000{len(self.set_aside)}"
        self.set_aside[token] = node
        return token

    def _value(
        self, lead: str, lines: list[Line], depth: int, is_root: bool = False, inline: bool = False
    ) -> None:
        """`lead` is its key or dash. With `inline`, the first line is the rest of a key's line."""
        if depth > MOST_NESTING:
            raise self._node(lines, depth).refusal("reading.too-deep", most=MOST_NESTING)
        start = next((i for i, line in enumerate(lines) if line.content), None)
        if start is None:
            return self._emit(f"{lead} {self._token(self._node(lines[:1], depth))}", lines[0].number)
        first, inline = lines[start], inline and start == 0
        if first.properties and (inline or not first.key) and not re.search("[&!]", lead):
            rest = first.after(len(first.properties))
            lines = [*lines[:start], rest, *lines[start + 1 :]]
            return self._value(" ".join([lead, *first.properties.split()]), lines, depth, is_root, inline)
        # With nothing under it, `>2` is a value and no empty block.
        is_value = first.content[1:].isdigit() and not any(line.text.strip() for line in lines[start + 1 :])
        if (block := _BLOCK.fullmatch(first.content)) and not is_root and not is_value:
            node = self._block(lines[start:], block[1], depth)
            return self._emit(f"{lead} {self._token(node)}", first.number)
        node = self._node(lines, depth, inline)
        if not inline and (runs := _runs(lines[start:], is_root, node)) is not None:
            self._emit(lead, first.number)
            self.typed[len(self.lines)] = node
            signs = "".join(run[0].content[0] if _INDICATOR.match(run[0].content) else " " for run in runs)
            for index, run in enumerate(runs):
                # Among keys, a dash, or a `?` or `:` without its partner, is a stray line.
                is_entry = signs[0] == "-" or "?:" in signs[max(0, index - 1) : index + 2]
                self._entry(run, depth, is_entry and (signs[index] == "-") == (signs[0] == "-"))
        elif not node.style and (count := self._count_aliases(node)):
            self._emit(f"{lead} [{node.text}]" if count > 1 else f"{lead} {node.text}", first.number)
        elif not node.style and is_yaml_flow(node, self.anchors):
            for offset, row in enumerate(node.raw.split("\n")):
                self._emit(f"{' ' * (depth + 1) if offset else lead} {row}", node.line and node.line + offset)
        else:
            if not is_root:
                refuse_commented_rows(_joined(lines), node)
            self._emit(f"{lead} {self._token(node)}", first.number)
        return None

    def _entry(self, run: list[Line], depth: int, sign_counts: bool) -> None:
        head, margin = run[0], " " * depth
        if key := head.key:
            name = head.after(len(head.properties)).text.lstrip()[: key.end(1) - key.start(1)]
            lead = f"{margin}{self._token(Node(name, self.whole.source, head.number))}:"
            self._value(lead, [head.after(key.end()), *run[1:]], depth + 1, inline=True)
        elif sign_counts and _INDICATOR.match(head.content):
            self._value(margin + head.content[0], [head.after(1), *run[1:]], depth + 1)
        else:
            self._emit(f"{margin}{self._token(None)}: {self._token(self._node(run, depth))}", head.number)

    def _count_aliases(self, node: Node) -> int:
        """0 unless it is nothing but aliases: `*a`, or `*a, *b`."""
        names = re.split(", +", node.text) if node.text[:1] == "*" else []
        return len(names) * all(name[:1] == "*" and name[1:] in self.anchors for name in names)

    def _node(self, lines: list[Line], depth: int, inline: bool = False) -> Node:
        text = without_comments(_joined(lines))
        if inline and _is_folded(text) and text.lstrip()[0] not in "\"'[{":
            text = re.sub(r"\n *", " ", text)
        return Node(text, self.whole.source, lines[0].number, depth=depth)

    def _block(self, lines: list[Line], style: str, depth: int) -> Node:
        """A comment that stands further left than all its text, the first line too, is no part of it."""
        head, *body = lines
        first = next((line for line in body if line.text.strip()), head)
        margin = min(line.indent for line in (first, *body) if line.content or line is first)
        text = "\n".join(line.text if line.indent >= margin else "" for line in body)
        if style == ">" and _is_folded(text):
            text = re.sub(r"\n *(?=\S)", " ", text)
        return Node("\n" + text, self.whole.source, head.number, style, depth)


def _joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines)


def _without_marker(row: str) -> str:
    return "" if _NO_CONTENT.fullmatch(row) else re.sub(r"^--- (?=[{\[!&])", "    ", row)


def _is_folded(text: str) -> bool:
    """Whether a writer broke one long line, as opposed to a person's table."""
    *full, last = text.rstrip().split("\n")
    is_table = len({len(line.split()) for line in (*full, last)}) == 1
    return bool(full) and not is_table and all(_overflows(line) for line in full)


def _overflows(line: str) -> bool:
    return len(line.rstrip().rpartition(" ")[0]) <= _WRITERS_WIDTH < len(line)


def _runs(lines: list[Line], is_root: bool, whole: Node) -> list[list[Line]] | None:
    """The entries of a mapping or list, each with the lines under it. None if this is one value.

    Only at the top may a line be no entry, so that it spoils nothing else on a sheet.
    """
    is_list = DASH.match(lines[0].content) is not None
    if whole.style or (lines[0].content[0] in "{[" and not lines[0].key) or _is_triangle_of_dashes(whole):
        return None

    def opens(line: Line) -> bool:
        if DASH.match(line.content):
            return is_list
        return not is_list and bool(line.key or _INDICATOR.match(line.content))

    runs = [lines[:1]]
    for line in lines[1:]:
        head = runs[-1][0]
        is_under = not line.content or line.indent > head.indent
        if is_under or (not opens(line) and (line.content[0] in ")]}" or _awaits_value(head))):
            runs[-1].append(line)
        else:
            runs.append([line])
    if len(runs) > MOST_ITEMS:
        raise whole.refusal("reading.too-many-items", most=MOST_ITEMS)
    opened = [opens(run[0]) for run in runs]
    return runs if all(opened) or (is_root and not is_list and any(opened[:4])) else None


def _awaits_value(head: Line) -> bool:
    """Then its value may stand below it with no indent."""
    rest = head.after(head.key.end()) if head.key else head
    return rest.content == rest.properties or head.content.endswith(("|", ",", "[", "{"))


def _is_triangle_of_dashes(node: Node) -> bool:
    """An upper triangle with dashes on its diagonal starts like a list."""
    starts_so = re.match(r"-\s*[\d.&]|[-\s]*\Z", node.text)
    return bool(starts_so) and not node.text.rpartition("\n")[2].strip("-&\\ \t")
