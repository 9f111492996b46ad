"""What a blind student can work from: the question with its data replaced, and solved in full."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import clustutor
from benchmarks.fairness.exercise import Cells, Exercise, as_point, typed

# Where the ith of n invented points lies along a line.
LAYOUTS: dict[str, Callable[[int, int], float]] = {
    "evenly spaced": lambda i, n: i + 1,
    "ever wider": lambda i, n: 2**i,
    "two groups": lambda i, n: i + 1 + 20 * (2 * i >= n),
    "shuffled": lambda i, n: random.Random(n).sample(range(1, 3 * n), n)[i],
    "far apart": lambda i, n: 100 * (i + 1) ** 2,
    "all in one place": lambda i, n: 1,
}
PAST_PAPERS = ("past paper 1", "past paper 2", "past paper 3")
DECOYS = (*PAST_PAPERS, *LAYOUTS, "all 1 apart")


class Decoys:
    """The data are dropped on the way in, and only their labels and sizes are kept."""

    def __init__(self, exercise: Exercise, past: Sequence[Exercise]) -> None:
        self.shapes = {
            key: _shape(key, value) for key, value in exercise.keys.items() if _is_data(key, value)
        }
        self.question = exercise.changed(**dict.fromkeys(self.shapes))
        table = exercise.keys.get("points") or exercise.keys.get("distances") or {}
        self.labels: list[str] = exercise.keys.get("labels") or list(table)
        self.past = sorted((each for each in past if each is not exercise), key=self._unlikeness)
        self._sheets: dict[str, Cells] = {}

    def sheet(self, decoy: str) -> Cells:
        """Every answer to the decoy; or none, where the method refuses such data."""
        if decoy not in self._sheets:
            try:
                data = self._data(decoy)
                self._sheets[decoy] = cells_of(self.question.changed(**data).solution.answers) if data else {}
            except clustutor.InputError:
                self._sheets[decoy] = {}
        return self._sheets[decoy]

    def _unlikeness(self, other: Exercise) -> int:
        return sum(other.keys.get(key) != value for key, value in self.question.keys.items())

    def _borrowed(self, keys: Sequence[str]) -> list[dict[str, Any]]:
        """These keys from each past paper in which they have the same sizes."""
        return [
            {key: each.keys[key] for key in keys}
            for each in self.past
            if all(key in each.keys and _shape(key, each.keys[key]) == self.shapes[key] for key in keys)
        ]

    def _data(self, decoy: str) -> dict[str, Any] | None:
        table = next((key for key in ("points", "distances") if key in self.shapes), None)
        if decoy in PAST_PAPERS:
            papers = self._borrowed(list(self.shapes))[PAST_PAPERS.index(decoy) :]
            if papers and table:
                papers[0][table] = dict(zip(self.labels, papers[0][table].values(), strict=True))
            return papers[0] if papers else None
        others = self._borrowed([key for key in self.shapes if key != table])
        if not table or not others:
            return None
        if decoy == "all 1 apart":
            return others[0] | {"distances": {a: [int(a != b) for b in self.labels] for a in self.labels}}
        spots = {label: LAYOUTS[decoy](i, len(self.labels)) for i, label in enumerate(self.labels)}
        if table == "distances":
            return others[0] | {table: {a: [abs(x - y) for y in spots.values()] for a, x in spots.items()}}
        rest = (1,) * (len(as_point(self.shapes[table][0])) - 1)
        return others[0] | {table: {label: (x, *rest) for label, x in spots.items()}}


def usual_cells(past: Sequence[Cells]) -> Cells:
    """The commonest value of each cell."""
    seen: dict[str, list[Any]] = {}
    for cells in past:
        for name, value in cells.items():
            seen.setdefault(name, []).append(value)
    usual = {}
    for name, values in seen.items():
        counts = Counter(map(typed, values))
        usual[name] = max(values, key=lambda value: counts[typed(value)])
    return usual


def cells_of(answers: dict[str, Any], prefix: str = "") -> Cells:
    """A solution's answers as a sheet, with each distance once."""
    cells: Cells = {}
    for word, value in answers.items():
        name = f"{prefix}{word}"
        if (
            name == "distances"
            and isinstance(value, dict)
            and all(isinstance(row, dict) for row in value.values())
        ):
            pairs = [(a, b) for a, row in value.items() for b in row if a < b or a not in value.get(b, ())]
            cells |= {f"{name}.{a}.{b}": _plain(value[a][b]) for a, b in pairs}
        elif isinstance(value, list) and any(isinstance(row, dict) for row in value):
            cells |= cells_of({str(number): row for number, row in enumerate(value, 1)}, f"{name}.")
        elif isinstance(value, dict):
            cells |= {name: drawn(value)} if word == "tree" else cells_of(value, f"{name}.")
        else:
            cells[name] = _plain(value)
    return cells


def drawn(tree: dict[str, Any] | str) -> str:
    if isinstance(tree, str):
        return tree
    return f"({', '.join(map(drawn, tree['children']))}):{_plain(tree['height'])}"


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value if value is None or isinstance(value, (str, int)) else round(float(value), 4)


def _is_data(key: str, value: Any) -> bool:
    """A table or list of numbers is data. One number, such as eps, and the ks to try are settings."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, (list, tuple)) else ()
    return key != "k" and any(isinstance(item, (int, float)) or _is_data(key, item) for item in items)


def _shape(key: str, value: Any) -> Any:
    """The sizes of a value, with 0 for each number. Of a graph, even the number of edges is data."""
    if key == "edges":
        return None
    if isinstance(value, tuple) and len(value) == 1:
        return 0
    items = value.values() if isinstance(value, dict) else value
    return [_shape(key, item) for item in items] if isinstance(value, (dict, list, tuple)) else 0
