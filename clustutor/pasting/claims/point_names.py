"""Points that a table only numbers take the names that the text gives them."""

from __future__ import annotations

import re

from clustutor.pasting.ledger import Ledger
from clustutor.pasting.page.tables import Table, counts_up

_PREFIXES = re.compile(r"(?<![A-Za-z])(?:([xXoOpP])[i\d]+|([sSA])\d+)(?![A-Za-z])")


def name_as_the_text_does(ledger: Ledger) -> None:
    """Points that have only their numbers are x1, x2… if the text calls them so."""
    labels = ledger.labels
    if not labels or any(each.source.own for each in ledger.sentences):
        return
    (kind, data), *others = ledger.data_keys.items()
    is_unnamed = labels == [f"P{i + 1}" for i in range(len(labels))] and "P1" not in str(ledger.data_keys)
    text = " ".join(each.source.text for each in ledger.sentences)
    prefixes = {one or other for one, other in _PREFIXES.findall(text)}
    if (
        not prefixes
        and kind != "points"
        and re.search(rf"(?<![\w.])1 ?(?:-|~|to|到|至|, …,) ?{len(labels)}\b", text)
    ):
        prefixes = {""}  # `vertices 1-6`
    for prefix in prefixes if len(prefixes) == 1 else ():
        if is_unnamed:
            ledger.keep_data(kind, data, 0, **dict(others), labels=", ".join(prefix + x[1:] for x in labels))
        elif counts_up(labels) and kind == "points" and "\n" in data:
            ledger.keep_data(kind, _with_prefix(data, prefix, ledger.data.dimensions + 1), 0, **dict(others))


def _with_prefix(table: str, prefix: str, width: int) -> str:
    """The same table, with the prefix before the number of each point in each block."""
    header, *rows = [line.replace("|", " ").split() for line in table.splitlines()]
    if not counts_up([row[0] for row in rows]):
        return table
    step = width if len(set(header)) < len(header) else len(rows[0])
    named = [[prefix * (i % step == 0) + cell for i, cell in enumerate(row)] for row in rows]
    return Table(0, [header, *named]).text
