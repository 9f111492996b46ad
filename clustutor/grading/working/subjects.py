"""What a sentence is about, and what it says that the next lines are about."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.grading.working.items import STATING, Item, Items
from clustutor.grading.working.notebook import Notebook


def subjects_of(items: Items, at: int, above: Item) -> Items:
    """The points of which a word such as `core` is said: those of its clause, its sentence, or `above`."""
    cue, before = items[at], items.clause_before(at)
    if cue.says("in-cell"):
        return Items(name for name in reversed(cue.names) if name.groups)[:1]
    if before[:1].says("to", "of", "with", "in", "has") or before[:2].says("compare"):
        return Items()
    free = items[:at].having("points", "row").without("object", "aside", "equated", "remark")
    owned = [x for x in items[2:] if _lead(items, x).says("of", "in", "has")]
    lists = Items(x for x in free if x.groups and x not in owned)
    is_a_row = lists[:1] == items[:1] and items.at(1).says("colon")  # `A: … → border`
    for near in [x for x in before if x in lists][:1]:
        gap = before[: before.index(near)]
        is_a_detail = is_a_row and lists[0].is_one_point and (near.says("after-sign") or gap.says("goes"))
        if _is_said_across(gap, items[at:]) and not is_a_detail:
            return Items([near])
    return lists[:1] if is_a_row else _subjects_of_sentence(items, at, lists, above)


def _lead(items: Items, item: Item) -> Item:
    return items.at(items.index(item) - 1)


def _is_said_across(gap: Items, rest: Items) -> bool:
    """`A and B are core`, or with nothing between, `A core, B border`. `rest` begins with that word."""
    if gap:
        return gap.says(*STATING) and not gap.says("so", "them")
    return not rest[1:] or rest[1].says("comma", "and", "so", "colon", "sign") or rest[0].says("remark")


def _subjects_of_sentence(items: Items, at: int, lists: Items, above: Item) -> Items:
    before = items.clause_before(at)
    named = [x for item in items[:at] for x in item.names if len(x.points) == 1]
    if not items[:at].says(*STATING, "so", "equated", "comma") and len(items) > 3:
        return Items()
    if named and lists[:1] != items[:1]:
        return Items(named[:1])
    lists = lists.unused or lists
    if before.says("each", "everything"):
        listed = Items(x for x in lists if x is items[0] or _lead(items, x).says("comma", "and", "not"))
        return listed or lists[:1]
    if lists and items.unknown_words < 12:
        return Items(x for x in lists if _lead(items, x).says("so"))[-1:] or lists[:1]
    is_of_above = above.groups and before.says("is", "goes", "so") and items.unknown_words < 4
    return Items([above] if is_of_above else [])


def note_topic(items: Items, book: Notebook) -> None:
    """A sentence may say which answers the values after it are for, and for which point or cluster."""
    names, values = items.without("object").with_names.without("aside"), items.values
    words = names.unused.without("points")
    spoken = Items(x for x in words if not (x.says("cluster") and x.has_index)).answers
    has_placed = values != values.unused
    book.is_updating |= items.says("new") and not values
    if items.says("squared"):
        spoken = [f"squared_{word}" for word in spoken if book.targets.called(f"squared_{word}")] + spoken
    if spoken and not (has_placed and any(item.names for item in values)):
        # The sentences of one paragraph add up.
        book.topic = [*(book.topic if book.topic_line == items[0].line else []), *spoken]
        book.topic_line = items[0].line
    book.subject = _subject_after(items, [x for x in names if x.is_one_point], book.subject)


def _subject_after(items: Items, points: Sequence[Item], subject: Item) -> Item:
    """As after `Point A`, `Cluster 2` or `For c1 = (1, 1):`."""
    if len(points) == 1 and not items.says("braced"):
        is_a_detail = subject.has_index and (items.values or points[0].is_used)
        return subject if is_a_detail else Item(groups=points[0].groups)
    centre = items.back(2)
    if items[-1].says("colon") and centre.says("object") and centre.has_index:
        return Item(index=centre.index)  # `Distances to c1:`
    head = next((x for x in items[:2].with_names if x.has_index and not x.is_used), Item())
    # A heading may restate its centre.
    is_led = items[0].says("of", "to")
    values = [x for x in items.values if not (is_led and (x.size > 1 or items[-1].says("colon")))]
    is_a_heading = len(items) < 5 and not items.says("points") and not values
    if is_a_heading and (head.says("cluster") or "centroids" in head.answers):
        return Item(roles=head.roles & {"cluster"}, index=head.index)
    has_moved_on = items.unknown_words > 5 or items.says("new", "final", "total")
    return Item() if has_moved_on and not points else subject
