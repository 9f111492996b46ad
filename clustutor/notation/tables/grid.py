"""A table's rows and cells: from a CSV file, or pasted with spaces, tabs, commas, Markdown or LaTeX."""

from __future__ import annotations

import io
import re

from clustutor.notation.lists import items, listed
from clustutor.notation.node import MOST_ITEMS, Node
from clustutor.notation.numbers import THOUSANDS, is_number
from clustutor.notation.tables.printouts import bare_table, is_printout
from clustutor.words import Place, Refusal, say

Row = list[Node]
MOST_CELLS = 2 * MOST_ITEMS
_GAPS = frozenset(("", "-", "--", "---", "null", "~", "\\", "/", "*", "·", ".", "NaN", "nan"))
_MISSING = frozenset(("?", "NA", "N/A", "n/a", "#N/A", "<NA>", "None", "NULL", "inf", "Inf"))
_DATE = r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T][\d:.+Z]+)?"
_DATE_OR_RANGE = (
    _DATE + r"|\d+(?:\.\d+)?%? ?- ?\d+(?:\.\d+)?%?"
    r"|0\d/\d+|\d\d?/(?:19|20)\d\d|(?:19|20)\d\d/\d\d|\d\d?:\d\d(?::\d\d)?|\d\d?-[A-Z][a-z]{2}"
)
_RULE_CHARACTERS = "-+=|: \t_─━═┄┌┬┐├┼┤└┴┘╒╤╕╞╪╡╘╧╛╭╮╰╯"
_BRACES = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_LATEX_FRAME = (
    rf"\\begin\{{(?:tabular|array)\}}{_BRACES}|\\(?:begin|end)\{{\w*\*?\}}(?:\[\w*!?\w*\])?"
    rf"|\\(?:caption|label|cline){_BRACES}|\\(?:hline|[a-z]+rule|centering)|(?<!\\)\\[\[\]]"
    r"|(?<=\\\\)\[[\w.]*\]|(?m:^ *%.*)"
)


def is_ruled(node: Node) -> bool:
    """Whether this is a CSV file, or a Markdown or LaTeX table."""
    return node.style == "csv" or _is_latex(node) or _is_markdown(node)


def is_table(node: Node) -> bool:
    """Whether this is surely a table, and not a mapping or a list."""
    return is_ruled(node) or _has_title_with_colon(node) or is_printout(node.text) or _opens_with_rule(node)


def _opens_with_rule(node: Node) -> bool:
    return re.match(r"(?:={3}|-{4})[-= ]*\n", node.text) is not None


def has_header_rule(node: Node) -> bool:
    """Whether a rule sets the first row apart from the others."""
    lines = [line.strip() for line in node.text.split("\n")[:6]]
    lines = lines[_is_rule(lines[0]) :]
    return len(lines) > 3 and _is_rule(lines[1]) and lines[3] != lines[1]


def _is_latex(node: Node) -> bool:
    return "&" in node.text and ("\\\\" in node.text or 0 < node.text.count("\n") < node.text.count(" & "))


def _is_markdown(node: Node) -> bool:
    lines = (
        [line for line in node.text.split("\n") if line.strip() and not _is_rule(line)]
        if "|" in node.text
        else []
    )
    barred = sum("|" in line for line in lines)
    return barred > max(1, len(lines) // 2) or (barred == len(lines) == 1 and "\n" in node.text.strip())


def _has_title_with_colon(node: Node) -> bool:
    """`Table 1: distances`, above lines that are not `key: value`."""
    title, _, rest = node.text.partition("\n")
    is_prose = re.match(r"[^\W\d][^:]*: *(?:[^\W\d]|$)", title) is not None
    return is_prose and ":" not in rest and "\n" in rest and rest.lstrip()[0] not in "-([{"


def is_gap(cell: Node) -> bool:
    return cell.text in _GAPS


def is_name(cell: Node) -> bool:
    is_value = is_gap(cell) or is_number(cell) or is_tuple(cell)
    return not is_value or re.fullmatch(_DATE, cell.text) is not None


def is_date_or_range(cell: Node) -> bool:
    return re.fullmatch(_DATE_OR_RANGE, cell.text) is not None


def refuse_date_or_range(cell: Node) -> None:
    if is_date_or_range(cell):
        raise cell.refusal("tables.date-or-range")


def is_word_cell(cell: Node) -> bool:
    """Text, a date or a range, but no mark for a missing number."""
    return is_date_or_range(cell) or (is_name(cell) and cell.text not in _MISSING)


def is_tuple(cell: Node) -> bool:
    """A cell such as `(0, 1)`."""
    is_bracketed = cell.text.startswith(("(", "[")) and cell.text[-1] in ")]" and not is_number(cell)
    cells = listed(cell) if is_bracketed and cell.inside() else []
    return bool(cells) and all(map(is_number, cells))


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.text]


def texts(cells: Row) -> list[str]:
    return [cell.text for cell in cells]


def counts_up(cells: Row) -> bool:
    """Whether these are 1, 2, 3… or 0, 1, 2…, as row numbers are."""
    return any(texts(cells) == [str(first + i) for i in range(len(cells))] for first in (0, 1))


def rows_of(node: Node) -> list[Row]:
    """The rows that hold anything. An empty cell is kept where a delimiter marks it."""
    # A rough count, so that an enormous table is refused before it is cut up.
    if len(node.text) > MOST_CELLS and re.subn(r"[,;\t|&\n]|(?<=\d) +(?=\d)", "", node.text)[1] > MOST_CELLS:
        raise node.refusal("reading.too-many-items", most=MOST_CELLS)
    node = bare_table(node)
    rows = csv_rows(node) if node.style == "csv" else _pasted_rows(node)
    rows = [[cell.undecorated() for cell in row] for row in rows]
    return _with_decimal_commas([row for row in rows if any(cell.text for cell in row)])


def csv_rows(node: Node) -> list[Row]:
    """Every row of a CSV or TSV text. The delimiter is the one on most lines."""
    import csv

    lines = [re.sub(r'"[^"]*"', "", line) for line in node.raw.split("\n", 200)[:200]]
    count = {mark: sum(mark in line for line in lines) for mark in "\t;|,，"}
    # Commas may be decimal, so another delimiter wins even if a title lacks it.
    delimiter = next(mark for mark in count if count[mark] >= max(count.values()) * 0.6)
    pasted = Node(node.raw, node.source, node.line)
    is_spaced = count[delimiter] * 2 < sum(" " in line.strip() for line in lines[1:]) or not count[delimiter]
    if is_spaced or _is_latex(pasted) or (delimiter == "|" and _is_markdown(pasted)):
        return _pasted_rows(pasted)
    reader = csv.reader(io.StringIO(node.raw), delimiter=delimiter, skipinitialspace=True, strict=False)
    rows, line = [], node.line
    try:
        for cells in reader:
            if not (cells and re.match(r"sep=|```", cells[0])):
                rows.append([Node(cell, node.source, line) for cell in cells])
            line = node.line + reader.line_num
    except csv.Error as error:
        raise Refusal(say("reading.bad-csv", reason=str(error)), Place(node.source, line)) from None
    return rows


def _pasted_rows(node: Node) -> list[Row]:
    if _is_latex(node):
        return _latex_rows(node)
    lines = _cut(node, "\n")
    lines[0].indent = node.indent or lines[0].indent
    lines = [line for line in lines if line.text and not _is_rule(line.text)]
    if _is_markdown(node):
        return [_markdown_cells(line) for line in lines]
    for delimiter in "\t;":
        if sum(delimiter in line.text[:-1] for line in lines) * 2 >= len(lines):
            rows = [line.split(delimiter) for line in lines]
            if not any(_holds_several(cell) for row in rows for cell in row):
                return rows
    rows = [_spaced_cells(line) for line in lines]
    lengths = list(map(len, rows))
    rows = _with_two_word_labels(rows)
    is_settled = lengths[1:] != list(map(len, rows))[1:]
    if is_settled:
        return rows
    from clustutor.notation.tables.spacing import in_columns

    return in_columns(lines) or rows


def _with_two_word_labels(rows: list[Row]) -> list[Row]:
    """Labels such as `Point 1`, `Point 2` become `Point1`, `Point2`; `Class A`, `Class B` become `A`, `B`."""
    word = rows[-1][0].text if rows and rows[-1] else ""
    body = [row for row in rows if len(row) > 2 and row[0].text == word]
    body = body[1:] if len(body) > 2 and _as_labels([row[:2] for row in body]) is None else body
    for row, label in zip(body, _as_labels([row[:2] for row in body]) or (), strict=False):
        row[:2] = [label]
    header = rows[0] if rows else []
    corner = len(header) % 2
    if labels := _as_labels([header[i : i + 2] for i in range(corner, len(header), 2)]):
        header[corner:] = labels
    return rows


def _as_labels(pairs: list[Row]) -> Row | None:
    if len(pairs) < 2 or len({word.text for word, _ in pairs}) > 1 or not is_name(pairs[0][0]):
        return None
    ends = [end for _, end in pairs]
    if counts_up(ends):
        return [word.holding(word.text + end.text) for word, end in pairs]
    return ends if all(map(is_name, ends)) and len(set(texts(ends))) == len(ends) else None


def _is_rule(line: str) -> bool:
    is_drawn = not line.strip(_RULE_CHARACTERS) and re.search(r"[-=_─━═┄]{2}|:-|-:|-\||\|-", line)
    return bool(is_drawn) or line.startswith("```")


def _holds_several(cell: Node) -> bool:
    """Where tabs only line the columns up, a cell may be `0 1` or `0,`."""
    return re.fullmatch(r"[-+\d.]+,? +[-+\d.][-+\d., ]*|\S+,", cell.text) is not None


def _latex_rows(node: Node) -> list[Row]:
    # What leads to the table, as in `D = \begin{pmatrix}`, is no cell.
    start = max(0, node.text.rfind("\\begin{", 0, node.text.find("&")))
    bare = re.sub(_LATEX_FRAME, lambda frame: re.sub(".", " ", frame[0]), node.piece(start).text)
    table = node.piece(start).holding(bare)
    return [_cut(line, "&") for line in _cut(table, r"\\\\" if "\\\\" in bare else "\n")]


def _markdown_cells(line: Node) -> Row:
    cells = _cut(line.holding(line.text.removeprefix("|").removesuffix("|")), r"\|")
    if len(cells) == 2 and (not cells[0].text or _holds_several(cells[1])):
        # One bar, between the labels and the rest.
        return [cells[0], *items(cells[1], dashes_alone=True)]
    return cells


def _cut(node: Node, separator: str) -> list[Node]:
    """Unlike `Node.split`, this takes no notice of brackets."""
    edges = [edge for found in re.finditer(separator, node.text) for edge in found.span()]
    return node.pieces(list(zip([0, *edges[1::2]], [*edges[::2], len(node.text)], strict=True)))


def _spaced_cells(line: Node) -> Row:
    if line.style or ":" in line.text.partition('"')[0]:
        return [line]
    if re.search(r"^,|, *,", line.outline):
        return line.split(",")
    return items(line, dashes_alone=True)


def _with_decimal_commas(rows: list[Row]) -> list[Row]:
    """`2,236` alone reads two ways, but not in a table that also has `0,5`. There `2.236` does."""
    commas = [cell.text for row in rows for cell in row if "," in cell.text]
    if not any(re.fullmatch(r"[-+]?\d+,\d+", text) and not THOUSANDS.fullmatch(text) for text in commas):
        return rows

    def settled(cell: Node) -> Node:
        if "." in cell.text and THOUSANDS.fullmatch(decimal := cell.text.replace(".", ",")):
            raise cell.refusal("reading.point-among-commas", whole=decimal.replace(",", ""), decimal=decimal)
        return cell.holding(cell.text.replace(",", ".")) if THOUSANDS.fullmatch(cell.text) else cell

    return [list(map(settled, row)) for row in rows]
