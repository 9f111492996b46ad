"""Tables. A text is cut into a grid, and every cell ends up as data, a name or known decoration.

`printouts` takes off what programs print around a table, `spacing` and `grid` cut it, `headers` reads
matrices, and `points` reads points, with `orientation`, `first_row`, `columns` and `summaries`. Where the
evidence leaves two readings, the refusal names the setting of `layout` that picks one.
"""

from clustutor.notation.tables.grid import (
    Row,
    csv_rows,
    filled,
    is_gap,
    is_ruled,
    is_table,
    rows_of,
    texts,
)

__all__ = [
    "Row",
    "csv_rows",
    "filled",
    "is_gap",
    "is_ruled",
    "is_table",
    "rows_of",
    "texts",
]
