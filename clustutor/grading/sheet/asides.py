"""The words around an answer: those that an examiner passes over, and those that take the answer back."""

from __future__ import annotations

import re

from clustutor.notation.names import Names
from clustutor.notation.numbers import FUNCTIONS


def any_of(english: str, chinese: str) -> re.Pattern[str]:
    """Chinese has no spaces, so only English words need their edges."""
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}", re.IGNORECASE)


_CHATTER = any_of(
    r"I (?:think|got|get|guess|believe|choose|chose|pick|found|would say)|i\.e\.|[ad]?approx\."
    r"|(?:to |at )?(?:\d|two|three|four) ?(?:d\.? ?p|s\.? ?f|sig\w*\.? fig\w*|decimals?(?: places?)?)\.?"
    r"|(?:for|with|when) k ?= ?\d+|after \d+ (?:round|iteration|step)s?"
    r"|no changes?|math\.|np\.(?=sqrt|exp)",
    r"保留.位\w{0,4}|不再?变化?|[✓✔√?!]+$",
)
_REASON = re.compile(
    r"(?:\b(?:because|since|which|as (?:it|the|they))\b|, *not\b|因为|由于|而不是)[^;\n]*", re.IGNORECASE
)
_REMARK = re.compile(r"(?<![a-zA-Z_|])\(([^()]*)\)")
_PROSE = re.compile(r"(?<![\w\\])[A-Z]?[a-z]{2,}(?![\w(])|[\u4e00-\u9fff]{2}")
_CHOICE = any_of("or|either|maybe|perhaps|possibly", "或|还是|也许")
_DENIAL = any_of("not|never|neither|nor|isn't|aren't|except|without|but|wrong", "[不非没除≠]|!=|/=|<>")
_DENIED_VALUE = re.compile(r"(?:\bnot|n't|不是|不等于|[≠≤≥]|[!/<>]=|<>|\\neq?) *[-(\[{√.\d]", re.IGNORECASE)


def without_asides(text: str, names: Names) -> str:
    """Without `I think`, `to 2 d.p.`, `because …` and remarks in brackets."""

    def remark(found: re.Match[str]) -> str:
        words = [word for word in _PROSE.findall(found[1]) if word not in FUNCTIONS]
        is_prose = not all(map(names.labelled, words)) and not offers_a_choice(found[1])
        return " " if is_prose or not found[1].strip() else found[0]

    text = _CHATTER.sub(" ", text).strip()
    if reason := _REASON.search(text):
        text = _REASON.sub(" ", text) if reason.start() and not offers_a_choice(reason[0]) else text
    return _REMARK.sub(remark, text).strip().rstrip(".,; ")


def offers_a_choice(text: str) -> bool:
    return _CHOICE.search(text) is not None


def denies(text: str) -> bool:
    return _DENIAL.search(text) is not None


def denies_a_value(text: str) -> bool:
    """`≠ 3.61` and `not (1, 1)`, where the denial could pass for a name."""
    return _DENIED_VALUE.search(text) is not None
