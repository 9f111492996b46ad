"""A course: the methods that it teaches, and the plan of its paper."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from clustutor.authoring.given import read_prose
from clustutor.document.inline import Prose
from clustutor.exact import Num
from clustutor.generator.like import Model
from clustutor.generator.samplers import method_named, read_level, read_method, read_trap
from clustutor.generator.writing import as_written
from clustutor.methods import PACKAGES
from clustutor.notation.files import outline_of, read_text
from clustutor.notation.lists import items, words
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count
from clustutor.notation.vocabulary import recognise_method
from clustutor.problem.build import read_marks
from clustutor.problem.bundled import bundled_folder
from clustutor.problem.keys import named
from clustutor.problem.layers import MOST_PARTS
from clustutor.problem.layout import HEADING_KEYS
from clustutor.words import Place, Refusal, say

COURSE_KEYS = ("title", "methods", "level", "paper", "weights", "concept_weights", *HEADING_KEYS)
KINDS = ("method", "like", "concepts")
MOST_CHOICES = 8
MOST_WEIGHT = 100


class Slot(NamedTuple):
    """A place in a paper. It draws from `methods`, from `like`, or from the concept questions."""

    methods: Sequence[str] = ()
    like: Sequence[Model] = ()
    concepts: int = 0
    level: int | None = None
    trap: str | None = None
    choices: int | None = None
    marks: Num | None = None


class Course(NamedTuple):
    """`name` is what the user typed for it."""

    name: str
    title: Prose
    methods: Sequence[str]
    paper: Sequence[Slot]
    level: int | None = None
    # How often practice sets a method, and its concept questions. Any that is not named weighs 1.
    weights: Mapping[str, int] = {}
    concept_weights: Mapping[str, int] = {}
    # The `course`, `date` and `duration` of its paper, as a problem file has them.
    heading: Mapping[str, str] = {}


def bundled_courses() -> dict[str, Path]:
    return {path.stem: path for path in sorted((bundled_folder() / "courses").glob("*.yaml"))}


def course_and_rest(course: str | None, names: list[str]) -> tuple[str | None, list[str]]:
    """A bundled course needs no `--course` before its name, and a method's name no quotes."""
    names = _rejoined(names)
    for name in names if course is None else ():
        if name.casefold() in bundled_courses() and not os.path.isfile(name):
            return name, [each for each in names if each != name]
    return course, names


def _rejoined(words: list[str]) -> list[str]:
    """`centroid linkage` is one name, though each of its words is one too. `bisecting kmeans` is two."""
    names: list[str] = []
    for word in words:
        is_pair = bool(names) and not (names[-1] in PACKAGES and word in PACKAGES)
        if is_pair and recognise_method(f"{names[-1]} {word}", PACKAGES):
            word = f"{names.pop()} {word}"
        names.append(word)
    return names


def load_course(name: str) -> Course:
    """An existing file wins over a bundled course. Without `paper`, there is a question on each method."""
    is_file = os.path.exists(name) and not os.path.isdir(name)
    path = Path(name) if is_file else bundled_courses().get(name.removesuffix(".yaml").casefold())
    if path is None:
        raise Refusal(
            say("generating.no-course", courses=", ".join(bundled_courses())), Place("--course", 0, name)
        )
    root = outline_of(read_text(path), name)
    keys = _keys(root, COURSE_KEYS, "generating.bad-course")
    if "methods" not in keys:
        raise Refusal(say("generating.bad-course"), Place(name))
    names = _methods(keys["methods"])
    methods = list(dict.fromkeys(method_named(each).name for each in names))
    paper = [Slot([each]) for each in names]
    if "paper" in keys:
        questions = dashed(keys["paper"]) or words(keys["paper"])
        paper = [_slot(node, methods, path.parent) for node in questions]
        if not 1 <= len(paper) <= MOST_PARTS:
            raise keys["paper"].refusal("generating.paper-size", most=MOST_PARTS)
    title = read_prose(keys["title"]) if "title" in keys else Prose({"": path.stem})
    level = read_level(keys["level"]) if "level" in keys else None
    weights, concept_weights = (_weights(keys.get(key), methods) for key in ("weights", "concept_weights"))
    heading = {key: as_written(key, keys[key]) for key in HEADING_KEYS if key in keys}
    return Course(name, title, methods, paper, level, weights, concept_weights, heading)


def _weights(node: Node | None, taught: Sequence[str]) -> dict[str, int]:
    if node is None:
        return {}
    pairs, weights = mapping(node), {}
    if pairs is None:
        raise node.refusal("practice.bad-weights", most=MOST_WEIGHT)
    for key, value in pairs:
        method, weight = method_named(read_method(key)).name, read_count(value)
        refuse_untaught([method], taught, key.place)
        if method in weights:
            raise key.refusal("problem.repeated-key", key=method)
        if not 1 <= weight <= MOST_WEIGHT:
            raise value.refusal("practice.bad-weights", most=MOST_WEIGHT)
        weights[method] = weight
    return weights


def read_choices(node: Node) -> int:
    count = read_count(node)
    if not 2 <= count <= MOST_CHOICES:
        raise node.refusal("generating.bad-choices", most=MOST_CHOICES)
    return count


def _keys(node: Node, known: Sequence[str], otherwise: str) -> dict[str, Node]:
    pairs = mapping(node)
    if pairs is None:
        raise node.refusal(otherwise)
    return {word: value for word, value in named(pairs, known).items() if not value.is_blank}


def _methods(node: Node) -> list[str]:
    """`cluster distance` is one method, and `kmeans gmm` is two."""
    phrases = ([each] if recognise_method(each.text, PACKAGES) else items(each) for each in words(node))
    names = [name for phrase in phrases for name in phrase]
    if not names:
        raise node.refusal("generating.bad-course")
    return list(dict.fromkeys(map(read_method, names)))


def _slot(node: Node, taught: Sequence[str], folder: Path) -> Slot:
    known = (*KINDS, "level", "with", "choices", "marks")
    keys = _keys(node, known, "generating.bad-question") if ":" in node.text else {"method": node}
    if sum(kind in keys for kind in KINDS) != 1:
        raise node.refusal("generating.bad-question")
    for key in ("level", "with", "choices"):
        if key in keys and "method" not in keys:
            raise keys[key].refusal("generating.needs-method", key=key)
    slot = Slot(
        methods=_methods(keys["method"]) if "method" in keys else (),
        like=[Model(_beside(folder, each.raw)) for each in words(keys["like"])] if "like" in keys else (),
        concepts=read_count(keys["concepts"]) if "concepts" in keys else 0,
        level=read_level(keys["level"]) if "level" in keys else None,
        trap=read_trap(keys["with"]) if "with" in keys else None,
        choices=read_choices(keys["choices"]) if "choices" in keys else None,
        marks=read_marks(keys["marks"]) if "marks" in keys else None,
    )
    if not (slot.methods or slot.like or slot.concepts > 0):
        raise node.refusal("generating.bad-question")
    if slot.methods:
        refuse_untaught(slot.methods, taught, keys["method"].place)
    return slot


def refuse_untaught(methods: Sequence[str], taught: Sequence[str], place: Place | None = None) -> None:
    for method in methods:
        if method_named(method).name not in taught:
            raise Refusal(say("generating.not-in-course", method=method, methods=", ".join(taught)), place)


def _beside(folder: Path, name: str) -> str:
    """A course names its own problem files from where it stands."""
    return str(folder / name) if os.path.isfile(folder / name) else name
