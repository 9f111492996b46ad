"""The files that were handed in: named one by one, in folders, or in zips."""

from __future__ import annotations

import glob
import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from clustutor.classroom.intake.table import MOST_TABLE_BYTES
from clustutor.notation.files import read_bytes, text_of
from clustutor.words import Place, Refusal, say

MOST_ZIP_BYTES = 200_000_000
MOST_ZIP_FILES = 20_000
# Left beside the sheets by Office, Windows and macOS.
_LITTER = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")
_UTF8_NAMES = 0x800


class File(NamedTuple):
    """`read` gives the content, or refuses."""

    path: str
    read: Callable[[], bytes]


def handed_in(paths: Sequence[str], not_sheets: Sequence[str]) -> list[File]:
    """Each pattern, folder and zip gives way to its files. `not_sheets` may lie in such a folder."""
    named = [each for path in paths for each in _expanded(path)]
    files = []
    for path in named:
        # Several come from a pattern, perhaps through the shell, so the user has not seen which are links.
        if named != list(paths[:1]) and os.path.islink(path) and not Path(path).is_fifo():
            files.append(_unopened(path))
        elif os.path.isdir(path):
            files += _in_folder(path, not_sheets)
        elif path.lower().endswith(".zip"):
            files += _in_zip(path)
        else:
            files.append(_on_disk(path))
    return files


def _on_disk(path: str) -> File:
    return File(path, partial(read_bytes, path, MOST_TABLE_BYTES))


def _unopened(path: str) -> File:
    def refuse() -> bytes:
        raise Refusal(say("classroom.link"), Place(path))

    return File(path, refuse)


def _is_litter(path: Path) -> bool:
    return any(name.startswith(_LITTER) and name != ".." for name in path.parts)


def _expanded(path: str) -> list[str]:
    """No shell on Windows expands a pattern such as `sheets\\*.yaml`."""
    if os.path.lexists(path) or not {"*", "?"} & set(path):
        return [path]
    found = [each for each in glob.glob(path.replace("[", "[[]")) if not Path(each).name.startswith(_LITTER)]
    if not found:
        raise Refusal(say("classroom.no-match"), Place(path))
    return sorted(found)


def _in_folder(folder: str, not_sheets: Sequence[str]) -> list[File]:
    files, others = [], [other for other in not_sheets if os.path.isfile(other)]
    for path in sorted(Path(folder).rglob("*")):
        if _is_litter(path.relative_to(folder)):
            continue
        if path.is_symlink() or not (path.is_file() or path.is_dir()):
            files.append(_unopened(str(path)))
        elif path.is_file() and not any(map(path.samefile, others)):
            files.append(_on_disk(str(path)))
    if not files:
        raise Refusal(say("classroom.no-sheets"), Place(folder))
    return files


def _in_zip(path: str) -> Iterator[File]:
    """Nothing is unpacked to disk, so no name in the zip can lead anywhere."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(read_bytes(path, MOST_ZIP_BYTES)))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise Refusal(say("classroom.bad-zip", reason=str(error)[:200]), Place(path)) from None
    members = archive.infolist()
    if len(members) > MOST_ZIP_FILES or sum(member.file_size for member in members) > MOST_ZIP_BYTES:
        limits = say("classroom.large-zip", files=MOST_ZIP_FILES, megabytes=MOST_ZIP_BYTES // 1_000_000)
        raise Refusal(limits, Place(path))
    members = [each for each in members if not each.is_dir() and not _is_litter(Path(each.filename))]
    if not members:
        raise Refusal(say("classroom.no-sheets"), Place(path))
    for member in members:
        name = f"{path}/{_name_of(member)}"
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        yield _unopened(name) if is_link else File(name, partial(_unpacked, archive, member, name))


def _name_of(member: zipfile.ZipInfo) -> str:
    """Windows writes names in its own code page, which `zipfile` takes for that of DOS."""
    name = member.filename
    if name.isascii() or member.flag_bits & _UTF8_NAMES:
        return name
    try:
        return text_of(name.encode("cp437"), "")
    except (Refusal, UnicodeError):
        return name


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.file_size > MOST_TABLE_BYTES:
        raise Refusal(say("reading.too-large", megabytes=MOST_TABLE_BYTES // 1_000_000), Place(name))
    try:
        # The other methods unpack without a bound, whatever size the zip declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError(zipfile.compressor_names.get(member.compress_type, "?"))  # type: ignore[attr-defined]
        with archive.open(member) as file:
            return file.read(MOST_TABLE_BYTES)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise Refusal(say("classroom.bad-zip", reason=str(error)[:200]), Place(name)) from None
