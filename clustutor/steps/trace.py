"""The trace: every entry and note of one run, in order."""

from __future__ import annotations

from typing import NamedTuple

from clustutor.steps.entry import Entry
from clustutor.words import Message


class Note(NamedTuple):
    """A remark on the answer `at`. `id` appears in JSON: `tie`, `library`, `convention` and so on."""

    id: str
    at: str
    text: Message


class Trace:
    """One part's run, or a view of it under a prefix."""

    def __init__(
        self, entries: dict[str, Entry] | None = None, notes: list[Note] | None = None, prefix: str = ""
    ) -> None:
        self.entries = {} if entries is None else entries
        self.notes = [] if notes is None else notes
        self.prefix = prefix

    def __getitem__(self, name: str) -> Entry:
        return self.entries[self.prefix + name]

    def __contains__(self, name: str) -> bool:
        return self.prefix + name in self.entries

    def at(self, name: str) -> Trace:
        return Trace(self.entries, self.notes, f"{self.prefix}{name}.")

    def beside(self, entry: Entry) -> Trace:
        """The view of the round or step that this answer belongs to."""
        return Trace(self.entries, self.notes, entry.path.removesuffix(entry.path.rpartition(".")[2]))

    def each(self, stem: str) -> list[Trace]:
        """`each("round")` gives a view of round_1, round_2 and so on."""
        start = f"{self.prefix}{stem}_"
        names = (
            path[len(self.prefix) :].partition(".")[0] for path in self.entries if path.startswith(start)
        )
        return [self.at(name) for name in dict.fromkeys(names) if name[len(stem) + 1 :].isdigit()]

    def notes_on(self, name: str = "") -> list[Note]:
        """The notes on one answer, or on everything in this view."""
        start = f"{self.prefix}{name}." if name else self.prefix
        return [note for note in self.notes if f"{note.at}.".startswith(start)]

    def answers(self) -> list[Entry]:
        """The entries that a sheet may hold."""
        return [entry for entry in self.entries.values() if not entry.unseen]

    def paths(self) -> list[str]:
        """Every name of those."""
        return list(dict.fromkeys(place.path for entry in self.answers() for place in entry.places))
