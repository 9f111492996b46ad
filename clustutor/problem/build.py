"""From keys to parts, and what each part inherits."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from clustutor.authoring.given import read_prose, reference_in
from clustutor.authoring.method import Method
from clustutor.data import Data
from clustutor.exact import ZERO, Num, total
from clustutor.methods import PACKAGES, load_method
from clustutor.notation.datasets import DATA_KEYS, read_data
from clustutor.notation.files import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from clustutor.notation.lists import listed
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count, read_number
from clustutor.notation.tables.layout import TABLE_KEYS, Layout
from clustutor.notation.vocabulary import nearest, read_word, unknown_word
from clustutor.problem.evidence import classes_in, layout_of
from clustutor.problem.keys import Settings, named, overlaid, picked, value_of
from clustutor.problem.layout import HEADING_KEYS, LAYOUT_KEYS, is_in_halves, space_in, wording_in
from clustutor.problem.listed import listed_parts
from clustutor.problem.model import Part, Problem
from clustutor.problem.sharing import in_halves
from clustutor.problem.source import Keys, Source, find_source, read_overrides
from clustutor.words import Place, Refusal, say

MOST_PARTS = 100
MOST_KEYS = 100
MOST_DECIMALS = 30
FORMAT_VERSION = 1
OWN_KEYS = ("title", "text", "marks", "ask", "topic")
INHERITED_KEYS = ("method", "decimals", "working_decimals", "labels", *DATA_KEYS, *TABLE_KEYS, *LAYOUT_KEYS)
# `classes` serves the comparison of parts; `seed`, `level` and `student` are a generated problem's record.
TOP_KEYS = ("parts", "classes", "seed", "level", "student", "version", "table", *HEADING_KEYS)
_FILE_SUFFIXES = (*DATA_SUFFIXES, *WORKBOOK_SUFFIXES, ".txt", ".json", ".yaml", ".yml")
_Datasets = dict[tuple[Node, Node | None, Layout], Data]


class _Layers(NamedTuple):
    """The keys that bear on one part, from the file and from `--set`."""

    top: Keys
    own: Keys
    set_for_all: Keys
    set_for_part: Keys


def load_problem(argument: str, settings: Sequence[str] = ()) -> Problem:
    """PROBLEM with its `--set KEY=VALUE` options."""
    return build_problem(find_source(argument), read_overrides(settings))


def build_problem(source: Source, overrides: Keys | None = None) -> Problem:
    layers = _layers_of_parts(_top_keys(source, overrides or []), overrides or [])
    methods = {name: _method_of(each, source, name) for name, each in layers.items()}
    top = _top_settings(next(iter(layers.values())), list(methods.values()))
    parts: list[Part] = []
    datasets: _Datasets = {}
    apart: set[str] = set()  # the parts that are not about the data at the top
    by_part = {name: _part_settings(each, methods[name]) if name else top for name, each in layers.items()}
    evidence = [(methods[name].name, settings) for name, settings in by_part.items()]
    is_guessed = _is_data_file(source) and "table" not in top
    for name, each in layers.items():
        settings = by_part[name]
        source_part = next(filter(None, map(reference_in, settings.values())), None)
        has_own_data = any(key in settings and settings[key] is not top.get(key) for key in DATA_KEYS)
        if source_part in apart and not has_own_data:
            # With no data, a part takes those of its source.
            settings = {key: node for key, node in settings.items() if key not in (*DATA_KEYS, "labels")}
        if source_part in apart or (has_own_data and not _has_derived_points(settings)):
            apart.add(name)
        _refuse_unknown_parts(settings, [part.name for part in parts])
        start = each.own[0][0] if each.own else top.get("method", Node("", source.name))
        data = _data_of(settings, datasets, layout_of(settings, evidence, is_guessed))
        if "class_column" in settings or "classes" in methods[name].keys:
            classes = classes_in(data, start)
            settings = classes | settings if "classes" in methods[name].keys else settings
            top = classes | top if "class_column" in top else top
        for own, own_settings in listed_parts(name, methods[name], settings).items():
            if own != name and own in layers:
                raise start.refusal("problem.repeated-key", key=own)
            parts.append(_part(own, methods[name], own_settings, data, start.place._replace(text="")))
    if not parts[0].name:
        parts[0].title = parts[0].text = None
    else:
        _share_marks(parts, top.get("marks"))
    title, text = (read_prose(top[key]) if key in top else None for key in ("title", "text"))
    return Problem(source.name, parts, top, title, text)


def _top_keys(source: Source, overrides: Keys) -> Keys:
    """`--set table=adjacency` says what a data file holds, where its shape cannot."""
    table = value_of("table", overrides)
    if (
        _is_data_file(source)
        and table is None
        and any(value_of(key, overrides) for key in ("columns", "points_in"))
    ):
        table = source.keys[0][0].holding("points")
    if table is not None and _is_data_file(source):
        return [(table.holding(read_word(table, DATA_KEYS)), source.keys[0][1])]
    return _checked(source.keys)


def _is_data_file(source: Source) -> bool:
    return [value.style for _, value in source.keys] == ["csv"] and source.name != "<problem>"


def _checked(keys: Keys) -> Keys:
    if len(keys) > MOST_KEYS:
        raise keys[MOST_KEYS][0].refusal("problem.too-many-keys", most=MOST_KEYS)
    return keys


def _layers_of_parts(top: Keys, overrides: Keys) -> dict[str, _Layers]:
    """By each part's name. A problem without `parts` has one, named ''."""
    node = value_of("parts", top + overrides)
    if node is None:
        return {"": _Layers(top, [], overrides, [])}
    own = _keys_of_parts(node)
    for_all: Keys = []
    for_part: dict[str, Keys] = {name: [] for name in own}
    for key, value in overrides:
        part, _, setting = key.text.rpartition(".")
        part = part if part in own else part.removeprefix("parts.")
        if part and part not in own:
            raise key.refusal("problem.no-such-part", part=part, parts=", ".join(own))
        (for_part[part] if part else for_all).append((key.holding(setting), value))
    return {name: _Layers(top, keys, for_all, for_part[name]) for name, keys in own.items()}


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


def _method_of(layers: _Layers, source: Source, part: str) -> Method[Any]:
    keys = [*layers.top, *layers.set_for_all, *layers.own, *layers.set_for_part]
    node = value_of("method", keys)
    if node is not None:
        return load_method(read_word(node, PACKAGES, "method"))
    for key, _ in keys:
        if key.text.lower() != "method" and nearest(key.text, ["method", "metric"]) == "method":
            raise unknown_word(key, ["method"], "key")
    place = layers.own[0][0].place._replace(text="") if layers.own else Place(source.name)
    raise Refusal(say("problem.part-without-method" if part else "problem.no-method", part=part), place)


def _top_settings(layers: _Layers, methods: list[Method[Any]]) -> Settings:
    """A key at the top must mean something to at least one part."""
    known = [*(key for method in methods for key in method.keys), *INHERITED_KEYS, *OWN_KEYS, *TOP_KEYS]
    declared = [setting for method in methods for setting in method.settings]
    top = overlaid(declared, named(layers.top, known), named(layers.set_for_all, known, may_repeat=True))
    if "version" in top and read_count(top["version"]) > FORMAT_VERSION:
        raise top["version"].refusal("problem.newer-version")
    return top


def _part_settings(layers: _Layers, method: Method[Any]) -> Settings:
    """`--set` for all parts beats a part's own settings, but not its own data or method."""
    known = [*method.keys, *INHERITED_KEYS, *OWN_KEYS]
    inherited = {*method.keys, *INHERITED_KEYS, "ask"} - {"text", "answer"}
    top, forced = (picked(keys, [*known, *TOP_KEYS], inherited) for keys in (layers.top, layers.set_for_all))
    forced_settings = {key: forced[key] for key in forced if key not in (*DATA_KEYS, "labels", "method")}
    own, set_for_part = named(layers.own, known), named(layers.set_for_part, known, may_repeat=True)
    return overlaid(method.settings, top, forced, own, forced_settings, set_for_part)


def _refuse_unknown_parts(settings: Settings, earlier: list[str]) -> None:
    for key, node in settings.items():
        source = reference_in(node) if key not in ("title", "text") else None
        if source is not None and source not in earlier:
            raise node.refusal("problem.unknown-part", part=source)


def _part(name: str, method: Method[Any], settings: Settings, data: Data, place: Place) -> Part:
    part = Part(name, method, settings, data, place)
    part.title, part.text = (
        read_prose(settings[key]) if key in settings else None for key in ("title", "text")
    )
    part.marks = read_marks(settings["marks"]) if "marks" in settings else None
    for read in (space_in, wording_in, is_in_halves):
        read(settings)  # Every command refuses a bad value, not only the one that needs it.
    part.decimals = _places(settings.get("decimals"))
    part.working_decimals = _places(settings.get("working_decimals"))
    return part


def _has_derived_points(settings: Settings) -> bool:
    return "points" in settings and reference_in(settings["points"]) is not None


def _data_of(settings: Settings, datasets: _Datasets, layout: Layout) -> Data:
    """Data that several parts inherit are read once."""
    kind = next((kind for kind in DATA_KEYS if kind in settings), None)
    if kind is None or _has_derived_points(settings):
        return Data()
    if "\n" not in (text := settings[kind].text) and text.lower().endswith(_FILE_SUFFIXES):
        raise settings[kind].refusal("problem.data-is-file", key=kind)
    nodes = settings[kind], settings.get("labels"), layout
    if nodes not in datasets:
        datasets[nodes] = read_data(kind, *nodes)
    return datasets[nodes]


def read_marks(node: Node) -> Num:
    marks = read_number(node)
    if marks < ZERO:
        raise node.refusal("problem.at-least", key="marks", least=0)
    return marks


def _places(node: Node | None) -> int | None:
    if node is None:
        return None
    places = read_count(node)
    if not 0 <= places <= MOST_DECIMALS:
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
    is_halved = all(is_in_halves(part.settings) for part in others)
    halves = in_halves(left, [1] * len(others)) if is_halved else None
    for index, part in enumerate(others):
        part.marks = halves[index] if halves else left / len(others)
