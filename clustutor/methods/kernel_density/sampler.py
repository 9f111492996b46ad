"""Fresh kernel density problems."""

from typing import Any

from clustutor.authoring.sampling.data import labelled, scatter
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import place, point_lines
from clustutor.authoring.solved import Solved
from clustutor.methods.kernel_density.places import renew_places


def propose(wish: Wish) -> Draft:
    size, count = wish.by_level((1, 3), (2, 3), (1, 3))
    cloud = labelled(wish.dice, [scatter(wish.dice, count + 1, size, 12 if size == 1 else 6)])
    keys = {
        wish.dice.choice(("sigma", "variance")): str(wish.dice.between(2, 3)),
        "decimals": "4" if size == 1 else "5",
    }
    if wish.level == 3:
        return Draft({**cloud.as_points(), **keys, "ask": "[densities, log_likelihood]"}, cloud.excused)
    spots = wish.dice.shuffled(cloud.points.values())
    points = point_lines(dict(zip(cloud.points, sorted(spots[1:]), strict=False)))
    return Draft({"points": points, "at": place(spots[0]), **keys}, cloud.excused)


def is_worthwhile(solved: Solved[Any]) -> bool:
    """The decimals asked for give each density at least two digits."""
    return all(density * 1000 >= 1 for density in solved.trace["densities"].values.values())


SAMPLER = Sampler(propose, is_worthwhile, renewers={"at": renew_places})
