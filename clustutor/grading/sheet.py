"""An answer sheet: what is written under each answer's name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from clustutor.problem.asking import answer_word
from clustutor.reading.cells import Cutter, Key, read_value
from clustutor.reading.clusters import Clusters, TypedTree
from clustutor.reading.names import Names
from clustutor.reading.nesting import Field, fields
from clustutor.reading.node import Node
from clustutor.reading.numbers import Typed
from clustutor.reading.vocabulary import recognise, squashed, unknown_word
from clustutor.solving.solution import Solution
from clustutor.steps import EXACT, Entry, Form, Layout, Name
from clustutor.steps.entry import key_pieces
from clustutor.words import LANGUAGES, Refusal, catalogue

Address = tuple[str, str]  # a part and a path
_PERSONAL = (
    "timestamp",
    "firstname",
    "lastname",
    "surname",
    "fullname",
    "group",
    "class",
    "tutorial",
    "emailaddress",
    "班级",
    "id",
    "name",
    "student",
    "studentid",
    "sid",
    "unikey",
    "email",
    "姓名",
    "学号",
)
_RUN_ON = re.compile(r"(第\s*\d+\s*(?:轮|次..)|\D+\d+)[\s·_-]*(\D.*)")


class Written(NamedTuple):
    """One cell as the student wrote it. `name` has the student's own numbering of clusters."""

    name: Name
    text: str
    value: Any  # as `read_value` gives it, or a Refusal
    # The tutor has accepted it as honest rounding, so that need not be shown again.
    excused: bool = False


Cells = dict[Key, list[Written]]


class Stray(NamedTuple):
    """A line that names no answer."""

    name: str
    refusal: Refusal


def _generic(path: str) -> str:
    return re.sub(r"_\d+(?=\.|$)", "_#", path)


class Directory:
    """The names that a problem's answers go by."""

    def __init__(self, solution: Solution) -> None:
        self.paths = {
            part.name: {
                _generic(path)
                for entry in part.trace.answers()
                for path in (entry.path, entry.also.path if entry.also else entry.path)
            }
            for part in solution.parts
        }
        self._words: dict[tuple[str, str, str], str | None] = {}

    def next_words(self, part: str, prefix: str) -> list[str]:
        start = _generic(prefix)
        return sorted(
            {path[len(start) :].partition(".")[0] for path in self.paths[part] if path.startswith(start)}
        )

    def word(self, part: str, prefix: str, text: str) -> str | None:
        if (part, prefix, text) not in self._words:
            known = self.next_words(part, prefix)
            stems = [word[:-2] for word in known if word.endswith("#")]
            numbered = answer_word(text, stems)
            plain = recognise(text, [word for word in known if not word.endswith("#")])
            printed = next((word for word in _printed_names().get(squashed(text), ()) if word in known), None)
            self._words[part, prefix, text] = plain or printed or (None if numbered in stems else numbered)
        return self._words[part, prefix, text]

    def part(self, text: str) -> str | None:
        bare = re.sub(r"^(?:part|question|第)\s*|\s*小?题$", "", text, flags=re.IGNORECASE).strip("() ")
        folded = {name.casefold(): name for name in self.paths}
        return text if text in self.paths else folded.get(text.casefold()) or folded.get(bare.casefold())


@cache
def _printed_names() -> dict[str, list[str]]:
    """Answers by the names that solutions print for them."""
    names: dict[str, list[str]] = {}
    for language in LANGUAGES:
        for word, text in catalogue(language, "answers").items():
            names.setdefault(squashed(text), []).append(word)
    return names


class Sheet:
    def __init__(self, directory: Directory, entries: Iterable[Field] = ()) -> None:
        self.directory = directory
        self.texts: dict[Address, list[tuple[str, Node]]] = {}
        # Cells that the tutor has read already.
        self.typed: dict[Address, Cells] = {}
        self.strays: list[Stray] = []
        self._cells: dict[tuple[Any, ...], Cells] = {}
        for key, value in entries:
            self._add_line(None if "" not in directory.paths else "", "", key, value)

    def has(self, part: str, path: str) -> bool:
        return (part, path) in self.texts or (part, path) in self.typed

    def _add_line(self, part: str | None, prefix: str, key: Node | None, value: Node) -> None:
        name = ".".join(filter(None, (part, prefix[:-1], key.text if key else "")))
        try:
            if key is None:
                raise value.refusal("reading.not-key-value")
            if part is None:
                self._add_to_part(key, value)
            else:
                self._add(part, prefix, key, key.text, value)
        except Refusal as refusal:
            if not value.is_blank and not (key and not prefix and squashed(key.text) in _PERSONAL):
                self.strays.append(Stray(name or f"line {value.line}", refusal))

    def _add_to_part(self, key: Node, value: Node) -> None:
        cuts = [len(key.text), *(found.start() for found in re.finditer(r"[. ]", key.text[:200]))]
        for cut in cuts:
            if (part := self.directory.part(key.text[:cut])) is not None:
                return self._add(part, "", key, key.text[cut + 1 :], value)
        # An answer that only one part has needs no part's name.
        head = key.text.partition(".")[0]
        owners = [part for part in self.directory.paths if self.directory.word(part, "", head)]
        if len(owners) != 1:
            raise key.refusal("grading.which-part", parts=", ".join(self.directory.paths))
        return self._add(owners[0], "", key, key.text, value)

    def _add(self, part: str, prefix: str, key: Node, dotted: str, value: Node) -> None:
        paths = self.directory.paths[part]
        if value.is_blank or not paths:
            return
        if _generic(prefix[:-1]) in paths:
            self.texts.setdefault((part, prefix[:-1]), []).append((dotted.strip(), value))
        elif dotted:
            head, _, rest = dotted.partition(".")
            word = self.directory.word(part, prefix, head)
            if word is None and (run_on := _RUN_ON.fullmatch(dotted[:200])):
                word, rest = self.directory.word(part, prefix, run_on[1]), run_on[2]
            if word is None:
                known = [
                    each.replace("_#", " 1").replace("_", " ")
                    for each in self.directory.next_words(part, prefix)
                ]
                raise unknown_word(key, known, "answer", head)
            self._add(part, f"{prefix}{word}.", key, rest, value)
        elif (entries := fields(value)) is not None:
            for inner_key, inner_value in entries:
                self._add_line(part, prefix, inner_key, inner_value)
        elif len(paths) == 1:
            self._add(part, f"{next(iter(paths))}.", key, "", value)
        else:
            raise value.refusal("reading.not-key-value")

    def cells(self, entry: Entry, path: str, position: int | None = None) -> Cells:
        """What stands under one of an entry's names, by the student's keys. `position` is that of an `Also`."""
        address = entry.scope.part, path
        if address in self.texts:
            shape = (
                address,
                position is None,
                entry.layout,
                entry.form,
                tuple(entry.steps),
                entry.scope.data.labels,
            )
            if shape not in self._cells:
                self._cells[shape] = read_cells(entry, path, self.texts[address], listed=position is not None)
            found = self._cells[shape]
        else:
            found = self.typed.get(address, {})
        if position is None:
            return found
        return {key[1:]: cells for key, cells in found.items() if key[:1] in ((position,), ())}


def read_cells(
    entry: Entry,
    path: str,
    texts: Iterable[tuple[str, Node]],
    listed: bool = False,
    keys: Iterable[Any] = (),
    start: Key = (),
) -> Cells:
    """With `listed`, the text is a list of such entries, as `heights` is.

    `keys` narrows the entry to one row, whose keys all begin with `start`.

    What could not be cut into cells stands as a refusal under the start of their keys.
    """
    names, cells = Names(entry.scope.data), Cells()
    if entry.layout is Layout.ASSIGNMENT or (entry.form is Form.PARTITION and () in entry.steps):
        texts = _whole_partition(list(texts))
    own = [(0,) * listed + key_pieces(key) for key in keys or entry.steps]
    form = Form.PARTITION if entry.layout is Layout.ASSIGNMENT else entry.form
    dimensions = len(next(iter(entry.steps.values())).compute(EXACT)) if form is Form.POINT else 1
    cutter = Cutter(
        [()] if entry.layout is Layout.ASSIGNMENT else own,
        form,
        names,
        dimensions,
        entry.layout is Layout.PAIRS,
    )
    for dotted, node in texts:
        for key, found in cutter.cut(node, dotted, start):
            try:
                value = found if isinstance(found, Refusal) else read_value(form, found, names)
            except Refusal as refusal:
                value = refusal
            text = node.raw if isinstance(found, Refusal) else found.raw
            cells.setdefault(key, []).append(Written(Name(entry.scope.part, path, key), text, value))
    return cells


def _whole_partition(texts: list[tuple[str, Node]]) -> list[tuple[str, Node]]:
    """`clusters.A: 1` and `clusters.B: 2` as one text."""
    dotted = [f"{key}: {node.text}" for key, node in texts if key]
    return [text for text in texts if not text[0]] + (
        [("", texts[0][1].holding("\n".join(dotted)))] if dotted else []
    )


def lookup(cells: Mapping[Key, list[Written]], key: Key) -> list[Written]:
    """A cell's texts; else the refusal of a text that it is part of."""
    if found := cells.get(key):
        return found
    for length in range(len(key)):
        for whole in cells.get(key[:length], ()):
            if isinstance(whole.value, Refusal):
                return [whole._replace(name=whole.name._replace(key=whole.name.key + key[length:]))]
    return []


def plain_value(written: Written) -> Any:
    """The value without the record of how it was typed."""
    value = written.value
    if isinstance(value, Clusters):
        return value.partition
    if isinstance(value, Typed):
        return value.value
    if isinstance(value, TypedTree):
        return value.tree
    return (
        tuple(each.value for each in value)
        if type(value) is tuple and value and isinstance(value[0], Typed)
        else value
    )
