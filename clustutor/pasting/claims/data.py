"""Finding a question's data, in a table or in its sentences."""

import re
from collections.abc import Sequence
from math import isqrt

from clustutor.authoring.settings import Centres
from clustutor.pasting.claims.pairs import from_edges, from_pairs
from clustutor.pasting.claims.table_data import from_table, is_symmetric, name_as_the_text_does
from clustutor.pasting.claims.tallies import from_tallies
from clustutor.pasting.language.values import Run, Shape, Value, members_of, point, shapes_of, texts_of
from clustutor.pasting.ledger import Found, Ledger, Placed
from clustutor.pasting.page.tables import Cells, Table, counts_up
from clustutor.pasting.sentences import Sentence


def find_data(ledger: Ledger) -> None:
    """The first table that no setting has taken; else edges or pairs; else the longest list."""
    if ledger.tables:
        from_table(ledger, ledger.tables.pop(0))
    elif "points" in ledger.data_keys:
        ledger.keep_data("points", ledger.data_keys["points"])
    elif not (ledger.data.kind or from_edges(ledger) or from_pairs(ledger) or from_tallies(ledger)):
        _from_lists(ledger)
    name_as_the_text_does(ledger)


def _from_lists(ledger: Ledger) -> None:
    grouped = members_of(ledger.values("clusters"))
    if named := [member for member in grouped if member.name]:
        ledger.keep_data("points", _listed(named))
        return
    # Clusters that list coordinates hold all the data, so a shorter list is something else.
    fewest = 0 if Shape.LABEL in shapes_of(grouped) else len(grouped)
    runs = ledger.runs(Shape.NUMBER, Shape.POINT, Shape.SET, Shape.MATRIX)
    if found := [each for each in runs if _may_be_data(*each) and each.run.size >= fewest]:
        longest = max(found, key=lambda each: (_numbers_in(each.run.values), bool(each.run.first.name)))
        _from_list(ledger, longest, _with_its_kin(found, longest.sentence, longest.run))


def _from_list(ledger: Ledger, longest: Found, runs: Sequence[Run]) -> None:
    sentence, at, run = longest
    values = [value for each in runs for value in each.values]
    for each in runs:
        each.use = "data"
    if _is_misgrouped(sentence.source.text, run):
        ledger.doubt("commas", sentence.line, run.text)
    if rows := _as_matrix(values):
        from_table(ledger, Placed(Table(sentence.line, rows), sentence.scope, [sentence]))
        return
    if run.shape is Shape.NUMBER and not ledger.has("clusters") and _may_be_a_table(sentence, at, run):
        ledger.doubt("unused", sentence.line, run.text)
    if len(values) == 1 and values[0].members and not _is_one_point(ledger, values[0]):
        values = list(values[0].members)
    names = sentence.run(at - 2)
    if sentence.text(at - 1) == "=" and len(names.first.members) == len(values):
        names.use = "data"  # `{A, B} = {1, 2}`
        values = [x._replace(name=name.text) for x, name in zip(values, names.first.members, strict=True)]
    are_axes = [value.name.lower() for value in values] == ["x", "y"] and "to" not in ledger.method.keys
    if are_axes and len(values[0].members) == len(values[1].members) > 2:
        values = [point(pair) for pair in zip(values[0].members, values[1].members, strict=True)]
    if len(values) == 1 and not values[0].name:
        values = [values[0]._replace(name="x")]
    ledger.keep_data("points", _listed(values), sentence.line)


def _numbers_in(values: Sequence[Value]) -> int:
    return sum(_numbers_in(value.members) or 1 for value in values)


def _listed(values: Sequence[Value]) -> str:
    names = [value.name for value in values]
    if all(names) and len(set(names)) == len(names):
        return ", ".join(f"{value.name} = {value.text}" for value in values)
    return ", ".join(value.text for value in values)


def _may_be_data(sentence: Sentence, at: int, run: Run) -> bool:
    first = run.first
    are_groups = run.shape is Shape.SET and (len(run.values) > 1 or first.members[0].shape is Shape.LABEL)
    is_introduced = sentence.has("point", start=at - 2, end=at) or sentence.source.own is not None
    is_named = bool(re.fullmatch(r"x\d?|[A-Z]\d*", first.name)) and first.name not in "NK"
    return (run.size > 1 or is_introduced or is_named) and not (first.is_spelled or are_groups)


def _with_its_kin(found: Sequence[Found], sentence: Sentence, run: Run) -> list[Run]:
    """Named points belong together, though words stand between them, until the text calls one new."""
    runs, names = list[Run](), {value.name for value in run.values}
    for other_sentence, at, other in found:
        own = {value.name for value in other.values}
        is_near = other_sentence is sentence or (len(run.values) == 1 and not other_sentence.asks)
        is_alike = other.shape is run.shape and len(other.first.members) == len(run.first.members)
        is_apart = other_sentence.has("new", end=at) or "" in own | names or own & names
        if other is run or (is_near and is_alike and not is_apart):
            runs.append(other)
            names |= own
    return runs


def _may_be_a_table(sentence: Sentence, at: int, run: Run) -> bool:
    """One whose line breaks are lost: it is called a matrix, or follows headings, or has numbered rows."""
    texts, noun = texts_of(run.values), sentence.text(at - 1)
    is_spaced = len(texts) > 3 and " ".join(texts) in " ".join(sentence.source.text.split())
    is_headed = bool(re.fullmatch(r"[b-zA-Z]\d?|[A-Z]\w+", noun)) and sentence.text(at - 2).isalnum()
    is_numbered = any(texts[::width][:3] == ["1", "2", "3"] for width in range(2, 7))
    is_numbered |= counts_up(texts) and sentence.says(at - 1, "point") and not noun.endswith("s")
    is_called_so = sentence.mentions("given_matrix") and not sentence.asks
    return is_called_so or (is_spaced and (is_headed or is_numbered))


def _is_misgrouped(text: str, run: Run) -> bool:
    """`1,200, 2,500` and `A = 1,5; B = 2,5` may have commas inside their numbers."""
    if len(re.findall(r"= ?-?\d+,\d+(?:;|, | and |\.| \()", text)) > 1:
        return True
    is_flat = run.entries[0].shape is Shape.NUMBER
    return is_flat and bool(re.search(r"\d,\d+(?:, |; ?| and | )-?\d+(?:,\d|\b)|\d[,;] \d+,\d", text))


def _is_one_point(ledger: Ledger, value: Value) -> bool:
    centres = [each for key in ledger.keys_of(Centres) for each in ledger.values(key)]
    is_like_a_centre = len(centres) > 1 and len(centres[0].members) == len(value.members)
    return value.shape is Shape.POINT and (is_like_a_centre or len(value.members) == 2)


def _as_matrix(values: Sequence[Value]) -> Cells:
    """The rows of one that is in brackets, has a name for each row, or has lost its line breaks."""
    first = values[0]
    if first.shape is Shape.MATRIX and not values[1:]:
        return [[cell.text.replace(" ", "") for cell in row.members] for row in first.members]
    if first.name and is_symmetric(rows := [texts_of(value.members) for value in values]):
        names = [value.name for value in values]
        return [["", *names], *([name, *row] for name, row in zip(names, rows, strict=True))]
    is_flat = first.shape is Shape.POINT if not values[1:] else first.shape is Shape.NUMBER and not first.name
    cells = texts_of(Run(list(values)).entries)
    side = isqrt(len(cells))
    rows = [cells[start : start + side] for start in range(0, len(cells), side)]
    return rows if is_flat and is_symmetric(rows) else []
