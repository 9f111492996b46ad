"""What each part inherits: its settings, from the top of the file, its own keys and `--set`."""

from typing import Any, NamedTuple

from clustutor.authoring.method import Method
from clustutor.methods import PACKAGES, load_method
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.lists import listed
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_count
from clustutor.notation.tables.layout import TABLE_KEYS
from clustutor.notation.vocabulary import MethodName, nearest, read_word, recognise_method, unknown_word
from clustutor.problem.keys import Settings, named, overlaid, picked, value_of
from clustutor.problem.layout import HEADING_KEYS, LAYOUT_KEYS
from clustutor.problem.source import Keys, Source
from clustutor.words import Place, Refusal, say

MOST_PARTS = 100
MOST_KEYS = 100
FORMAT_VERSION = 1
OWN_KEYS = ("title", "text", "marks", "ask", "topic")
INHERITED_KEYS = ("method", "decimals", "working_decimals", "labels", *DATA_KEYS, *TABLE_KEYS, *LAYOUT_KEYS)
# `classes` serves the comparison of parts; `seed`, `level` and `student` are a generated problem's record.
TOP_KEYS = ("parts", "classes", "seed", "level", "student", "version", "table", *HEADING_KEYS)


class Layers(NamedTuple):
    """The keys that bear on one part, from the file and from `--set`."""

    top: Keys
    own: Keys
    set_for_all: Keys
    set_for_part: Keys


def top_keys(source: Source, overrides: Keys) -> Keys:
    """`--set table=adjacency` says what a data file holds, where its shape cannot."""
    table = value_of("table", overrides)
    if (
        is_data_file(source)
        and table is None
        and any(value_of(key, overrides) for key in ("columns", "points_in"))
    ):
        table = source.keys[0][0].holding("points")
    if table is not None and is_data_file(source):
        return [(table.holding(read_word(table, DATA_KEYS)), source.keys[0][1])]
    return _checked(source.keys)


def is_data_file(source: Source) -> bool:
    return [value.style for _, value in source.keys] == ["csv"] and source.name != "<problem>"


def _checked(keys: Keys) -> Keys:
    if len(keys) > MOST_KEYS:
        raise keys[MOST_KEYS][0].refusal("problem.too-many-keys", most=MOST_KEYS)
    return keys


def layers_of_parts(top: Keys, overrides: Keys) -> dict[str, Layers]:
    """By each part's name. A problem without `parts` has one, named ''."""
    node = value_of("parts", top + overrides)
    if node is None:
        return {"": Layers(top, [], overrides, [])}
    own = _keys_of_parts(node)
    for_all: Keys = []
    for_part: dict[str, Keys] = {name: [] for name in own}
    for key, value in overrides:
        part, _, setting = key.text.rpartition(".")
        part = part if part in own else part.removeprefix("parts.")
        if part and part not in own:
            raise key.refusal("problem.no-such-part", part=part, parts=", ".join(own))
        (for_part[part] if part else for_all).append((key.holding(setting), value))
    return {name: Layers(top, keys, for_all, for_part[name]) for name, keys in own.items()}


def _keys_of_parts(node: Node) -> dict[str, Keys]:
    """Parts in a list are named 1, 2, 3…"""
    unnamed = listed(node) if node.text[0] == "[" else dashed(node)
    entries = (
        mapping(node)
        if unnamed is None
        else [(item.holding(str(i)), item) for i, item in enumerate(unnamed, 1)]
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
        parts[name.text] = _checked(own)
    return parts


def method_of(layers: Layers, source: Source, part: str) -> Method[Any]:
    keys = [*layers.top, *layers.set_for_all, *layers.own, *layers.set_for_part]
    node = value_of("method", keys)
    if node is not None:
        return load_method(read_method_name(node).method)
    for key, _ in keys:
        if key.text.lower() != "method" and nearest(key.text, ["method", "metric"]) == "method":
            raise unknown_word(key, ["method"], "key")
    place = layers.own[0][0].place._replace(text="") if layers.own else Place(source.name)
    raise Refusal(say("problem.part-without-method" if part else "problem.no-method", part=part), place)


def read_method_name(node: Node) -> MethodName:
    if name := recognise_method(node.text, PACKAGES):
        return name
    from clustutor.problem.naming import misplaced

    hint = misplaced(node.text)
    raise Refusal(hint, node.place) if hint else unknown_word(node, PACKAGES, "method")


def top_settings(layers: Layers, methods: list[Method[Any]]) -> Settings:
    """A key at the top must mean something to at least one part."""
    known = [*(key for method in methods for key in method.keys), *INHERITED_KEYS, *OWN_KEYS, *TOP_KEYS]
    declared = [setting for method in methods for setting in method.settings]
    top = overlaid(declared, named(layers.top, known), named(layers.set_for_all, known, may_repeat=True))
    if "version" in top and read_count(top["version"]) > FORMAT_VERSION:
        raise top["version"].refusal("problem.newer-version")
    _refuse_mistaken(top, methods)
    return top


def _refuse_mistaken(top: Settings, methods: list[Method[Any]]) -> None:
    """Keys that any problem may have, where they were taken for settings: `seed: A C`, or `classes: 2`."""
    keys = {key for method in methods for key in method.keys}
    if "seed" in top and "init" in keys - top.keys() and not is_number(top["seed"]):
        raise top["seed"].refusal("problem.only-a-record", key="seed", method=methods[0].name)
    if "classes" in top and "classes" not in keys:
        lacks_clusters = "clusters" in keys and "clusters" not in top and "parts" not in top
        if lacks_clusters or is_number(top["classes"]):
            raise top["classes"].refusal("problem.idle-classes")


def part_settings(layers: Layers, method: Method[Any]) -> Settings:
    """`--set` for all parts beats a part's own settings, but not its own data or method."""
    known = [*method.keys, *INHERITED_KEYS, *OWN_KEYS]
    inherited = {*method.keys, *INHERITED_KEYS, "ask"} - {"text", "answer"}
    top, forced = (picked(keys, [*known, *TOP_KEYS], inherited) for keys in (layers.top, layers.set_for_all))
    forced_settings = {key: forced[key] for key in forced if key not in (*DATA_KEYS, "labels", "method")}
    own, set_for_part = named(layers.own, known), named(layers.set_for_part, known, may_repeat=True)
    return overlaid(method.settings, top, forced, own, forced_settings, set_for_part)
