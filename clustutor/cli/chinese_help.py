"""Help in Chinese. Typer writes its own phrases in English, and wraps by counting characters."""

from __future__ import annotations

import re
import shutil
from typing import Any

from rich.cells import cell_len
from typer.core import TyperCommand, TyperGroup

from clustutor.words import catalogue

UNWRAPPED = 10_000
LEAST_WIDTH, MOST_WIDTH = 60, 80
# A line may break between any two of these.
_UNIT = r"[（“]*(?:[!-~]+|\S)[，。；：、）”]* *"


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        ctx.terminal_width = UNWRAPPED
        return _in_chinese(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        ctx.terminal_width = UNWRAPPED
        return _in_chinese(super().get_help(ctx))


def _in_chinese(text: str) -> str:
    for key, phrase in catalogue("en", "cli").items():
        if key.startswith("typer."):
            text = text.replace(phrase, catalogue("zh", "cli")[key])
    text = text.replace("： ", "：")
    width = max(LEAST_WIDTH, min(MOST_WIDTH, shutil.get_terminal_size().columns))
    return "\n".join(_wrapped(line, width) for line in text.split("\n"))


def _wrapped(line: str, width: int) -> str:
    """What runs over goes under the start of the description."""
    name = re.match(r"  [ -~]*?\S {2,}| *", line)
    start = name.end() if name else 0
    lines = [line[:start]]
    for unit in re.findall(_UNIT, line[start:]):
        if cell_len(lines[-1] + unit.rstrip()) > width:
            lines.append(" " * start)
        lines[-1] += unit
    return "\n".join(each.rstrip() for each in lines)
