"""From keys to parts: which key is which, and what each part inherits."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from clustutor.data import Data
from clustutor.exact import ZERO, Num, total
from clustutor.methods import PACKAGES, load_method
from clustutor.methods.given import read_prose, reference_in
from clustutor.methods.method import Method
from clustutor.problem.model import Part, Problem
from clustutor.problem.source import Keys, Source, find_source, read_overrides
from clustutor.reading.datasets import DATA_KEYS, read_data
from clustutor.reading.nesting import dashed, mapping
from clustutor.reading.node import Node
from clustutor.reading.numbers import read_count, read_number
from clustutor.reading.vocabulary import nearest, read_word, recognise, unknown_word
from clustutor.words import Place, Refusal, say

MOST_PARTS = 100
MOST_DECIMALS = 30
FORMAT_VERSION = 1
OWN_KEYS = ("title", "text", "marks", "ask", "topic")
INHERITED_KEYS = ("method", "decimals", "working_decimals", "labels", *DATA_KEYS)
# `classes` serves the comparison of parts; `seed` and `level` record how a problem was generated.
TOP_KEYS = ("parts", "classes", "seed", "level", "version")
Settings = dict[str, Node]


def load_problem(argument: str, settings: Sequence[str] = ()) -> Problem:
    """PROBLEM with its `--set KEY=VALUE` options."""
    return build_problem(find_source(argument), read_overrides(settings))


def build_problem(source: Source, overrides: Keys | None = None) -> Problem:
    overrides = overrides or []
    parts = _part_keys(source.keys + overrides)
    for_all = [
        (key, value) for key, value in overrides if key.text.rpartition(".")[0] not in parts.keys() - {""}
    ]
    methods = {
        name: _method_of([*source.keys, *for_all, *keys, *_overrides_of(name, overrides)], source, name)
        for name, keys in parts.items()
    }
    known = [key for method in methods.values() for key in method.settings] + [
        *INHERITED_KEYS,
        *OWN_KEYS,
        *TOP_KEYS,
    ]
    top, forced = _named(source.keys, known), _named(for_all, known, overriding=True)
    top = _overlaid(top, forced)
    if "version" in top and read_count(top["version"]) > FORMAT_VERSION:
        raise top["version"].refusal("problem.newer-version")
    built: list[Part] = []
    datasets: dict[tuple[Node, Node | None], Data] = {}
    for name, keys in parts.items():
        own = _settings_of(name, methods[name], source.keys, for_all, keys, overrides) if name else top
        place = (keys[0][0] if keys else top.get("method", Node("", source.name))).place._replace(text="")
        built.append(_part(name, methods[name], own, datasets, place, [part.name for part in built]))
    if "" in parts:
        built[0].title = built[0].text = None
    else:
        _share_marks(built, top.get("marks"))
    title, text = (read_prose(top[key]) if key in top else None for key in ("title", "text"))
    return Problem(source.name, built, top, title, text)


def _value_of(word: str, keys: Keys) -> Node | None:
    return next(
        (value for key, value in reversed(keys) if recognise(key.text, [word]) and not value.is_blank), None
    )


def _part_keys(keys: Keys) -> dict[str, Keys]:
    """Each part's own keys, by its name. A problem without `parts` has one, named ''."""
    node = _value_of("parts", keys)
    if node is None:
        return {"": []}
    listed = dashed(node)
    entries = (
        mapping(node)
        if listed is None
        else [(item.holding(str(i)), item) for i, item in enumerate(listed, 1)]
    )
    if not entries:
        raise node.refusal("problem.bad-parts")
    if len(entries) > MOST_PARTS:
        raise node.refusal("problem.too-many-parts", count=len(entries), most=MOST_PARTS)
    parts: dict[str, Keys] = {}
    for name, value in entries:
        own = [] if value.is_blank or value.text == "{}" else mapping(value)
        if own is None or not name.text:
            raise value.refusal("problem.bad-parts")
        if name.text in parts:
            raise name.refusal("problem.repeated-key", key=name.text)
        parts[name.text] = own
    return parts


def _overrides_of(part: str, overrides: Keys) -> Keys:
    """Those written `--set a.k=3`."""
    start = f"{part}."
    return [(key.piece(len(start)), value) for key, value in overrides if part and key.text.startswith(start)]


def _method_of(keys: Keys, source: Source, part: str) -> Method[Any]:
    node = _value_of("method", keys)
    if node is not None:
        return load_method(read_word(node, PACKAGES, "method"))
    for key, _ in keys:
        if key.text.lower() != "method" and nearest(key.text, ["method", "metric"]) == "method":
            raise unknown_word(key, ["method"], "key")
    raise Refusal(
        say("problem.part-without-method" if part else "problem.no-method", part=part), Place(source.name)
    )


def _named(keys: Keys, known: Collection[str], overriding: bool = False, strict: bool = True) -> Settings:
    """The values by their keys' usual names. A key left empty counts as absent."""
    named: Settings = {}
    for key, value in keys:
        if key.text == "<<":
            named = _named(mapping(value) or [], known) | named
            continue
        word = recognise(key.text, known)
        if word is None and strict:
            raise unknown_word(key, list(dict.fromkeys(known)), "key")
        if word in named and not overriding and not any(other.text == "<<" for other, _ in keys):
            raise key.refusal("problem.repeated-key", key=word)
        if word is not None:
            named[word] = value
    kinds = [kind for kind in DATA_KEYS if kind in named]
    if len(kinds) > 1:
        raise named[kinds[1]].refusal("problem.both", first=kinds[0], second=kinds[1])
    return (
        named
        if overriding
        else {word: value for word, value in named.items() if word in kinds or not value.is_blank}
    )


def _overlaid(under: Mapping[str, Node], over: Mapping[str, Node]) -> Settings:
    """New data replace the old, whatever their kind. A key set to nothing is removed."""
    both_have_data = over.keys() & set(DATA_KEYS) and under.keys() & set(DATA_KEYS)
    replaced = (*DATA_KEYS, "labels") if both_have_data else ()
    merged = {key: value for key, value in under.items() if key not in replaced} | dict(over)
    return {key: value for key, value in merged.items() if key in DATA_KEYS or not value.is_blank}


def _settings_of(
    name: str, method: Method[Any], top: Keys, for_all: Keys, own: Keys, overrides: Keys
) -> Settings:
    taken = [*method.settings, *INHERITED_KEYS]
    known = [*taken, *OWN_KEYS]

    def inherited(keys: Keys, overriding: bool) -> Settings:
        found = _named(keys, [*known, *TOP_KEYS], overriding, strict=False)
        return {
            key: value
            for key, value in found.items()
            if key in (*taken, "ask") and key not in ("text", "answer")
        }

    forced = inherited(for_all, True)
    settings = _overlaid(_overlaid(inherited(top, False), forced), _named(own, known))
    settings = _overlaid(
        settings, {key: value for key, value in forced.items() if key not in (*DATA_KEYS, "method", "labels")}
    )
    return _overlaid(settings, _named(_overrides_of(name, overrides), known, overriding=True))


def _part(
    name: str,
    method: Method[Any],
    settings: Settings,
    datasets: dict[tuple[Node, Node | None], Data],
    place: Place,
    earlier: list[str],
) -> Part:
    for key, node in settings.items():
        source = reference_in(node) if key not in ("title", "text") else None
        if source is not None and source not in earlier:
            raise node.refusal("problem.unknown-part", part=source)
    data = Data()
    for kind in DATA_KEYS:
        if kind in settings and not (kind == "points" and reference_in(settings[kind])):
            key_nodes = settings[kind], settings.get("labels")
            data = datasets[key_nodes] = datasets.get(key_nodes) or read_data(kind, *key_nodes)
    part = Part(name, method, settings, data, place)
    part.title, part.text = (
        read_prose(settings[key]) if key in settings else None for key in ("title", "text")
    )
    part.marks = read_marks(settings["marks"]) if "marks" in settings else None
    part.decimals, part.working_decimals = (
        _places(settings.get(key)) for key in ("decimals", "working_decimals")
    )
    return part


def read_marks(node: Node) -> Num:
    marks = read_number(node)
    if marks < ZERO:
        raise node.refusal("problem.at-least", key="marks", least=0)
    return marks


def _places(node: Node | None) -> int | None:
    places = None if node is None else read_count(node)
    if node is not None and places is not None and not 0 <= places <= MOST_DECIMALS:
        raise node.refusal("problem.bad-decimals", most=MOST_DECIMALS)
    return places


def _share_marks(parts: list[Part], node: Node | None) -> None:
    """The problem's marks, less those that parts claim, go equally to the other parts."""
    if node is None:
        return
    claimed = total(part.marks for part in parts if part.marks is not None)
    others = [part for part in parts if part.marks is None]
    left = read_marks(node) - claimed
    if left < ZERO or (left and not others):
        raise node.refusal("problem.marks-differ", claimed=claimed)
    for part in others:
        part.marks = left / len(others)
