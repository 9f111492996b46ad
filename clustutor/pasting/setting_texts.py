"""A ledger's facts as the texts of settings."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.settings import Centres, Clusters, Labels, Numbers, Options
from clustutor.pasting.claims.columns import BY_POINT
from clustutor.pasting.claims.settings import is_single
from clustutor.pasting.language.values import Shape, Value, matrix, point, texts_of
from clustutor.pasting.ledger import Doubt, Fact, Ledger
from clustutor.scanning.cues import symbol_of
from clustutor.words import say


def settings_of(ledger: Ledger, facts: Sequence[Fact]) -> dict[str, list[str]]:
    settings = {}
    for key in dict.fromkeys(fact.key for fact in facts):
        own, setting = [fact for fact in facts if fact.key == key], ledger.setting(key)
        values = [value for fact in own for value in fact.values]
        if is_single(setting) or isinstance(setting, Options):
            texts = list(dict.fromkeys(value.text for value in values))
            # `z-score-sample` says more exactly what `z-score` does.
            texts = [text for text in texts if not any(each.startswith(f"{text}-") for each in texts)]
            if len(texts) > 1 and not isinstance(setting, Options) and key != "metric":
                ledger.doubts.append(Doubt(say("pasting.two-values", key=key), key, texts, own[0].line))
            settings[key] = texts if isinstance(setting, Options) or key == "metric" else texts[:1]
        else:
            settings[key] = [_as_list(ledger, key, own)]
    return settings


def _as_list(ledger: Ledger, key: str, facts: Sequence[Fact]) -> str:
    is_repeated = len({tuple(texts_of(fact.values)) for fact in facts}) == 1 < len(facts[0].values)
    facts = facts[:1] if is_repeated and key not in BY_POINT else facts
    setting, values = ledger.setting(key), [value for fact in facts for value in fact.values]
    if isinstance(setting, Clusters):
        return " ".join(dict.fromkeys(texts_of(values)))
    if isinstance(setting, (Centres, Labels)):
        values = _said_once(ledger, values)
        unnamed = [fact for fact in facts if len(fact.values) > 1 and not fact.values[0].name]
        if len(unnamed) > 1 and len(values) > len(facts[0].values):
            ledger.doubts.append(Doubt(say("pasting.two-values", key=key), key, line=facts[0].line))
    lists = [fact.values if len(fact.values) > 1 else fact.values[0].members for fact in facts]
    if key in BY_POINT and set(map(len, lists)) == {len(ledger.labels)} and 1 < len(lists) < len(lists[0]):
        # A list for each component, where the setting has a row for each point.
        return matrix([point(row) for row in zip(*lists, strict=True)]).text
    first, symbols = values[0], [symbol_of(value.name) for value in values]
    are_numbered = all(each.subscript and each.base == symbols[0].base for each in symbols)
    if are_numbered and first.name not in ledger.labels:
        distinct = {(value.name, value.text): value for value in values}.values()
        values = sorted(distinct, key=lambda value: int(symbol_of(value.name).subscript))
    elif len(values) == 1 and first.members:
        is_flat = first.shape is Shape.POINT and (isinstance(setting, Numbers) or ledger.data.dimensions == 1)
        values = list(first.members) if is_flat or first.shape is Shape.SET else values
    names = ledger.labels if isinstance(setting, Labels) else ()
    return ", ".join(value.name if value.name in names else value.text for value in values)


def _said_once(ledger: Ledger, values: Sequence[Value]) -> list[Value]:
    """`x6 and x12, that is, (0.4, 0.2) and (0.3, 0.1)` are two centres."""
    half, places = len(values) // 2, ledger.places(values)
    return list(values[:half] if half > 1 and places and places[:half] == places[half:] else values)
