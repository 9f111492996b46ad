"""What the user types at a terminal."""

from __future__ import annotations

import sys
from contextlib import suppress


def is_at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def typed_line(prompt: str) -> str:
    if sys.stdout.isatty():
        # Importing it gives `input` line editing. Windows has its own, and no such module.
        with suppress(ImportError):
            import readline  # noqa: F401
        return input(prompt)
    # `input` would put its prompt among the results.
    print(prompt, end="", file=sys.stderr, flush=True)
    return input()


def pasted_text() -> str:
    """Up to the line `end`, since a PDF may give blank lines. With no line editing, tabs stay tabs."""
    lines: list[str] = []
    for line in iter(sys.stdin.readline, ""):
        if line.strip().lower() in ("end", "结束") or not (lines or line.strip()):
            break
        lines.append(line)
    return "".join(lines)
