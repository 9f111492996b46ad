"""A sentence as one method sees it: runs of values among cues and other words."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from clustutor.authoring import settings as kinds
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Centres, Clusters, Labels, Option
from clustutor.notation.vocabulary import recognise
from clustutor.pasting.language.items import items_of
from clustutor.pasting.language.own_words import OwnSentence
from clustutor.pasting.language.phrases import HAN, cue_for, cues_of, listed, mentions, word
from clustutor.pasting.language.values import Item, Run, Shape, Value, text_of
from clustutor.pasting.page.prose import Text
from clustutor.scanning.cues import Cue, Phrase, Role
from clustutor.scanning.tokens import Kind, Token

# Marks a cue that our own wording gave, which is as sure as a key in a file.
OURS = word("ours")
_PLAIN_KINDS = (kinds.Count, kinds.Number, kinds.Numbers, kinds.Options, kinds.Rows)
_USUAL_KINDS = (Centres, Clusters, Labels, Option, *_PLAIN_KINDS)
# Other slots that are no setting only repeat something, as a count does.
_SLOTS_OF_VALUES = ("points", "edges", "nodes", "metric", "measure")
_EARLIER_PART = re.compile(r"(?:part|第) ?(\([\w-]+\)|\d+(?:\(\w+\))?)")


class Scope(NamedTuple):
    """A stretch of a question that may have its own settings. `Now repeat with…` begins a new `case`."""

    passage: int = 0
    case: int = 0


@dataclass(eq=False)
class Sentence:
    source: Text
    scope: Scope
    items: list[Item]
    # The positions of the phrases that gave a setting.
    used: set[int] = field(default_factory=set)
    # Words that describe an option, or that otherwise had their effect.
    explained: set[str] = field(default_factory=set)

    @property
    def line(self) -> int:
        return self.source.line

    @property
    def positions(self) -> range:
        return range(len(self.items))

    def at(self, position: int) -> Item | None:
        return self.items[position] if 0 <= position < len(self.items) else None

    def text(self, position: int) -> str:
        return text_of(self.at(position))

    def run(self, position: int) -> Run:
        """Where there is none, one of no shape."""
        item = self.at(position)
        return item if isinstance(item, Run) else Run([Value(Shape.NOTHING, "")], "nothing")

    def cues(self, position: int) -> Sequence[Cue]:
        item = self.at(position)
        return item.cues if isinstance(item, Phrase) else ()

    def says(self, position: int, *words: str) -> bool:
        return any(cue.name in words and cue.role is Role.PHRASE for cue in self.cues(position))

    def where(self, *words: str) -> list[int]:
        return [at for at in self.positions if self.says(at, *words)]

    def has(self, *words: str, start: int = 0, end: int | None = None) -> bool:
        return self.says_in(range(start, len(self.items) if end is None else end), *words)

    def says_in(self, span: Iterable[int], *words: str) -> bool:
        return any(self.says(at, *words) for at in span)

    def words(self, span: Iterable[int]) -> str:
        return " ".join(map(self.text, span))

    def prose(self, span: Iterable[int]) -> str:
        """As `words`, with no spaces within Chinese."""
        return re.sub(f"(?<={HAN}) (?={HAN})", "", self.words(span))

    def mentions(self, *sorts: str) -> bool:
        return any(mentions(kind, self.source.text) for kind in sorts)

    def named(self, role: Role, *positions: int) -> list[str]:
        return [cue.name for at in positions for cue in self.cues(at) if cue.role is role]

    @property
    def settings(self) -> list[str]:
        """All that its words may name."""
        return self.named(Role.SETTING, *self.positions)

    def all_runs(self, span: Iterable[int] | None = None) -> list[Run]:
        items = self.items if span is None else map(self.at, span)
        return [item for item in items if isinstance(item, Run)]

    def runs(self, *shapes: Shape) -> Iterator[tuple[int, Run]]:
        """Those that nothing accounts for yet."""
        for at, item in enumerate(self.items):
            if isinstance(item, Run) and not item.use and (not shapes or item.shape in shapes):
                yield at, item

    def clause(self, position: int) -> range:
        return next((each for each in self.clauses if position <= each.stop), range(0))

    @property
    def clauses(self) -> list[range]:
        ends = [at for at in self.positions if self.text(at) in (",", ";", ":")]
        return [range(start + 1, end) for start, end in pairwise([-1, *ends, len(self.items)])]

    @cached_property
    def names_method(self) -> bool:
        return bool(self.named(Role.METHOD, *self.positions))

    @cached_property
    def is_chinese(self) -> bool:
        return re.search(HAN, self.source.text) is not None

    @cached_property
    def asks(self) -> bool:
        return self.source.own is None and (self.has("ask") or self.source.text.endswith("?"))

    @property
    def is_discussion(self) -> bool:
        """It wants words for an answer, and so sets no calculation."""
        is_with_data = self.has("points_down") and self.names_method
        is_when = self.text(1) in ("时", ":")  # 比较时 is `when you compare them`, and 说明: is `Note:`
        opens = self.has("discuss", end=3) and not is_with_data and not is_when
        return opens and all(run.first.is_spelled for run in self.all_runs())


def sentence_of(text: Text, scope: Scope, method: Method[Any], labels: Collection[str]) -> Sentence:
    if text.own is None:
        return Sentence(text, scope, items_of(text.text, cues_of(method.name), labels))
    return Sentence(text, scope, list(_own_items(text.own, method, labels)))


def _own_items(own: OwnSentence, method: Method[Any], labels: Collection[str]) -> Iterator[Item]:
    """What the sentence's id says, then each slot behind the cue of its setting."""
    id = next((each for each in own.ids if each.startswith(f"{method.catalogue}.")), own.ids[0])
    catalogue, _, key = id.partition(".")
    if sum(each.startswith(f"{catalogue}.") for each in set(own.ids)) == 1:
        yield from map(_phrase, _stated_by(id, method))
    renamed = listed()["slots"].get(id) or listed()["slots"].get(catalogue, {})
    order = list(renamed)
    for slot, text in sorted(own.slots, key=lambda each: order.index(each[0]) if each[0] in order else 0):
        name = renamed.get(slot) or recognise(slot, method.keys) or ""
        name = "init_clusters" if name == "init" and "init_clusters" in method.keys and "{" in text else name
        if part := text if slot == "part" else "".join(_EARLIER_PART.findall(text)[:1]):
            part = re.sub("[()]", "", part)
            name = "points" if key == "points-from" else name or _taker_of_results(method)
            yield from (_phrase(Cue(Role.SETTING, name)), Run([Value(Shape.REFERENCE, f"{{from: {part}}}")]))
            continue
        items = items_of(text, cues_of(method.name), labels)
        if name in method.keys and not isinstance(method.settings[method.keys.index(name)], _USUAL_KINDS):
            # It has a notation of its own, in which the question shows it.
            items = [Run([Value(Shape.LABEL, re.sub(r"\s*(?:\band\b|和)\s*", ", ", text))])]
        is_option = any(isinstance(each, Option) and each.name == name for each in method.settings)
        if name:
            yield _phrase(Cue(Role.SETTING, name))
        is_aside = (is_option and name != "metric") or (not name and slot not in _SLOTS_OF_VALUES)
        for each in items:
            yield Run(each.values, "stated") if is_aside and isinstance(each, Run) else each


def _stated_by(id: str, method: Method[Any]) -> Iterator[Cue]:
    if id in listed()["own"]:
        yield cue_for(listed()["own"][id])
    *path, last = id.split(".")
    for setting in method.settings:
        is_meant = path[-1] == setting.name or (path[-1] == "question" and setting.name != "metric")
        if isinstance(setting, Option) and last in setting.options and is_meant:
            yield Cue(Role.OPTION, setting.name, last)


def _taker_of_results(method: Method[Any]) -> str:
    takers = (each.name for each in method.settings if isinstance(each, (Centres, Labels, Clusters)))
    return str(next(takers, "points"))


def _phrase(cue: Cue) -> Phrase:
    return Phrase(Token(Kind.WORD, "", 0, 0), [cue, OURS] if cue.role is not Role.PHRASE else [cue])
