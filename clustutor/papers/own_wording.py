"""A teacher's `text`, with its placeholders filled in. It is literal unless the problem says `wording`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from clustutor.authoring.given import read_prose
from clustutor.authoring.settings import Centres, Numbers, Rows
from clustutor.data import Data
from clustutor.document.blocks import Block, Paragraph
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline, Prose, Translations
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.node import Node
from clustutor.notation.quoted import numbers_in
from clustutor.notation.vocabulary import recognise
from clustutor.papers.data import data_blocks, listed_points
from clustutor.problem.layout import PLACEHOLDER, wording_in
from clustutor.problem.solution import Solution, SolvedPart

# The keys that a placeholder may name beside the data and the settings.
RECORD_KEYS = ("student", "course", "date", "duration", "marks", "decimals", "working_decimals")
_SECRET_KEYS = ("answer", "why")
_PLACES = r"(?i)decimal|\bd\.?p\b|小数"


def opening_text(solution: Solution) -> list[Block]:
    """The text above the parts."""
    return Wording(solution.problem.settings, solution.parts).blocks()


def part_text(part: SolvedPart) -> list[Block]:
    return Wording(part.part.settings, [part]).blocks() if part.name else []


def wordings_over(solution: Solution, part: SolvedPart) -> list[Wording]:
    """The problem's, and then the part's own."""
    own = [Wording(part.part.settings, [part])] if part.name else []
    return [Wording(solution.problem.settings, solution.parts), *own]


class Wording:
    """The text among these `settings`, which stands above these `parts`."""

    def __init__(self, settings: Mapping[str, Node], parts: Sequence[SolvedPart]) -> None:
        self.settings, self.parts = settings, parts
        self.is_literal = "text" not in settings or wording_in(settings) == "plain"
        self.replaces_ours = not self.is_literal and wording_in(settings) == "own"
        self.text = read_prose(settings["text"]) if "text" in settings else None
        self.texts = list(self.text.as_typed.values()) if self.text and not self.is_literal else []
        self.kind = next((kind for kind in DATA_KEYS if kind in settings), "")
        holder = self._holder(self.kind)
        # With `{from: a}`, a part's own data are empty, so a text cannot give that part's answer away.
        self.data = holder.part.data if holder else Data()

    def blocks(self) -> list[Block]:
        text = self.text
        if not text or self.is_literal:
            return [Paragraph(text)] if text else []
        # A table is one block for all languages, so each language's text is cut where the data stand.
        cut = {language: self._around_data(each) for language, each in text.as_typed.items()}
        before, after = ({language: each[side] for language, each in cut.items()} for side in (0, 2))
        table = data_blocks(self.data, introduced=False) if any(each[1] for each in cut.values()) else []
        return [*self._paragraphs(before), *table, *self._paragraphs(after)]

    def inline(self, text: Inline, key: str = "text") -> Inline:
        """A text of the teacher's that stands under this key, such as an option."""
        if self.is_literal or not isinstance(text, Prose):
            return text
        from clustutor.papers.rich_text import RichText

        reader = RichText(self._value, self.settings.get(key, self.settings["text"]))
        # In a list between brackets, the dollar sign at one end of an item is gone for good.
        whole = {
            language: text.by_language[language] if typed.count("$") % 2 and key != "text" else typed
            for language, typed in text.as_typed.items()
        }
        return Translations({language: reader.read(each) for language, each in whole.items()})

    def mentions_places(self) -> bool:
        return bool(self.texts) and all(re.search(_PLACES, text) for text in self.texts)

    def states(self, key: str) -> bool:
        """Whether the text gives the whole of this key in every language: by placeholders, or typed out."""
        return (
            key in self.settings
            and bool(self.texts)
            and all(self._places(text, key) or self._spells_out(text, key) for text in self.texts)
        )

    def _places(self, text: str, key: str) -> bool:
        names, points = re.findall(PLACEHOLDER, text), self.data.points
        if key == self.kind:
            return any(map(self._is_data, names)) or (bool(points) and points.keys() <= set(names))
        items = {item for own, item in map(self._key_and_item, names) if own == key}
        return 0 in items or 0 < len(items) == len(self._items(key))

    def _spells_out(self, text: str, key: str) -> bool:
        """Its numbers stand in the text in their order, and so do the names that the points were given."""
        points = self.data.points
        wanted = [x for point in points.values() for x in point]
        if key != self.kind:
            wanted = numbers_in(self.settings[key].text)
        elif not all(label in text for label in points if label.shown == label):
            return False
        typed = iter(numbers_in(text))
        return bool(wanted) and all(number in typed for number in wanted)

    def _around_data(self, text: str) -> tuple[str, str, str]:
        """Cut at the first placeholder that makes a table: any data but points in running text."""
        for found in re.finditer(PLACEHOLDER, text):
            before, after = text[: found.start()], text[found.end() :]
            is_alone = not before.rpartition("\n")[2].strip() and not after.partition("\n")[0].strip()
            if self._is_data(found[1]) and (is_alone or self.kind != "points"):
                return before, found[0], after.lstrip(".,;。，；")
        return text, "", ""

    def _paragraphs(self, texts: Mapping[str, str]) -> list[Block]:
        split = [re.split(r"\n\s*\n", text.strip()) for text in texts.values()]
        if len(set(map(len, split))) > 1:
            split = [["\n".join(each)] for each in split]
        rows = (dict(zip(texts, row, strict=True)) for row in zip(*split, strict=True) if any(row))
        return [Paragraph(self.inline(Prose(row, row))) for row in rows]

    def _value(self, name: str) -> Inline:
        if name in self.data.points:
            return coordinates(self.data.points[next(x for x in self.data.labels if x == name)])
        if self._is_data(name) and self.kind == "points":
            return listed_points(self.data)
        key, item = self._key_and_item(name)
        if key in RECORD_KEYS and not item:
            return read_prose(self.settings[key])
        holder = self._holder(key)
        if holder is not None and not item:
            setting = next(each for each in holder.part.method.settings if each.name == key)
            shown: Inline = setting.shown(holder.solved.given)
            return shown
        if 0 < item <= len(items := self._items(key)):
            return items[item - 1]
        known = [*[self.kind] * bool(self.data.kind), *self._keys(), *list(self.data.points)[:3]]
        raise self.settings["text"].refusal("paper.unknown-placeholder", name=name, known=", ".join(known))

    def _is_data(self, name: str) -> bool:
        is_a_point = name in self.data.points
        return bool(self.data.kind) and not is_a_point and bool(recognise(name, ("data", self.kind)))

    def _keys(self) -> list[str]:
        own = {key for part in self.parts for key in part.part.method.keys if self._holder(key)}
        return [key for key in self.settings if key in (*own, *RECORD_KEYS) and key not in _SECRET_KEYS]

    def _key_and_item(self, name: str) -> tuple[str, int]:
        """`init.2` is the second of `init`. The item 0 is the whole."""
        found = re.fullmatch(r"(.*?)(?:\.([1-9][0-9]{0,3}))?", name)
        assert found is not None
        return recognise(found[1], self._keys()) or "", int(found[2] or 0)

    def _holder(self, key: str) -> SolvedPart | None:
        """The first part that has this very value."""
        node = self.settings.get(key)
        return next((part for part in self.parts if node and part.part.settings.get(key) is node), None)

    def _items(self, key: str) -> list[Inline]:
        holder = self._holder(key)
        if holder is None or holder.solved.given.source_of(key):
            return []
        given = holder.solved.given
        setting = next((each for each in holder.part.method.settings if each.name == key), None)
        if isinstance(setting, Numbers):
            return [coordinates([number]) for number in setting.read(given)]
        return list(map(coordinates, setting.read(given))) if isinstance(setting, Centres | Rows) else []
