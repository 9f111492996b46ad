"""The doubts about a whole reading, and which of them the user has settled."""

import re
from collections.abc import Iterable, Iterator, Sequence

from clustutor.authoring.settings import Option, Options
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.vocabulary import recognise
from clustutor.pasting.ledger import Doubt, Ledger, doubt_of_key
from clustutor.pasting.parts import Draft, missing
from clustutor.problem.keys import value_of
from clustutor.problem.source import Keys
from clustutor.words import Refusal, say

_NUMBER = re.compile(r"\d+(?:\.\d+)?")


class Answers:
    """What the user has set: keys of the problem, and lines to ignore."""

    def __init__(self, overrides: Keys) -> None:
        self.settings = [(key, value) for key, value in overrides if key.text.lower() != "ignore"]
        lines = " ".join(value.text for key, value in overrides if key.text.lower() == "ignore")
        self._ignored = _NUMBER.findall(lines)
        self._keys = [key.text.rpartition(".")[2] for key, _ in self.settings]

    def sets(self, key: str) -> bool:
        return key in map(str.lower, self._keys)

    def given(self, ledger: Ledger) -> set[str]:
        known = [*ledger.method.keys, *DATA_KEYS, "method", "decimals"]
        return {recognise(key, known) or "" for key in self._keys}

    def unsettled(self, doubts: Iterable[Doubt]) -> list[Doubt]:
        return [doubt for doubt in doubts if not self._settles(doubt)]

    def _settles(self, doubt: Doubt) -> bool:
        if doubt.key != "ignore":
            return value_of(doubt.key, self.settings) is not None
        # A value without a use has one, once it is typed into a setting.
        typed = " ".join(value.text for _, value in self.settings)
        pieces = set(_NUMBER.findall(doubt.quote) or re.findall(r"[\w.]+", doubt.quote))
        is_typed = pieces <= {*_NUMBER.findall(typed), *re.findall(r"\w+", typed)}
        return str(doubt.line) in self._ignored or (doubt.message.id == "pasting.unused" and is_typed)


def doubts_of(drafts: Sequence[Draft], answers: Answers) -> list[Doubt]:
    """What is missing, and then what is left over. Our own papers leave out only what has a default."""
    ledgers = list({id(draft.ledger): draft.ledger for draft in drafts}.values())
    doubts: list[Doubt] = []
    if not ledgers[0].is_ours:
        for draft in drafts:
            doubts += [_missing(key, draft) for key in missing(draft, answers.given(draft.ledger))]
        methods = list(dict.fromkeys(each.method.name for each in ledgers))
        if len(methods) > 1 and any(each.makes_points for each in ledgers):
            doubts.append(Doubt(say("pasting.rescaled"), "method", methods))
    doubts += answers.unsettled(_shared_doubts(ledgers))
    return list({repr(each): each for each in doubts}.values())


def _shared_doubts(ledgers: Sequence[Ledger]) -> Iterator[Doubt]:
    """What one method has no use for, another that reads the same line may have."""
    for doubt in (doubt for ledger in ledgers for doubt in ledger.doubts):
        if doubt.message.id != "pasting.unused" or not any(_has_a_use(each, doubt) for each in ledgers):
            yield doubt


def _has_a_use(ledger: Ledger, doubt: Doubt) -> bool:
    texts = (each.source.text for each in ledger.sentences if each.line == doubt.line)
    has_read_it = any(doubt.quote.split(" ")[0] in text for text in texts)
    return has_read_it and all(each.quote != doubt.quote for each in ledger.doubts)


def as_doubt(refusal: Refusal, drafts: Sequence[Draft]) -> Doubt:
    """Why the problem as read cannot be solved, and the key that would mend it."""
    draft = drafts[-1]
    if draft.ledger.unread:
        return draft.ledger.unread
    if refusal.message.id == "problem.missing":
        return _missing(refusal.message.arguments["keys"].split()[0], draft)
    quote = refusal.place.text if refusal.place else ""
    written = (item for each in drafts for item in (each.keys | each.ledger.data_keys).items())
    key = next((key for key, text in written if quote and quote[:20] in text), "method")
    return doubt_of_key("unusable", key, value=quote, cause=refusal.message)


def _missing(key: str, draft: Draft) -> Doubt:
    setting = draft.ledger.setting(key)
    options = setting.options if isinstance(setting, (Option, Options)) else ()
    return doubt_of_key("no-data" if key in DATA_KEYS else "missing", key, options)
