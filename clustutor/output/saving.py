"""Writing files whole, or not at all."""

from __future__ import annotations

import os
import stat
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from clustutor.words import Place, Refusal, say

DRAFT_SUFFIX = ".clustutor-draft"
# No run keeps a draft for this many seconds.
LONGEST_DRAFTING = 600


def save(path: Path, content: str | bytes) -> None:
    """To a path that the user named. A failed write leaves an existing file as it was, and no half file."""
    save_all({path: content}, named=[path])


def save_all(files: Mapping[Path, str | bytes], named: Collection[Path] = ()) -> None:
    """No file is replaced until all have been written out.

    Only a path that the user `named` may be a link or a device. The other names are our choice.
    """
    for path in files:
        _refuse_protected(path, is_named=path in named)
    targets = {path: Path(os.path.realpath(path)) for path in files if not is_device(path)}
    for folder in {target.parent for target in targets.values()}:
        _clear_abandoned_drafts(folder)
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            data = content.encode("utf-8", "replace") if isinstance(content, str) else content
            if path not in targets:
                path.write_bytes(data)
                continue
            drafts[path] = targets[path].with_name(f".{os.getpid()}-{os.urandom(6).hex()}{DRAFT_SUFFIX}")
            with drafts[path].open("xb") as draft:
                draft.write(data)
            if targets[path].exists():
                drafts[path].chmod(targets[path].stat().st_mode)
        for path in drafts:
            os.replace(drafts[path], targets[path])
    except OSError as error:
        raise Refusal(say("problem.cannot-write", reason=error.strerror or ""), Place(str(path))) from None
    finally:
        for leftover in drafts.values():
            with suppress(OSError):
                leftover.unlink()


def is_device(path: Path) -> bool:
    """Or a pipe, or anything else that is there and cannot be replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


def _refuse_protected(path: Path, is_named: bool) -> None:
    if not is_named and (os.path.islink(path) or is_device(path)):
        raise Refusal(say("classroom.output-is-link"), Place(str(path)))
    # Renaming a draft would succeed, since it needs only the folder's permission.
    if os.path.isfile(path) and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise Refusal(say("classroom.read-only"), Place(str(path)))


def _clear_abandoned_drafts(folder: Path) -> None:
    """Those of a run that was killed. Another run's, which is still going, are left."""
    with suppress(OSError):
        for draft in folder.glob(f".*{DRAFT_SUFFIX}"):
            process = draft.name[1:].partition("-")[0]
            is_old = time.time() - draft.lstat().st_mtime > LONGEST_DRAFTING
            if process.isdecimal() and (is_old or _has_ended(int(process))):
                draft.unlink()


def _has_ended(process: int) -> bool:
    # On Windows, signal 0 would interrupt the process and not just look for it.
    if os.name != "nt":
        try:
            os.kill(process, 0)
        except (OSError, OverflowError) as error:
            return not isinstance(error, PermissionError)
    return False
