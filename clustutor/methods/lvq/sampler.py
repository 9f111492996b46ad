"""Fresh LVQ problems."""

import json

from clustutor.authoring.given import Given
from clustutor.authoring.sampling.data import grouped_cloud, moved
from clustutor.authoring.sampling.like import Renewal
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie
from clustutor.authoring.sampling.text import lines, listing, places
from clustutor.methods.lvq import CLASSES, ORDER


def propose(wish: Wish) -> Draft:
    kind, sizes = wish.by_level(("line", (2, 2)), ("plane", (2, 2)), ("plane", (2, 2, 2)))
    dice, cloud = wish.dice, grouped_cloud(wish.dice, kind, sizes)
    names = ["red", "blue", "green"][: len(sizes)]
    classes = {x: name for name, group in zip(names, cloud.groups, strict=True) for x in group}
    order = dice.sample(cloud.points, wish.level + 1)
    # One point lies among another class, so that a prototype is pushed away.
    stray = dice.choice(order)
    classes[stray] = dice.choice([name for name in names if name != classes[stray]])
    starts = [moved(spot := cloud.points[group[0]], dice.several(len(spot), -2, 2)) for group in cloud.groups]
    ask = ["step_1.distances", "step_*.prototype", *["prototypes"] * (wish.level > 1)]
    keys = {
        "classes": listing(classes[x] for x in cloud.points),
        "init": places(starts),
        "init_classes": listing(names),
        "rate": dice.choice(("0.1", "0.2", "0.5")),
        "order": listing(order),
        "ask": listing(ask),
    }
    if wish.level > 1:
        keys["decimals"] = "2"
    return Draft({**cloud.as_points(), **keys}, cloud.excused)


def renew_order(given: Given, key: str, renewal: Renewal) -> str:
    return listing(renewal.names[x] for x in ORDER.read(given))


def renew_classes(given: Given, key: str, renewal: Renewal) -> str:
    return lines(
        {renewal.names[x]: json.dumps(name, ensure_ascii=False) for x, name in CLASSES.read(given).items()}
    )


SAMPLER = Sampler(propose, traps={"tie": has_tie}, renewers={"order": renew_order, "classes": renew_classes})
