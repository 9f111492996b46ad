"""Finding each method's sampler, and the methods and traps that a user names."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module

from clustutor.authoring.sampling.sampler import LEVELS, TRAPS, Sampler
from clustutor.methods import CALCULATING, PACKAGES, method_module
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count
from clustutor.notation.vocabulary import read_word, recognise, squashed, unknown_word


def load_sampler(method: str) -> Sampler:
    """A package may keep it in `sampler.py`, which only `generate` needs to load."""
    module = method_module(method)
    sampler: Sampler = (
        module if hasattr(module, "SAMPLER") else import_module(".sampler", module.__name__)
    ).SAMPLER
    return sampler


def able_to_have(trap: str | None, methods: Iterable[str]) -> list[str]:
    return [method for method in methods if trap is None or trap in load_sampler(method).traps]


def read_method(node: Node) -> str:
    method = read_word(node, PACKAGES, "method")
    if method not in CALCULATING:
        raise node.refusal("generating.not-calculating", method=method)
    return method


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
