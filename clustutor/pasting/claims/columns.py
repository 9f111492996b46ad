"""Tables whose headings name settings, such as `Component, Weight, Mean`, or `Point, x, y, Cluster`."""

import re
from collections.abc import Sequence

from clustutor.authoring.settings import Centres, Clusters, Rows
from clustutor.exact.matrix import invert_positive_definite
from clustutor.notation.matrices import read_plain_matrix
from clustutor.notation.node import Node
from clustutor.pasting.language.phrases import cues_of, is_everyday
from clustutor.pasting.language.values import Shape, Value, add_up_to_one, text_of, value_of
from clustutor.pasting.ledger import Ledger, Placed
from clustutor.pasting.page.tables import Cells, is_number
from clustutor.scanning.cues import Phrase, Role, symbol_of
from clustutor.scanning.tokens import tokens_of

# Our questions give the inverse of this matrix, since that is what a student needs.
_INVERSES = ("metrics.mahalanobis.matrix",)
_GROUPS = re.compile(
    r"(?i)(?:\w+ )?(?:cluster|group|assignment)(?: label)?|(?:初始|当前)类别?|\w{0,2}簇\w{0,2}"
)
_LIKELIHOOD = re.compile(r"[pPfN]\d? ?\(x\w? ?(?:[|∣;].*)?\)")
_POSTERIOR = re.compile(r"[pP] ?\(.*[|∣] ?x\w?\)|[γr]_?[in]?\(?z?_?[in]?\d\)?")
# Settings with a row for each point.
BY_POINT = ("responsibilities", "memberships")


def claim_tables(ledger: Ledger) -> None:
    """What is left of them may be the data."""
    ledger.tables = [left for placed in ledger.tables if (left := _without_settings(ledger, placed))]
    for placed in sorted(ledger.tables, key=lambda each: len(each.table.rows))[:-1]:
        if _claim_centres(ledger, placed):
            ledger.tables.remove(placed)
    for placed in ledger.tables[:1]:
        for heading, *cells in placed.table.columns()[1:]:
            if _GROUPS.fullmatch(heading):
                ledger.column_of_groups = " ".join(cells), placed


def _claim_centres(ledger: Ledger, placed: Placed) -> bool:
    """A shorter table beside the data, whose corner or caption names a setting that takes places."""
    table = placed.table
    named = (_key_of(ledger, table.rows[0][0]), *(placed.above.settings if placed.above else ()))
    keys = [key for key in named if key in ledger.keys_of(Centres)]
    if not keys or not table.has_header or ledger.has(keys[0]):
        return False
    ledger.add(keys[0], [_value(f"({', '.join(row[1:])})") for row in table.rows[1:]], placed)
    return True


def _without_settings(ledger: Ledger, placed: Placed) -> Placed | None:
    turned = placed.table.columns()
    if turned and len(turned[0]) > 2 and _key_of_components(ledger, turned) in BY_POINT:
        placed = placed.with_rows(turned)
    if found := _as_one_setting(ledger, placed):
        ledger.state(*found, placed)
        return None
    placed = _without_components(ledger, placed)
    for lists in (placed.table.columns(), list(placed.table.rows)):
        keys = [_key_of(ledger, each[0]) for each in lists]
        if not set(keys[1:]).isdisjoint(ledger.keys_of(Clusters)):
            return _without_groups(ledger, placed, lists, keys)
        are_settings = len(set(keys)) == len(keys) > 1 and all(keys[1:])
        if are_settings and all(is_number(each[-1]) for each in lists[1:]):
            _claim_lists(ledger, placed, lists, keys)
            return None
    return placed


def _without_components(ledger: Ledger, placed: Placed) -> Placed:
    """Columns such as `γ1` and `γ2` may stand beside the coordinates."""
    columns = placed.table.columns()
    for start in range(2, len(columns) - 1):
        rows = list(zip(columns[0], *columns[start:], strict=True))
        if (key := _key_of_components(ledger, rows)) in BY_POINT:
            ledger.state(key, _matrix(_body(rows)), placed)
            return placed.with_rows(list(zip(*columns[:start], strict=True)))
    return placed


def _key_of(ledger: Ledger, heading: str) -> str:
    cues = cues_of(ledger.method.name)
    if re.search(r"(?:\s|[^ -~])(?:\d+|[A-D一二三四五六])$", heading) and not re.search("[α-ωΣ]", heading):
        return ""  # `Cluster 1` is the name of a row
    for item in cues.marked(tokens_of(re.sub(r"(?<=[α-ωΣw])_?[kji](?![a-z])", "", heading))):
        is_latin = re.fullmatch(r"[a-jl-zA-JL-Z]\d*", text_of(item))
        meanings = item.cues if isinstance(item, Phrase) else () if is_latin else cues.for_symbol(item.text)
        keys = [cue.name for cue in meanings if cue.role is Role.SETTING]
        keys = [key for key in keys if key != "k" or not symbol_of(text_of(item)).subscript]
        if keys and not is_everyday(text_of(item), "no_settings"):
            return "clusters" if "clusters" in keys and "classes" not in keys else keys[0]
    return ""


def _claim_lists(ledger: Ledger, placed: Placed, lists: Cells, keys: Sequence[str]) -> None:
    """Where the first list is a setting too, as k is beside SSE, it is the key of the others."""
    for key, (_, *cells) in zip(keys[1:], lists[1:], strict=True):
        # One cluster has no silhouette, and its empty cell is lost in copying.
        names = lists[0][2 if len(cells) + 1 < len(lists[0]) and lists[0][1] == "1" else 1 :]
        if len(names) != len(cells):
            ledger.doubt("unused", placed.line, " ".join(cells))
        elif keys[0] == "k":
            pairs = [f"{name}: {cell}" for name, cell in zip(names, cells, strict=True) if cell.strip("-")]
            ledger.state(key, "{" + ", ".join(pairs) + "}", placed)
        else:
            ledger.add(key, list(map(_value, cells)), placed)


def _value(cell: str) -> Value:
    return value_of(tokens_of(cell or "?")[0]) or Value(Shape.NUMBER, cell)


def _without_groups(ledger: Ledger, placed: Placed, lists: Cells, keys: Sequence[str]) -> Placed | None:
    rest = []
    for key, cells in zip(keys, lists, strict=True):
        if key in ledger.keys_of(Clusters):
            ledger.state(key, " ".join(cell.replace(" ", "") for cell in cells[1:]), placed)
        else:
            rest.append(cells)
    if len(rest) > 1:
        return placed.with_rows(rest if lists[0] is placed.table.rows[0] else list(zip(*rest, strict=True)))
    ledger.data_keys = {"labels": ", ".join(rest[0][1:])} if rest else {}
    return None


def _as_one_setting(ledger: Ledger, placed: Placed) -> tuple[str, str] | None:
    """The key and the text of a table that is the value of the setting which the sentence above it names."""
    rows, above = placed.table.rows, placed.above
    named, own = (above.settings, above.source.own) if above else ([], None)
    key = _key_of_components(ledger, rows)
    if key and (key in named or own or not rows[0][-1].isascii() or "(" in rows[0][-1]):
        if rows[0][0] in ("x", "xi", "xn") and is_number(rows[1][0]):
            ledger.data_keys = {"points": ", ".join(row[0] for row in rows[1:])}
            return key, _matrix(_body(rows))
        return key, "{" + ", ".join(f"{row[0]}: [{', '.join(row[1:])}]" for row in rows[1:]) + "}"
    is_square = all(len(row) == len(rows) and all(map(is_number, row)) for row in rows)
    if is_square and (key := next((key for key in named if key in ledger.keys_of(Rows)), "")):
        return key, _matrix(_inverse(rows) if own and own.ids[0] in _INVERSES else rows)
    if key := _key_of_shares(ledger, rows):
        return key, _matrix(rows)
    return (named[0], _matrix(_body(rows))) if above and own and named and not above.items[1:] else None


def _key_of_components(ledger: Ledger, rows: Cells) -> str:
    """The setting whose symbol heads each column: `γ1`, `γ2`."""
    are_points = len(rows[0]) > 2 and not any(_key_of(ledger, row[0]) for row in rows[1:])
    if are_points and (key := _key_of_shares(ledger, _body(rows))):
        return key
    cells = [_POSTERIOR.sub("γ1", _LIKELIHOOD.sub("f1", cell)) for cell in rows[0][1:]]
    bases = {symbol_of(cell).base if symbol_of(cell).subscript else "" for cell in cells}
    if len(bases) != 1 or bases == {"p"} or not all(map(is_number, rows[-1][1:])):
        return ""
    cues = cues_of(ledger.method.name).for_symbol(bases.pop())
    return next((cue.name for cue in cues if cue.role is Role.SETTING), "")


def _key_of_shares(ledger: Ledger, rows: Cells) -> str:
    return next((key for key in BY_POINT if ledger.setting(key) and all(map(add_up_to_one, rows))), "")


def _body(rows: Cells) -> Cells:
    return [row[1:] for row in rows[1:]]


def _matrix(rows: Cells) -> str:
    return "[" + ", ".join(f"[{', '.join(row)}]" for row in rows) + "]"


def _inverse(rows: Cells) -> Cells:
    inverted = invert_positive_definite(read_plain_matrix(Node(_matrix(rows), "")))
    return [[str(each) for each in row] for row in inverted[0]] if inverted else []
