"""How a student has numbered the clusters, and which of their texts therefore belongs to which cell."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import chain, permutations

from clustutor.grading.matching import is_near, match, number_pairs, resembles
from clustutor.grading.sheet.written import Cells, Written, lookup
from clustutor.grading.values import Valid, slips_of
from clustutor.notation.clusters import Clusters
from clustutor.steps import Entry, Name, Slot
from clustutor.steps.entry import key_pieces
from clustutor.words import Refusal

# For each of our slots, the student's position.
Order = tuple[int, ...]
# Whether an entry must use the problem's own numbering, given whether only some positions are written.
IsFixed = Callable[[Entry, bool], bool]
MOST_PERMUTED = 6
MOST_DRIFT = 0.1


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


class Columns:
    """The texts of an answer that has a value for each cluster, under any order of the clusters."""

    def __init__(self, entry: Entry, axis: int, cells: Cells, valid: Valid, places: int | None) -> None:
        self.entry, self.valid, self.places = entry, valid, places
        keys = {key: key_pieces(key) for key in entry.steps}
        self.slots = {key: pieces[axis] for key, pieces in keys.items()}
        self.size = 1 + max(self.slots.values())
        self.is_partial = len({key[axis] for key in cells if len(key) > axis}) < self.size
        self.texts = {
            key: [lookup(cells, (*pieces[:axis], at, *pieces[axis + 1 :])) for at in range(self.size)]
            for key, pieces in keys.items()
        }

    def placed(self, order: Order) -> dict[Hashable, list[Written]]:
        return {key: texts[order[self.slots[key]]] for key, texts in self.texts.items()}

    def is_right(self, key: Hashable, written: Written) -> bool:
        form = self.entry.steps[key].form
        is_readable = not isinstance(written.value, Refusal)
        return is_readable and any(
            match(form, written.value, value, self.places).is_good for value in self.valid[key]
        )

    def misfits(self, order: Order) -> list[object]:
        """The keys whose texts are not right in this order."""
        placed = self.placed(order).items()
        return [key for key, texts in placed if not all(self.is_right(key, written) for written in texts)]

    def allows(self, order: Order) -> bool:
        return len(order) != self.size or not self.misfits(order)

    def worst_error(self, order: Order, other: Order) -> float:
        """The largest share by which a number is off, among those that the other order places otherwise."""
        elsewhere = self.placed(other)
        placed = ((key, each) for key, each in self.placed(order).items() if each is not elsewhere[key])
        texts = ((key, x.value) for key, each in placed for x in each if not isinstance(x.value, Refusal))
        pairs = (number_pairs(self.entry.form, value, self.valid[key][0]) or [] for key, value in texts)
        return max((abs(a.value.approx / b.approx - 1) for a, b in chain(*pairs) if b.approx), default=0)

    def best(self, preferred: Order) -> Order:
        """Right values settle the order. Failing that, near misses and known mistakes do."""
        order = best_order(self._scores(self.is_right), preferred)
        # Rounding may move one value onto another's, which is then no reason to renumber them.
        drift = self.worst_error(preferred, order)
        if drift < min(MOST_DRIFT, self.worst_error(order, preferred)) and self.misfits(order):
            return preferred
        if len({self.slots[key] for key in self.misfits(order)}) < 2 and not self.is_partial:
            return order
        slips = cache(lambda key: slips_of(self.entry.steps[key]))

        def likeness(key: Hashable, written: Written) -> float:
            form = self.entry.steps[key].form
            if self.is_right(key, written) or isinstance(written.value, Refusal):
                # One right value outweighs any number of near ones.
                return self.is_right(key, written) * len(self.texts)
            right = self.valid[key][0]
            is_known = any(resembles(form, written.value, slip.value, self.places) for slip in slips(key))
            # Small values are all near each other, so the very near ones count for more.
            is_very_near = is_near(form, written.value, right, slack=0.05, share=0)
            return 0.5 * is_near(form, written.value, right) + 0.4 * (is_very_near or is_known)

        return best_order(self._scores(likeness), preferred)

    def _scores(self, score: Callable[[Hashable, Written], float]) -> list[list[float]]:
        scores = [[0.0] * self.size for _ in range(self.size)]
        for key, by_position in self.texts.items():
            for position, texts in enumerate(by_position):
                for written in texts:
                    scores[self.slots[key]][position] += score(key, written)
        return scores


class Numbering:
    """Any numbering is right, but the answers of one round must agree on it."""

    def __init__(self, is_fixed: IsFixed) -> None:
        self.is_fixed = is_fixed
        self._latest: dict[tuple[str, int], Order] = {}
        # By part and round: whether an order agrees with what is written so far.
        self._agrees: dict[tuple[str, str], Callable[[Order], bool]] = {}
        self._also_allowed: dict[tuple[str, str], Order] = {}
        # The cells that would be right in another order than the round's.
        self.inconsistent: set[Name] = set()

    @staticmethod
    def _round(entry: Entry) -> tuple[str, str]:
        return entry.scope.part, entry.path.rpartition(".")[0]

    def place(self, entry: Entry, cells: Cells, valid: Valid) -> dict[Hashable, list[Written]]:
        """The texts by the entry's own keys."""
        first_key, first_step = next(iter(entry.steps.items()))
        axis = next(
            (index for index, piece in enumerate(key_pieces(first_key)) if isinstance(piece, Slot)), None
        )
        if axis is None:
            return {key: lookup(cells, key_pieces(key)) for key in entry.steps}
        columns, round_ = Columns(entry, axis, cells, valid, entry.scope.decimals), self._round(entry)
        own = tuple(range(columns.size))
        if entry.answer.keeps_numbers or self.is_fixed(entry, columns.is_partial):
            return columns.placed(own)
        order = self._latest.get((entry.scope.part, columns.size), own)
        if not (is_right := columns.allows(order)):
            best = columns.best(order)
            if best == self._also_allowed.get(round_) or self._agrees.get(round_, bool)(best):
                order, is_right = best, columns.allows(best)
            else:
                placed = columns.placed(best).items()
                self.inconsistent |= {
                    each.name for key, texts in placed for each in texts if columns.is_right(key, each)
                }
        self._latest[entry.scope.part, columns.size] = order
        if is_right and not first_step.is_given:
            self._agrees.setdefault(round_, columns.allows)
        return columns.placed(order)

    def slots(self, entry: Entry, clusters: Clusters, valid: Valid) -> list[int | None]:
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
