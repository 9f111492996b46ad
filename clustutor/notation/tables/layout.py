"""The settings that pick a table's reading, and what else the problem knows about it."""

from typing import NamedTuple

from clustutor.notation.node import Node

TABLE_KEYS = ("columns", "label_column", "class_column", "points_in", "header")


class Frame(Node):
    """A DataFrame as CSV text. Its first row is known to be the header."""

    __slots__ = ()


class Layout(NamedTuple):
    columns: Node | None = None
    label_column: Node | None = None
    class_column: Node | None = None
    points_in: Node | None = None
    header: Node | None = None
    dimensions: int | None = None  # those of `init` or `means`
    two_points_suffice: bool = True  # as for a distance, but not for a clustering
    is_graph_method: bool = False
    is_kind_guessed: bool = False  # a data file without the setting `table`

    @property
    def stated(self) -> dict[str, Node]:
        return {key: node for key in TABLE_KEYS if (node := getattr(self, key)) is not None}
