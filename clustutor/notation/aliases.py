"""YAML's `&name` and `*name`, written out in full before anything else is read."""

from __future__ import annotations

import re
from typing import NamedTuple

from clustutor.notation.nesting import indent_of
from clustutor.notation.node import QUOTED, Node, Renumbered
from clustutor.words import Place, Refusal, say

_MARK = r"(?:(?<=[:,-] )|(?<=[\[{,]))([&*])(\w[\w-]*)(?= |$|[,\]}])"
_PIECE = rf"(?<![^\s,\[{{]){QUOTED}|{_MARK} *|[(\[{{}}\]),]"


class _Anchor(NamedTuple):
    """One whose value is still being read. In brackets it ends at a comma, else where the indent does."""

    name: str
    start: int
    brackets: int
    indent: int


def expanded(text: str, source: str, most: int) -> Node:
    """The text with each alias replaced by its anchor's value. Past `most` characters it is refused."""
    if "&" not in text or not re.search(r"(?:: |- |[\[{,] ?)&\w", text):
        return Node(text, source, 1)
    aliased = set(re.findall(r"\*(\w[\w-]*)", text))
    writer, name = _Writer(aliased, most), Renumbered(source)
    name.lines = []
    for number, line in enumerate(text.split("\n"), 1):
        start = len(writer.pieces)
        if not writer.add_line(line):
            raise Refusal(say("reading.aliases-too-large"), Place(source, number, line.strip()))
        name.lines += [number] * (1 + sum(piece.count("\n") for piece in writer.pieces[start + 1 :]))
    return Node("".join(writer.pieces)[1:], name, 1)


class _Writer:
    """Values are kept as ranges of `pieces`, so that only an alias costs memory."""

    def __init__(self, aliased: set[str], room: int) -> None:
        self.aliased, self.room = aliased, room
        self.pieces: list[str] = []
        self.open: list[_Anchor] = []
        self.values: dict[str, slice] = {}

    def add_line(self, line: str) -> bool:
        """False if there is no room for it."""
        indent, brackets, passed = indent_of(line) + line.lstrip().startswith("- "), 0, 0
        while self.open and line.strip() and (self.open[-1].brackets or indent <= self.open[-1].indent):
            self.close()
        self.write("\n")
        for found in re.finditer(_PIECE, line):
            self.write(line[passed : found.start()])
            passed, sign, name = found.end(), found[1], found[2]
            if sign == "&" and (name in self.aliased or line.endswith(": ", 0, found.start())):
                self.open.append(_Anchor(name, len(self.pieces), brackets, indent))
            elif sign == "*" and name in self.values:
                value = "".join(self.pieces[self.values[name]])
                self.write(value.replace("\n", "\n" + " " * min(indent + 2, 100)))
            else:
                while found[0] in ",)]}" and self.open and self.open[-1].brackets == brackets > 0:
                    self.close()
                brackets += (found[0] in "([{") - (found[0] in ")]}")
                self.write(found[0])
            if self.room < 0:
                return False
        self.write(line[passed:])
        return True

    def write(self, piece: str) -> None:
        if piece:
            self.pieces.append(piece)
            self.room -= len(piece)

    def close(self) -> None:
        anchor = self.open.pop()
        self.values[anchor.name] = slice(anchor.start, len(self.pieces))
