"""A command imports less of SymPy than a program does, and must give the same results."""

import subprocess
import sys

import pytest

import clustutor
from tests.support import EACH_KIND_OF_NUMBER

STAND_INS = """
import sys
from types import FunctionType
from clustutor.cli.light_sympy import PUT_OFF, import_sympy
import_sympy()
assert not [name for name in sys.modules if name.startswith(tuple(PUT_OFF))]
for name, module in list(sys.modules.items()):
    functions = [each for each in vars(module).values() if isinstance(each, FunctionType)]
    if any(each.__qualname__.startswith("_imported_when_called.") for each in functions):
        print(name)
import sympy
print(sympy.solve(sympy.Symbol("x") - 2), sympy.latex(sympy.sqrt(2)))
"""


def test_only_the_packages_that_gather_names_hold_stand_ins_and_those_work():
    printed = subprocess.check_output([sys.executable, "-c", STAND_INS], text=True).splitlines()
    assert sorted(printed[:-1]) == ["sympy", "sympy.printing"]
    assert printed[-1] == r"[2] \sqrt{2}"


@pytest.mark.slow
@pytest.mark.parametrize("problem", EACH_KIND_OF_NUMBER)
def test_the_command_gives_what_the_whole_of_sympy_gives(problem, tmp_path):
    command = [sys.executable, "-m", "clustutor", "solve", "-", "-o", tmp_path / "light.json"]
    subprocess.run(command, input=problem, text=True, check=True)
    clustutor.solve(problem).save(tmp_path / "whole.json")
    assert (tmp_path / "light.json").read_text() == (tmp_path / "whole.json").read_text()
