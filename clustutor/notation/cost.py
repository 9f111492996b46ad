"""A bound on the exact arithmetic that one input may ask for."""

from __future__ import annotations

import re

from clustutor.notation.node import plain
from clustutor.words import Place, Refusal, say

MOST_TRANSCENDENTALS = 1000
MOST_ADDED_ROOTS = 10_000
# A logarithm, an exponential, or a power that is not plainly whole.
_TRANSCENDENTAL = (
    r"ln(?=\s*(?:[(\[{|\\√π]|\.?\d|ln|log|exp|sqrt|pi|abs|min|max|[dt]?frac))|(?:exp|log)\s*[({]"
    r"|e[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]|e ?(?:\^|\*\*)"
    r"|(?:\^|(?<=[\d)])\*\*(?=[-\d(]))(?!(?:-?\d+(?![\d.e])|[({]-?\d+[)}])(?!\s*(?:[%^]|\*\*)))"
)
_ADDED_ROOT = r"[\d)}] *[-+] *[\d(*\\]{0,20}(?:sqrt|√|根号)"


def refuse_costly(text: str, place: Place) -> None:
    """To prove that ln(7) - ln(7) is 0 takes milliseconds, so one input may hold only so many."""
    if len(text) <= 2 * MOST_TRANSCENDENTALS:
        return
    text = plain(text).lower()
    if len(re.findall(_TRANSCENDENTAL, text)) > MOST_TRANSCENDENTALS:
        raise Refusal(say("reading.too-many-transcendentals", most=MOST_TRANSCENDENTALS), place)
    if len(re.findall(_ADDED_ROOT, text)) > MOST_ADDED_ROOTS:
        raise Refusal(say("reading.too-many-added-roots", most=MOST_ADDED_ROOTS), place)
