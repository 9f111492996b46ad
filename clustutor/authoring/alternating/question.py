"""What the questions of soft clusterings share."""

from collections.abc import Mapping, Sequence
from typing import Any

from clustutor.authoring.alternating.shares import Rows
from clustutor.authoring.narration.blocks import sentences
from clustutor.authoring.narration.titles import answer_title
from clustutor.authoring.solved import Solved
from clustutor.document.blocks import Paragraph, Table
from clustutor.document.formula import formula, subscript
from clustutor.document.inline import Inline
from clustutor.words import Message, say


def em_task(solved: Solved[Any], *more: Message) -> Paragraph:
    """Which steps to carry out."""
    rounds = solved.setup.rounds
    if solved.setup.responsibilities:
        task = say(
            "gmm.question.m-step-and-rounds" if rounds > 1 else "gmm.question.m-step", rounds=rounds - 1
        )
    else:
        task = say("gmm.question.rounds" if rounds else "gmm.question.e-step", rounds=rounds)
    return sentences([task, *more, *kept_fixed(solved)])


def components_table(columns: Mapping[str, Sequence[Inline]], point: Inline = "") -> Table:
    """A row for each component. A column's heading is `gmm.column.NAME`."""
    header = [say(f"gmm.column.{name}", point=point) for name in ("component", *columns)]
    return Table(header, [[j, *cells] for j, cells in enumerate(zip(*columns.values(), strict=True), 1)])


def kept_fixed(solved: Solved[Any]) -> list[Message]:
    titles = [answer_title(solved.scope, name) for name in solved.setup.fixed if solved.setup.rounds]
    if not titles:
        return []
    id = "gmm.question.fixed" if len(titles) == 1 else "gmm.question.two-fixed"
    return [say(id, first=titles[0], second=titles[-1])]


def shares_table(symbol: str, rows: Rows) -> Table:
    names = [formula(subscript(symbol, j)) for j in range(len(next(iter(rows.values()))))]
    body: list[list[Inline]] = [
        [label, *(formula("{}", value) for value in row)] for label, row in rows.items()
    ]
    return Table([say("solving.point"), *names], body)
