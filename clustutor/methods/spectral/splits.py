"""From eigenvectors to clusters: by signs, or by K-means."""

from __future__ import annotations

from collections.abc import Mapping

from clustutor.authoring.steps.seeding import farthest_first
from clustutor.authoring.steps.space import Space
from clustutor.data import Cluster, Data, Label, Partition, Points, by_first_member
from clustutor.exact import Num
from clustutor.methods.kmeans import algorithm as lloyd
from clustutor.methods.kmeans.setup import Setup as KMeansSetup
from clustutor.methods.spectral.steps import Side
from clustutor.steps import Work


def split_by_sign(work: Work, fiedler: Mapping[Label, Num]) -> Partition:
    signs = [entry.sign for entry in fiedler.values() if entry] or [1]
    # Zeros join the first cluster, unless that would leave the second empty.
    usual = int(-signs[0] not in signs)
    sides = {label: Side(entry, signs[0], usual) for label, entry in fiedler.items()}
    return by_first_member(work.unseen("sign").assign("sides", sides, 2))


def k_means(work: Work, embedding: Points, k: int) -> Partition:
    labels: Cluster = tuple(embedding)
    # Nodes at one place are one candidate, so that they make no tie.
    first_at = {embedding[label]: label for label in reversed(labels)}
    candidates = {label: point for label, point in embedding.items() if first_at[point] is label}
    seeds = farthest_first(work.unseen("start"), candidates, min(k, len(candidates)))
    space, starts = Space(Data("points", labels, embedding)), tuple(embedding[seed] for seed in seeds)
    outcome = lloyd.kmeans(work.unseen("kmeans"), KMeansSetup(space, starts, seeds=seeds, empty="keep"))
    return by_first_member(outcome.clusters or ())
