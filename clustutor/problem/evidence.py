"""What a problem tells the reader of its table, and what the table gives back."""

from __future__ import annotations

import json
from contextlib import suppress

from clustutor.data import Data
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.points import labelled_rows
from clustutor.notation.tables.layout import Layout
from clustutor.problem.keys import Settings
from clustutor.words import Refusal

_GRAPH_METHODS = ("spectral", "graph-cut")
_METHODS_FOR_FEW_POINTS = ("distance", "gmm", "cluster-distance")


def layout_of(settings: Settings, parts: list[tuple[str, Settings]], is_kind_guessed: bool) -> Layout:
    """`parts` has each part's method and settings. All that share a table count, so that it is read once."""
    table = next((settings[key] for key in DATA_KEYS if key in settings), None)
    sharing = [
        (method, each)
        for method, each in parts
        if any(each.get(key) is table for key in DATA_KEYS if key in each)
    ]
    starts = (each[key] for _, each in sharing for key in ("init", "means") if key in each)
    return Layout(
        settings.get("columns"),
        settings.get("label_column"),
        settings.get("class_column"),
        settings.get("points_in"),
        settings.get("header"),
        dimensions=next(filter(None, map(_dimensions, starts)), None),
        two_points_suffice=all(method in _METHODS_FOR_FEW_POINTS for method, _ in sharing),
        is_graph_method=any(method in _GRAPH_METHODS for method, _ in sharing),
        is_kind_guessed=is_kind_guessed,
    )


def _dimensions(centres: Node) -> int | None:
    """`(1, 2) (12, 10)` shows them. `(1, 2)` may be two places on a line, and `1 2` two labels."""
    with suppress(Refusal):
        rows = labelled_rows(centres)
        widths = {len(row.cells) for row in rows}
        if len(rows) > 1 and len(widths) == 1 and min(widths) > 1 and all(map(is_number, rows[0].cells)):
            return min(widths)
    return None


def classes_in(data: Data, place: Node) -> Settings:
    """The setting `classes`, from the table's column of them."""
    if data.reading is None or not data.reading.classes:
        return {}
    by_label = dict(zip(data.labels, data.reading.classes, strict=True))
    return {"classes": place.holding(json.dumps(by_label, ensure_ascii=False))}
