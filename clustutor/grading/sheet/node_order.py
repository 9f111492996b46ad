"""Edges order their nodes by first appearance, but a student's unlabelled rows may go 1, 2, 3."""

from __future__ import annotations

from clustutor.data import Data, make_labels
from clustutor.problem.model import Part, Problem


def with_sorted_nodes(problem: Problem) -> Problem | None:
    """The same problem with its nodes in counting order, or None if they stand so already."""
    parts = [_sorted(part) for part in problem.parts]
    return None if parts == list(problem.parts) else problem._replace(parts=parts)


def _sorted(part: Part) -> Part:
    data = part.data
    names = sorted(data.labels, key=lambda label: (len(label), label))
    # These settings fix the order, or may rely on it.
    is_fixed = not part.settings.keys().isdisjoint(("labels", "clusters", "classes"))
    if data.kind != "edges" or is_fixed or names == list(data.labels):
        return part
    new = {label: label for label in make_labels(names)}
    pairs = {(new[a], new[b]): weight for (a, b), weight in data.pairs.items()}
    return part.on(Data(data.kind, tuple(new), pairs=pairs))
