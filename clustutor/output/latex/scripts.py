"""The fonts for scripts that LaTeX's own lack. The machine that compiles the file picks among them."""

from __future__ import annotations

import re
import unicodedata
from itertools import groupby

_INDIC = (
    "Devanagari",
    "Bengali",
    "Gujarati",
    "Gurmukhi",
    "Kannada",
    "Malayalam",
    "Sinhala",
    "Tamil",
    "Telugu",
)
# Besides Noto's: those of Linux, macOS and Windows.
FONTS = {
    "Hangul": (
        "Noto Serif CJK KR",
        "Noto Sans CJK KR",
        "NanumGothic",
        "Apple SD Gothic Neo",
        "Malgun Gothic",
    ),
    "Thai": ("Garuda", "Loma", "Thonburi", "Leelawadee UI"),
    "Lao": ("Lao Sangam MN", "Leelawadee UI"),
    "Khmer": ("Khmer OS", "Khmer Sangam MN", "Leelawadee UI"),
    "Myanmar": ("Padauk", "Myanmar Sangam MN", "Myanmar Text"),
    "Tibetan": ("Noto Serif Tibetan", "Kailasa", "Microsoft Himalaya"),
    "Ethiopic": ("Kefa", "Ebrima"),
    "Arabic": ("Geeza Pro",),
    "Hebrew": (),
    "Armenian": ("Sylfaen",),
    "Georgian": ("Sylfaen",),
    **{script: (f"Lohit {script}", f"{script} Sangam MN", "Nirmala UI") for script in _INDIC},
}
GENERAL_FONTS = ("DejaVu Sans", "Noto Sans", "Arial", "Segoe UI Symbol", "Arial Unicode MS", "FreeSerif")
RIGHT_TO_LEFT = ("Arabic", "Hebrew")
OTHER = "Default"
# The words of one phrase stay together, since their order may be from right to left.
_PHRASE = re.compile(r"\\otherscript\{[^{}]*\}(?: \\otherscript\{[^{}]*\})*")


def with_scripts(body: str) -> tuple[str, list[str]]:
    """The body with each `\\otherscript` naming its script, and the lines that find a font for each."""
    used: dict[str, set[str]] = {}

    def named(phrase: re.Match[str]) -> str:
        text, written = phrase[0].replace("\\otherscript{", "").replace("}", ""), ""
        for script, run in groupby(zip(_scripts(text), text, strict=True), key=lambda pair: pair[0]):
            words = "".join(character for _, character in run)
            used.setdefault(script, set()).update(words)
            shown = f"\\righttoleft{{{words.rstrip(' ')}}}" if script in RIGHT_TO_LEFT else words.rstrip(" ")
            written += f"\\otherscript{{{script}}}{{{shown}}}" + " " * words.endswith(" ")
        return written

    body = _PHRASE.sub(named, body)
    return body, [_font_line(script, characters) for script, characters in used.items()]


def _scripts(text: str) -> list[str]:
    """A space, a joiner or an accent goes with the character before it."""
    scripts: list[str] = []
    for character in text:
        first_word = unicodedata.name(character, "").partition(" ")[0].title()
        follows = scripts and unicodedata.category(character) in ("Zs", "Cf", "Mn")
        scripts.append(scripts[-1] if follows else first_word if first_word in FONTS else OTHER)
    return scripts


def _font_line(script: str, characters: set[str]) -> str:
    own = (f"Noto Sans {script}", *FONTS[script]) if script in FONTS else ()
    codes = ",".join(str(ord(each)) for each in sorted(characters) if unicodedata.category(each) != "Cf")
    return f"\\findfont{{{script}}}{{{','.join([*own, *GENERAL_FONTS])}}}{{{codes}}}"
