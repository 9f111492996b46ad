"""The words and names that each system uses, which `systems.json` lists."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from clustutor.notation.vocabulary import squashed

LONGEST_HEADING = 2000


@cache
def _listed() -> Any:
    return json.loads(Path(__file__).with_name("systems.json").read_bytes())


@cache
def patterns(kind: str) -> list[re.Pattern[str]]:
    return [re.compile(each, re.IGNORECASE | re.DOTALL) for each in _listed()[kind]]


def is_a(kind: str, text: str) -> bool:
    return any(pattern.fullmatch(text.strip()[:LONGEST_HEADING]) for pattern in patterns(kind))


def start_of(kind: str, text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.match(text[:LONGEST_HEADING]) for pattern in patterns(kind))), None)


def role_of(heading: str) -> tuple[str, int]:
    """What a column holds, or nothing if that may be an answer; and its rank among those of its role."""
    name = squashed(heading[:LONGEST_HEADING])
    for role, expressions in _listed()["headings"].items():
        for rank, expression in enumerate(expressions):
            if re.fullmatch(expression, name):
                return role, rank
    return "", 0
