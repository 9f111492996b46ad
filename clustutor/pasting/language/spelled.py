"""Numbers in words. Each becomes a word that no text has: `ǂ3` for `three`, and `ǂǂ3` for `third`."""

import re

from clustutor.notation.vocabulary import ORDINALS

SPELLED = re.compile(r"(ǂ+)(\d{1,4})")
_CARDINALS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|"
    "seventeen|eighteen|nineteen|twenty"
)
_ORDINALS = "|".join(ORDINALS)
_HAN = "一|二|三|四|五|六|七|八|九|十|十一|十二|十三|十四|十五|十六|十七|十八|十九|二十"
_VALUES = {name: i for names in (_CARDINALS, _ORDINALS, _HAN) for i, name in enumerate(names.split("|"), 1)}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_LARGE = re.compile(rf"(?i)\b({'|'.join(_TENS)})(?:[- ]({_CARDINALS}))?\b")
_ENGLISH = re.compile(rf"(?i)\b(?:({_CARDINALS})|({_ORDINALS})|(\d+)(?:st|nd|rd|th))\b")
# A numeral counts only before a measure word, and the 一 of `每一个` counts nothing.
_CHINESE = re.compile(
    r"(?<![第每哪这任某各])(?!(?<=[上下前后同唯逐])一)(第\s*)?(?<![\d.])([一二两三四五六七八九十]+|\d+)"
    r"(?=\s*[个轮次类簇组群位维步种项条名遍趟点号])"
)


def with_digits(text: str) -> str:
    text = _ENGLISH.sub(_from_english, _LARGE.sub(_from_tens, text))
    return text if text.isascii() else _CHINESE.sub(_from_chinese, _with_each_ordinal(text))


def _from_tens(found: re.Match[str]) -> str:
    return f" ǂ{10 * (_TENS.index(found[1].lower()) + 2) + _VALUES.get((found[2] or '').lower(), 0)} "


def _from_english(found: re.Match[str]) -> str:
    return f" ǂ{'' if found[1] else 'ǂ'}{found[3] or _VALUES.get(found[0].lower(), 0)} "


def _with_each_ordinal(text: str) -> str:
    """`第1、4、7个` is `第1个、第4个、第7个` without the repeats."""
    pattern = re.compile(r"第\s*(\d+(?:\s*[,和与]\s*第?\s*\d+)+)\s*(?=[个号行名位])")
    return pattern.sub(lambda found: ", ".join(f" ǂǂ{x} " for x in re.findall(r"\d+", found[1])), text)


def _from_chinese(found: re.Match[str]) -> str:
    number = _VALUES.get(found[2].replace("两", "二"))
    return f" ǂ{'ǂ' if found[1] else ''}{number or found[2]} " if found[1] or number else found[0]
