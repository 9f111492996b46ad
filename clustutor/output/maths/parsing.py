"""From linear mathematics to a tree. Whatever cannot be understood stays as it was typed.

Brackets bind first, then scripts, roots and fractions. A fraction takes the terms that touch its
stroke: `m(m − 1)/2`, `1/√(2π)`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from clustutor.document.voice import Span
from clustutor.output.maths.tokens import tokens
from clustutor.output.maths.tree import (
    Atom,
    Fenced,
    Fraction,
    Matrix,
    Node,
    Root,
    Row,
    Scripted,
    kind_of,
    size,
)

# Deeper brackets stay flat, which also bounds every recursion over the tree.
DEEPEST = 6
# A fraction or a root cannot break across lines, so a longer one keeps its linear form.
LONGEST_UNBROKEN = 60
MOST_COLUMNS = 8
STROKE, ROOT, ABOVE, BELOW = (Atom("other", text) for text in "/√^_")
BARS = (Atom("other", "|"), Atom("other", "‖"))
_BETWEEN_TERMS = ("operator", "relation", "comma", "sign", "space", "open", "close")


def parse(spans: Iterable[Span]) -> Row:
    flat = list(tokens(spans))
    rows: list[list[Node]] = [[]]
    opened: list[str] = []
    too_deep = 0
    for node, following in zip(flat, [*flat[1:], Atom("space", " ")], strict=False):
        kind, text = node if isinstance(node, Atom) else ("", "")
        after_term = bool(rows[-1]) and _is_term(rows[-1][-1])
        if node in BARS and opened[-1:] == [text] and rows[-1]:
            kind = "close"
        elif node in BARS and not after_term and kind_of(following) != "space" and len(opened) < DEEPEST:
            kind = "open"
        elif kind == "close" and not too_deep:
            while opened and opened[-1] in "|‖":
                _abandon(rows, opened)
        if kind == "open" and len(opened) < DEEPEST:
            opened.append(text)
            rows.append([])
        elif kind == "close" and opened and not too_deep:
            fenced = Fenced(opened.pop(), _row(rows.pop()), text)
            rows[-1].append(_matrix(fenced) or fenced)
        else:
            too_deep = max(0, too_deep + (kind == "open") - (kind == "close"))
            rows[-1].append(node)
    while opened:
        _abandon(rows, opened)
    return _row(rows[0])


def _abandon(rows: list[list[Node]], opened: list[str]) -> None:
    """The innermost bracket is never closed."""
    body = rows.pop()
    rows[-1] += [Atom("open", opened.pop()), *body]


def _row(nodes: list[Node]) -> Row:
    return _spaced(_fractions(_roots(_scripts(nodes))))


def _matrix(node: Fenced) -> Matrix | None:
    """`[[a, b], [c, d]]`, unless it is too wide for a line."""
    rows = []
    for item in _items(node):
        if len(item) != 1 or not isinstance(item[0], Fenced):
            return None
        rows.append(tuple(map(_on_one_line, _items(item[0]))))
    matrix = Matrix(tuple(rows))
    is_regular = len(rows) > 1 and len(set(map(len, rows))) == 1 and 0 < len(rows[0]) <= MOST_COLUMNS
    return matrix if is_regular and size((matrix,)) <= LONGEST_UNBROKEN else None


def _items(node: Fenced) -> list[Row]:
    """What stands between the commas of a square bracket."""
    runs = groupby(node.body if node.left == "[" else (), key=lambda each: kind_of(each) == "comma")
    return [tuple(run) for is_comma, run in runs if not is_comma]


def _on_one_line(row: Row) -> Row:
    nodes: list[Node] = []
    for node in row:
        if isinstance(node, (Fenced, Root)):
            node = node._replace(body=_on_one_line(node.body))
        elif isinstance(node, Scripted):
            node = node._replace(base=_on_one_line(node.base))
        nodes += node.linear if isinstance(node, Fraction) else [node]
    return tuple(nodes)


def _is_term(node: Node) -> bool:
    return kind_of(node) not in _BETWEEN_TERMS and node not in (STROKE, ROOT, ABOVE, BELOW)


def _bare(nodes: Sequence[Node]) -> Row:
    """Without the brackets that only the linear form needs. A point keeps its own."""
    match nodes:
        case [Fenced("", body, "")]:
            return body
        case [Fenced("(", body, ")")] if body and all(kind_of(node) != "comma" for node in body):
            return body
    return tuple(nodes)


def _scripts(nodes: list[Node]) -> list[Node]:
    row: list[Node] = []
    for node in nodes:
        if not (row and row[-1] in (ABOVE, BELOW) and _is_term(node)):
            row.append(node)
            continue
        is_above = row.pop() == ABOVE
        script = _on_one_line(node.body if isinstance(node, Fenced) and node.left in ("", "(") else (node,))
        holder = _script_holder(row, is_above)
        row.append(holder._replace(above=script) if is_above else holder._replace(below=script))
    return row


def _script_holder(row: list[Node], is_above: bool) -> Scripted:
    """Takes the last term off the row, unless it has such a script already."""
    last = row[-1] if row else STROKE
    if isinstance(last, Scripted):
        if last.above if is_above else last.below:
            return Scripted(())
        row.pop()
        return last
    if isinstance(last, Fenced) and not last.left:
        row[-1] = Fenced("(", last.body, ")")  # 1e−5 has become a product
    return Scripted((row.pop(),) if _is_term(last) or kind_of(last) == "close" else ())


def _roots(nodes: list[Node]) -> list[Node]:
    row: list[Node] = []
    for node in nodes:
        if row and row[-1] == ROOT and _is_term(node) and size((node,)) <= LONGEST_UNBROKEN:
            row[-1] = Root(_bare([node]))
        else:
            row.append(node)
    return row


def _fractions(nodes: list[Node]) -> list[Node]:
    row: list[Node] = []
    position = 0
    while position < len(nodes):
        node, position = nodes[position], position + 1
        start, end = len(row), position
        if node == STROKE:
            while start and _is_term(row[start - 1]):
                start -= 1
            while end < len(nodes) and _is_term(nodes[end]):
                end += 1
        before, after = _on_one_line(tuple(row[start:])), _on_one_line(tuple(nodes[position:end]))
        top, bottom = _bare(before), _bare(after)
        # Next to a root or a stroke that stayed linear, the terms in view are not the whole operand.
        is_whole = row[start - 1 : start] not in ([ROOT], [STROKE]) and nodes[end : end + 1] != [ROOT]
        if top and bottom and is_whole and max(size(top), size(bottom)) <= LONGEST_UNBROKEN:
            row[start:], position = [Fraction(top, bottom, (*before, STROKE, *after))], end
        else:
            row.append(node)
    return row


def _spaced(nodes: list[Node]) -> Row:
    """Keeps only the spaces that the typesetter will not add, and tells a sign from an operator."""
    row: list[Node] = []
    for index, node in enumerate(nodes):
        before = kind_of(row[-1]) if row else "open"
        after = kind_of(nodes[index + 1]) if index + 1 < len(nodes) else "close"
        if kind_of(node) == "space":
            if not {before, after} & {"operator", "relation", "comma", "sum", "open", "close", "space"}:
                row.append(node)
        elif isinstance(node, Atom) and node.text in "+−±" and node.kind == "operator":
            row.append(Atom("sign", node.text) if before in _BETWEEN_TERMS and before != "close" else node)
        else:
            row.append(node)
    return tuple(row)
