"""The contingency table, as given or from `clusters` and `classes`."""

from __future__ import annotations

from clustutor.authoring.given import Given
from clustutor.data import Contingency
from clustutor.methods.external_indices.algorithm import Setup, cross_tabulate
from clustutor.notation.clusters import Clusters, members_written

KEYS = ("clusters", "classes")


def read_table(given: Given) -> Setup:
    if given.data.contingency is not None:
        for key in KEYS:
            given.one_of("contingency", key)
        return Setup(given.data.contingency)
    if not any(key in given for key in KEYS):
        raise given.missing("clusters + classes", "contingency")
    order = KEYS if given.data.labels else _naming_first(given)
    # An earlier part's noise stays in the data, since tags count every point. The table leaves it out.
    read = {key: given.clusters(key, cover=not given.source_of(key), coordinates=False) for key in order}
    clusters, classes = (read[key] for key in KEYS)
    counts = cross_tabulate(clusters.partition, classes.partition)
    table = Contingency(_names(clusters), _names(classes), counts)
    return Setup(table, None, clusters.partition, classes.partition)


def _naming_first(given: Given) -> list[str]:
    """Without other data, the key that names its points supplies them."""
    members = {key: list(members_written(given[key])) for key in KEYS}
    tagged = [key for key in KEYS if not any(members[key])]
    named = [key for key in KEYS if key not in tagged]
    if "labels" in given:
        return named + tagged
    for key in tagged:
        if "|" in given[key].text:
            raise given.refusal(key, "external_indices.needs-labels", key=key)
    if tagged and len(members["clusters"]) != len(members["classes"]):
        counts = {key: len(each) for key, each in members.items()}
        raise given.refusal("classes", "external_indices.lengths-differ", **counts)
    if named and tagged:
        # {A, C} {B, D} beside x x o o could mean the order A C B D, or A B C D.
        names = [member.text for member in members[named[0]] if member]
        if names != sorted(names, key=lambda name: (len(name), name)):
            raise given.refusal(tagged[0], "external_indices.needs-labels", key=tagged[0])
    return named + tagged


def _names(clusters: Clusters) -> tuple[str, ...]:
    return clusters.tags or tuple(str(number) for number in range(1, len(clusters.partition) + 1))
