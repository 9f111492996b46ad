"""Finding a Chinese font. Reading every font on a machine takes longer than making the PDF."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

# Song faces first, to go with the Latin text.
CHINESE_FAMILIES = (
    "Noto Serif CJK SC",
    "Source Han Serif SC",
    "Noto Serif SC",
    "Songti SC",
    "SimSun",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "Noto Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
)
_USUAL_FILES = (
    "/usr/share/fonts/opentype/noto/NotoSerifCJK-Regular.ttc",
    "/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc",
    "/usr/share/fonts/noto-cjk/NotoSerifCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSerifCJK-Bold.ttc",
    "/System/Library/Fonts/Supplemental/Songti.ttc",
    "$WINDIR/Fonts/simsun.ttc",
)


def usual_chinese_files() -> list[str]:
    return [path for path in map(os.path.expandvars, _USUAL_FILES) if Path(path).is_file()]


def chinese_family(families: Iterable[str]) -> str | None:
    installed = set(families)
    return next((family for family in CHINESE_FAMILIES if family in installed), None)
