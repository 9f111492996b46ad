"""From PROBLEM and `--set` to a solved problem."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from clustutor.cli.keyboard import is_at_terminal, typed_line
from clustutor.cli.options import tell
from clustutor.methods import PACKAGES, load_method
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import MethodName, recognise, recognise_method
from clustutor.problem.build import build_problem
from clustutor.problem.bundled import bundled_name, bundled_problems
from clustutor.problem.layers import read_method_name
from clustutor.problem.solution import Solution
from clustutor.problem.source import Keys, Source, find_source, read_overrides
from clustutor.progress import paused
from clustutor.words import Refusal, has_message, say


def open_solution(argument: str, settings: list[str] | None) -> Solution:
    source, overrides = find_source(argument), read_overrides(settings or [])
    if source.kind == "bundled" and Path(argument).suffix:
        tell(say("cli.using-bundled", name=argument))
    if source.kind == "method" and is_at_terminal():
        return _prompted(source, read_method_name(Node(argument, source.name)), overrides)
    return solution_of(source, overrides)


def solution_of(source: Source, overrides: Keys) -> Solution:
    if source.question:
        from clustutor.cli.pasting import open_pasted

        return open_pasted(source, overrides).solution
    return Solution(build_problem(source, overrides))


def _prompted(source: Source, name: MethodName, overrides: Keys) -> Solution:
    """Asks for what the method needs, and again for whatever cannot be used."""
    method = load_method(source.name)
    has_data = any(recognise(key.text, DATA_KEYS) for key, _ in overrides)
    given = [*name.implied, *(recognise(key.text, method.keys) for key, _ in overrides)]
    needed = [key for key in method.needs if key not in given and not (has_data and key in DATA_KEYS)]
    typed: dict[str, Node] = {}
    if overrides:
        try:
            return Solution(build_problem(source, overrides))
        except Refusal as refusal:
            if not needed or (refusal.place and refusal.place.source == "--set"):
                raise
    while True:
        typed |= {key: _ask(method.catalogue, key) for key in needed if key not in typed}
        try:
            return Solution(
                build_problem(
                    source, [*((Node(key, key), value) for key, value in typed.items()), *overrides]
                )
            )
        except Refusal as refusal:
            if refusal.place is None or refusal.place.source not in typed:
                raise
            tell(refusal.message)
            del typed[refusal.place.source]


def _ask(catalogue: str, key: str) -> Node:
    own = f"{catalogue}.setting.{key}"
    with paused():
        tell(say(own if has_message(own) else f"problem.key.{key}"))
        try:
            while not (line := typed_line(f"{key}: ")).strip():
                pass
        except EOFError:
            print(file=sys.stderr)
            raise Refusal(say("cli.no-input", key=key)) from None
    return Node(line, key)


def is_variants(problem: str) -> bool:
    """Whether PROBLEM is a folder of problems. Any other folder called `q1` hides no bundled one."""
    has_other_meaning = bundled_name(problem) in bundled_problems() or recognise_method(problem, PACKAGES)
    return os.path.isdir(problem) and (not has_other_meaning or any(Path(problem).glob("*.yaml")))


def problem_files(problem: str) -> list[str]:
    return list(map(str, Path(problem).glob("*.yaml"))) if is_variants(problem) else [problem]


def lasting_name(argument: str) -> str:
    """PROBLEM as the record has it: the same from any folder, and however it was spelt."""
    source = find_source(argument)
    if source.kind == "method":
        return read_method_name(Node(argument, source.name)).usual
    return os.path.abspath(argument) if source.kind == "file" else source.name.removesuffix(".yaml")
