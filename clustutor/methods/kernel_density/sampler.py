"""Fresh kernel density problems."""

from clustutor.authoring.sampling.data import labelled, scatter
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import place, point_lines
from clustutor.methods.kernel_density.places import renew_places


def propose(wish: Wish) -> Draft:
    size, count = wish.by_level((1, 3), (2, 3), (1, 3))
    cloud = labelled(wish.dice, [scatter(wish.dice, count + 1, size, 7 if size == 1 else 3)])
    keys = {wish.dice.choice(("sigma", "variance")): str(wish.dice.between(2, 3)), "decimals": "4"}
    if wish.level == 3:
        return Draft({**cloud.as_points(), **keys, "ask": "[densities, log_likelihood]"}, cloud.excused)
    spots = wish.dice.shuffled(cloud.points.values())
    points = point_lines(dict(zip(cloud.points, sorted(spots[1:]), strict=False)))
    return Draft({"points": points, "at": place(spots[0]), **keys}, cloud.excused)


SAMPLER = Sampler(propose, renewers={"at": renew_places})
