"""The places where a student may round."""

from __future__ import annotations

from clustutor.exact import Num


class Rounding:
    """How a student treats each result on the way through a formula. This one changes nothing."""

    def __call__(self, value: Num) -> Num:
        return value

    def aside(self, value: Num) -> Num:
        """A result that has no place on the sheet, but is jotted down even by one who rounds only results."""
        return value

    def sum(self, value: Num) -> Num:
        """A sum of results on the way, which a student may leave as it comes."""
        return self(value)

    def square(self, squared_distance: Num) -> Num:
        """A squared distance, which a student may get by squaring the rounded distance."""
        return squared_distance


EXACT = Rounding()
