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

# A root, an exponential, a logarithm and an eigenproblem each reach another part of SymPy.
PROBLEMS = [
    "method: agglomerative\nlinkage: average\npoints: (0,0) (1,1) (3,0) (4,4)",
    "method: gmm\npoints: 1 2\nweights: 0.5 0.5\nmeans: 0 3\nvariances: 1 2",
    "method: external-indices\ncontingency: [[5, 1], [1, 4]]\nask: [entropy, nmi]",
    "method: spectral\nedges: A-B, B-C, C-D\nask: [eigenvalues, fiedler]",
]
SOLVE = """import sys, clustutor, sympy
assert type(sympy).__name__ == "_LazyPackage"
clustutor.solve(sys.argv[1]).save("packed.json")"""


@pytest.mark.slow
def test_each_kind_of_number_may_be_the_first(tmp_path):
    zipfile.ZipFile(io.BytesIO(gzip.decompress(packed_engine(Library())))).extractall(tmp_path)
    for problem in PROBLEMS:
        subprocess.run([sys.executable, "-c", SOLVE, problem], cwd=tmp_path, check=True)
        clustutor.solve(problem).save(tmp_path / "native.json")
        assert (tmp_path / "packed.json").read_text() == (tmp_path / "native.json").read_text()
        for name in ("packed.json", "native.json"):
            (tmp_path / name).unlink()
