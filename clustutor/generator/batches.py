"""Many files at once, each with its name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count, islice

from clustutor.generator.paper import Generated, Order, generate
from clustutor.generator.writing import key_lines, part_lines
from clustutor.progress import tracked

# A small question has only so many good variants, so in the end one is repeated.
MOST_REDRAWS = 5


def numbered(order: Order, files: int, language: str) -> Iterator[tuple[str, str]]:
    """The seeds run on from the first, so each file can be made again alone."""
    orders, taken = (order._replace(seed=seed) for seed in count(order.seed)), set[str]()
    for _ in tracked(range(files), files):
        made = _unlike(taken, orders, language)
        yield f"{made.name}-{made.draft.keys['seed']}.yaml", made.text


def for_class(order: Order, roster: str, language: str) -> Iterator[tuple[str, str]]:
    """The same questions for each student, with numbers that depend on the seed and the id."""
    from clustutor.classroom.intake.people import safe_file_name
    from clustutor.classroom.roster import Roster

    ids, taken = [student.id for student in Roster(roster).students], set[str]()
    for id in tracked(ids, len(ids)):
        orders = [order._replace(variant=id + "′" * redraw, student=id) for redraw in range(MOST_REDRAWS)]
        yield f"{safe_file_name(id)}.yaml", _unlike(taken, orders, language).text


def _unlike(taken: set[str], orders: Iterable[Order], language: str) -> Generated:
    """The first of the next few orders whose problem is not yet taken, else the last."""
    for order in islice(orders, MOST_REDRAWS):
        made = generate(order, language)
        content = key_lines({**made.draft.keys, "seed": "", "student": ""}) + part_lines(made.draft.parts)
        if content not in taken:
            break
    taken.add(content)
    return made
