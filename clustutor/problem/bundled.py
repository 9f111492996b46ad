"""The problems that come with clustutor."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path


@cache
def bundled_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "problems" if (package / "problems").is_dir() else package.parent / "problems"


@cache
def bundled_problems() -> dict[str, Path]:
    """By name: the worked problems first, then the concept questions."""
    return {
        name.removesuffix(".yaml"): folder / name
        for folder in (bundled_folder(), bundled_folder() / "concepts")
        for name in sorted(os.listdir(folder))
        if name.endswith(".yaml")
    }


def bundled_name(argument: str) -> str:
    """`Q1.yaml` as `q1`."""
    return argument.casefold().removesuffix(".yaml").removesuffix(".yml")
