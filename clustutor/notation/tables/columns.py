"""What each column of a table of points is: a coordinate, the labels, the classes, or left out."""

from __future__ import annotations

import re
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from clustutor.notation.lists import listed, words
from clustutor.notation.node import Node
from clustutor.notation.tables.grid import Row, counts_up, filled, is_date_or_range, is_word_cell, texts
from clustutor.notation.tables.headings import are_axes, may_name_ids, names_classes, names_ids, names_labels
from clustutor.notation.tables.layout import Layout
from clustutor.notation.tables.summaries import is_summary, sums_up
from clustutor.notation.vocabulary import is_word, squashed
from clustutor.words import Refusal

# Meant as a number, though it is none that we read: `1O`, `5 kg`, `€1 200`, `<5`.
_QUANTITY = re.compile(r"[-+<>~≤≥€£¥ ]*[.,]?\d[\d.,' ]*\D{0,6}")


class Role(Enum):
    COORDINATE = auto()
    WORDS = auto()
    ID = auto()
    CLASS = auto()
    DOUBTFUL = auto()  # numbers that may be a coordinate, or ids or classes


class Column(NamedTuple):
    number: int  # from 1
    heading: str | None  # None in a table without a header
    cells: Row

    @property
    def name(self) -> str:
        return self.heading or str(self.number)

    @property
    def is_distinct(self) -> bool:
        return len(set(texts(filled(self.cells)))) == len(self.cells)

    @property
    def whole_numbers(self) -> list[int]:
        """Empty unless every cell is one."""
        found = [re.fullmatch(r"(-?\d{1,30})(?:\.0*)?", cell.text) for cell in self.cells]
        return [int(each[1]) for each in found if each] if all(found) else []


class Chosen(NamedTuple):
    coordinates: list[Column]
    labels: Column | None
    classes: Column | None


def choose(columns: list[Column], layout: Layout) -> Chosen:
    """The settings decide first, then the headings and the cells, then the dimension of `init`."""
    has_no_labels = layout.label_column is not None and is_word(layout.label_column.text, "none")
    labels = _find(layout.label_column, columns) if layout.label_column and not has_no_labels else None
    classes = _find(layout.class_column, columns) if layout.class_column else None
    free = [column for column in columns if column is not labels and column is not classes]
    roles = {column.number: _role(column, columns) for column in free}

    def having(*wanted: Role) -> list[Column]:
        return [column for column in free if roles[column.number] in wanted]

    coordinates = having(Role.COORDINATE)
    if layout.columns is not None:
        coordinates = _named(layout.columns, columns)
    elif doubtful := having(Role.DOUBTFUL):
        if has_no_labels or layout.dimensions == len(coordinates) + len(doubtful):
            coordinates = having(Role.COORDINATE, Role.DOUBTFUL)
        elif layout.dimensions != len(coordinates):
            raise _two_readings(doubtful[0], having(Role.COORDINATE, Role.DOUBTFUL))
    if layout.columns is None:
        coordinates = [column for column in coordinates if not _is_sum(column, coordinates)]
    free = [column for column in free if column not in coordinates]
    if labels is None and not has_no_labels and coordinates:
        labels = _labels(having(Role.WORDS), having(Role.ID, Role.DOUBTFUL), coordinates[0].number)
    return Chosen(coordinates, labels, classes or next(iter(having(Role.CLASS)), None))


def _find(name: Node, columns: list[Column]) -> Column:
    for column in columns:
        if column.heading == name.text:
            return column
    alike = [column for column in columns if squashed(column.heading or "") == squashed(name.text)]
    alike = alike or [column for column in columns if str(column.number) == name.text]
    if len(alike) != 1:
        known = ", ".join(column.name for column in columns)
        raise name.refusal("tables.no-such-column", column=name.text, known=known)
    return alike[0]


def _named(node: Node, columns: list[Column]) -> list[Column]:
    is_one = any(column.heading == node.text for column in columns)
    names = [node] if is_one else words(node) if re.search(r"[,;\n\[]", node.text) else listed(node)
    found = [_find(name, columns) for name in names]
    if len({column.number for column in found}) < len(found):
        raise node.refusal("problem.named-twice", key="columns")
    return found


def _role(column: Column, columns: list[Column]) -> Role:
    heading, numbers = column.heading or "", column.whole_numbers
    if len(columns) == 1:
        return Role.COORDINATE
    has_words = _holds_words(column, columns)
    if names_classes(heading) and (has_words or numbers):
        is_name = column.is_distinct and column.number == 1 and (has_words or counts_up(column.cells))
        if numbers and not is_name and column.is_distinct and max(numbers) > len(numbers):
            return Role.DOUBTFUL  # a sales `Target`
        return Role.WORDS if is_name else Role.CLASS
    if has_words:
        return Role.WORDS
    if names_ids(heading) or (numbers and any(re.fullmatch(r"0\d+", cell.text) for cell in column.cells)):
        return Role.ID
    if column.heading == "":
        return Role.ID if numbers and column.is_distinct and column.number == 1 else Role.DOUBTFUL
    if not numbers:
        return Role.COORDINATE
    return (
        _role_without_header(column, columns) if column.heading is None else _role_by_heading(column, columns)
    )


def _holds_words(column: Column, columns: list[Column]) -> bool:
    """A word among numbers is a bad coordinate, and must not take the whole column out."""
    cells, heading = filled(column.cells), column.heading or ""
    found = [cell for cell in cells if is_word_cell(cell)]
    quantities = [cell for cell in found if _QUANTITY.fullmatch(cell.text) and not is_date_or_range(cell)]
    if not found or names_labels(heading) or names_classes(heading):
        return bool(found)
    if column.number > 1:
        return len(found) == len(cells) and len(quantities) * 2 <= len(cells)
    if are_axes([each.heading or "" for each in columns]):
        return False
    if len(quantities) == len(found):
        return not column.heading and len(found) == len(cells) and all(cell.text.isalnum() for cell in cells)
    return len(found) * 2 > len(cells) or any(re.fullmatch(r"0\d+", cell.text) for cell in cells)


def _role_without_header(column: Column, columns: list[Column]) -> Role:
    """Of whole numbers: a first column 1, 2, 3… may be an index, and a first or last 0, 0, 1 the classes."""
    others = [each for each in columns if each is not column]
    is_wide = len(others) > 1 or _has_decimals(others)
    if column.number == 1 and counts_up(column.cells) and len(column.cells) > 2 and is_wide:
        return Role.ID if is_word_cell(others[0].cells[0]) else Role.DOUBTFUL
    is_outermost = column.number in (1, len(columns))
    return Role.DOUBTFUL if is_outermost and _may_be_codes(column, others) else Role.COORDINATE


def _role_by_heading(column: Column, columns: list[Column]) -> Role:
    """Of whole numbers."""
    heading, is_first = column.name, column.number == 1
    others = [each for each in columns if each is not column]
    # These head an id in one table, and a quantity in another.
    is_quantity = heading.lower() in ("points", "number", "num", "data") or heading == "NO"
    if names_labels(heading) and (counts_up(column.cells) or (is_first and not is_quantity)):
        return Role.ID
    if may_name_ids(heading) and column.is_distinct and (is_first or not is_quantity):
        return Role.DOUBTFUL
    if column is columns[-1] and _may_be_codes(column, others):
        return Role.DOUBTFUL
    return _role_of_first(column, others) if is_first else Role.COORDINATE


def _role_of_first(column: Column, others: list[Column]) -> Role:
    """Under a heading that says nothing sure, consecutive numbers may be an index."""
    numbers, names = column.whole_numbers, [each.name for each in others]
    is_attribute = re.fullmatch(r"[^\W\d]?\d+|[a-zA-WYZ]|.*\d", column.name) is not None
    if counts_up(column.cells) and are_axes(names):
        return Role.DOUBTFUL if is_attribute else Role.ID
    is_axis = is_attribute or are_axes([column.name, *names])
    are_consecutive = len(numbers) > 2 and all(b == a + 1 for a, b in pairwise(numbers))
    return Role.DOUBTFUL if are_consecutive and not is_axis else Role.COORDINATE


def _may_be_codes(column: Column, others: list[Column]) -> bool:
    """A few small numbers that repeat, as classes do, beside columns that are plainly coordinates."""
    kinds = sorted(set(column.whole_numbers))
    are_few = 1 < len(kinds) <= len(column.cells) / 2 and kinds[0] in (-1, 0, 1) and kinds[-1] <= len(kinds)
    names = [each.name for each in others if not names_labels(each.name)]
    stands_apart = _has_decimals(others) or (are_axes(names) and len(column.heading or "") > 2)
    return are_few and stands_apart and len(others) > 1 and not _has_decimals([column])


def _has_decimals(columns: list[Column]) -> bool:
    return any("." in cell.text for column in columns for cell in column.cells)


def _is_sum(column: Column, coordinates: list[Column]) -> bool:
    name, others = column.cells[0].holding(column.name), [each for each in coordinates if each is not column]
    rows = zip(column.cells, *(each.cells for each in others), strict=True)
    return is_summary(name) and len(others) > 1 and all(sums_up(name, cell, rest) for cell, *rest in rows)


def _two_readings(column: Column, numeric: list[Column]) -> Refusal:
    return column.cells[0].refusal(
        "tables.coordinate-or-not",
        column=column.name,
        rest=", ".join(each.name for each in numeric if each is not column) or "…",
        every=", ".join(each.name for each in numeric),
    )


def _labels(worded: list[Column], ids: list[Column], first_coordinate: int) -> Column | None:
    """A column that sets out to name the points is taken even with a repeat, which is then refused."""
    names = [column for column in worded if not is_date_or_range(column.cells[0])]
    ranked = [
        *(column for column in worded if column.heading == "" and column.number == 1),
        *(column for column in names if names_labels(column.heading or "")),
        *(column for column in (*names, *worded) if column.number < first_coordinate),
        *(column for column in ids if column.heading and not column.heading.startswith("Unnamed")),
        *worded,
        *ids,
    ]
    for column in ranked:
        if column.is_distinct:
            return column
    nearly = (
        each for each in ranked if 2 * len(set(texts(each.cells))) > len(each.cells) and each.number == 1
    )
    return next(nearly, None) or next((each for each in ranked if names_labels(each.heading or "")), None)
