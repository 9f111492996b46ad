"""Finding each method's sampler, and the methods and traps that a user names."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

from clustutor.authoring.method import Method
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import LEVELS, TRAPS, Sampler, Wish
from clustutor.methods import CALCULATING, PACKAGES, load_method, method_module
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count
from clustutor.notation.vocabulary import MethodName, recognise, recognise_method, squashed, unknown_word
from clustutor.problem.bundled import bundled_name, bundled_problems
from clustutor.problem.layers import read_method_name


def load_sampler(method: str) -> Sampler:
    """A package may keep it in `sampler.py`, which only `generate` needs to load."""
    module = method_module(method)
    sampler: Sampler = (
        module if hasattr(module, "SAMPLER") else import_module(".sampler", module.__name__)
    ).SAMPLER
    return sampler


@cache
def meaning_of(name: str) -> MethodName:
    return recognise_method(name, PACKAGES) or MethodName(name, name)


def method_named(name: str) -> Method[Any]:
    return load_method(meaning_of(name).method)


def able_to_have(trap: str | None, names: Iterable[str]) -> list[str]:
    return [name for name in names if trap is None or _can_have(trap, name)]


def _can_have(trap: str, name: str) -> bool:
    """A trap may need other settings than the name implies, as an inversion needs centroid link."""
    sampler, implied = load_sampler(meaning_of(name).method), meaning_of(name).implied
    if trap not in sampler.traps or not implied:
        return trap in sampler.traps
    draft = sampler.propose(Wish(Dice(), LEVELS[0], 0, trap, tuple(implied.values())))
    tables = draft.keys, *draft.parts.values()
    return all(keys.get(key, option) == option for keys in tables for key, option in implied.items())


def read_method(node: Node) -> str:
    """The method's own name, unless the one typed says more, as `single-link` does."""
    is_problem = bundled_name(node.text) in bundled_problems() or os.path.isfile(node.text)
    if is_problem and not recognise_method(node.text, PACKAGES):
        raise node.refusal("generating.is-a-problem", name=node.text)
    name = read_method_name(node)
    if name.method not in CALCULATING:
        raise node.refusal("generating.not-calculating", method=name.method)
    return name.usual


def read_level(node: Node) -> int:
    level = read_count(node)
    if level not in LEVELS:
        raise node.refusal("generating.bad-level")
    return level


def read_trap(node: Node) -> str:
    """By its name, by another name, or by a word that only its name has."""
    if trap := recognise(node.text, TRAPS):
        return trap
    word = squashed(node.text).removesuffix("s")
    holding = [trap for trap in TRAPS if word in (each.removesuffix("s") for each in trap.split("-"))]
    if len(holding) != 1:
        raise unknown_word(node, TRAPS, "option")
    return holding[0]
