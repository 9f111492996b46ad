"""A problem as plain Python values, and its marking through the public API."""

from __future__ import annotations

import random
import re
from functools import cached_property
from typing import Any

import yaml

import clustutor

Cells = dict[str, Any]  # by dotted name
LEVELS = (1, 2, 3)
HEADINGS = ("title", "text", "seed", "level")


class Exercise:
    """`keys` are those of the problem's file, with each point as a tuple."""

    def __init__(self, keys: dict[str, Any], name: str = "") -> None:
        self.keys, self.name = keys, name
        self.text = "\n".join(_entry(key, value) for key, value in keys.items())

    def changed(self, **keys: Any) -> Exercise:
        """A key that is set to None is taken out."""
        merged = self.keys | keys
        return Exercise({key: value for key, value in merged.items() if value is not None}, self.name)

    def mark(self, cells: Cells) -> clustutor.Feedback:
        return clustutor.check(self.text, sheet_text(cells) or {}, lang="en")

    @cached_property
    def solution(self) -> clustutor.Solution:
        return clustutor.solve(self.text, lang="en")

    @cached_property
    def asked_cells(self) -> list[str]:
        return [mark.at for mark in self.mark({}).marks]

    @cached_property
    def asked(self) -> list[str]:
        """The asked answers, such as `merge_*.height`."""
        names = self.keys.get("ask") or dict.fromkeys(map(answer_of, self.asked_cells))
        return [name.replace(" ", "_") for name in names]

    def asks(self, cell: str) -> bool:
        return bool(self._asked_pattern.match(f"{cell}."))

    @cached_property
    def _asked_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(re.escape(f"{name}.").replace(r"\*", r"\d+") for name in self.asked))


def generated(method: str, level: int, seed: str) -> Exercise:
    number = random.Random(f"{method} {level} {seed}").randrange(10**9)
    keys = yaml.safe_load(clustutor.generate(method, level=level, seed=number, lang="en").text)
    keys = {key: _with_tuples(value) for key, value in keys.items() if key not in HEADINGS}
    return Exercise(keys, f"generate {method} --level {level} --seed {number}")


def untidied(exercise: Exercise, rng: random.Random, settings: dict[str, Any]) -> Exercise:
    """The same question on points that nobody chose: whole numbers, which often tie, or tenths."""
    points, scale = exercise.keys.get("points"), rng.choice((1, 10))
    if not points or {x for point in points.values() for x in as_point(point)} <= {0, 1}:
        return exercise
    moved = {
        label: tuple(round(x + rng.randint(-2 * scale, 2 * scale) / scale, 2) for x in as_point(point))
        for label, point in points.items()
    }
    # Without these, distances are roots, and two places are enough.
    optional = ["decimals", "metric"] if exercise.keys.get("metric") == "manhattan" else ["decimals"]
    dropped = {key: None for key in optional if rng.random() < 0.5}
    untidy = exercise.changed(points=moved, **dropped | settings)
    untidy.name += ", points moved"
    try:
        return untidy if len(set(moved.values())) == len(moved) and untidy.asked_cells else exercise
    except clustutor.InputError:
        return exercise


def enlarged(exercise: Exercise, rng: random.Random, has_rounds: bool) -> Exercise:
    """The same question on up to 60 points, or for up to 12 rounds. Each new point lies near an old one."""
    keys, points = {}, exercise.keys.get("points")
    if has_rounds and "covariances" not in exercise.keys and points:
        keys = {"rounds": rng.randint(3, 12), "ask": None}
    if points and (not keys or rng.random() < 0.5):
        parents = {f"P{i}": rng.choice(list(points)) for i in range(len(points) + 1, rng.randint(20, 60))}
        # Counts of successes have to stay counts.
        spread = 0 if "probabilities" in exercise.keys else 20
        keys["points"] = points | {
            label: tuple(round(x + rng.randint(-spread, spread) / 10, 2) for x in as_point(points[parent]))
            for label, parent in parents.items()
        }
        for key in exercise.keys.keys() & {"responsibilities", "memberships"}:
            rows = exercise.keys[key]
            keys[key] = rows | {label: rows[parent] for label, parent in parents.items()}
        if clusters := exercise.keys.get("clusters"):
            keys["clusters"] = [[*each, *(x for x in parents if parents[x] in each)] for each in clusters]
    large = exercise.changed(**keys, decimals=rng.choice((None, 2, 3)))
    large.name += ", enlarged"
    try:
        return large if large.asked_cells else exercise
    except clustutor.InputError:
        return exercise


def as_point(value: Any) -> tuple[float, ...]:
    return tuple(value) if isinstance(value, (tuple, list)) else (value,)


def answer_of(cell: str) -> str:
    """`round_1.centroids` for the cell `round_1.centroids.2`."""
    return re.match(r"((?:[a-z]+_\d+|updated)\.)*[^.]+", cell)[0]


def sheet_text(cells: Cells) -> str:
    return "\n".join(f"{name}: {typed(value)}" for name, value in cells.items())


def typed(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float() | int():
            return f"{value + 0:.10g}"
        case set():
            return "{" + ", ".join(sorted(value)) + "}"
        case [set() | tuple(), *_]:
            return " ".join(map(typed, value))
        case tuple():
            return typed(value[0]) if len(value) == 1 else f"({', '.join(map(typed, value))})"
        case list():
            return f"[{', '.join(map(typed, value))}]"
    return "undefined" if value is None else str(value)


def _entry(key: str, value: Any) -> str:
    if isinstance(value, dict):
        return f"{key}:" + "".join(f"\n  {name}: {typed(item)}" for name, item in value.items())
    return f"{key}: {typed(value)}"


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _with_points(item)[0] if _is_points(item) else item for name, item in value.items()}
    return _with_points(value) if _is_points(value) else value


def _is_points(value: Any) -> bool:
    return isinstance(value, str) and value.startswith("(")


def _with_points(text: str) -> list[tuple[float, ...]]:
    return [tuple(map(float, point.split(","))) for point in re.findall(r"\((.*?)\)", text)]
