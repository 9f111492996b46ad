"""A sentence's terms put together: equations, lists of points, `cluster 2`, `3rd round`, remarks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clustutor.grading.working.equations import with_coordinates, with_equations
from clustutor.grading.working.items import Item, Items
from clustutor.grading.working.lexicon import Lexicon
from clustutor.grading.working.numbering import with_numbering
from clustutor.grading.working.terms import EQUALS, Term, is_call, terms_of
from clustutor.scanning.tokens import Kind, Token

LONGEST_SENTENCE = 300  # tokens


def items_of(tokens: Sequence[Token], lexicon: Lexicon, is_heading: bool = False) -> Items:
    """With `is_heading`, they are a table's, where `centre 1` is never a value."""
    if sum(len(token.text) if token.kind is Kind.CHINESE else 1 for token in tokens) > LONGEST_SENTENCE:
        return Items([Item("", tokens[0].line, {"braced"})])  # reported as not used
    items = Items(_plain_items(terms_of(tokens, lexicon.cues), lexicon, is_heading))
    items = with_equations(with_numbering(items, lexicon, is_heading), lexicon)
    items = _with_numbers_as_points(with_coordinates(items, lexicon), lexicon)
    return _with_asides(with_lists(_with_ranges(items, lexicon)))


def _plain_items(terms: Sequence[Term], lexicon: Lexicon, is_heading: bool = False) -> Iterator[Item]:
    before, terms = Item("", 0), list(_with_points_apart(terms, lexicon))
    for at, term in enumerate(terms):
        is_named = at + 1 < len(terms) and terms[at + 1][0].token.text in EQUALS
        item, last = lexicon.item(term, is_named), term[-1].token
        if item.says("word") and (is_heading or (at + 1 < len(terms) and terms[at + 1][0].token.text == ":")):
            item = lexicon.item(term, True)  # `pi_k` is a name here too
        if is_named and before.text and (both := lexicon.cues.for_symbol(f"{before.text} {item.text}")):
            item.answers, item.roles = [cue.name for cue in both], {"symbol"}  # `ln L`
        if item.text in ("a", "A", "I") and _is_an_article(item, terms[at + 1 : at + 4], lexicon, at == 0):
            item = Item(item.text, item.line, {"filler"})
        if item.says("with-value"):
            yield from (item, Item("=", item.line, {"equals"}), lexicon.item(term[-1:], False))
        elif item.says("bracket"):
            yield from _remark(last, lexicon)
        elif not (item.value and last.inner and _is_described_by(before, item, lexicon, is_named)):
            yield item
        before = item


def _with_points_apart(terms: Sequence[Term], lexicon: Lexicon) -> Iterator[Term]:
    """`A(1, 2)` and `A and D(3)` are points and a value. `D(1)` by itself may be a matrix."""
    for at, term in enumerate(terms):
        head = lexicon.item(term[:1], True) if len(term) == 2 and is_call(term) else Item()
        is_joined = at and lexicon.item(terms[at - 1], False).says("and", "plus", "dash", "comma")
        is_named = [each[0].token.text for each in terms[at + 1 : at + 2]] == ["="]
        bracket = term[-1].token
        is_apart = head.is_group and bracket.inner[0].kind in (Kind.NUMBER, Kind.CHINESE)
        if is_apart and head.answers and (is_named or not is_joined):
            place = bracket if bracket.kind is Kind.POINT else bracket.inner[0]
            is_apart = lexicon.targets.point_at(place.text) == head.text
        yield from (term[:1], term[1:]) if is_apart else [term]


def _is_an_article(item: Item, following: Sequence[Term], lexicon: Lexicon, is_first: bool) -> bool:
    if not following or following[0][0].token.kind is not Kind.WORD or not following[0][0].is_prose:
        return False
    word = lexicon.item(following[0], False)
    if word.says("counted", "cluster") or (word.says("stem") and not word.says("join")):
        return True
    is_a_verb = item.text != "a" and re.search(r"(?<!')s$|ed$", word.text)
    is_a_noun = bool(word.answers) and len(following) > 2 and following[1][0].token.kind is Kind.WORD
    is_open = is_a_noun or word.says("word", "new", "ordinal")
    return is_open and not is_a_verb and (item.text == "a" or is_first)


def _is_described_by(before: Item, bracket: Item, lexicon: Lexicon, is_named: bool) -> bool:
    """`A (1, 2)`, `0.38 (38%)`, or the number of an equation."""
    is_one = bracket.size == 1
    if before.is_group and len(before.points) == 1 and not before.says("braced"):
        own = lexicon.targets.point_at(bracket.text[1:-1] if is_one else bracket.text)
        return own == before.points[0]
    return is_one and not is_named and before.value is not None and not lexicon.targets.joins


def _remark(bracket: Token, lexicon: Lexicon) -> Sequence[Item]:
    """What stands in brackets counts only if it names an answer or a step, or nothing but a cluster."""
    items = Items(_plain_items(terms_of(bracket.inner, lexicon.cues), lexicon))
    for item in items:
        item.roles.add("remark")
    is_named = any(x.answers or x.stems or x.says("at", "cluster", "correct") for x in items[:2])
    is_named = is_named or items.says("should-be") or (len(items) < 3 and not items.says("word", "to"))
    is_named = is_named and not any(each.kind is Kind.BRACKET and ":" in each.text for each in bracket.inner)
    if bracket.kind is Kind.SET or (is_named and not items.says("initial", "not", "reason")):
        return items
    if lexicon.targets.joins and (kept := _about_a_merge(items)):
        return kept
    if items.values and bracket.text[0] == "[":
        return [Item(bracket.text, bracket.line, {"formula"})]
    lexicon.passed_over += items
    return []


def _about_a_merge(remark: Items) -> Items:
    """`(A with B)`, `(A, B, 4)`, or the height in `(5, via D)`, `(gap 5)` and `(min of 5 and 7 = 5)`."""
    is_a_pair = len(remark) == 3 and remark[1].says("with") and remark[2].is_group
    if remark.at(0).is_group and (is_a_pair or (len(remark) == 5 and remark[-1].value)):
        return remark
    if remark.at(1).says("comma") and remark[0].value:
        return remark[:1]
    is_worked_out = remark.back(2).says("equals") and not remark.says("would", "points")
    return remark[-1:].values if is_worked_out or (len(remark) == 2 and remark[0].says("word")) else Items()


def _with_numbers_as_points(items: Items, lexicon: Lexicon) -> Items:
    """Where the points have no names, a bare value may be one, or a list of them. It stays a value too."""
    targets, size = lexicon.targets, lexicon.targets.data.dimensions
    for at, item in enumerate(items):
        if item.value is None or item.says("count") or item.value.text != item.text:
            continue
        parts = item.value.parts
        is_plain = not targets.has_names and not items.at(at - 1).says("at", "compare")
        if (is_plain or parts[1:]) and (label := targets.point_at(item.text)):
            item.groups = [(label,)]
            item.roles.add("place")
        elif size and parts[1:] and (size == 1 or item.text[1] in "[("):
            places = [", ".join(parts[start : start + size]) for start in range(0, len(parts), size)]
            labels = [targets.point_at(f"({place})" if size > 1 else place) for place in places]
            if all(labels):
                item.groups = [tuple(filter(None, labels))]
                item.roles |= {"place", "braced"}
                rows = re.findall(r"[(\[]([^][()]+)[)\]]", item.text[1:]) if size == 1 else []
                inner = (map(targets.point_at, re.findall(r"[-\d.]+", row)) for row in rows)
                item.nested = [tuple(filter(None, row)) for row in inner]
    return items


def _with_ranges(items: Items, lexicon: Lexicon) -> Items:
    """`points A to E`, `P1…P4`"""
    done: Items = Items()
    for item in items:
        noun, first, sign = (done.back(back) for back in (3, 2, 1))
        is_a_range = sign.text in ("~", "至") or (sign.says("to", "dash") and noun.text.lower() == "points")
        if is_a_range and _is_loose(item) and _is_loose(first) and not lexicon.targets.joins:
            labels = lexicon.targets.points[first.points[0].order : item.points[0].order + 1]
            if labels[1:]:
                done[-2:] = [replace(first, groups=[(label,) for label in labels])]
                continue
        done.append(item)
    return done


def with_lists(items: Items) -> Items:
    """`A, B and C` is one item, with a group for each."""
    done: Items = Items()
    for at, item in enumerate(items):
        gap = next((n for n, each in enumerate(reversed(done[-3:])) if not each.says("comma", "and")), 2)
        first, last = done.at(len(done) - gap - 1), done.back()
        is_alike = _is_loose(first) and _is_loose(item) and first.says("remark") == item.says("remark")
        is_another = is_alike and first.groups[1:] and last.says("and") and _is_a_list_without_and(items[at:])
        if is_alike and not is_another and not _starts_a_clause(first, gap, items[at - gap : at + 2]):
            first.groups += item.groups
            first.roles |= {"closed"} if done[len(done) - gap :].says("and") else set()
            del done[len(done) - gap :]
            continue
        if item.is_group and last.says("colon", "goes", "to", "with"):
            is_sent = done[-2:-1].says("nearest") or (last.says("goes") and done[1:] and not last.answers)
            item.roles |= {"after-sign", "after-colon"} if last.says("colon") else {"after-sign"}
            item.roles |= {"destination"} if is_sent and last.text != "→" else set()
        done.append(item)
    return done


def _is_a_list_without_and(items: Items) -> bool:
    """As at the end of `A, B and C, D`."""
    return len(items) > 2 and all(_is_loose(x) or x.says("comma") for x in items) and items[-1].is_group


def _is_loose(item: Item) -> bool:
    return item.is_group and not item.says("braced", "plus") and len(item.groups[0]) == 1


def _starts_a_clause(first: Item, gap: int, around: Items) -> bool:
    """As the second point does in `A: B, C: D`, and in `A and B, C and D`."""
    second, following = around[gap], around[gap + 1 :]
    is_after_a_list = gap and around[0].says("comma") and (first.says("closed") or gap > len(first.groups))
    if second.says("equated") or is_after_a_list or following.says("alone"):
        return True
    if not (gap and following and first.says("after-sign")):
        return False
    if following[0].text == "→":
        return not first.says("after-colon")  # `Cluster 1: A, B → centroid …` is one list
    has_own_verb = first.says("destination") and following[0].says("is", "goes", "moves")
    return has_own_verb or following[0].says("colon", "equals")


def _with_asides(items: Items) -> Items:
    """Marks what a word before it takes out of play: `not core`, `since …`, `less than 8`, `to centre 1`."""
    is_reason = False
    for at, item in enumerate(items):
        near = items[max(at - 4, 0) : at].without("filler")
        if item.says("initial") and item.answers and at > 1 and items[at - 2 : at].says("is"):
            for each in items[:at]:
                each.roles.add("as-initial")  # `take (1, 1) as the initial centre`
        is_reason = item.says("reason") or (is_reason and not item.says("comma", "so", "but", "cut"))
        if (is_reason and not (item.names and item.value)) or _is_ruled_out(near, items[at : at + 3]):
            item.roles.add("aside")
        if near.back().says("to") or (near.back(2).says("to") and near.back().says("new", "word", "count")):
            item.roles.add("object")
    return items


def _is_ruled_out(before: Items, rest: Items) -> bool:
    """Whether the first of the rest is denied, is only compared with, or is the old one in `from 2 to 3`."""
    item, third, second, last = rest[0], before.back(3), before.back(2), before.back()
    is_denied = last.says("not") or (second.says("not") and last.says("is", "goes", "and", "word"))
    is_compared = last.says("compare") or (last.says("and") and third.says("compare") and second.value)
    is_left = last.says("from") and rest.at(1).says("to") and rest.at(2).value
    if item.is_group and last.says("neither"):
        return False
    return is_denied or bool(item.value and not item.names and (is_compared or is_left))
