"""`cluster 2` and `the 2nd centre` get an index, and `round 2` a step."""

from __future__ import annotations

from clustutor.grading.working.items import Item, Items
from clustutor.grading.working.lexicon import Lexicon

_WRITTEN_NUMBERS = (("I", "II", "III", "IV"), ("one", "two", "three", "four"), ("一", "二", "三", "四"))


def with_numbering(items: Items, lexicon: Lexicon, is_heading: bool) -> Items:
    done: Items = Items()
    at = 0
    while at < len(items):
        item, rest = items[at], items[at + 1 : at + 5]
        if item.says("ordinal") and rest and (number := rest[0].whole_number) is not None:
            done += _ordinal(number, rest, lexicon)
            at += 2
            continue
        rest = rest[1:] if rest and rest[0].text == "#" else rest
        first, second, last = rest.at(0), rest.at(1), done.back()
        number = number_in(first) if first.says("remark") == item.says("remark") else None
        if number is not None and _is_noun(item) and _is_numbered(done, item, rest, lexicon, is_heading):
            _number(item, number, lexicon)
            at = items.index(first, at)
        elif (number := item.whole_number) is not None:
            is_a_noun = first.says("counted", "cluster", "stem") and not (first.says("join") or first.step)
            if is_a_noun and second.whole_number is None and not last.says("equals"):
                item.roles.add("count")
        done.append(item)
        at += 1
    return done


def _ordinal(number: int, rest: Items, lexicon: Lexicon) -> list[Item]:
    """It numbers the noun after it, or else stands for one."""
    is_alone = rest.at(1).says("comma", "colon")
    if not is_alone and (nouns := [each for each in rest[1:3] if _is_noun(each) and not each.says("them")]):
        _number(next((each for each in nouns if each.stems), nouns[0]), number, lexicon)
        return []
    return [Item(f"№{number}", rest[0].line, {"ordinal"}, index=number)]


def number_in(item: Item) -> int | None:
    if item.is_group and item.text != "I":
        return None
    if item.text in tuple("ABCD") and not item.is_group:
        return "ABCD".index(item.text) + 1
    written = (words.index(item.text) + 1 for words in _WRITTEN_NUMBERS if item.text in words)
    return next(written, item.whole_number)


def _is_noun(item: Item) -> bool:
    return bool(item.stems or item.answers) or item.says("cluster", "step", "seed")


def _is_numbered(done: Items, item: Item, rest: Items, lexicon: Lexicon, is_heading: bool) -> bool:
    """Whether the number after a noun counts it, and is not its value."""
    following, targets = rest.at(1), lexicon.targets.called(*item.answers)
    if item.says("symbol", "points") or item.has_index or item.step or _is_a_value(item, rest, lexicon):
        return False
    if item.says("height") or ("height" in item.answers and done.back().says("at")):
        return following.says("equals", "is", "remark")
    is_countable = item.stems or item.says("cluster", "step", "seed") or all(x.size > 1 for x in targets)
    if is_countable or is_heading or following.says("colon", "is", "goes", "equals"):
        return True
    number = rest[0].whole_number or 0
    is_for_clusters = any(x.axes and not x.labels_taken and number <= len(x.keys) for x in targets)
    return is_for_clusters and (following.says("nearest") or done.back().says("to", "goes", "of"))


def _is_a_value(noun: Item, rest: Items, lexicon: Lexicon) -> bool:
    """A height, `3 km`, `cluster  1 1 2 2`, `merge 1 and 2`, or the `A` of `centre A`."""
    is_a_height = lexicon.targets.joins and (rest[0].text[0] == "(" or "distances" in noun.answers)
    is_a_list = len(rest) > 3 and all(each.whole_number is not None for each in rest)
    is_a_point = noun.stems and noun.says("join") and rest.at(1).says("and", "with", "plus")
    is_all = not rest[1:].without("colon") and any(map(lexicon.targets.is_single, noun.answers))
    is_a_pair = rest.at(1).says("comma") and rest.at(2).size == 1
    if (is_all or is_a_pair) and noun.answers and not (noun.stems or noun.says("cluster", "step")):
        return True  # `cost 8` by itself, or `centroid 2, 3`
    is_a_letter = rest[0].text in tuple("ABCD") and not noun.says("cluster")
    return bool(is_a_height or is_a_list or is_a_point or is_a_letter) or rest.at(1).says("unit")


def _number(noun: Item, number: int, lexicon: Lexicon) -> None:
    stems = noun.stems or (list(lexicon.targets.steps)[-1:] if noun.says("step") else [])
    if stems:
        noun.step, noun.answers = (stems[0], number), []
        # A step of a method with rounds is a stage of one round.
        if not noun.stems and stems[0] == "round" and not noun.says("pass"):
            noun.step = None
    elif not noun.says("step"):
        noun.index = number
