"""The condensed tree: the hierarchy without the pieces that are too small to be clusters."""

from __future__ import annotations

from clustutor.data import Cluster, Tree, cluster_of
from clustutor.exact import ZERO, Num


class Candidate:
    """A cluster, from the height at which it is born until it splits or fades."""

    def __init__(self, tree: Tree, birth: Num) -> None:
        self.tree, self.members, self.birth = tree, tree.members, birth
        # The points that leave it at each height, from the top down. At a split, all that are left do.
        self.exits: list[tuple[Num, Cluster]] = []
        self.children: list[Candidate] = []

    @property
    def is_endless(self) -> bool:
        """Repeated points leave at distance 0, where λ is infinite."""
        return any(not height for height, _ in self.exits)

    def follow(self, least_size: int) -> None:
        """Goes down the hierarchy for as long as just one piece is large enough."""
        node = self.tree
        while node.height is not None:
            large = [child for child in node.children if len(child.members) >= least_size]
            if len(large) != 1:
                self.exits.append((node.height, node.members))
                self.children = [Candidate(child, node.height) for child in large]
                return
            self.exits.append((node.height, cluster_of(set(node.members).difference(large[0].members))))
            node = large[0]


def condense(tree: Tree, least_size: int) -> list[Candidate]:
    """The root, then its children, then theirs."""
    candidates = [Candidate(tree, tree.height or ZERO)]
    for candidate in candidates:
        candidate.follow(least_size)
        candidates += candidate.children
    return candidates
