"""How often a problem may be run again. Budgets count cells, so a verdict is the same on every machine."""

# The search over ties stops after this many cells, but not before a few replays.
SEARCH_CELLS = 25_000
LEAST_REPLAYS = 3
# Nobody rounds on the way through a problem of more cells than this, since nobody works it by hand.
BY_HAND = 6_000
HABIT_CELLS = 16_000
CHARGING_CELLS = 100_000
MOST_RERUNS = 200


def rounding_reruns(cells: int) -> int:
    """200 for an exam's problem of 400 cells, 9 for 2,000 cells, and none past `BY_HAND`."""
    return min(MOST_RERUNS, BY_HAND**2 // (cells + 1) ** 2)


def habit_reruns(cells: int) -> int:
    return max(2 * rounding_reruns(cells), HABIT_CELLS // (cells + 1))


def slips_charged(cells: int) -> int:
    """Each takes two runs. A sheet with more slips than this has been charged enough."""
    return max(2, min(60, CHARGING_CELLS // (cells + 1)))
