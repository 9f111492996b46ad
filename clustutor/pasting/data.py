"""Finding a question's data, in a table or in its sentences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from math import isqrt

from clustutor.authoring.settings import Centres
from clustutor.notation.data_files import kind_of_table
from clustutor.notation.datasets import read_data
from clustutor.notation.node import Node
from clustutor.notation.tables.layout import Layout
from clustutor.pasting.ledger import Doubt, Ledger, Placed
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.settings import size_of
from clustutor.pasting.tables import Table, is_number
from clustutor.pasting.values import Run, Shape, Value, matrix, point
from clustutor.words import Refusal, say

_NODE, _WEIGHT = r"[A-Za-z]?\d+|[A-Za-z]", r"\d+(?:\.\d+)?(?:/\d+)?"
_EDGE = re.compile(
    rf"(?<![A-Za-z\d.])(?:({_NODE}) ?- ?({_NODE})|[({{]({_NODE}), ?({_NODE})(?:, ?({_WEIGHT}))?[)}}])"
    rf"(?![A-Za-z\d-])(?: ?(?:\(({_WEIGHT})\)|[:=] ?({_WEIGHT})))?"
)
_PAIR = re.compile(rf"\b(?:d|dist|D|s|sim) ?\((\w+), ?(\w+)\) ?= ?({_WEIGHT})")


def find_data(ledger: Ledger) -> None:
    """The first table that no setting has taken; else edges or pairs; else the longest list."""
    if ledger.tables:
        _from_table(ledger, ledger.tables.pop(0))
    elif "points" in ledger.data_keys:
        _keep(ledger, "points", ledger.data_keys["points"], 0)
    elif not _from_edges(ledger) and not _from_pairs(ledger):
        _from_lists(ledger)
    _name_as_the_text_does(ledger)


def _keep(ledger: Ledger, kind: str, text: str, line: int, **others: str) -> None:
    ledger.data_keys = {kind: text, **others}
    nodes = {key: Node(value, "") for key, value in others.items()}
    layout = Layout(points_in=nodes.get("points_in"), columns=nodes.get("columns"))
    try:
        ledger.data = read_data(
            kind, Node(text, "", 0, "|" if "\n" in text else ""), nodes.get("labels"), layout
        )
    except Refusal as refusal:
        # The problem's own settings may yet make sense of it, and it is read again with them.
        ledger.unread = Doubt(say("pasting.bad-data", cause=refusal.message), kind, line=line)


def _said(sentences: Iterable[Sentence], *kinds: str) -> str:
    return next((kind for each in sentences for kind in kinds if each.has(kind)), "")


def _from_table(ledger: Ledger, placed: Placed) -> None:
    table, sentences = placed.table, [*placed.neighbours, *ledger.sentences]
    ledger.headings |= {each for cell in table.rows[0] for each in cell.lower().split()}
    cells = [[cell for cell in row if is_number(cell)] for row in table.rows]
    if not table.has_header and any(each.has("given_matrix") and not each.asks for each in placed.neighbours):
        _keep(ledger, "distances", _with_diagonal(table).text, table.line)
        return
    try:
        kind = kind_of_table(Node(table.text, "", 1, "csv"))
    except Refusal:
        kind = ""
    is_square = len(cells[-1]) == len([row for row in cells if row]) and cells[-1][-1:] != cells[-1][:0]
    is_symmetric = is_square and [list(row) for row in zip(*filter(None, cells), strict=False)] == list(
        filter(None, cells)
    )
    if "classes" in ledger.method.keys and "points" not in ledger.method.needs:
        kind = "contingency"
    elif kind != "edges" and (kind != "points" or (is_symmetric and len(cells[-1]) > 2)):
        kind = _kind_of_matrix(ledger, sentences, kind)
    others = _layout(ledger, table, sentences) if kind == "points" else {}
    _keep(ledger, kind, table.text, table.line, **others)
    prose, headings = " ".join(each.source.text for each in sentences).lower(), table.rows[0][1:]
    if (
        ledger.unread
        and kind == "points"
        and table.has_header
        and all(each.lower() in prose for each in headings)
    ):
        # The text names them all as attributes.
        ledger.unread = None
        _keep(ledger, kind, table.text, table.line, columns=", ".join(headings))


def _with_diagonal(table: Table) -> Table:
    """A diagonal that was left blank is lost in copying, and leaves each row one short."""
    if any(len(row) != len(table.rows) - 1 or not is_number(row[0]) for row in table.rows):
        return table
    return Table(table.line, [[*row[:i], "0", *row[i:]] for i, row in enumerate(table.rows)])


def _kind_of_matrix(ledger: Ledger, sentences: Sequence[Sentence], by_shape: str) -> str:
    said = _said(sentences, "adjacency", "similarities", "distances")
    if "edges" in ledger.method.needs:
        return said or "adjacency"
    if by_shape == "distances" and said == "similarities" and _said(sentences, "distances"):
        return by_shape
    return (
        said
        if said == "similarities" or (by_shape not in ("distances", "similarities") and said)
        else by_shape or "points"
    )


def _layout(ledger: Ledger, table: Table, sentences: Sequence[Sentence]) -> dict[str, str]:
    """Whether points stand in columns, and which columns the text says to ignore."""
    if not table.has_header:
        way = _said(sentences, "in_columns", "in_rows")
        is_long = len(table.rows[0]) > len(table.rows) and all(map(is_number, table.rows[0]))
        counted = _counts(ledger)
        is_turned = way == "in_columns" or (
            not way and is_long and len(table.rows[0]) in counted and len(table.rows) not in counted
        )
        return {"points_in": "columns"} if is_turned else {}
    across, down, counted = len(table.rows[-1]) - 1, len(table.rows) - 1, _counts(ledger)
    if (down == 1 and across > 1) or (across in counted and down not in counted and across > down):
        return {"points_in": "columns"}
    numeric = [column[0] for column in table.columns()[1:] if all(map(is_number, column[1:]))]
    ignoring = " ".join(each.source.text for each in sentences if each.has("ignore")).lower()
    kept = [
        name for name in numeric if not re.search(rf"(?<![a-z]){re.escape(name.lower())}(?![a-z])", ignoring)
    ]
    return (
        {"columns": ", ".join(kept)} if kept and kept != numeric and not is_number(table.rows[1][0]) else {}
    )


def _counts(ledger: Ledger) -> list[int | None]:
    """The numbers of points that the text speaks of."""
    return [
        item.count
        for each in ledger.sentences
        for at, item in enumerate(each.items)
        if isinstance(item, Run) and each.has("point", start=at + 1, end=at + 3)
    ]


def _from_edges(ledger: Ledger) -> bool:
    sentences = [
        each for each in ledger.sentences if each.has("edges") and len(_EDGE.findall(each.source.text)) > 1
    ]
    if not sentences:
        return False
    text = sentences[0].source.text
    edges = [[piece for piece in found if piece] for found in _EDGE.findall(text)]
    nodes = re.findall(
        rf"(?<![A-Za-z\d.'])(?:{_NODE})(?![A-Za-z\d])", _EDGE.sub(" ", text).removeprefix("A ")
    )
    ends = {end for edge in edges for end in edge[:2]}
    is_list = ends <= set(nodes) and len(set(nodes)) == len(nodes) and sentences[0].source.own is not None
    written = [f"{a}-{b}" + "".join(f": {each}" for each in weight) for a, b, *weight in edges]
    written += [node for node in nodes if node not in ends and is_list]
    _keep(
        ledger,
        "edges",
        ", ".join(written),
        sentences[0].source.line,
        **({"labels": ", ".join(nodes)} if is_list else {}),
    )
    _account_for(sentences[0], {piece for edge in edges for piece in edge} | set(nodes if is_list else ()))
    return True


def _from_pairs(ledger: Ledger) -> bool:
    """`d(A, B) = 3, d(A, C) = 8, …`"""
    sentences = [each for each in ledger.sentences if _PAIR.search(each.source.text)]
    pairs = [found for each in sentences for found in _PAIR.findall(each.source.text)]
    if len(pairs) < 3:
        return False
    rows: dict[str, list[str]] = {}
    for a, b, value in pairs:
        rows.setdefault(a, []).append(f"{b}: {value}")
    text = "{" + ", ".join(f"{a}: {{{', '.join(cells)}}}" for a, cells in rows.items()) + "}"
    _keep(ledger, _said(sentences, "similarities") or "distances", text, sentences[0].source.line)
    for sentence in sentences:
        _account_for(sentence, {piece for pair in pairs for piece in pair})
    return True


def _account_for(sentence: Sentence, pieces: set[str]) -> None:
    for _, run in sentence.runs():
        if set(re.findall(r"[\w./]+", " ".join(value.text for value in run.values))) <= pieces:
            run.use = "data"


def _from_lists(ledger: Ledger) -> None:
    grouped = [member for value in ledger.values("clusters") for member in value.members if member.name]
    if grouped:
        return _keep(ledger, "points", _listed(grouped), 0)
    places = [member for value in ledger.values("clusters") for member in value.members]
    is_covered = bool(places) and all(each.shape is not Shape.LABEL for each in places)
    found = [
        each
        for each in ledger.runs(Shape.NUMBER, Shape.POINT, Shape.SET, Shape.MATRIX)
        if _may_be_data(ledger, *each)
    ]
    found = [each for each in found if not is_covered or size_of(each[2]) >= len(places)]
    if not found:
        return None
    sentence, at, run = max(found, key=lambda each: _numbers_in(each[2].values))
    runs = _with_its_kin(ledger, found, sentence, run)
    for each in runs:
        each.use = "data"
    values = [value for each in runs for value in each.values]
    if sum(len(each.members) or 1 for each in ledger.values("k")) == size_of(run) > 2:
        # As long as a setting's list, it may be what that list is the key of.
        ledger.doubt("unused", sentence.source.line, run.text)
    if _is_misgrouped(sentence.source.text, run):
        ledger.doubt("commas", sentence.source.line, run.text)
    names = sentence.at(at - 2) if sentence.text(at - 1) == "=" else None
    if len(values) == 1 and values[0].members and not _is_one_point(ledger, values[0]):
        if _from_matrix(ledger, sentence, values[0]):
            return None
        values = list(values[0].members)
    if isinstance(names, Run) and len(names.values[0].members) == len(values):
        names.use = "data"
        values = [
            value._replace(name=name.text)
            for value, name in zip(values, names.values[0].members, strict=True)
        ]
    if (
        [value.name.lower() for value in values] == ["x", "y"]
        and len(values[0].members) > 2
        and "to" not in ledger.method.keys
    ):
        values = (
            [point(pair) for pair in zip(*(value.members for value in values), strict=False)]
            if len(values[0].members) == len(values[1].members)
            else values
        )
    return _keep(ledger, "points", _listed(values), sentence.source.line)


def _numbers_in(values: Sequence[Value]) -> int:
    return sum(_numbers_in(value.members) or 1 for value in values)


def _listed(values: Sequence[Value]) -> str:
    names = [value.name for value in values]
    if all(names) and len(set(names)) == len(names):
        return ", ".join(f"{value.name} = {value.text}" for value in values)
    return ", ".join(value.text for value in values)


def _may_be_data(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> bool:
    first = run.values[0]
    if first.is_spelled or (
        run.shape is Shape.SET and (len(run.values) > 1 or first.members[0].shape is Shape.LABEL)
    ):
        return False
    if size_of(run) > 1:
        return True
    is_introduced = sentence.has("point", start=at - 2, end=at) or sentence.source.own is not None
    return is_introduced or (bool(re.fullmatch(r"x\d?|[A-Z]\d*", first.name)) and first.name not in "NK")


def _with_its_kin(
    ledger: Ledger, found: Sequence[tuple[Sentence, int, Run]], sentence: Sentence, run: Run
) -> list[Run]:
    """Named points belong together, though words stand between them, until the text calls one new."""
    runs, names = list[Run](), {value.name for value in run.values}
    for other_sentence, at, other in found:
        own = {value.name for value in other.values}
        is_near = other_sentence is sentence or (len(run.values) == 1 and not other_sentence.asks)
        is_alike = other.shape is run.shape and len(other.values[0].members) == len(run.values[0].members)
        is_apart = other_sentence.has("new", end=at) or "" in own | names or own & names
        if other is run or (is_near and is_alike and not is_apart):
            runs.append(other)
            names |= own
    return runs


def _is_misgrouped(text: str, run: Run) -> bool:
    """`1,200, 2,500` and `1,5; 2,5` have commas inside their numbers."""
    is_flat = run.shape is Shape.NUMBER or (
        len(run.values) == 1 and run.values[0].members[0].shape is Shape.NUMBER
    )
    return is_flat and bool(re.search(r"\d,\d+(?:, |; ?| and | )-?\d+(?:,\d|\b)|\d[,;] \d+,\d", text))


def _is_one_point(ledger: Ledger, value: Value) -> bool:
    centres = [
        each
        for setting in ledger.method.settings
        if isinstance(setting, Centres)
        for each in ledger.values(setting.name)
    ]
    return value.shape is Shape.POINT and len(centres) > 1 and len(centres[0].members) == len(value.members)


def _from_matrix(ledger: Ledger, sentence: Sentence, value: Value) -> bool:
    """A matrix in brackets is read as a table, and so is one that has lost its line breaks."""
    side, cells = isqrt(len(value.members)), value.members
    if value.shape is Shape.POINT and side > 2 and side**2 == len(cells):
        rows = [cells[start : start + side] for start in range(0, len(cells), side)]
        value = (
            matrix([point(row) for row in rows])
            if list(map(tuple, rows)) == list(zip(*rows, strict=True))
            else value
        )
    if value.shape is not Shape.MATRIX:
        return False
    table = Table(
        sentence.source.line, [[cell.text.replace(" ", "") for cell in row.members] for row in value.members]
    )
    _from_table(ledger, Placed(table, sentence.scope, [sentence]))
    return True


def _name_as_the_text_does(ledger: Ledger) -> None:
    """Points that have only their numbers are x1, x2… if the text calls them so."""
    labels, numbers = (
        list(map(str, ledger.data.labels)),
        [str(i) for i in range(1, len(ledger.data.labels) + 1)],
    )
    is_unnamed = labels == [f"P{i}" for i in numbers] and not any(
        "P1" in text for text in ledger.data_keys.values()
    )
    if (
        not labels
        or not (is_unnamed or labels == numbers)
        or any(each.source.own for each in ledger.sentences)
    ):
        return
    items = [item for each in ledger.sentences for item in each.items if isinstance(item, Run)]
    values = [each for run in items for value in run.values for each in (value, *value.members)]
    mentioned = [each.text for each in values if each.shape is Shape.LABEL]
    mentioned += re.findall(
        r"(?<![A-Za-z])([xXoOpP])[i\d]+(?![A-Za-z])", " ".join(each.source.text for each in ledger.sentences)
    )
    prefixes = {name.rstrip("0123456789") for name in mentioned} & set("xXoOpPsSA")
    if len(prefixes) == 1:
        (kind, text), *others = ledger.data_keys.items()
        prefix = prefixes.pop()
        if is_unnamed:
            _keep(ledger, kind, text, 0, **dict(others), labels=", ".join(prefix + i for i in numbers))
        elif kind == "points" and "\n" in text:
            _keep(ledger, kind, _with_prefix(text, prefix, ledger.data.dimensions + 1), 0, **dict(others))


def _with_prefix(table: str, prefix: str, width: int) -> str:
    """The same table, with the prefix before the number of each point in each block."""
    header, *rows = [line.replace("|", " ").split() for line in table.splitlines()]
    if [row[0] for row in rows] != [str(i) for i in range(1, len(rows) + 1)]:
        return table
    step = width if len(set(header)) < len(header) else len(rows[0])
    named = [[prefix * (i % step == 0) + cell for i, cell in enumerate(row)] for row in rows]
    return Table(0, [header, *named]).text
