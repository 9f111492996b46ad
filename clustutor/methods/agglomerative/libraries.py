"""Inversions, and where SciPy would print something else for this very problem."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.solved import Solved
from clustutor.methods.agglomerative.algorithm import Setup
from clustutor.methods.agglomerative.linkages import Centroid, Median, Ward
from clustutor.steps import Note, Result
from clustutor.words import say


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    setup, merges = solved.setup, solved.trace.each("merge")
    heights = [merge["height"].value for merge in merges]
    if setup.linkage is Ward and setup.ward_height != "scipy" and heights:
        last = heights[-1]
        text = say("agglomerative.library.ward", rise=Result(last), height=Result((last * 2).sqrt()))
        yield Note("library", "heights", text)
    if any(merge["cluster"].ties for merge in merges):
        yield Note("library", "heights", say("agglomerative.library.tie"))
    if setup.linkage not in (Centroid, Median):
        return
    for number in range(1, len(heights)):
        if heights[number] < heights[number - 1]:
            yield Note(
                "inversion", f"merge_{number + 1}.height", say("agglomerative.inversion", number=number)
            )
    if setup.k is not None and heights:
        # SciPy finds k clusters with a horizontal cut, which a later, lower merge spoils.
        later = solved.trace["tree"].value.nodes()
        made = {merge["cluster"].value for merge in merges}
        if any(node.members not in made and node.height < max(heights) for node in later):
            yield Note("library", "clusters", say("agglomerative.library.inversion", k=setup.k))
