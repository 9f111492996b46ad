"""Numbers that count or number something: `3 clusters`, `two iterations`, `8 points`, `cluster 1`."""

import re

from clustutor.pasting.language.phrases import about
from clustutor.pasting.language.values import Run, Shape
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import OURS, Sentence
from clustutor.scanning.cues import Role

_UNITS = ("round", "places", "neighbour", "group", "step", "dimension", "point")
MOST_FILLERS = 3


def unit_of(sentence: Sentence, at: int) -> str:
    """What the number at this position counts, if the words after it say so."""
    if sentence.has("left", start=at + 1, end=at + 3) and not sentence.says(at + 1, "point", "round"):
        return "group"  # `until two remain`
    for other in range(at + 1, at + 2 + MOST_FILLERS):
        if unit := next((each for each in _UNITS if sentence.says(other, each)), ""):
            is_adjective = unit != "dimension" and sentence.says(other + 1, "round")
            return "round" if is_adjective else unit
        is_filler = sentence.says(other, "filler") or sentence.named(Role.METHOD, other)
        if not is_filler and not (other == at + 1 and sentence.text(other) == "-"):
            break
    # `into three flocks`, `three ability groups`
    is_stop = sentence.text(at - 1) == "at" and sentence.has("stop", end=at)
    has_adjective = re.fullmatch(r"[a-z]+(?<!s)", sentence.text(at + 1)) and not sentence.cues(at + 1)
    noun = at + 1 + bool(has_adjective)
    is_goal = is_stop or sentence.says(at - 1, "into") or sentence.says(noun, "group")
    return "group" if is_goal and re.fullmatch(r"[a-z]{3,}s", sentence.text(noun)) else ""


def is_leading(sentence: Sentence, at: int) -> bool:
    """As the `two` of `the first two` is."""
    before = sentence.run(at - 1)
    return sentence.says(at - 1, "leading") or (before.first.is_ordinal and before.count == 1)


def claim_counts(ledger: Ledger) -> None:
    for sentence, at, run in ledger.runs(Shape.NUMBER):
        first, unit, numbers = run.first, unit_of(sentence, at), run.small_numbers
        if first.name in ("k", "j", "i") and sentence.says(at - 1, "numbered"):
            run.use = "" if sentence.text(at - 1).endswith("s") else "index"  # `component k = 1`
        if first.name or OURS in sentence.cues(at - 1) or sentence.text(at - 1) == "=" or not numbers:
            continue
        if _is_numbering(sentence, at, run):
            run.use = "round-number" if sentence.says(at - 1, "round") else "index"
        elif first.is_ordinal:
            run.use = {"round": "round-number", "point": ""}.get(unit, "index")
            if unit == "group" and sentence.asks:
                # To ask for the second centre is to want two.
                ledger.state("k", first.text, sentence, is_weak=True)
        elif run.count is not None and unit:
            _claim_count(ledger, sentence, at, run, unit)


def _is_numbering(sentence: Sentence, at: int, run: Run) -> bool:
    """`cluster 1` and `round 2`, but not `centroids 2 and 14` or `cluster 8 points`."""
    noun, following = sentence.text(at - 1).lower(), sentence.text(at + 1)
    if run.first.is_spelled and not (noun == "cluster" and following in ("has", "holds", "contains", ":")):
        return False
    if not sentence.says(at - 1, "group", "numbered", "round", "step") or unit_of(sentence, at) == "point":
        return False
    is_plural = noun.endswith("s") and noun != "class"
    if sentence.named(Role.SETTING, at - 1) and not sentence.says(at - 1, "round", "numbered"):
        is_stated = following in (":", "=") or sentence.says(at + 1, "is")
        return run.count is not None and is_stated and not is_plural
    return len(run.values) == 1 + is_plural and max(run.small_numbers) < 10 and noun != "迭代次数"


def _claim_count(ledger: Ledger, sentence: Sentence, at: int, run: Run, unit: str) -> None:
    keys, k_counts_neighbours = ledger.method.keys, ledger.has_answer("neighbours")
    if unit == "round":
        run.use = "round-count"
    elif unit == "places":
        ledger.claim("decimals", run, sentence)
    elif unit == "neighbour":
        takers = ("neighbours", "min_pts" * sentence.has("itself"), "k" * k_counts_neighbours)
        if (key := next((key for key in takers if key in keys), "")) and not ledger.has(key):
            ledger.claim(key, run, sentence)
    elif unit == "group" and "k" in keys and not k_counts_neighbours:
        run.use = "k"
        ledger.state("k", run.first.text, sentence, is_weak=not _is_the_number_to_make(sentence, at, run))
    elif unit == "group":
        run.use = "count"
    elif unit in ("point", "dimension") and not run.first.is_spelled:
        is_a_value = sentence.named(Role.SETTING, *range(at - (4 if sentence.is_chinese else 2), at))
        run.use = "" if is_a_value else "count"


def _is_the_number_to_make(sentence: Sentence, at: int, run: Run) -> bool:
    """`Two clusters` may be any two."""
    is_goal = sentence.has("into", start=at - 3, end=at) or sentence.has("left", start=at, end=at + 4)
    is_any_two = sentence.says(at - 1, "which") or sentence.says_in(sentence.clause(at), "pairing")
    is_some = is_leading(sentence, at) or (run.count == 2 and run.first.is_spelled and is_any_two)
    return (is_goal or not is_some) and run.count != 1


def rounds_of(ledger: Ledger, sentences: list[Sentence]) -> tuple[str | None, bool]:
    """The rounds to run, and whether the end of the run is asked for besides."""

    def said(*words: str) -> bool:
        return any(each.has(*words) for each in sentences)

    counts, numbers, is_limit = list[int](), list[int](), False
    for sentence in sentences:
        for at in sentence.positions:
            run, is_stop = sentence.run(at), sentence.has("stop", end=at)
            if run.use == "round-count" and (is_stop or not sentence.has("after", start=at - 3, end=at + 4)):
                counts += run.small_numbers
                is_limit |= sentence.has("most") or (sentence.has("stop") and sentence.has("and"))
            elif run.use in ("round-count", "round-number"):
                numbers += run.small_numbers
    if counts:
        return str(max(counts + numbers)), said("converge") and not is_limit
    is_once = any(map(_speaks_of_one_round, sentences))
    scopes = {each.scope for each in sentences}
    weak = [fact.values[0].text for fact in ledger.facts if fact.key == "rounds" and fact.scope in scopes]
    # As with an E-step alone, the last round has no update.
    is_half = "0" in weak and not is_once
    if numbers and (not said("converge", "final") or about(ledger.method.name, "endless")):
        return str(max(numbers) - is_half), False
    if said("converge", "final", "goes_on", "stop") or any(map(_speaks_of_every_round, sentences)):
        return None, False
    return ("1" if is_once else "0" if is_half else None), False


def _speaks_of_one_round(sentence: Sentence) -> bool:
    """`The update step` does, but not `each update step`."""
    is_one = any(sentence.text(at - 1) not in ("each", "every") for at in sentence.where("once"))
    return is_one and not sentence.is_discussion


def _speaks_of_every_round(sentence: Sentence) -> bool:
    return any(sentence.says(x - 1, "each") or sentence.text(x)[-1] == "s" for x in sentence.where("round"))
