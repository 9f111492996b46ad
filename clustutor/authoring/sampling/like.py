"""Rewriting a problem's settings to go with its new data, for `--like`."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from clustutor.authoring.given import Given
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.text import decimal, lines, listing, places
from clustutor.authoring.settings import Centres, Clusters, Labels, Number, Setting
from clustutor.data import Label, Point
from clustutor.exact import Num
from clustutor.exact.show import ending_places
from clustutor.notation.names import Names

MOST_PLACES = 6


class Renewal(NamedTuple):
    """What has become of a part's data.

    `move` gives the new coordinates of any old place. `names` says what to write for each old point: its
    role may have passed to another label, and a point without a label goes by its new coordinates.
    """

    dice: Dice
    move: Callable[[Point], Sequence[str]]
    names: Mapping[Label, str]


# From a part as it was read and one of its keys, to that key's new value.
Renewer = Callable[[Given, str, Renewal], str]


def places_of(values: Iterable[Num]) -> int:
    """The decimals that these values are written with. One that does not end counts as two."""
    endings = (ending_places(value) for value in values)
    return min(MOST_PLACES, max((2 if each is None else each for each in endings), default=0))


def in_units(value: Num, decimals: int) -> int:
    return int((value * 10**decimals).rounded(0))


def nudged(dice: Dice, value: Num, decimals: int, percent: int = 40, least: int = 1) -> int:
    """A number near this one, in units of its last decimal."""
    units = in_units(value, decimals)
    reach = max(2, abs(units) * percent // 100)
    return dice.between(max(least, units - reach), max(least, units + reach))


def renew_number(given: Given, key: str, renewal: Renewal) -> str:
    """Another positive number, with the same decimals and not much larger."""
    value = Number(key).read(given)
    decimals = places_of([value])
    return decimal(renewal.dice.between(1, max(20, 2 * in_units(value, decimals))), decimals)


def renew_labels(given: Given, key: str, renewal: Renewal) -> str:
    return listing(renewal.names[label] for label in Names(given.data).sequence(given[key]))


def centres_text(given: Given, centres: Sequence[Point], by_label: bool, renewal: Renewal) -> str:
    at = {point: label for label, point in given.data.points.items()}
    if by_label and all(centre in at for centre in centres):
        return listing(renewal.names[at[centre]] for centre in centres)
    return places([renewal.move(centre) for centre in centres])


def uses_labels(given: Given, key: str) -> bool:
    return any(character.isalpha() for character in given[key].text)


def renew_centres(given: Given, key: str, renewal: Renewal) -> str:
    """Centres that were data points still are."""
    if not given.data.points:
        return renew_labels(given, key, renewal)
    return centres_text(given, given.centres(key), uses_labels(given, key), renewal)


def renew_clusters(given: Given, key: str, renewal: Renewal) -> str:
    partition, tags, _ = given.clusters(key, cover=False)
    clusters = [sorted(map(renewal.names.__getitem__, each), key=_natural) for each in partition]
    are_labels = all(name[0].isalpha() for cluster in clusters for name in cluster)
    # Clusters that supply the points themselves cannot be a mapping from those points.
    if tags and (are_labels or "points" in given):
        tagged = {name: tag for tag, cluster in zip(tags, clusters, strict=True) for name in cluster}
        return lines({name: _as_yaml(tagged[name]) for name in sorted(tagged, key=_natural)})
    if are_labels:
        return listing(clusters)
    # In square brackets, a cluster of numbers would look like one point.
    return _as_yaml(" ".join(f"{{{', '.join(cluster)}}}" for cluster in clusters))


def _as_yaml(text: str) -> str:
    return text if text.isalnum() else json.dumps(text, ensure_ascii=False)


def _natural(name: str) -> tuple[int, str]:
    return len(name), name


def usual_renewers(settings: Iterable[Setting[Any]]) -> dict[str, Renewer]:
    """Settings that name points or places go with the data."""
    by_kind: dict[type, Renewer] = {Labels: renew_labels, Centres: renew_centres, Clusters: renew_clusters}
    return {each.name: by_kind[kind] for each in settings for kind in by_kind if isinstance(each, kind)}
