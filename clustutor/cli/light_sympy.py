"""Importing SymPy without the fields that clustutor never uses, which take a tenth of a short command."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

# At its start SymPy imports these only to gather their names.
FIELDS = ("algebras", "geometry", "interactive", "parsing", "plotting", "solvers")
PRINTERS = ("gtk", "latex", "mathml", "pretty", "preview", "smtlib")
PUT_OFF = [f"sympy.{name}" for name in FIELDS] + [f"sympy.printing.{name}" for name in PRINTERS]


def import_sympy() -> None:
    """SymPy starts as usual, but finds a stand-in for each of those. A later import gets the real one."""
    if "sympy" in sys.modules:
        return
    spec = find_spec("sympy")
    assert spec is not None and spec.origin is not None
    for name in PUT_OFF:
        stand_in = sys.modules[name] = ModuleType(name)
        stand_in.__path__ = [os.path.join(os.path.dirname(spec.origin), *name.split(".")[1:])]
        vars(stand_in)["__getattr__"] = partial(_imported_when_called, name)
    import_module("sympy")
    for name in PUT_OFF:
        del sys.modules[name]


def _imported_when_called(module: str, name: str) -> Callable[..., object]:
    return lambda *arguments, **options: getattr(import_module(module), name)(*arguments, **options)
