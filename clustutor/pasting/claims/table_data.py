"""A table as data: whether it holds points, a matrix or counts, which way round, and under what names."""

import re
from collections.abc import Iterable, Sequence

from clustutor.notation.data_files import kind_of_table
from clustutor.notation.node import Node
from clustutor.pasting.claims.counts import unit_of
from clustutor.pasting.language.phrases import HAN
from clustutor.pasting.language.values import Shape, members_of
from clustutor.pasting.ledger import Ledger, Placed
from clustutor.pasting.page.tables import Cells, Table, counts_up, is_number
from clustutor.pasting.sentences import Sentence
from clustutor.words import Refusal

_CLUSTER = re.compile(r"(?i)(?:cluster|簇|K) ?\w?\d*")
_PREFIXES = re.compile(r"(?<![A-Za-z])(?:([xXoOpP])[i\d]+|([sSA])\d+)(?![A-Za-z])")


def first_said(sentences: Iterable[Sentence], *kinds: str) -> str:
    return next((kind for each in sentences for kind in kinds if each.mentions(kind)), "")


def is_symmetric(rows: Cells) -> bool:
    """With the same all along its diagonal, as a matrix of distances or similarities has."""
    if len(rows) < 3 or any(len(row) != len(rows) for row in rows):
        return False
    has_one_diagonal = len({row[i] for i, row in enumerate(rows)}) == 1
    return has_one_diagonal and list(map(tuple, rows)) == list(zip(*rows, strict=True))


def from_table(ledger: Ledger, placed: Placed) -> None:
    table, sentences = placed.table, [*placed.neighbours, *ledger.sentences]
    ledger.table_line = table.line
    ledger.headings |= {each for cell in table.rows[0] for each in cell.lower().split()}
    if kind := _kind_of_bare_matrix(placed):
        table = _with_diagonal(table, "1" if kind == "similarities" else "0")
    elif "classes" in ledger.method.keys:
        kind, table = "contingency", _with_a_row_for_each_cluster(table, sentences)
    else:
        kind = _kind_of(ledger, table, sentences)
    others = _layout(ledger, table, sentences) if kind == "points" else {}
    ledger.keep_data(kind, table.text, table.line, **others)


def _kind_of_bare_matrix(placed: Placed) -> str:
    """A table without a header that the text calls a matrix is one, unless that is yet to be worked out."""
    table, rows = placed.table, _with_diagonal(placed.table, "0").rows
    is_square = all(len(row) == len(rows) for row in rows)
    is_like_one = is_symmetric(rows) or (is_square and all(x[i] == "0" for i, x in enumerate(rows)))
    told = [each for each in placed.neighbours if is_like_one or not each.asks]
    if table.has_header:
        return ""
    if first_said(told, "given_matrix"):
        return "distances"
    # Four rows are too many to mirror each other by chance.
    is_bare = rows != table.rows and is_symmetric(rows)
    said = first_said(told, "adjacency", "similarities") if is_bare else ""
    return said or ("distances" if is_bare and len(rows) > 3 else "")


def _with_a_row_for_each_cluster(table: Table, sentences: Sequence[Sentence]) -> Table:
    """The text, or else the names, may show that the clusters are the columns."""
    across, down = table.rows[0][-1], table.rows[-1][0]
    is_named_so = table.has_header and _CLUSTER.fullmatch(across) and not _CLUSTER.fullmatch(down)
    said = first_said(sentences, "clusters_across", "clusters_down")
    is_turned = said == "clusters_across" if said else is_named_so
    return Table(table.line, table.columns()) if is_turned and table.columns() else table


def _kind_of(ledger: Ledger, table: Table, sentences: Sequence[Sentence]) -> str:
    """The text says which kind a matrix is, where its shape leaves that open."""
    try:
        by_shape = kind_of_table(Node(table.text, "", 1, "csv"))
    except Refusal:
        by_shape = ""
    numbers = [cells for row in table.rows if (cells := list(filter(is_number, row)))]
    if by_shape == "edges" or (by_shape == "points" and not is_symmetric(numbers)):
        return by_shape
    said = first_said(sentences, "adjacency", "similarities", "distances")
    if "edges" in ledger.method.needs:
        return said or "adjacency"
    is_overruled = said == "similarities" and not first_said(sentences, "distances")
    is_plain = by_shape == "similarities" or (by_shape == "distances" and not is_overruled)
    return by_shape if is_plain else said or "points"


def _with_diagonal(table: Table, cell: str) -> Table:
    """A diagonal that was left blank is lost in copying, and leaves each row one short."""
    if any(len(row) != len(table.rows) - 1 or not is_number(row[0]) for row in table.rows):
        return table
    return Table(table.line, [[*row[:i], cell, *row[i:]] for i, row in enumerate(table.rows)])


def _layout(ledger: Ledger, table: Table, sentences: Sequence[Sentence]) -> dict[str, str]:
    """Whether points stand in columns, and which columns the text says to ignore."""
    if _is_on_its_side(ledger, table, sentences):
        return {"points_in": "columns"}
    if not table.has_header:
        return {}
    numeric = [column[0] for column in table.columns()[1:] if all(map(is_number, column[1:]))]
    ignored, chosen = (_named_beside(kind, numeric, sentences) for kind in ("ignore", "only"))
    kept = [name for name in chosen or numeric if name not in ignored]
    return {"columns": ", ".join(kept)} if kept and (chosen or ignored) else {}


def _named_beside(kind: str, headings: Sequence[str], sentences: Sequence[Sentence]) -> list[str]:
    """Those that a clause names with a word such as `ignore`. That word then has its use."""
    found = []
    for sentence, at in [(each, at) for each in sentences for at in each.where(kind)]:
        text = re.sub(f"(?<={HAN}) ", "", sentence.words(sentence.clause(at)))
        if names := [x for x in headings if re.search(rf"(?i)(?<![a-z]){re.escape(x)}(?![a-z\d])", text)]:
            sentence.used.add(at)
            found += names
    return list(dict.fromkeys(found))


def _is_on_its_side(ledger: Ledger, table: Table, sentences: Sequence[Sentence]) -> bool:
    """The text may say so. Else its count of points, its names and its centres each vote for a way round."""
    if said := first_said(sentences, "in_columns", "in_rows"):
        return said == "in_columns"
    across = len(table.rows[-1]) - (not is_number(table.rows[-1][0]))
    down = len(table.rows) - table.has_header
    # Rows with names, under no header, are most likely the points.
    units = ("", "point") if table.has_header or is_number(table.rows[0][0]) else ("point",)
    found = [(each, at, each.run(at)) for each in ledger.sentences for at in each.positions]
    counts = {run.count for each, at, run in found if run.use in ("", "count") and unit_of(each, at) in units}
    values = [value for run in ledger.all_runs() if run.use for value in run.values]
    members = [member for run in ledger.all_runs() for member in members_of(run.values)]
    names = {value.text for value in (*values, *members) if value.shape is Shape.LABEL}
    sizes = {len(value.members) for value in values if value.shape is Shape.POINT}
    top, side = set(table.rows[0]), {row[0] for row in table.rows[1:]}
    for_columns = (across in counts and across > down, bool(names & top), down in sizes, down == 1)
    for_rows = (down in counts and down > 2, bool(names & side), across in sizes)
    return sum(for_columns) > sum(for_rows) and across > 1


def name_as_the_text_does(ledger: Ledger) -> None:
    """Points that have only their numbers are x1, x2… if the text calls them so."""
    labels = ledger.labels
    if not labels or any(each.source.own for each in ledger.sentences):
        return
    (kind, data), *others = ledger.data_keys.items()
    is_unnamed = labels == [f"P{i + 1}" for i in range(len(labels))] and "P1" not in str(ledger.data_keys)
    text = " ".join(each.source.text for each in ledger.sentences)
    prefixes = {one or other for one, other in _PREFIXES.findall(text)}
    is_counted = re.search(rf"(?<![\w.])1 ?(?:-|~|to|到|至|, …,) ?{len(labels)}\b", text)
    if is_counted and not prefixes and kind != "points":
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
