"""The page as a static site, with the engine packed for Pyodide."""

from __future__ import annotations

import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from clustutor.notation.files import read_bytes
from clustutor.problem.bundled import bundled_folder
from clustutor.web.library import Library
from clustutor.web.page import page_files
from clustutor.words import Place, Refusal, say

PYODIDE = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
CDN_NUMPY = "numpy-2.4.6-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
RUNTIME_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
NUMPY_WHEELS = "numpy-*-cp314-*_wasm32.whl"
LARGEST_RUNTIME_FILE = 50_000_000
# The packages that the handler imports, with their distributions. Each works as plain Python.
LIBRARIES = {"sympy": "sympy", "mpmath": "mpmath", "yaml": "pyyaml", "rich": "rich"}
UNUSED_FOLDERS = {"__pycache__", "tests", "benchmarks", "static"}
# Fields of SymPy that neither its core nor clustutor imports. They would add a megabyte to the download.
UNUSED_FIELDS = (
    *("sympy/categories/", "sympy/crypto/", "sympy/diffgeom/", "sympy/holonomic/", "sympy/liealgebras/"),
    *("sympy/parsing/autolev/", "sympy/parsing/latex/", "sympy/stats/", "sympy/physics/biomechanics/"),
    *("sympy/physics/continuum_mechanics/", "sympy/physics/control/", "sympy/physics/mechanics/"),
    *("sympy/physics/optics/", "sympy/physics/quantum/"),
)
PACKED_SUFFIXES = {".py", ".json", ".yaml"}


def site_files(library: Library, language: str, runtime: Path | None) -> dict[str, bytes]:
    """With no `language`, the page follows the browser's. With no `runtime`, Pyodide comes from its CDN."""
    copied = {} if runtime is None else _runtime_files(runtime)
    engine = _engine(library)
    numpy = next((name for name in copied if name.endswith(".whl")), "") if copied else CDN + CDN_NUMPY
    worker = {
        "runtime": "runtime/" if copied else CDN,
        "numpy": numpy,
        # A new engine has a new address, so no browser runs an old one, or its bytecode.
        "engine": f"engine.zip?{hashlib.sha256(engine).hexdigest()[:16]}",
    }
    page = page_files(library, {"language": language, "worker": worker})
    return page | copied | {"engine.zip": engine}


def _runtime_files(folder: Path) -> dict[str, bytes]:
    paths = [folder / name for name in RUNTIME_FILES]
    if not all(path.is_file() for path in paths):
        raise Refusal(say("web.not-a-runtime", version=PYODIDE), Place(str(folder)))
    paths += sorted(folder.glob(NUMPY_WHEELS))[-1:]
    files = {f"runtime/{path.name}": read_bytes(path, LARGEST_RUNTIME_FILE) for path in paths}
    if f'"{PYODIDE.partition(".")[0]}.'.encode() not in files["runtime/pyodide.mjs"]:
        raise Refusal(say("web.not-a-runtime", version=PYODIDE), Place(str(folder)))
    return files


def _engine(library: Library) -> bytes:
    """The very code that is installed here, so the site needs no package index."""
    members = {"library.json": library.to_json().encode(), **dict(_licences())}
    folders = {name: _folder_of(name) for name in ("clustutor", *LIBRARIES)}
    for name, folder in {**folders, "clustutor/problems": bundled_folder()}.items():
        for path in folder.rglob("*"):
            inner = path.relative_to(folder)
            if path.suffix in PACKED_SUFFIXES and UNUSED_FOLDERS.isdisjoint(inner.parts):
                members[f"{name}/{inner.as_posix()}"] = path.read_bytes()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(name for name in members if not name.startswith(UNUSED_FIELDS)):
            # With no date, the same engine makes the same file.
            archive.writestr(zipfile.ZipInfo(name), members[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


def _licences() -> Iterator[tuple[str, bytes]]:
    for distribution in LIBRARIES.values():
        for file in metadata.files(distribution) or ():
            if file.parts[0].endswith("-info") and file.name.upper().startswith("LICEN"):
                yield f"licences/{distribution}/{file.name}", file.read_binary()
