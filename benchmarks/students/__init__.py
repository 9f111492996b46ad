"""Simulated students. Their arithmetic is plain floats, and shares no code with clustutor.

A method's student is the module named like its package, with a function `work(given, pencil)`.
It may list `MISTAKES`, the ids of the known mistakes that it makes when `pencil.does` them,
and `VARIANTS`, settings that the generator does not draw, to be tried on untidy points.
With `HAS_ROUNDS`, it works as many rounds as the problem says.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from clustutor.methods import PACKAGES

METHODS = [method for method in PACKAGES if method not in ("choice", "recall")]


@cache
def student_of(method: str) -> ModuleType | None:
    name = f"{__name__}.{PACKAGES[method]}"
    return import_module(name) if find_spec(name) else None
