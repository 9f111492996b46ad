"""Many files at once, each with its name."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.generating.paper import Order, generate
from clustutor.generating.writing import key_lines, part_lines

# A small question has only so many good variants, so in the end two students may share one.
MOST_REDRAWS = 5


def numbered(order: Order, count: int, language: str) -> Iterator[tuple[str, str]]:
    """The seeds run on from the first, so each file can be made again alone."""
    for seed in range(order.seed, order.seed + count):
        made = generate(order._replace(seed=seed), language)
        yield f"{made.name}-{seed}.yaml", made.text


def for_class(order: Order, roster: str, language: str) -> Iterator[tuple[str, str]]:
    """The same questions for each student, with numbers that depend on the seed and the id."""
    from clustutor.marking.roster import read_roster, safe_file_name

    taken: set[str] = set()
    for id in read_roster(roster):
        for redraw in range(MOST_REDRAWS):
            made = generate(order._replace(variant=id + "′" * redraw), language)
            if (content := key_lines(made.draft.keys) + part_lines(made.draft.parts)) not in taken:
                break
        taken.add(content)
        yield f"{safe_file_name(id)}.yaml", made.text
