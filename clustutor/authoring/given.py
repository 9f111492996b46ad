"""A part's data and settings, as its method reads them."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from clustutor.data import Cluster, Data, Label, Partition, Point, Points
from clustutor.document.inline import Prose
from clustutor.exact import mean
from clustutor.notation.centres import read_centres
from clustutor.notation.datasets import data_from_clusters
from clustutor.notation.names import Names
from clustutor.notation.nesting import fields, prose
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import recognise
from clustutor.words import LANGUAGES, Place, Refusal, say

if TYPE_CHECKING:
    from clustutor.notation.clusters import Clusters

T = TypeVar("T")
_REFERENCE = r"""\{?\s*["']?(?i:from|来自)["']?\s*:([^{}:]+)\}?"""


class Outcome(NamedTuple):
    """What a later part can take with `{from: …}`. Points in no cluster are noise."""

    clusters: Partition | None = None
    centres: tuple[Point, ...] | None = None
    picks: tuple[Label, ...] | None = None  # centres that are data points
    points: Points | None = None  # new coordinates


def reference_in(node: Node) -> str | None:
    """The `a` of `{from: a}`."""
    found = re.fullmatch(_REFERENCE, node.text) if ":" in node.text else None
    return found[1].strip().strip("\"'") if found else None


def read_prose(node: Node) -> Prose:
    """A string, or `{en: …, zh: …}`."""
    is_bilingual = not node.style and re.match(r"""\{?\s*["']?(?i:en|zh)["']? *:""", node.text)
    entries = (fields(node) if is_bilingual else None) or []
    nodes = {key.text.lower(): value for key, value in entries if key and key.text.lower() in LANGUAGES}
    nodes = nodes if nodes and len(nodes) == len(entries) else {"": node}
    return Prose(
        {language: prose(each) for language, each in nodes.items()},
        {language: prose(each, with_edges=True) for language, each in nodes.items()},
    )


class Given:
    """Each reader refuses a bad or missing value by name, with its file and line."""

    def __init__(
        self,
        method: str,
        settings: Mapping[str, Node],
        data: Data,
        earlier: Mapping[str, Outcome],
        place: Place,
    ) -> None:
        self.method, self.settings, self.earlier, self.place = method, settings, earlier, place
        # A method may replace this, as when the one point is implied. Sheets are read against it.
        self.data = data

    def __contains__(self, key: str) -> bool:
        return key in self.settings

    def __getitem__(self, key: str) -> Node:
        if key not in self.settings:
            raise self.missing(key)
        return self.settings[key]

    def missing(self, *keys: str) -> Refusal:
        return Refusal(say("problem.missing", method=self.method, keys=" / ".join(keys)), self.place)

    def refusal(self, key: str, id: str, /, **arguments: Any) -> Refusal:
        """A refusal at the line of `key`, or of the part if it lacks that key."""
        return Refusal(say(id, **arguments), self.settings[key].place if key in self else self.place)

    def one_of(self, *keys: str) -> str | None:
        """Which of these keys is given. They exclude each other."""
        present = [key for key in keys if key in self]
        if len(present) > 1:
            raise self.refusal(present[1], "problem.both", first=present[0], second=present[1])
        return present[0] if present else None

    def either(self, *keys: str) -> str:
        """The one of these keys that must be given."""
        if key := self.one_of(*keys):
            return key
        raise self.missing(*keys)

    def asks(self, answer: str) -> bool:
        """Whether the problem's own `ask` mentions this answer, before there is a run to read it against."""
        return "ask" in self and any(
            recognise(word.strip(), [answer]) for word in re.split(r"[^\w -]", self["ask"].text)
        )

    def source_of(self, key: str) -> str | None:
        """The earlier part that this key takes its value from."""
        return reference_in(self.settings[key]) if key in self else None

    def at_most_points(self, key: str, clusters: int) -> int:
        if clusters > len(self.data.labels):
            raise self.refusal(
                key, "problem.more-clusters-than-points", k=clusters, points=len(self.data.labels)
            )
        return clusters

    def points(self) -> Points:
        """The coordinates, which the method cannot do without."""
        if not self.data.kind:
            raise self.missing("points")
        if self.data.kind != "points":
            raise Refusal(say("problem.needs-points", method=self.method, kind=self.data.kind), self.place)
        return self.data.points

    def labels(self, key: str, node: Node | None = None) -> tuple[Label, ...]:
        """Different points, in the order written. `node` is one item of the key's list."""
        node = node or self[key]
        if (outcome := self._outcome(node)) is not None:
            return self._own(node, self._result(node, outcome.picks, "picks"))
        labels = Names(self.data).sequence(node)
        if not labels:
            raise node.refusal("reading.no-data", key=key)
        if len(set(labels)) < len(labels):
            raise node.refusal("problem.named-twice", key=key)
        return labels

    def centres(self, key: str, node: Node | None = None) -> tuple[Point, ...]:
        """Places in the points' space, each by label or coordinates. `node` is one item of the key's list."""
        node, points = node or self[key], self.points()
        if (outcome := self._outcome(node)) is not None:
            picked = tuple(points[label] for label in self._own(node, outcome.picks or ()))
            centres = self._result(node, outcome.centres or picked or self._means(node, outcome), "centres")
            if len(centres[0]) != self.data.dimensions:
                raise node.refusal("problem.other-points", part=reference_in(node))
            return centres
        centres = read_centres(node, Names(self.data))
        if not centres:
            raise node.refusal("reading.no-data", key=key)
        return centres

    def clusters(self, key: str = "clusters", cover: bool = True, coordinates: bool = True) -> "Clusters":
        """Non-empty clusters in the order written. In a problem without data, they supply the points.

        Taken from an earlier part, they leave its noise out of `data` too.
        """
        from clustutor.notation.clusters import Clusters, read_clusters

        node = self[key]
        if (outcome := self._outcome(node)) is not None:
            found = [members for members in self._result(node, outcome.clusters, "clusters") if members]
            if not self.data.labels:
                self.data = Data(labels=tuple(label for members in found for label in members))
            partition = tuple(self._own(node, members) for members in found)
            if cover:
                self.data = self.data.only(label for members in partition for label in members)
            return Clusters(partition)
        if not self.data.labels:
            self.data = data_from_clusters(node, self.settings.get("labels"), coordinates)
        partition, tags, _ = read_clusters(node, Names(self.data))
        covered = {label for members in partition for label in members}
        left_out = [label for label in self.data.labels if label not in covered]
        if not covered:
            raise node.refusal("reading.no-data", key=key)
        if cover and left_out:
            raise node.refusal("problem.not-covered", key=key, point=left_out[0])
        kept_tags = tuple(tag for tag, members in zip(tags, partition, strict=False) if members)
        return Clusters(tuple(filter(None, partition)), kept_tags)

    def _means(self, node: Node, outcome: Outcome) -> tuple[Point, ...]:
        """The centroids of a part that ends with clusters alone, as a cut tree does."""
        clusters = (self._own(node, members) for members in outcome.clusters or () if members)
        places = ([self.data.points[label] for label in members] for members in clusters)
        return tuple(tuple(map(mean, zip(*each, strict=True))) for each in places)

    def _outcome(self, node: Node) -> Outcome | None:
        part = reference_in(node)
        return None if part is None else self.earlier[part]

    @staticmethod
    def _result(node: Node, result: tuple[T, ...] | None, what: str) -> tuple[T, ...]:
        if not result:
            raise node.refusal(f"problem.part-has-no-{what}", part=reference_in(node))
        return result

    def _own(self, node: Node, labels: Cluster) -> Cluster:
        """Another part's labels as this part's own."""
        own = {label: label for label in self.data.labels}
        if not own.keys() >= set(labels):
            raise node.refusal("problem.other-points", part=reference_in(node))
        return tuple(own[label] for label in labels)
