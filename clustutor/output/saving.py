"""Writing files whole, or not at all."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from clustutor.words import Place, Refusal, say


def save(path: Path, content: str | bytes) -> None:
    """A failed write leaves an existing file as it was, and no half file."""
    save_all({path: content})


def save_all(files: Mapping[Path, str | bytes]) -> None:
    """No file is replaced until all have been written out."""
    drafts: dict[Path, tuple[Path, Path]] = {}
    try:
        for path, content in files.items():
            data = content.encode("utf-8", "replace") if isinstance(content, str) else content
            if is_device(path):
                path.write_bytes(data)
                continue
            target = Path(os.path.realpath(path))
            draft = target.with_name(f".{os.getpid()}-{len(drafts)}.clustutor-draft")
            drafts[path] = draft, target
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
        for path in drafts:
            os.replace(*drafts[path])
    except OSError as error:
        raise Refusal(say("problem.cannot-write", reason=error.strerror or ""), Place(str(path))) from None
    finally:
        for draft, _ in drafts.values():
            with suppress(OSError):
                draft.unlink()


def is_device(path: Path) -> bool:
    """Or a pipe, or anything else that is there and cannot be replaced."""
    return os.path.exists(path) and not os.path.isfile(path)
