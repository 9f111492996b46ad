"""Choosing k, by the elbow of the SSE curve and by the mean silhouette."""

import re
from collections.abc import Sequence
from itertools import accumulate

from clustutor.authoring import Given, Method
from clustutor.authoring.effort import Effort, all_pairs, distances
from clustutor.authoring.sampling.data import grouped_cloud
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import Renewal, in_units, places_of
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import decimal, lines
from clustutor.authoring.settings import Setting
from clustutor.authoring.steps.centres import SSE, SSE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, METRIC_SETTINGS, read_space
from clustutor.data import MOST_POINTS
from clustutor.exact import Num
from clustutor.methods.choose_k import narration
from clustutor.methods.choose_k.algorithm import Setup, choose_k
from clustutor.methods.kmeans.settings import require_distinct_points
from clustutor.methods.kmeans.steps import lloyd_effort
from clustutor.notation.lists import listed
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count, read_number
from clustutor.notation.points import labelled_rows
from clustutor.steps import Answer, Range

_RANGE = re.compile(r"(\d{1,9})[\s,]*(?:\.{2,6}|…+|-|~|to|到|至)[\s,]*(\d{1,9})")
_K_BEFORE = re.compile(r"^k[\s=_]*", re.IGNORECASE)
MOST_RUNS = 20


def prepare(given: Given) -> Setup:
    if "sse" in given or "silhouettes" in given:
        return _from_tables(given)
    if not given.data.kind:
        raise given.missing("points", "sse", "silhouettes")
    given.points()
    ks = sorted(_read_ks(given))
    if len(ks) > MOST_RUNS:
        raise given.refusal("k", "choose_k.too-many", count=len(ks), most=MOST_RUNS)
    require_distinct_points(given, given.at_most_points("k", ks[-1]))
    return Setup(read_space(given), ks, {}, {})


def _read_ks(given: Given) -> list[int]:
    """`1 2 3`, or a range such as `1..6`."""
    node = given["k"]
    if span := _RANGE.fullmatch((node.inside() or node).text):
        if int(span[2]) > MOST_POINTS:
            raise given.refusal("k", "problem.at-most", key="k", most=MOST_POINTS)
        return _checked(node, range(int(span[1]), int(span[2]) + 1))
    return _checked(node, [read_count(item) for item in listed(node)])


def _checked(node: Node, ks: Sequence[int]) -> list[int]:
    if not ks or min(ks) < 1 or len(set(ks)) < len(ks):
        raise node.refusal("choose_k.bad-k")
    if max(ks) > MOST_POINTS:
        raise node.refusal("problem.at-most", key="k", most=MOST_POINTS)
    return list(ks)


def _from_tables(given: Given) -> Setup:
    sse, silhouettes = _read_table(given, "sse", 1), _read_table(given, "silhouettes", 2)
    if any(value < 0 for value in sse.values()):
        raise given.refusal("sse", "problem.at-least", key="sse", least=0)
    if any(abs(value) > 1 for value in silhouettes.values()):
        raise given.refusal("silhouettes", "choose_k.silhouette-range")
    if 1 in silhouettes:
        raise given.refusal("silhouettes", "choose_k.silhouette-of-one")
    if len(sse) < 3 and not silhouettes:
        raise given.refusal("sse", "choose_k.too-short")
    return Setup(None, (), sse, silhouettes)


def _read_table(given: Given, key: str, first: int) -> dict[int, Num]:
    """A mapping or two columns, by k. A plain list follows `k`, or else counts from `first`."""
    if key not in given:
        return {}
    node = given[key]
    rows = [[row.label, *row.cells] if row.label else row.cells for row in labelled_rows(node, 1)]
    if rows and all(len(row) == 2 for row in rows):
        ks = [read_count(name.holding(_K_BEFORE.sub("", name.text))) for name, _ in rows]
    elif rows and all(len(row) == 1 for row in rows):
        ks = (
            [k for k in _read_ks(given) if k >= first] if "k" in given else [*range(first, first + len(rows))]
        )
    else:
        raise node.refusal("choose_k.bad-table", key=key)
    if len(ks) != len(rows):
        raise node.refusal("choose_k.lengths-differ", key=key, count=len(rows), wanted=len(ks))
    return dict(sorted(zip(_checked(node, ks), (read_number(row[-1]) for row in rows), strict=True)))


def effort(setup: Setup) -> Effort:
    space = setup.space
    if space is None:
        return Effort()
    starts = distances(space, len(space.labels) * sum(setup.ks))
    return sum((lloyd_effort(space, k) for k in setup.ks), all_pairs(space) + starts)


METHOD = Method(
    name="choose-k",
    settings=(
        Setting("k", ("k", "K")),
        Setting("sse", SSE.symbols),
        Setting("silhouettes", ("s",)),
        *METRIC_SETTINGS,
    ),
    answers=(
        DISTANCES,
        SSE,
        Answer("silhouettes", ("s",), Range.SIGNED_SHARE),
        Answer("elbow", ("k",)),
        Answer("best_silhouette", ("k",)),
    ),
    needs=("points", "k"),
    setup=prepare,
    run=choose_k,
    effort=effort,
    asked=lambda setup: ("elbow", "best_silhouette") if len(setup.ks) != 1 else ("sse", "silhouettes"),
    question=narration.question,
    narrate=narration.narrate,
    results=("elbow", "best_silhouette", "sse"),
    borrowed_mistakes=(*SSE_MISTAKES, "kmeans.stopped-early"),
)


def propose(wish: Wish) -> Draft:
    dice = wish.dice
    if wish.level == 3:
        cloud = grouped_cloud(dice, "line", (3, 2, 1))
        ask = ["sse", "silhouettes.3", "elbow", "best silhouette"]
        return cloud.draft(
            "kmeans.stopped-early", "choose_k.biggest-drop", k=[1, 2, 3, 4], decimals=2, ask=ask
        )
    ks = range(1, wish.by_level(7, 9))
    elbow = dice.between(3, len(ks) - 2)
    sse = _falling(dice, ks, elbow, wish.by_level(60, 400))
    silhouettes = _peaked(dice, ks[1:], elbow + dice.between(-1, 1)) if wish.level == 2 else None
    return Draft.of(sse=sse, silhouettes=silhouettes)


def _falling(dice: Dice, ks: Sequence[int], elbow: int, steepest: int) -> dict[int, int]:
    """Ever smaller drops: large ones up to the elbow, and then small ones."""
    drops = [dice.between(*((steepest // 2, steepest) if k <= elbow else (1, steepest // 8))) for k in ks[1:]]
    rising = accumulate(sorted(drops), initial=dice.between(2, max(2, steepest // 3)))
    return dict(zip(ks, reversed(list(rising)), strict=True))


def _peaked(dice: Dice, ks: Sequence[int], peak: int) -> dict[int, str]:
    top = dice.between(62, 85)
    return {k: decimal(top - (k != peak) * min(60, 7 * abs(k - peak) + dice.between(-3, 3)), 2) for k in ks}


def _renew_sse(given: Given, key: str, renewal: Renewal) -> str:
    curve, dice = prepare(given).sse, renewal.dice
    ks, decimals = list(curve), places_of(curve.values())
    elbow = dice.choice(ks[1:-1] or ks)
    values = _falling(dice, ks, elbow, max(16, in_units(max(curve.values()), decimals) // 2))
    return lines({k: decimal(value, decimals) for k, value in values.items()})


def _renew_silhouettes(given: Given, key: str, renewal: Renewal) -> str:
    ks = list(prepare(given).silhouettes)
    return lines(_peaked(renewal.dice, ks, renewal.dice.choice(ks)))


SAMPLER = Sampler(propose, renewers={"sse": _renew_sse, "silhouettes": _renew_silhouettes})
