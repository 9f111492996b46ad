"""Many files at once, each with its name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, count, islice
from typing import NamedTuple

from clustutor.classroom.cores import on_all_cores
from clustutor.generator.paper import Order, generate
from clustutor.generator.writing import key_lines, part_lines

# A small question has only so many good variants, so in the end one is repeated.
MOST_REDRAWS = 5


class _File(NamedTuple):
    name: str
    text: str
    # What tells it from another problem, which its seed and student do not.
    content: str


def numbered(order: Order, files: int, language: str) -> Iterator[tuple[str, str]]:
    """The seeds run on from the first, so each file can be made again alone."""
    make, orders = partial(_file, language), (order._replace(seed=seed) for seed in count(order.seed))
    made = chain(on_all_cores(make, list(islice(orders, files))), map(make, orders))
    taken = set[str]()
    for _ in range(files):
        file = _unlike(taken, made)
        yield file.name, file.text


def for_class(order: Order, roster: str, language: str) -> Iterator[tuple[str, str]]:
    """The same questions for each student, with numbers that depend on the seed and the id."""
    from clustutor.classroom.intake.people import safe_file_name
    from clustutor.classroom.roster import Roster

    def variant(id: str, redraw: int = 0) -> _File:
        return _file(language, order._replace(variant=id + "′" * redraw, student=id))

    ids, taken = [student.id for student in Roster(roster).students], set[str]()
    for id, first in zip(ids, on_all_cores(variant, ids), strict=True):
        redrawn = map(partial(variant, id), count(1))
        yield f"{safe_file_name(id)}.yaml", _unlike(taken, chain([first], redrawn)).text


def _file(language: str, order: Order) -> _File:
    made = generate(order, language)
    content = key_lines({**made.draft.keys, "seed": "", "student": ""}) + part_lines(made.draft.parts)
    return _File(f"{made.name}-{order.seed}.yaml", made.text, content)


def _unlike(taken: set[str], files: Iterable[_File]) -> _File:
    """The first of the next few whose problem is not yet taken, else the last."""
    for file in islice(files, MOST_REDRAWS):
        if file.content not in taken:
            break
    taken.add(file.content)
    return file
