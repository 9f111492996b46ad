"""YAML's `&name` and `*name`, written out in full before anything else is read."""

from __future__ import annotations

import re

from clustutor.reading.nesting import indent_of
from clustutor.reading.node import Node
from clustutor.words import Place, Refusal, say

_MARK = re.compile(r"(?:(?<=[:,-] )|(?<=[\[{,])) *([&*])([A-Za-z_][\w-]*)(?= |$|[,\]}])")


def expanded(text: str, source: str, most: int) -> str:
    """The text with each alias replaced by its anchor's value. Past `most` characters it is refused."""
    marks = [found for line in text.split("\n") for found in _MARK.findall(line)]
    used = {name for sign, name in marks if sign == "*"} & {name for sign, name in marks if sign == "&"}
    if not used:
        return text
    values: dict[str, str] = {}
    blocks: list[tuple[str, int, int]] = []
    lines: list[str] = []
    size = 0
    for number, line in enumerate(text.split("\n"), 1):
        while blocks and line.strip() and indent_of(line) + line.lstrip().startswith("- ") <= blocks[-1][1]:
            name, _, start = blocks.pop()
            values[name] = "".join("\n" + row for row in "\n".join(lines[start:]).split("\n"))
        # From the right, so that a value is complete when its anchor is reached; then again for
        # the aliases of anchors on this same line.
        for mark in [*list(_MARK.finditer(line))[::-1], None]:
            if mark and mark[1] == "&" and mark[2] in used:
                before, rest = line[: mark.start(1)], line[mark.end() :].lstrip()
                if rest in ("", "|", ">"):
                    blocks.append((mark[2], indent_of(line) + line.lstrip().startswith("- "), len(lines) + 1))
                else:
                    in_flow = before.count("[") + before.count("{") > before.count("]") + before.count("}")
                    values[mark[2]] = _first_value(Node(rest, source, number), in_flow)
                line = before + rest
            elif mark and mark[1] == "*" and mark[2] in values:
                line = _written_out(line, mark, values[mark[2]])
            elif mark is None:
                for late in list(_MARK.finditer(line))[::-1]:
                    if late[1] == "*" and late[2] in values and len(line) <= most:
                        line = _written_out(line, late, values[late[2]])
            if size + len(line) > most:
                raise Refusal(say("reading.aliases-too-large"), Place(source, number))
        size += len(line) + 1
        lines.append(line)
    return "\n".join(lines)


def _first_value(rest: Node, in_flow: bool) -> str:
    if not in_flow:
        return rest.raw
    depth = 0
    for position, character in enumerate(rest.text):
        if not depth and character in ",]}":
            return rest.raw[:position]
        depth += (character in "([{") - (character in ")]}")
    return rest.raw


def _written_out(line: str, alias: re.Match[str], value: str) -> str:
    deeper = value.replace("\n", "\n" + " " * (indent_of(line) + 2))
    return line[: alias.start(1)] + deeper + line[alias.end() :]
