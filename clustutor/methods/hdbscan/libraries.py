"""Degenerate results, and where a library would print something else for this very problem."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.narration.blocks import MOST_MEMBERS_SHOWN
from clustutor.authoring.solved import Solved
from clustutor.document import values
from clustutor.methods.hdbscan.algorithm import Setup
from clustutor.methods.hdbscan.narration import candidates_of
from clustutor.steps import Note
from clustutor.words import say


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    root, *others = candidates = candidates_of(solved.trace)
    if not others:
        yield Note("degenerate", "clusters", say("hdbscan.never-splits", size=solved.setup.min_cluster_size))
    for candidate in others:
        if candidate.is_endless:
            name = values.cluster(candidate.members, MOST_MEMBERS_SHOWN)
            yield Note("undefined", "stabilities", say("hdbscan.endless", cluster=name))
    # Taken one at a time, equal edges can leave a point on one side of a split, or make a new cluster.
    ends = {candidate.exits[-1][1] for candidate in candidates if candidate.exits}
    size = solved.setup.min_cluster_size
    if any(
        len(node.children) > 2
        and len(node.members) >= 2 * size
        and (node.members in ends or len(node.members) - max(len(c.members) for c in node.children) >= size)
        for node in root.tree.nodes()
    ):
        yield Note("library", "clusters", say("hdbscan.library.tie"))
