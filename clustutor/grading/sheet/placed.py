"""What the reader of written working adds to a sheet's fields."""

from __future__ import annotations

from clustutor.notation.node import Node


class Placed(Node):
    """A value from a line of working. `is_inferred` unless its own name said what it is."""

    __slots__ = ("is_inferred",)

    def __init__(self, text: str, source: str, line: int, is_inferred: bool) -> None:
        super().__init__(text, source, line)
        self.is_inferred = is_inferred


class Unused(Node):
    """A line of working with a value that found no place."""

    __slots__ = ("part",)

    def __init__(self, text: str, source: str, line: int, part: str) -> None:
        super().__init__(text, source, line)
        self.part = part
