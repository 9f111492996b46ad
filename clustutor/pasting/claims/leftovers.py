"""Values that no word has claimed, and that can be only one thing."""

from clustutor.authoring.settings import Centres, Clusters, Labels
from clustutor.pasting.claims.counts import is_leading, unit_of
from clustutor.pasting.claims.settings import is_single
from clustutor.pasting.language.phrases import about
from clustutor.pasting.language.values import SHARE, Run, Shape, Value, add_up_to_one, texts_of
from clustutor.pasting.ledger import Fact, Ledger
from clustutor.pasting.page.tables import counts_up
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role, symbol_of

_AND_LAST = ("and last", "and the last")


def claim_weights(ledger: Ledger) -> None:
    """Numbers that add up to 1, as 70% and 30% do, are the weights if no others are given."""
    runs = ledger.runs(Shape.NUMBER) if ledger.setting("weights") and not ledger.has("weights") else ()
    shares = [each for each in runs if _are_shares(each.run) and each.run.count is None]
    if add_up_to_one([value.text for each in shares for value in each.run.values]):
        for sentence, _, run in shares:
            ledger.claim("weights", run, sentence)


def claim_by_position(ledger: Ledger) -> None:
    """`the first two points` and `the 1st and 4th samples`, as centres."""
    labels, takers = ledger.labels, set(ledger.keys_of(Centres, Labels)) - {"to", "at"}
    for sentence, at in [(each, at) for each in ledger.sentences for at in each.positions]:
        run, key = sentence.run(at), next((key for key in sentence.settings if key in takers), "")
        is_free = run.use in ("", "index") and not ledger.has(key)
        # A cue may have taken the numbers of `samples 1 and 4` for places.
        if key and run.shape is Shape.NUMBER and (is_free or ledger.values(key) == run.values):
            positions = _positions(ledger, sentence, at, run)
            if positions and all(0 < each <= len(labels) for each in positions):
                ledger.facts = [fact for fact in ledger.facts if fact.key != key]
                ledger.claim(key, run, sentence, [Value(Shape.LABEL, labels[each - 1]) for each in positions])


def _positions(ledger: Ledger, sentence: Sentence, at: int, run: Run) -> list[int]:
    numbers = run.small_numbers
    if run.first.is_ordinal:
        last = next((x for x in (at + 2, at + 3) if sentence.words(range(at + 1, x + 1)) in _AND_LAST), at)
        numbers += [len(ledger.labels)] * (last > at)
        is_story = len(numbers) > 1 and _counts_the_points(ledger, _noun_after(sentence, last))
        return numbers if is_story or unit_of(sentence, last) == "point" else []
    if numbers and is_leading(sentence, at):
        return (
            []
            if run.use or sentence.words(range(at + 2, at + 5)) in _AND_LAST
            else list(range(1, numbers[0] + 1))
        )
    # On a line, `samples 1 and 4` are those with these values, if there are such.
    are_places = set(ledger.places(run.values)) <= set((ledger.data.points or {}).values())
    is_on_line = ledger.data.dimensions == 1 and (are_places or sentence.mentions("on_line"))
    return numbers if sentence.says(at - 1, "point") and not (run.first.is_spelled or is_on_line) else []


def _noun_after(sentence: Sentence, at: int) -> str:
    """In Chinese, with its measure word."""
    return sentence.words(range(at + 1, at + (4 if sentence.is_chinese else 2))).removesuffix("s")


def _counts_the_points(ledger: Ledger, noun: str) -> bool:
    """As `students` does in `six students`."""
    counts = (
        (x, at) for x in ledger.sentences for at in x.positions if x.run(at).count == len(ledger.labels)
    )
    return any(_noun_after(x, at) == noun and not x.run(at).first.is_ordinal for x, at in counts)


def claim_leftovers(ledger: Ledger) -> None:
    """Once the data are known."""
    _claim_sequels(ledger)
    _claim_fellow_centres(ledger)
    _claim_the_only_centres(ledger)
    _claim_responsibilities(ledger)
    _claim_the_only_point(ledger)
    ledger.facts = [fact for fact in ledger.facts if not _is_spelled_out(ledger, fact)]


def _is_spelled_out(ledger: Ledger, fact: Fact) -> bool:
    """In `unit variances, σ1² = σ2² = 1` the words say what the symbols do, and give no third value."""
    kin = ledger.values(fact.key)
    subscripts = [symbol_of(value.name).subscript for value in kin if value.name]
    is_alike = len({value.text.replace(" ", "") for value in kin}) == 1
    is_one_more = len(kin) - 1 == len(subscripts) == len(ledger.values("means")) > 1
    return is_alike and is_one_more and counts_up(subscripts) and [x.name for x in fact.values] == [""]


def _are_shares(run: Run) -> bool:
    return all(SHARE.fullmatch(value.text) for value in run.values)


def claim_cases(ledger: Ledger) -> None:
    """Under `for each of the following initial centroids`, a lettered item is nothing but a value."""
    key = ""
    for sentence in ledger.sentences:
        runs = [run for _, run in sentence.runs()]
        if key and len(runs) == 1 and not any(sentence.text(at).isalpha() for at in sentence.positions):
            ledger.claim(key, runs[0], sentence)
            sentence.used |= {*sentence.positions}
        elif not key or sentence.scope.passage or sentence.source.own:
            start = max((at for at in sentence.positions if sentence.text(at) == "following"), default=0)
            named = sentence.named(Role.SETTING, *sentence.positions[start:]) or sentence.settings
            keys = [key for key in named if key not in ledger.keys_of(Clusters)]
            key = keys[0] if keys and sentence.mentions("each_of") else ""


def _claim_sequels(ledger: Ledger) -> None:
    """`The first density is 0.28 and the second is 0.08` goes on with the same setting."""
    for sentence, at, run in ledger.runs(Shape.NUMBER, Shape.POINT, Shape.LABEL):
        before = sentence.all_runs(range(at))
        is_numbered = len(before) > 1 and (before[-1].use == "index" or before[-1].first.is_ordinal)
        if is_numbered or (before and sentence.has("rest", start=at - 3, end=at)):
            last = before[-1 - is_numbered]
            is_alike = len(run.values) == len(last.values) and last.shape is run.shape
            if is_alike and not is_single(ledger.setting(last.use)) and not run.first.is_spelled:
                ledger.claim(last.use, run, sentence)


def _claim_fellow_centres(ledger: Ledger) -> None:
    """In `the shortest, 152, and the tallest, 184, as the seeds` the cue reaches only one of them."""
    for sentence, at, run in ledger.runs(Shape.NUMBER, Shape.POINT, Shape.LABEL):
        alike = [each for each in sentence.all_runs(sentence.clause(at)) if each.shape is run.shape]
        alike = [each for each in alike if len(each.values) == 1 and not each.first.is_spelled]
        keys = [each.use for each in alike if each.use in ledger.keys_of(Centres)]
        if run in alike and keys and len(ledger.values(keys[0])) == 1:
            run.use = keys[0]
            ledger.facts = [each for each in ledger.facts if each.key != run.use]
            ledger.add(run.use, [each.first for each in alike if each.use == run.use], sentence)


def _claim_the_only_centres(ledger: Ledger) -> None:
    """If the method must have a start, and the one list that is left could be it, it is."""
    runs = ledger.runs(Shape.LABEL, Shape.POINT)
    lists = [each for each in runs if 1 < len(each.run.values) < len(ledger.labels)]
    for sentence, at, run in lists if len(lists) == 1 else ():
        others = sentence.all_runs()
        is_told = run.shape is Shape.POINT or any(each.count == len(run.values) for each in others)
        is_with_data = any(each.use == "data" for each in others)
        is_other = is_with_data or sentence.has("ask", "not", end=at) or sentence.has("ignore", "new")
        for key in about(ledger.method.name, "required") if is_told and not is_other else ():
            setting = ledger.setting(key)
            if isinstance(setting, Centres) and not any(map(ledger.has, (key, *setting.excludes))):
                ledger.claim(key, run, sentence)


def _claim_responsibilities(ledger: Ledger) -> None:
    """A list for each component, with a share of each point in it, where those add up to 1."""
    runs = ledger.runs(Shape.NUMBER) if ledger.setting("responsibilities") else ()
    lists = [each for each in runs if each.run.size == len(ledger.labels) > 1 and _are_shares(each.run)]
    if all(map(add_up_to_one, zip(*(texts_of(each.run.values) for each in lists), strict=True))):
        for sentence, _, run in lists:
            ledger.claim("responsibilities", run, sentence)


def _claim_the_only_point(ledger: Ledger) -> None:
    """`Someone is 172 cm tall`, beside a mixture that has all that it needs."""
    left = [each.run for each in ledger.runs(Shape.NUMBER, Shape.POINT) if not each.run.first.is_spelled]
    is_complete = ledger.has("means") and ledger.has("weights")
    if is_complete and not ledger.data_keys and [len(each.values) for each in left] == [1]:
        left[0].use = "data"
        ledger.keep_data("points", f"x = {left[0].first.text}")
