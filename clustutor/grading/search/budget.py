"""How often a problem may be run again. Budgets count cells, so a verdict is the same on every machine."""

# The search over ties stops after this many cells, but not before a few replays.
SEARCH_CELLS = 25_000
LEAST_REPLAYS = 3
# Nobody works a problem of more cells than this by hand, so it gets the fewest reruns.
BY_HAND = 10_000
ROUNDING_CELLS = 80_000
# Many rounds may be worked by hand, but hardly so many points. They get fewer reruns.
MANY_POINTS = 100
HABIT_CELLS = 16_000
CHARGING_CELLS = 100_000
MOST_RERUNS = 200
# The likeliest ways of rounding, which show how far rounding goes.
FIRST_RERUNS = 12


def rounding_reruns(cells: int, points: int) -> int:
    """200 for an exam's problem of 400 cells, 40 for 2,000 cells, and one past `BY_HAND`."""
    room = ROUNDING_CELLS // 3 if points > MANY_POINTS else ROUNDING_CELLS
    return min(MOST_RERUNS, room // max(cells, 1)) if cells <= BY_HAND else 1


def habit_reruns(cells: int, points: int) -> int:
    """Every wrong sheet pays for these, so they fall off faster."""
    reruns = max(min(2 * MOST_RERUNS, 2 * 6_000**2 // (cells + 1) ** 2), HABIT_CELLS // (cells + 1))
    return (reruns + 1) // 2 if points > MANY_POINTS else reruns


def slips_charged(cells: int) -> int:
    """Each takes two runs. A sheet with more slips than this has been charged enough."""
    return max(2, min(60, CHARGING_CELLS // (cells + 1)))
