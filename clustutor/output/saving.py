"""Writing a file whole, or not at all."""

from __future__ import annotations

import os
from pathlib import Path

from clustutor.words import Place, Refusal, say


def save(path: Path, content: str | bytes) -> None:
    """A failed write leaves an existing file as it was, and no half file."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.getpid()}.clustutor-draft")
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe cannot be replaced.
            path.write_bytes(data)
            return
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(say("problem.cannot-write", reason=error.strerror or ""), Place(str(path))) from None
