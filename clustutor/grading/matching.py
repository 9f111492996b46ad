"""Whether a written value is a given value, and how precisely."""

from __future__ import annotations

from functools import cache
from typing import cast

from clustutor.data import Cluster, Partition, Point, Tree, cluster_of
from clustutor.exact import Num, num
from clustutor.grading.verdict import Fit
from clustutor.notation.clusters import Clusters
from clustutor.notation.numbers import Typed
from clustutor.notation.trees import TypedTree
from clustutor.steps import Entry, Form

USUAL_PLACES = 2
LEAST_DIGITS = 2
# At the usual places, a difference of more than this needs a cause.
PLAIN_GAP = 0.03


def asked_places(entry: Entry) -> int:
    return USUAL_PLACES if entry.scope.decimals is None else entry.scope.decimals


@cache
def half_unit(places: int) -> Num:
    return num(1, 2 * 10**places)


def match_number(typed: Typed, value: Num, decimals: int | None) -> Fit:
    """`decimals` are the places that the question asks for, if it asks for any."""
    if _is_far(typed, value, share=1e-9):
        return Fit.OFF
    if typed.value == value:
        return Fit.RIGHT
    if typed.value.is_infinite:
        return Fit.OFF
    asked = USUAL_PLACES if decimals is None else decimals
    gap, needed = abs(typed.value - value), places_that_matter(value, decimals)
    if typed.places is None:
        # An expression is exact, unless rounded numbers went into it.
        close = typed.has_decimals and value.rounded(asked) and gap <= half_unit(needed)
        return Fit.ROUNDED if close else Fit.OFF
    places = max(typed.places, asked)
    if gap <= half_unit(places) or not (typed.value or value.rounded(asked)):
        return Fit.RIGHT
    is_right_so_far = typed.significant >= LEAST_DIGITS and _is_rounded_from(typed, value)
    if is_right_so_far and decimals is None:
        return Fit.RIGHT
    # A result may be jotted down to one place more, and that rounded again: 0.9947, 0.995, 1.00.
    if typed.value in (value.truncated(places), value.rounded(places + 1).rounded(places)):
        return Fit.ROUNDED
    # Further digits do no harm, unless they are all that a tiny value has.
    if value.rounded(asked) and (
        gap <= half_unit(needed) or typed.value.rounded(needed) == value.rounded(needed)
    ):
        return Fit.ROUNDED
    return Fit.SHORT if is_right_so_far and typed.places else Fit.OFF


def _is_rounded_from(typed: Typed, value: Num) -> bool:
    """Halves go up or to the even number, so 22 is right for 21.5 and for 22.5, and 21 for neither."""
    gap, half = abs(typed.value - value), half_unit(typed.places or 0)
    is_odd_and_down = not typed.places and int(typed.value) % 2 == 1 and abs(typed.value) < abs(value)
    return gap < half if is_odd_and_down else gap <= half


def _is_far(typed: Typed, value: Num, share: float = 0.004) -> bool:
    """A quick test in floats. No way of rounding reaches past one unit."""
    return abs(typed.value.approx - value.approx) > 1.1 + share * abs(typed.value.approx)


def places_that_matter(value: Num, decimals: int | None) -> int:
    """Those asked for. Where none are, two, or as many as give two significant digits."""
    if decimals is not None:
        return decimals
    return max(USUAL_PLACES, LEAST_DIGITS - 1 - value.digits.adjusted()) if value else USUAL_PLACES


def match(form: Form, written: object, value: object, decimals: int | None) -> Fit:
    """`written` is as `read_value` gives it."""
    if isinstance(written, Typed):
        return match_number(written, cast(Num, value), decimals)
    if form in (Form.POINT, Form.TREE):
        pairs = number_pairs(form, written, value)
        if pairs is None:
            return Fit.OFF
        return max((match_number(typed, number, decimals) for typed, number in pairs), default=Fit.RIGHT)
    if isinstance(written, Clusters):
        same = _as_sets(cast(Partition, value)) in map(_as_sets, readings(written))
    elif form is Form.SET:
        same = set(cast(Cluster, written)) == set(cast(Cluster, value))
    else:
        same = written == value
    return Fit.RIGHT if same else Fit.OFF


def number_pairs(form: Form, written: object, value: object) -> list[tuple[Typed, Num]] | None:
    """Each typed number with the one that it stands for. None if the two differ in more than numbers."""
    if form is Form.NUMBER:
        return [(cast(Typed, written), cast(Num, value))]
    if form is Form.POINT:
        typed, point = cast(tuple[Typed, ...], written), cast(Point, value)
        return list(zip(typed, point, strict=True)) if len(typed) == len(point) else None
    return _tree_pairs(written, cast(Tree, value)) if isinstance(written, TypedTree) else None


def _tree_pairs(written: TypedTree, tree: Tree) -> list[tuple[Typed, Num]] | None:
    """Merges at one height may be drawn as one."""
    heights = {node.members: node.height for node in tree.nodes()}
    drawn = {node.members for node in written.tree.nodes()}
    level = {child.members for node in tree.nodes() for child in node.children if child.height == node.height}
    if written.tree.members != tree.members or not heights.keys() - level <= drawn <= heights.keys():
        return None
    pairs = ((typed, heights[members]) for members, typed in written.heights.items())
    return [(typed, height) for typed, height in pairs if height is not None]


def readings(written: Clusters) -> list[Partition]:
    """In `1 1 -1`, the last point is either a second cluster or noise."""
    if written.may_be_one:
        return [written.partition, (cluster_of(label for (label,) in written.partition),)]
    if "-1" not in written.tags:
        return [written.partition]
    tagged = zip(written.partition, written.tags, strict=False)
    return [written.partition, tuple(cluster for cluster, tag in tagged if tag != "-1")]


def _as_sets(partition: Partition) -> set[frozenset[str]]:
    return {frozenset(cluster) for cluster in partition if cluster}


def is_near(form: Form, written: object, value: object, slack: float = 0.3, share: float = 0.08) -> bool:
    """Whether the numbers are close enough for rounding to be a possible cause of their difference."""
    pairs = number_pairs(form, written, value)
    return pairs is not None and all(
        abs(typed.value.approx - number.approx) <= slack + share * abs(typed.value.approx)
        for typed, number in pairs
    )


def resembles(form: Form, written: object, value: object, decimals: int | None) -> bool:
    """Whether this is the value of a known mistake, allowing for some rounding."""
    asked = USUAL_PLACES if decimals is None else decimals
    pairs = number_pairs(form, written, value) or []
    if any(_is_far(typed, number) for typed, number in pairs):
        return False
    # A plain 0 would be the rounded value of every mistake that gives something tiny.
    if any(x for _, x in pairs) and not any(typed.value for typed, _ in pairs):
        return False
    if match(form, written, value, asked).is_good:
        return True
    # A whole number would be the rounded value of too many mistakes by chance.
    if not any(typed.has_decimals for typed, _ in pairs) or not all(x.rounded(asked) for _, x in pairs):
        return False
    return match(form, written, value, decimals).is_good or is_near(form, written, value, 0.004, 0.004)
