"""The packed engine imports SymPy piece by piece, so a student may meet the methods in any order."""

import gzip
import io
import subprocess
import sys
import zipfile

import pytest

import clustutor
from clustutor.web.library import Library
from clustutor.web.packing import packed_engine
from tests.support import EACH_KIND_OF_NUMBER

SOLVE = """import sys, clustutor, sympy
assert type(sympy).__name__ == "_LazyPackage"
clustutor.solve(sys.argv[1]).save("packed.json")"""


@pytest.mark.slow
def test_each_kind_of_number_may_be_the_first(tmp_path):
    zipfile.ZipFile(io.BytesIO(gzip.decompress(packed_engine(Library())))).extractall(tmp_path)
    for problem in EACH_KIND_OF_NUMBER:
        subprocess.run([sys.executable, "-c", SOLVE, problem], cwd=tmp_path, check=True)
        clustutor.solve(problem).save(tmp_path / "native.json")
        assert (tmp_path / "packed.json").read_text() == (tmp_path / "native.json").read_text()
        for name in ("packed.json", "native.json"):
            (tmp_path / name).unlink()
