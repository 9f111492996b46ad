"""How clusters, partitions and trees are written."""

from __future__ import annotations

import re
from collections.abc import Iterable

from clustutor.data import Cluster, Label, Tree
from clustutor.document.formula import formula, joined_by
from clustutor.document.inline import Formula, Inline, spaced
from clustutor.words import say

SHORTEST_RUN = 3


def cluster(members: Iterable[Label], most: int | None = None) -> Formula:
    """`{A, B}`. With `most`, a longer one is shortened: `{P1, P4…P10}`, or else `{A, C and 7 more}`."""
    labels = list(members)
    listed = joined_by(", ", labels) if most is None or len(labels) <= most else _shortened(labels, most)
    return Formula(("{", *listed.pieces, "}"))


def _shortened(labels: list[Label], most: int) -> Formula:
    """`…` stands only for names that a reader can fill in, so it never hides a gap."""
    runs: list[list[Label]] = []
    for label in labels:
        if runs and _follows(runs[-1][-1], label):
            runs[-1].append(label)
        else:
            runs.append([label])
    items = [item for run in runs for item in ([run] if len(run) >= SHORTEST_RUN else [[x] for x in run])]
    kept = items if len(items) <= most else items[: most - 2]
    listed = joined_by(", ", (formula("{}…{}", run[0], run[-1]) if run[1:] else run[0] for run in kept))
    left_out = len(labels) - sum(map(len, kept))
    return formula("{} {}", listed, say("solving.and-more", count=left_out)) if left_out else listed


def _follows(earlier: Label, later: Label) -> bool:
    """Whether `later` comes next both in the file and by its name, as P10 after P9, or B after A."""
    name = earlier.shown
    if numbered := re.fullmatch(r"([^\W\d]*)([0-9]{1,9})", name):
        successor = numbered[1] + str(int(numbered[2]) + 1).zfill(len(numbered[2]))
    else:
        successor = chr(ord(name) + 1) if re.fullmatch("[A-Ya-y]", name) else ""
    return later.order == earlier.order + 1 and later.shown == successor


def partition(clusters: Iterable[Cluster]) -> Inline:
    return spaced([cluster(members) for members in clusters]) or cluster(())


def group(members: Cluster, most: int | None = None) -> Formula:
    """A cluster as a row or column of a matrix: `A`, or `{A, B}`."""
    return formula("{}", members[0]) if len(members) == 1 else cluster(members, most)


def tree(root: Tree) -> Formula:
    if not root.children:
        return formula("{}", root.members[0])
    branches = formula("({})", joined_by(", ", map(tree, root.children)))
    return branches if root.height is None else formula("{}:{}", branches, root.height)
