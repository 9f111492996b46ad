"""`solve`, `check` and `generate`."""

from __future__ import annotations

import os
import random
import re
from collections.abc import Mapping
from textwrap import dedent
from typing import TYPE_CHECKING, Any, TypeAlias

from clustutor.api.errors import speaking
from clustutor.api.notation import frame_source, is_frame, node_of, path_text
from clustutor.api.results import Feedback, Problem, Solution
from clustutor.grading.examiner import Examiner
from clustutor.grading.reading import answers_in
from clustutor.methods import PACKAGES
from clustutor.notation.files import MOST_JSON_BYTES, read_text
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count
from clustutor.notation.vocabulary import recognise_method
from clustutor.papers.worked import length_of
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import Keys, Source, find_source, source_of_text
from clustutor.words import Place, Refusal, say

if TYPE_CHECKING:
    from clustutor.generator import Model

Named: TypeAlias = str | os.PathLike[str]
AnySheet: TypeAlias = Named | Mapping[str, Any]
AnyProblem: TypeAlias = Named | Mapping[str, Any] | Problem | Solution


def solve(
    problem: AnyProblem | None = None,
    *,
    brief: bool = False,
    short: bool = False,
    scheme: bool = False,
    lang: str | None = None,
    **settings: object,
) -> Solution:
    """Solves a problem exactly.

    `problem` is a path, a bundled name, a method's name, a problem's text, a dict of its keys, or what
    `generate` or `solve` returned. Keywords add or override keys: `solve("kmeans", points=X, k=2)`.
    """
    with speaking(_language_of(problem, lang)) as language:
        return Solution(*_opened(problem, settings), language, length_of(brief, short), scheme)


def check(
    problem: AnyProblem | None = None,
    sheet: AnySheet | None = None,
    *,
    answers: Mapping[str, Any] | None = None,
    hints: bool = False,
    lang: str | None = None,
    **settings: object,
) -> Feedback:
    """Marks a sheet, which is a dict, a path or a sheet's text. `problem` is as for `solve`.

    With `answers` and no sheet, only the answers given are asked. `hints` withholds the right values.
    """
    with speaking(_language_of(problem, lang)) as language:
        solved = Solution(*_opened(problem, settings), language)
        examiner = Examiner(solved._solution)
        given = [] if answers is None else _sheet(answers, examiner)[0]
        if sheet is None and not given:
            raise Refusal(say("api.no-sheet"))
        if sheet is None:
            return Feedback(solved, examiner.mark_given(given), hints, [])
        entries, file = _sheet(sheet, examiner)
        return Feedback(solved, examiner.mark([*entries, *given], file), hints, [file])


def generate(
    *methods: AnyProblem,
    level: int | None = None,
    seed: int | None = None,
    trap: str | None = None,
    choices: int | None = None,
    like: AnyProblem | None = None,
    course: Named | None = None,
    lang: str | None = None,
    **settings: object,
) -> Problem:
    """Makes a fresh problem, or a paper from several methods or a course.

    `like` keeps a problem's question and draws new numbers; keywords change that problem first.
    """
    from clustutor import generator as generating
    from clustutor.generator.course import read_choices
    from clustutor.generator.samplers import read_level, read_method, read_trap
    from clustutor.notation.lists import words

    with speaking(_language_of(like, lang)) as language:
        if like is None and len(methods) == 1 and _names_a_problem(methods[0]):
            like, methods = methods[0], ()
        others = {
            "methods": methods or None,
            "level": level,
            "trap": trap,
            "choices": choices,
            "course": course,
        }
        for name, value in others.items():
            if like is not None and value is not None:
                raise Refusal(say("problem.both", first="like", second=name))
        if settings and like is None:
            raise Refusal(say("api.set-needs-like"), Place(next(iter(settings))))
        original = None if like is None else Solution(*_opened(like, settings), language)
        order = generating.Order(
            methods=[read_method(name) for each in methods for name in words(node_of(each, "generate"))],
            level=None if level is None else read_level(node_of(level, "level")),
            seed=random.SystemRandom().randrange(1_000_000) if seed is None else _seed(node_of(seed, "seed")),
            trap=None if trap is None else read_trap(node_of(trap, "trap")),
            choices=None if choices is None else read_choices(node_of(choices, "choices")),
            like=None if original is None else _model(original),
            course=None if course is None else generating.load_course(path_text(str(course))),
        )
        made = generating.generate(order, language)
        inputs = [*(original._inputs if original else ()), order.course.name if order.course else ""]
        return Problem(f"<{made.name}>", made.text, order.seed, language, inputs)


def _model(original: Solution) -> Model:
    """Its name and settings only go into the comment that says how the file was made."""
    from clustutor.generator.like import Model

    source = original._source
    name = source.name.removesuffix(".yaml") if source.kind == "bundled" else source.name
    return Model(name, [f"{key.raw}={value.raw}" for key, value in original._overrides], original._solution)


def _seed(node: Node) -> int:
    seed = read_count(node)
    if seed < 0:
        raise node.refusal("problem.at-least", key="seed", least=0)
    return seed


def _names_a_problem(value: object) -> bool:
    if not isinstance(value, str):
        return isinstance(value, (os.PathLike, Mapping, Problem, Solution))
    is_problem = value.removesuffix(".yaml") in bundled_problems() or os.path.isfile(path_text(value))
    return (is_problem or _is_text(value)) and not recognise_method(value, PACKAGES)


def _language_of(problem: object, lang: str | None) -> str | None:
    return problem._language if lang is None and isinstance(problem, (Problem, Solution)) else lang


def _opened(problem: AnyProblem | None, settings: Mapping[str, object]) -> tuple[Source, Keys]:
    """Its keys, and those that override them."""
    overrides = _keys(settings)
    if isinstance(problem, (Problem, Solution)):
        return problem._source, [*problem._overrides, *overrides]
    if problem is None:
        if not overrides:
            raise Refusal(say("api.no-problem"))
        return Source("<problem>", overrides), []
    if is_frame(problem):
        return frame_source(problem), overrides
    if isinstance(problem, Mapping):
        return Source("<problem>", _keys(problem)), overrides
    if isinstance(problem, str) and _is_text(problem):
        return source_of_text(_as_file(problem), "<problem>"), overrides
    if isinstance(problem, str):
        return find_source(path_text(problem)), overrides
    if isinstance(problem, os.PathLike):
        return source_of_text(read_text(path_text(problem)), path_text(problem)), overrides
    raise Refusal(say("api.bad-problem", type=type(problem).__name__))


def _sheet(sheet: AnySheet, examiner: Examiner) -> tuple[list[Field], str]:
    """Its entries, and its file if it has one."""
    if isinstance(sheet, Mapping):
        return [Field(key, value) for key, value in _keys(sheet)], ""
    if isinstance(sheet, str) and _is_text(sheet):
        return answers_in(_as_file(sheet), "<sheet>", examiner.directory), ""
    if isinstance(sheet, (str, os.PathLike)):
        path = path_text(sheet)
        return answers_in(read_text(path, MOST_JSON_BYTES), path, examiner.directory), path
    raise Refusal(say("api.bad-sheet", type=type(sheet).__name__))


def _keys(values: Mapping[str, object]) -> Keys:
    return [(Node(str(key), str(key)), node_of(value, str(key))) for key, value in values.items()]


def _is_text(text: str) -> bool:
    """Whether it is a file's content, and not its name. The colon of `C:\\a.yaml` starts no value."""
    has_keys_or_lines = re.search(r"\n|[:：](?![/\\])|^\s*\{|^\s*$", text)
    is_sentence = re.search("[。？]", text) or (text.count(" ") > 4 and not re.search(r"\.[a-z]{2,5}$", text))
    return bool(has_keys_or_lines or is_sentence) and not os.path.isfile(text)


def _as_file(text: str) -> str:
    """Text in triple quotes is indented with the code around it."""
    return dedent(text.replace("\r\n", "\n"))
