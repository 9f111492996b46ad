"""From keys to a problem and its parts."""

from collections.abc import Iterator, Sequence
from typing import Any

from clustutor.authoring.given import read_prose, reference_in
from clustutor.authoring.method import Method
from clustutor.data import Data
from clustutor.document.inline import Prose
from clustutor.exact import ZERO, Num, total
from clustutor.notation.datasets import DATA_KEYS, read_data
from clustutor.notation.files import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count, read_number
from clustutor.notation.tables.layout import Layout
from clustutor.problem.evidence import classes_in, layout_of
from clustutor.problem.keys import Settings
from clustutor.problem.layers import (
    is_data_file,
    layers_of_parts,
    method_of,
    part_settings,
    read_method_name,
    top_keys,
    top_settings,
)
from clustutor.problem.layout import is_in_halves, space_in, wording_in
from clustutor.problem.listed import listed_parts
from clustutor.problem.model import Part, Problem
from clustutor.problem.sharing import in_halves
from clustutor.problem.source import Keys, Source, find_source, read_overrides
from clustutor.words import Place

MOST_DECIMALS = 30
_FILE_SUFFIXES = (*DATA_SUFFIXES, *WORKBOOK_SUFFIXES, ".txt", ".json", ".yaml", ".yml")
_Datasets = dict[tuple[Node, Node | None, Layout], Data]


def load_problem(argument: str, settings: Sequence[str] = ()) -> Problem:
    """PROBLEM with its `--set KEY=VALUE` options."""
    return build_problem(find_source(argument), read_overrides(settings))


def build_problem(source: Source, overrides: Keys | None = None) -> Problem:
    layers = layers_of_parts(top_keys(source, overrides or []), overrides or [])
    methods = {name: method_of(each, source, name) for name, each in layers.items()}
    top = top_settings(next(iter(layers.values())), list(methods.values()))
    by_part = {name: part_settings(each, methods[name]) if name else top for name, each in layers.items()}
    evidence = [(methods[name].name, settings) for name, settings in by_part.items()]
    is_guessed = is_data_file(source) and "table" not in top
    parts: list[Part] = []
    datasets: _Datasets = {}
    for name, settings in _with_own_data(by_part, top):
        method, own_keys = methods[name], layers[name].own
        start = own_keys[0][0] if own_keys else top.get("method", Node("", source.name))
        settings = _with_implied(settings, top)
        _refuse_unknown_parts(settings, [part.name for part in parts])
        data = _data_of(settings, datasets, layout_of(settings, evidence, is_guessed))
        if "class_column" in settings or "classes" in method.keys:
            classes = classes_in(data, start)
            settings = classes | settings if "classes" in method.keys else settings
            top = classes | top if "class_column" in top else top
        for own, own_settings in listed_parts(name, method, settings).items():
            if own != name and own in layers:
                raise start.refusal("problem.repeated-key", key=own)
            parts.append(_part(own, method, own_settings, data, start.place._replace(text="")))
    if not parts[0].name:
        parts[0].title = parts[0].text = None
    else:
        _share_marks(parts, top.get("marks"))
    return Problem(source.name, parts, top, *_title_and_text(top))


def _with_implied(settings: Settings, top: Settings) -> Settings:
    """`method: single-link` stands for a `linkage` too. A `linkage` beside it, or in `--set`, wins."""
    if (name := settings.get("method")) is None:
        return settings
    implied = {}
    for key, value in read_method_name(name).implied.items():
        stated = settings.get(key)
        is_inherited = stated is top.get(key) and name is not top.get("method")
        if stated is None or (stated.line and (is_inherited or not name.line)):
            implied[key] = name.holding(value)
    return settings | implied


def _with_own_data(by_part: dict[str, Settings], top: Settings) -> Iterator[tuple[str, Settings]]:
    """A part that builds on one with other data takes those, and not the data at the top."""
    apart: set[str] = set()
    for name, settings in by_part.items():
        builds_on_one_apart = next(filter(None, map(reference_in, settings.values())), None) in apart
        has_own_data = any(key in settings and settings[key] is not top.get(key) for key in DATA_KEYS)
        if builds_on_one_apart and not has_own_data:
            settings = {key: node for key, node in settings.items() if key not in (*DATA_KEYS, "labels")}
        if builds_on_one_apart or (has_own_data and not _has_derived_points(settings)):
            apart.add(name)
        yield name, settings


def _title_and_text(settings: Settings) -> tuple[Prose | None, Prose | None]:
    title, text = (read_prose(settings[key]) if key in settings else None for key in ("title", "text"))
    return title, text


def _refuse_unknown_parts(settings: Settings, earlier: list[str]) -> None:
    for key, node in settings.items():
        source = reference_in(node) if key not in ("title", "text") else None
        if source is not None and source not in earlier:
            raise node.refusal("problem.unknown-part", part=source)


def _part(name: str, method: Method[Any], settings: Settings, data: Data, place: Place) -> Part:
    part = Part(name, method, settings, data, place)
    part.title, part.text = _title_and_text(settings)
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
