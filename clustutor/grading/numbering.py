"""How a student has numbered the clusters, and which of their texts therefore belongs to which cell."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any

from clustutor.data import Label
from clustutor.grading.matching import ACCEPTED, is_near, match, resembles
from clustutor.grading.sheet import Cells, Written, lookup
from clustutor.reading.clusters import Clusters
from clustutor.steps import EXACT, Choice, Entry, Slot, Step
from clustutor.steps.entry import key_pieces
from clustutor.words import Refusal

# For each of our slots, the student's position.
Order = tuple[int, ...]
# Whether the problem's own numbering must be used for an entry, given whether only some positions are written.
IsFixed = Callable[[Entry, bool], bool]
MOST_PERMUTED = 6


def valid_values(entry: Entry, step: Step[Any]) -> Sequence[Any]:
    values = step.options() if isinstance(step, Choice) else [step.compute(EXACT)]
    return (
        [entry.settled(step, value) for value in values]
        if entry.scope.working_decimals is not None
        else values
    )


def best_order(scores: Sequence[Sequence[float]], preferred: Order) -> Order:
    """The order with the highest total of `scores[slot][position]`; the preferred one among equals."""
    size = len(scores)
    if size <= MOST_PERMUTED:
        candidates = [preferred, *permutations(range(size))]
        return max(
            candidates,
            key=lambda order: sum(row[position] for row, position in zip(scores, order, strict=True)),
        )
    chosen: dict[int, int] = {}
    pairs = [(slot, position) for slot in range(size) for position in range(size)]
    for slot, position in sorted(
        pairs, key=lambda pair: (-scores[pair[0]][pair[1]], preferred[pair[0]] != pair[1])
    ):
        if slot not in chosen and position not in chosen.values():
            chosen[slot] = position
    return tuple(chosen[slot] for slot in range(size))


class Numbering:
    """Any numbering is right, but the answers of one round must agree on it."""

    def __init__(self, asked_places: Callable[[Entry], int], is_fixed: IsFixed) -> None:
        self.asked_places, self.is_fixed = asked_places, is_fixed
        self._latest: dict[tuple[str, int], Order] = {}
        # By part and round: whether an order agrees with what is written so far.
        self._agrees: dict[tuple[str, str], Callable[[Order], bool]] = {}
        self._also_allowed: dict[tuple[str, str], Order] = {}
        # The cells that would be right in another order than the round's.
        self.inconsistent: set[Any] = set()

    @staticmethod
    def _round(entry: Entry) -> tuple[str, str]:
        return entry.scope.part, entry.path.rpartition(".")[0]

    def place(self, entry: Entry, cells: Cells, valid: dict[Any, Sequence[Any]]) -> dict[Any, list[Written]]:
        """The texts by the entry's own keys."""
        first = key_pieces(next(iter(entry.steps)))
        axis = next((index for index, piece in enumerate(first) if isinstance(piece, Slot)), None)
        if axis is None:
            return {key: lookup(cells, key_pieces(key)) for key in entry.steps}
        size = 1 + max(key_pieces(key)[axis] for key in entry.steps)
        places, form = self.asked_places(entry), entry.form

        def texts(key: Any, position: int) -> list[Written]:
            pieces = key_pieces(key)
            return lookup(cells, (*pieces[:axis], position, *pieces[axis + 1 :]))

        def placed(order: Order) -> dict[Any, list[Written]]:
            return {key: texts(key, order[key_pieces(key)[axis]]) for key in entry.steps}

        def is_right(key: Any, written: Written) -> bool:
            readable = not isinstance(written.value, Refusal)
            return readable and any(
                match(form, written.value, value, places) in ACCEPTED for value in valid[key]
            )

        def all_right(order: Order) -> bool:
            return len(order) != size or all(
                is_right(key, each) for key, found in placed(order).items() for each in found
            )

        order = self._latest.get((entry.scope.part, size), tuple(range(size)))
        is_partial = len({key[axis] for key in cells if len(key) > axis}) < size
        if self.is_fixed(entry, is_partial):
            return placed(tuple(range(size)))
        if not all_right(order):
            scores = [[0.0] * size for _ in range(size)]
            for key, step in entry.steps.items():
                for position in range(size):
                    for written in texts(key, position):
                        score = (
                            1
                            if is_right(key, written)
                            else _likeness(entry, step, written, valid[key][0], places)
                        )
                        scores[key_pieces(key)[axis]][position] += score
            best, round_ = best_order(scores, order), self._round(entry)
            if best == self._also_allowed.get(round_) or self._agrees.get(round_, bool)(best):
                order = best
            else:
                self.inconsistent |= {
                    each.name for key, found in placed(best).items() for each in found if is_right(key, each)
                }
        self._latest[entry.scope.part, size] = order
        if not next(iter(entry.steps.values())).is_given and all_right(order):
            self._agrees.setdefault(self._round(entry), all_right)
        return placed(order)

    def slots(self, entry: Entry, clusters: Clusters, valid: dict[Label, Sequence[int]]) -> list[int | None]:
        """The slot that each written cluster stands for; None for one too many."""
        groups = clusters.partition
        size = max(entry.size, len(groups))
        scores = [
            [float(sum(slot in valid.get(label, ()) for label in group)) for group in groups]
            for slot in range(size)
        ]
        scores = [row + [0.0] * (size - len(groups)) for row in scores]
        order = self._latest.get((entry.scope.part, size), tuple(range(size)))
        if sum(scores[slot][position] for slot, position in enumerate(order)) < sum(map(len, groups)):
            order = best_order(scores, order)
        self.note_order(entry, clusters, order)
        return [
            slot if (slot := order.index(position)) < entry.size else None for position in range(len(groups))
        ]

    def note_order(self, entry: Entry, clusters: Clusters, order: Order) -> None:
        """A list may follow the order of the written clusters, and must if they bear numbers."""
        round_ = self._round(entry)
        self._also_allowed[round_] = order
        if clusters.numbers() == list(range(len(order))) and round_ not in self._agrees:
            self._agrees[round_] = lambda other: other == order or len(other) != len(order)
            self._latest[entry.scope.part, len(order)] = order


def _likeness(entry: Entry, step: Step[Any], written: Written, value: Any, places: int) -> float:
    """A near miss, or a known mistake, still shows which cluster was meant."""
    if isinstance(written.value, Refusal):
        return 0
    if is_near(step.form, written.value, value):
        return 0.6
    return 0.4 * any(resembles(step.form, written.value, slip.value, places) for slip in slips_of(step))


def slips_of(step: Step[Any]) -> list[Any]:
    """The known mistakes that can be worked out for these operands."""
    slips = []
    try:
        for slip in step.slips():
            slips.append(slip)
    except (ArithmeticError, Refusal):
        pass
    return slips
