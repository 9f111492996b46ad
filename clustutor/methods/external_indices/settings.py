"""Clusters and classes, given as two groupings of the points or as their table."""

from collections import Counter

from clustutor.authoring import Given, Settings, optional
from clustutor.authoring.settings import Clusters, Option, from_part
from clustutor.authoring.setup import Field
from clustutor.data import Contingency, Partition, membership
from clustutor.document.inline import Inline, spaced
from clustutor.document.values import cluster
from clustutor.methods.external_indices.steps import NMI_MEANS
from clustutor.notation.clusters import members_written

KEYS = ("clusters", "classes")


class Grouping(Clusters):
    """Groups that go by their tags, or else by their numbers."""

    def named(self, given: Given) -> tuple[tuple[str, ...], Partition]:
        # An earlier part's noise stays in the data, since tags count every point. The table leaves it out.
        groups, tags, _ = given.clusters(self.name, cover=not given.source_of(self.name), coordinates=False)
        return tags or tuple(str(j + 1) for j in range(len(groups))), groups

    def shown(self, given: Given) -> Inline:
        groups: list[Inline] = [
            [name, ": ", cluster(each)] for name, each in zip(*self.named(given), strict=True)
        ]
        return from_part(given, self.name) or spaced(groups, ", ")


def read_table(given: Given) -> tuple[Contingency, Partition]:
    """With the clusters, unless the problem gives only the table."""
    if given.data.contingency is not None:
        for key in KEYS:
            given.one_of("contingency", key)
        return given.data.contingency, ()
    if not any(key in given for key in KEYS):
        raise given.missing("clusters + classes", "contingency")
    read = {key: Grouping(key).named(given) for key in (KEYS if given.data.labels else _naming_first(given))}
    (rows, clusters), (columns, classes) = read["clusters"], read["classes"]
    return Contingency(rows, columns, cross_tabulate(clusters, classes)), clusters


class Setup(Settings):
    groupings = Field(read_table, [Grouping(key) for key in KEYS], KEYS)
    nmi_mean = optional(Option("nmi_mean", list(NMI_MEANS)))

    def check(self, given: Given) -> None:
        self.table, self.clusters = self.groupings
        self.size = sum(map(sum, self.table.counts))
        if self.size < 2:
            raise given.refusal("clusters" if self.clusters else "contingency", "external_indices.too-few")


def cross_tabulate(clusters: Partition, classes: Partition) -> tuple[tuple[int, ...], ...]:
    """A point that is missing from either side is not counted."""
    slots = membership(classes)
    tallies = [Counter(slots.get(label) for label in members) for members in clusters]
    return tuple(tuple(tally[j] for j in range(len(classes))) for tally in tallies)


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
