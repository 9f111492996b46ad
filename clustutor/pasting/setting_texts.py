"""A ledger's facts as the texts of settings."""

from collections.abc import Sequence

from clustutor.authoring.settings import Centres, Clusters, Labels, Numbers, Options
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.pasting.claims.columns import BY_POINT
from clustutor.pasting.claims.settings import is_single
from clustutor.pasting.language.values import SHARE, Shape, Value, matrix, point, texts_of
from clustutor.pasting.ledger import Fact, Ledger, doubt_of_key
from clustutor.scanning.cues import symbol_of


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
                ledger.doubts.append(doubt_of_key("two-values", key, texts, own[0].line))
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
    if key in BY_POINT and (rows := _row_for_each_point(ledger, facts)):
        return matrix(rows).text
    if isinstance(setting, (Centres, Labels)):
        values = _said_once(ledger, values)
        if _are_rival_lists(facts, values):
            ledger.doubts.append(doubt_of_key("two-values", key, line=facts[0].line))
    ordered = _by_subscript(ledger, values) or _unpacked(ledger, values, isinstance(setting, Numbers))
    names = ledger.labels if isinstance(setting, Labels) else ()
    return ", ".join(value.name if value.name in names else value.text for value in ordered)


def _row_for_each_point(ledger: Ledger, facts: Sequence[Fact]) -> list[Value]:
    """Where the text has a list for each component instead."""
    lists = [fact.values if len(fact.values) > 1 else fact.values[0].members for fact in facts]
    if _is_for_first_of_two(ledger, facts[0], lists):
        rest = [Value(Shape.NUMBER, str(1 - read_number(Node(each.text, "")))) for each in lists[0]]
        return [point(row) for row in zip(lists[0], rest, strict=True)]
    are_columns = set(map(len, lists)) == {len(ledger.labels)} and 1 < len(lists) < len(lists[0])
    return [point(row) for row in zip(*lists, strict=True)] if are_columns else []


def _is_for_first_of_two(ledger: Ledger, fact: Fact, lists: Sequence[Sequence[Value]]) -> bool:
    """Then the second component has the rest of each point."""
    are_shares = fact.key == "responsibilities" and all(SHARE.fullmatch(each.text) for each in lists[0])
    counts = {run.count for run in ledger.all_runs() if run.use in ("count", "k")} - {len(ledger.labels)}
    is_first = any(
        x.mentions("first_of_two") and x.run(at).use == fact.key
        for x in ledger.sentences
        for at in x.positions
    )
    return are_shares and [*map(len, lists)] == [len(ledger.labels)] and counts == {2} and is_first


def _are_rival_lists(facts: Sequence[Fact], values: Sequence[Value]) -> bool:
    unnamed = [fact for fact in facts if len(fact.values) > 1 and not fact.values[0].name]
    return len(unnamed) > 1 and len(values) > len(facts[0].values)


def _by_subscript(ledger: Ledger, values: Sequence[Value]) -> list[Value]:
    """`μ2 = 5, μ1 = 3` in order. Nothing, if they are not numbered so."""
    symbols = [symbol_of(value.name) for value in values]
    if values[0].name in ledger.labels or not all(x.subscript and x.base == symbols[0].base for x in symbols):
        return []
    distinct = {(value.name, value.text): value for value in values}.values()
    return sorted(distinct, key=lambda value: int(symbol_of(value.name).subscript))


def _unpacked(ledger: Ledger, values: Sequence[Value], are_numbers: bool) -> Sequence[Value]:
    """One bracket may hold the whole list."""
    first = values[0]
    is_flat = first.shape is Shape.POINT and (are_numbers or ledger.data.dimensions == 1)
    is_list = len(values) == 1 and first.members and (is_flat or first.shape is Shape.SET)
    return first.members if is_list else values


def _said_once(ledger: Ledger, values: Sequence[Value]) -> list[Value]:
    """`x6 and x12, that is, (0.4, 0.2) and (0.3, 0.1)` are two centres."""
    half, places = len(values) // 2, ledger.places(values)
    return list(values[:half] if half > 1 and places and places[:half] == places[half:] else values)
