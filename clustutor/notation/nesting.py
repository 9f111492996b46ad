"""Mappings and lists, nested as in YAML or JSON, with every value left as the user's raw text.

A YAML library cannot do this job: it rejects `{A,B},{C,D}`, `key：value` and a table whose header is
indented more than its rows, and it splits `[(0,1),(8,3)]` at every comma.
"""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from clustutor.notation.node import MOST_ITEMS, MOST_NESTING, QUOTED, Node, plain, width_of, without_comment
from clustutor.words import Place, Refusal, say

_KEY = re.compile(rf"({QUOTED}\s*|(?:\([^():]*\)|\{{[^{{}}:]*\}}|\[[^\[\]:]*\]|[^:()\[\]{{}}\n])+):")
_BLOCK = re.compile(r"\s*([|>])[-+0-9]{0,2}\s*")
_OPENS_BLOCK = re.compile(r"[:-]\s*[|>][-+0-9]{0,2}$")
_DASH = re.compile(r"-(?:\s|$)")
_RULE = re.compile(r"(?:---|\.\.\.|```\w*|%YAML.*| *// .*)\s*")


class Field(NamedTuple):
    """`key` is None for a line that is not `key: value`."""

    key: Node | None
    value: Node


def without_comments(text: str, source: str) -> str:
    """Each line stays where it is. A `|` block is left alone, since it may be prose."""
    lines, block_indent = [], None
    open_keys: list[int] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and (block_indent is None or indent_of(line) <= block_indent):
            line = "" if _RULE.fullmatch(line) else without_comment(line)
            content, indent = plain(line).rstrip(), indent_of(line)
            block_indent = indent if _OPENS_BLOCK.search(content) else None
            if content.endswith(":"):
                open_keys = [*(outer for outer in open_keys if outer < indent), indent]
            if len(open_keys) > MOST_NESTING:
                raise Refusal(say("reading.too-deep", most=MOST_NESTING), Place(source, number, line.strip()))
        lines.append(line)
    return "\n".join(lines)


def indent_of(line: str) -> int:
    return width_of(line[: len(line) - len(line.lstrip())])


def fields(node: Node, loose: bool = False) -> list[Field] | None:
    """The entries of a mapping, or None if this is not one.

    With `loose`, several entries may share a line without braces: `A: 1, B: 2`.
    """
    text = node.text
    if ":" not in text or _DASH.match(text):
        return None
    if text[0] == "{" and not _KEY.match(text):
        inner = node.inside("{")
        return None if inner is None else _flow_fields(inner, loose)
    filled_lines = islice(re.finditer(r"\S.*", text), 1 if loose else 4)
    if not any(_KEY.match(line[0]) for line in filled_lines):
        return None
    return _block_fields(node, loose)


def mapping(node: Node, loose: bool = False) -> list[tuple[Node, Node]] | None:
    """As `fields`, but a stray line is refused."""
    found = fields(node, loose)
    if found is None:
        return None
    pairs = []
    for key, value in found:
        if key is None:
            raise value.refusal("reading.not-key-value")
        pairs.append((key, value))
    return pairs


def _flow_fields(node: Node, loose: bool) -> list[Field] | None:
    outline = node.outline
    starts: list[tuple[int, int]] = []
    for colon in re.finditer(":", outline):
        passed = starts[-1][1] + 1 if starts else 0
        between = outline[passed : colon.start()].rstrip()
        gap = max(map(between.rfind, ",;\n"))
        if gap < 0 and loose and starts and " " in between.lstrip():
            gap = between.rfind(" ")
        if not starts and gap >= 0:
            return None
        if not starts or gap >= 0:
            starts.append((passed + gap + 1, colon.start()))
    if not starts:
        return None
    ends = [start for start, _ in starts[1:]] + [len(outline)]
    spans = []
    for (start, colon_at), end in zip(starts, ends, strict=True):
        spans += [
            (start, colon_at),
            (colon_at + 1, colon_at + 1 + len(outline[colon_at + 1 : end].rstrip(",; \t\n"))),
        ]
    pieces = node.pieces(spans)
    for piece in pieces:
        piece.depth = _one_deeper(node)
    return list(map(Field, pieces[::2], pieces[1::2]))


def _one_deeper(node: Node) -> int:
    if node.depth >= MOST_NESTING:
        raise node.refusal("reading.too-deep", most=MOST_NESTING)
    return node.depth + 1


def _blocks(node: Node, opens: re.Pattern[str]) -> list[tuple[int, list[str]]]:
    """The lines in runs: each line that opens one, with those that belong under it."""
    runs: list[tuple[int, list[str]]] = []
    raw = node.text if node.style in ("|", ">") else node.raw
    depth, is_open = 0, False
    for offset, line in enumerate((" " * node.indent + raw).split("\n")):
        if runs and (indent_of(line) > depth or not plain(line).strip()):
            runs[-1][1].append(line)
            continue
        content = plain(line).strip()
        starts = opens.match(content) and not (opens is _KEY and _DASH.match(content))
        if not starts and runs and (is_open or content[0] in ")]}"):
            runs[-1][1].append(line)
            continue
        if len(runs) >= MOST_ITEMS:
            raise node.refusal("reading.too-many-items", most=MOST_ITEMS)
        runs.append((node.line and node.line + offset, [line]))
        depth, is_open = indent_of(line), content.endswith((":", "|", ",", "[", "{"))
    return runs


def _block_fields(node: Node, loose: bool) -> list[Field]:
    found = []
    for line, (head, *rest) in _blocks(node, _KEY):
        start = len(head) - len(head.lstrip())
        key = _KEY.match(plain(head), start)
        if key is None or _DASH.match(head, start):
            found.append(Field(None, Node("\n".join([head, *rest]), node.source, line)))
        elif loose and head.count(":") + head.count("：") > 1 and not "".join(rest).strip():
            whole = Node(head, node.source, line, depth=node.depth)
            found += _flow_fields(whole, loose) or [Field(None, whole)]
        else:
            value = _value(" " * key.end() + head[key.end() :], rest, node, line)
            found.append(Field(Node(head[start : key.end(1)], node.source, line), value))
    return found


def _value(head: str, rest: list[str], parent: Node, line: int) -> Node:
    block = _BLOCK.fullmatch(plain(head))
    text = "\n".join(["" if block else head, *rest])
    return Node(text, parent.source, line, block[1] if block else "", _one_deeper(parent))


def dashed(node: Node) -> list[Node] | None:
    """The items of a YAML list with a dash before each, or None if this is not one."""
    if not _DASH.match(node.raw) or node.style in ('"', "csv") or node.text == "-":
        return None
    if not node.below and "\n" not in node.text and re.match(r"- +[\d.]", node.text):
        return None  # a minus sign, as in `A: - 1`
    if re.match(rf"(?:- +){{{MOST_NESTING + 1},}}[^-\s]", node.raw):
        raise node.refusal("reading.too-deep", most=MOST_NESTING)
    runs = _blocks(node, _DASH)
    if not all(_DASH.match(lines[0].lstrip()) for _, lines in runs):
        return None
    entries = [_value(head.replace("-", " ", 1), rest, node, line) for line, (head, *rest) in runs]
    for entry in entries:
        entry.below = True
    return entries


def prose(node: Node) -> str:
    """A title or a text. Only a `|` block keeps its single line breaks."""
    lines = (" " * node.indent + node.raw).split("\n")
    if node.style == "|":
        margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
        return "\n".join(line[margin:].rstrip() for line in lines)
    if len(lines) == 1 or (node.style == '"' and not any(line.startswith(" ") for line in lines[1:])):
        return node.raw
    paragraphs = re.split(r"\n\n+", "\n".join(line.strip() for line in lines))
    # Chinese has no space where a line was wrapped.
    joined = (re.sub(r"(?<=[\u3000-\uffef])\n(?=[\u3000-\uffef])", "", each) for each in paragraphs)
    return "\n".join(each.replace("\n", " ") for each in joined)
