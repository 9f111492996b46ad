"""Options that a question names, or describes: `merge the clusters whose centroids are closest`."""

import re
from itertools import product

from clustutor.pasting.language.phrases import cue_for, each_of, is_everyday, listed, mentions
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import OURS, Sentence
from clustutor.scanning.cues import Role

_JOINT = re.compile(r"\W|that|is|are|the|的")


def claim_options(ledger: Ledger) -> None:
    for sentence in ledger.sentences:
        for at in () if sentence.is_discussion else sentence.positions:
            is_denied = sentence.says(at - 1 - sentence.says(at - 1, "filler"), "not")
            for role, key, option in sentence.cues(at):
                if role is Role.OPTION and _is_meant(sentence, at, key):
                    sentence.used.add(at)
                    if not is_denied:
                        ledger.state(key, option, sentence, key == "rounds" and OURS not in sentence.cues(at))


def _is_meant(sentence: Sentence, at: int, key: str) -> bool:
    """An everyday word needs its setting's name, or a sure option, near it: `single and complete link`."""
    for step in (1, -1):
        for other in range(at, at + 6 * step, step):
            names = sentence.named(Role.SETTING, other) + sentence.named(Role.OPTION, other)
            if key in names and _is_sure(sentence, other, key):
                return True
            is_joint = sentence.says(other, "and") or _JOINT.fullmatch(sentence.text(other))
            if key not in names and not is_joint:
                break
    return False


def _is_sure(sentence: Sentence, at: int, key: str) -> bool:
    text = sentence.text(at)
    if sentence.says(at, "listed", "ours") or (text in ("MIN", "MAX") and key != "metric"):
        return True
    if key == "metric" and set(sentence.named(Role.ANSWER, at)) - {"distances", "similarities"}:
        return False
    return not is_everyday(text) and set(sentence.named(Role.SETTING, at)) <= {key}


def claim_described(ledger: Ledger) -> None:
    """A sentence describes one if it has a word of each kind that the option needs, and none that it bars."""
    sentences = [each for each in ledger.sentences if not (each.source.own or each.is_discussion)]
    for (statement, kinds), sentence in product(listed()["described"].items(), sentences):
        _, key, option = cue_for(statement)
        if key in ledger.method.keys and not ledger.has(key):
            needed = [mentions(kind, sentence.source.text) for kind in each_of(kinds["needs"])]
            if all(needed) and not sentence.mentions(*each_of(kinds.get("bars", ""))):
                ledger.state(key, option, sentence)
                sentence.explained |= {word for words in needed for word in words}
