"""Finding each student's answers: in sheet files, folders of them, and tables with a row for each student."""

from __future__ import annotations

import glob
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from clustutor.classroom.roster import read_students, starts_as_table, table_text
from clustutor.grading.examiner import read_sheet
from clustutor.notation.files import DATA_SUFFIXES, is_workbook
from clustutor.notation.nesting import Field
from clustutor.words import Place, Refusal, say

# Left beside the sheets by Office, Windows and macOS.
_LITTER = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


class Submission(NamedTuple):
    """A student's answers, or why they cannot be read. `name` is the file, or the id of a table's row."""

    id: str
    name: str
    answers: Sequence[Field] | Refusal
    is_row: bool = False
    doubt: Refusal | None = None
    delimiter: str = ""


class Unopened(str):
    """The path of a link or device among the files that were handed in."""


def sheet_files(paths: Sequence[str], problem: str) -> list[str]:
    """Each folder gives way to the files in it and below it, bar the problem itself."""
    named = [each for path in paths for each in _expanded(path)]
    if named != list(paths[:1]):
        # They come from a pattern, perhaps through the shell, so the user has not seen which are links.
        named = [Unopened(path) if _is_link(path) else path for path in named]
    return [file for path in named for file in (_files_in(path, problem) if _is_folder(path) else [path])]


def _is_link(path: str) -> bool:
    """Bar one to a pipe, which is how a shell passes on the output of a command."""
    return os.path.islink(path) and not Path(path).is_fifo()


def _is_folder(path: str) -> bool:
    return os.path.isdir(path) and not isinstance(path, Unopened)


def _expanded(path: str) -> list[str]:
    """No shell on Windows expands a pattern such as `sheets\\*.yaml`."""
    if os.path.lexists(path) or not {"*", "?"} & set(path):
        return [path]
    found = [each for each in glob.glob(path.replace("[", "[[]")) if not Path(each).name.startswith(_LITTER)]
    if not found:
        raise Refusal(say("marking.no-match"), Place(path))
    return sorted(found)


def _files_in(folder: str, problem: str) -> list[str]:
    files = [
        str(path) if path.is_file() and not path.is_symlink() else Unopened(path)
        for path in sorted(Path(folder).rglob("*"))
        if (path.is_symlink() or not path.is_dir())
        and not any(name.startswith(_LITTER) for name in path.relative_to(folder).parts)
        and not _is_problem(path, problem)
    ]
    if not files:
        raise Refusal(say("marking.no-sheets"), Place(folder))
    return files


def _is_problem(path: Path, problem: str) -> bool:
    return path.is_file() and not path.is_symlink() and os.path.isfile(problem) and path.samefile(problem)


def submissions(files: Sequence[str]) -> list[Submission]:
    """A file that cannot be read stands for one student. A lone table that cannot is refused."""
    found = []
    for file, id in zip(files, _ids_of(files), strict=True):
        is_table = Path(file).suffix.lower() in DATA_SUFFIXES or is_workbook(file)
        try:
            if isinstance(file, Unopened):
                raise Refusal(say("marking.link"), Place(file))
            text = table_text(file)
            if is_table or starts_as_table(text):
                found += [
                    Submission(row.id, row.id, row.fault or row.cells, True, row.doubt, row.delimiter)
                    for row in read_students(text, file)
                ]
            else:
                found.append(Submission(id, file, read_sheet(text, file)))
        except Refusal as fault:
            if len(files) == 1 and (is_table or fault.message.id.startswith("marking.")):
                raise
            found.append(Submission(id, file, fault))
    return found


def _ids_of(files: Sequence[str]) -> list[str]:
    """A file's name; or its folder's, where each student has a folder; or else the whole path."""
    paths = [Path(file) for file in files]
    stems, folders = Counter(path.stem for path in paths), Counter(path.parent.name for path in paths)
    has_own_folders = len(folders) > 1 and max(stems.values()) > 1

    def id_of(path: Path) -> str:
        if has_own_folders and path.parent.name and folders[path.parent.name] == 1:
            return path.parent.name
        return path.stem if stems[path.stem] == 1 else str(path)

    return [id_of(path) for path in paths]
