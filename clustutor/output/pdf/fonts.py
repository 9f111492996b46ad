"""Finding a Chinese font. Reading every font on a machine takes longer than making the PDF."""

from __future__ import annotations

import os
from collections.abc import Iterable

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
_USUAL_FOLDERS = (
    "/usr/share/fonts/opentype/noto",
    "/usr/share/fonts/noto-cjk",
    "/usr/share/fonts/google-noto-serif-cjk-fonts",
)


def usual_chinese_folders() -> list[str]:
    return [folder for folder in _USUAL_FOLDERS if os.path.isdir(folder)]


def chinese_family(families: Iterable[str]) -> str | None:
    installed = set(families)
    return next((family for family in CHINESE_FAMILIES if family in installed), None)
