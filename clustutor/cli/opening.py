"""From PROBLEM and `--set` to a solved problem, and from a result to its file."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from clustutor.cli.options import tell
from clustutor.methods import load_method
from clustutor.output.saving import save
from clustutor.problem.build import build_problem
from clustutor.problem.source import Keys, find_source, read_overrides
from clustutor.progress import stop_watching
from clustutor.reading.datasets import DATA_KEYS
from clustutor.reading.node import Node
from clustutor.reading.vocabulary import recognise
from clustutor.solving.solution import Solution
from clustutor.words import Place, Refusal, has_message, say


def open_solution(argument: str, settings: list[str] | None) -> Solution:
    source, overrides = find_source(argument), read_overrides(settings or [])
    if source.kind == "bundled" and Path(argument).suffix:
        tell(say("cli.using-bundled", name=argument))
    if source.kind == "method" and sys.stdin.isatty() and sys.stderr.isatty():
        return _prompted(source.name, overrides)
    return Solution(build_problem(source, overrides))


def _prompted(name: str, overrides: Keys) -> Solution:
    """Asks for what the method needs, and again for whatever cannot be used."""
    method, source = load_method(name), find_source(name)
    has_data = any(recognise(key.text, DATA_KEYS) for key, _ in overrides)
    given = [recognise(key.text, method.settings) for key, _ in overrides]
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
    tell(say(own if has_message(own) else f"problem.key.{key}"))
    while True:
        print(f"{key}: ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line:
            raise Refusal(say("cli.no-input", key=key))
        if line.strip():
            return Node(line, key)


def protect_inputs(output: Path | None, inputs: Iterable[str]) -> None:
    for name in inputs:
        if output is not None and output.is_file() and os.path.isfile(name) and output.samefile(name):
            raise Refusal(say("cli.output-is-input"), Place(str(output)))


def protect_existing(output: Path | None, force: bool) -> None:
    """For a file that its owner may since have filled in or edited."""
    if output is not None and output.is_file() and not force:
        raise Refusal(say("cli.exists"), Place(str(output)))


def emit(text: str, output: Path | None) -> None:
    if output is None:
        stop_watching()
        sys.stdout.write(text)
    else:
        save(output, text)
