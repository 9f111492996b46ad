"""Each point's nearest neighbours, where several may tie for the last places."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from itertools import combinations, islice

from clustutor.data import Cluster, Label, Pair, PairTable, cluster_of
from clustutor.steps import Choice, Form, Goal

MOST_LISTS = 256
MOST_REPAIRS = 2000
MOST_TRIALS = 16
# The answers whose zeros show which pairs have no edge.
GRAPH_TABLES = ("adjacency", "laplacian")


class Lists:
    """Every point's valid lists. Lists that differ in nothing that can change the graph count as one."""

    def __init__(
        self, labels: Cluster, distances: PairTable, count: int, mutual: bool, descending: bool
    ) -> None:
        self.mutual = mutual
        self._sure: dict[Label, list[Label]] = {}
        self._tied: dict[Label, list[Label]] = {}
        self._steered: dict[str, Mapping[Label, Cluster]] = {}
        for a in labels:
            row = {b: distances[a, b] for b in labels if b is not a}
            ranked = sorted(row, key=row.__getitem__, reverse=descending)
            level = [b for b in ranked if row[b] == row[ranked[count - 1]]]
            nearer = ranked[: ranked.index(level[0])]
            is_tie = len(nearer) + len(level) > count
            self._sure[a], self._tied[a] = (nearer, level) if is_tie else (nearer + level, [])
        self.options = {a: self._options(a, count) for a in labels}

    def _options(self, a: Label, count: int) -> list[Cluster]:
        sure, tied = self._sure, self._tied
        telling = {b for b in tied[a] if (a in sure[b] + tied[b] if self.mutual else a not in sure[b])}
        by_effect: dict[frozenset[Label], Cluster] = {}
        for picks in islice(combinations(tied[a], count - len(sure[a])), MOST_LISTS):
            by_effect.setdefault(frozenset(telling.intersection(picks)), cluster_of([*sure[a], *picks]))
        return list(by_effect.values())

    def explaining(self, goal: Goal) -> Mapping[Label, Cluster]:
        """The lists that best give a written table's edges, found by mending one pair at a time."""
        if goal.path in self._steered:
            return self._steered[goal.path]
        written = {pair: bool(value) for key, value in goal.value.items() for pair in (key, key[::-1])}
        open_pairs = [(a, b) for a, tied in self._tied.items() for b in tied if (a, b) in written]
        lists = {a: options[0] for a, options in self.options.items()}

        def misses(pairs: Sequence[Pair], lists: Mapping[Label, Cluster]) -> list[Pair]:
            return [
                (a, b) for a, b in pairs if ((b in lists[a]) + (a in lists[b]) > self.mutual) != written[a, b]
            ]

        rng, best, fewest = random.Random(0), lists, len(open_pairs) + 1
        for _ in range(min(MOST_REPAIRS, 20 * len(open_pairs)) + 1):
            wrong = misses(open_pairs, lists)
            if len(wrong) < fewest:
                best, fewest = lists, len(wrong)
            if not wrong:
                break
            a = rng.choice(rng.choice(wrong))
            own = [(a, b) for b in self._tied[a] if (a, b) in written]
            trials = [
                lists | {a: each}
                for each in rng.sample(self.options[a], min(MOST_TRIALS, len(self.options[a])))
            ]
            lists = min(trials, key=lambda trial: len(misses(own, trial)))
        self._steered[goal.path] = best
        return best


class Neighbours(Choice[Cluster]):
    __slots__ = ("label", "lists")
    form = Form.SET
    topic = "graphs.neighbours"

    def __init__(self, lists: Lists, label: Label) -> None:
        self.lists, self.label = lists, label

    def options(self) -> Sequence[Cluster]:
        return self.lists.options[self.label]

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        is_graph = goal.path in GRAPH_TABLES and isinstance(goal.value, dict)
        return is_graph and option != self.lists.explaining(goal)[self.label]
