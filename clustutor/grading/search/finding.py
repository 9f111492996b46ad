"""Finding the texts on a sheet that answer each cell of an entry."""

from __future__ import annotations

from collections.abc import Hashable, Mapping

from clustutor.data import Label, Partition
from clustutor.grading.search.numbering import Numbering
from clustutor.grading.sheet.lines import Address
from clustutor.grading.sheet.written import Sheet, Written
from clustutor.grading.values import Valid
from clustutor.notation.clusters import Clusters
from clustutor.steps import Entry, Layout

# A name of an entry: a path, and the entry's position if that path holds a list of such entries.
Source = tuple[str, int | Label | None]


class Finder:
    def __init__(self, sheet: Sheet, numbering: Numbering, entries: Mapping[Address, Entry]) -> None:
        self.sheet, self.numbering, self.entries = sheet, numbering, entries

    def sources(self, entry: Entry) -> list[Source]:
        """Those of the entry's names under which something is written."""
        part, also = entry.scope.part, entry.also
        names: list[Source] = [(entry.path, None)]
        while also is not None and also not in names:
            names.append(also)
            also = earlier.also if (earlier := self.entries.get((part, also.path))) else None
        return [name for name in names if self.sheet.has(part, name[0])]

    def texts(self, entry: Entry, sources: list[Source], valid: Valid) -> dict[Hashable, list[Written]]:
        """By the entry's own keys. The `valid` values show how the student has numbered the clusters."""
        texts: dict[Hashable, list[Written]] = {key: [] for key in entry.steps}
        for path, position in sources:
            for key, found in self._placed(entry, path, position, valid).items():
                texts[key] += found
        return texts

    def _placed(
        self, entry: Entry, path: str, position: int | Label | None, valid: Valid
    ) -> dict[Hashable, list[Written]]:
        cells = self.sheet.cells(entry, path, position)
        if entry.layout is Layout.ASSIGNMENT:
            return self._assigned(entry, cells.get((), []), valid)
        placed = self.numbering.place(entry, cells, valid)
        if entry.layout is Layout.PAIRS:
            return {(a, b): placed[a, b] + (cells.get((b, a), []) if a != b else []) for a, b in entry.steps}
        return placed

    def _assigned(
        self, entry: Entry, partitions: list[Written], valid: Valid
    ) -> dict[Hashable, list[Written]]:
        """A cell for each point, from a partition."""
        placed: dict[Hashable, list[Written]] = {label: [] for label in entry.steps}
        for whole in partitions:
            chosen = dict.fromkeys(placed, whole.value)
            if isinstance(whole.value, Clusters):
                slots = self.numbering.slots(entry, whole.value, valid)
                groups = zip(whole.value.partition, slots, strict=True)
                chosen = {label: slot for group, slot in groups for label in group}
            for label in placed.keys() & chosen.keys():
                name = whole.name._replace(key=(label,))
                placed[label].append(whole._replace(name=name, value=chosen[label]))
        return placed

    def note_order(self, entry: Entry, written: Clusters, right: Partition) -> None:
        """Remembers the order in which a right partition was written."""
        order = tuple(written.partition.index(each) for each in right if each in written.partition)
        if len(set(order)) == len(right) == len(written.partition):
            self.numbering.note_order(entry, written, order)
