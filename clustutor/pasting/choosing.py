"""Which method each passage is about. Where the words allow several, each plan is tried in turn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clustutor.methods import CALCULATING, PACKAGES, load_method
from clustutor.notation.vocabulary import spellings_of
from clustutor.pasting.language.phrases import about, each_of, listed, mentions, naming_cues
from clustutor.pasting.language.spelled import with_digits
from clustutor.pasting.page.passages import Passage
from clustutor.scanning.cues import Cue, Cues, Phrase, Role
from clustutor.scanning.plain import plain
from clustutor.scanning.tokens import Token, tokens_of
from clustutor.words import catalogue

# For each passage, its methods. One without any goes with its neighbours.
Plan = list[list[str]]
MOST_PLANS = 6
# Tried last where none is named. Each needs a setting that the other cannot take.
COMMONEST = ("kmeans", "agglomerative")


def plans_for(passages: Sequence[Passage]) -> Iterator[Plan]:
    named = [[cue.name for cue in _cues_in(each) if cue.role is Role.METHOD] for each in passages]
    refers_back = any(mentions("refers_back", text.text) for each in passages for text in each.texts)
    if not any(named) and (refers_back or "kmeans" in _hinted(passages)):
        # `Explain PAM. Apply it to…`. Many methods start from centres, as K-means does.
        named = [[cue.name for cue in _cues_in(each, True) if cue.role is Role.METHOD] for each in passages]
    if passages[0].is_ours:
        plan = [_by_own_words(each) or _hinted([each])[-1:] for each in passages]
        yield [[], *plan[1:]] if plan[1:] else plan
        return
    everywhere = [name for each in named for name in each]
    chosen, hints = _uncovered(everywhere, everywhere), _hinted(passages)
    if chosen:
        yield _as_named(passages, named)
        # Given clusters may be judged, whatever method is said to have made them.
        hints = [x for x in dict.fromkeys((*chosen, *hints)) if [x] != chosen and _takes_clusters(x)]
    elif any(mentions("clusters", each.text) for passage in passages for each in passage.texts):
        hints = list(dict.fromkeys((*hints[: MOST_PLANS - len(COMMONEST)], *_allowed(COMMONEST, passages))))
    for name in hints[:MOST_PLANS]:
        yield [[name], *([] for _ in passages[1:])]
    for name in [] if chosen else _by_answers(passages)[:MOST_PLANS]:
        yield [[name], *([] for _ in passages[1:])]


def _as_named(passages: Sequence[Passage], named: Plan) -> Plan:
    """A part that comes before any name, and speaks of initial centroids, is about K-means."""
    everywhere = [name for each in named for name in each]
    plan = [_uncovered(each, [*each, *named[0]] if at else everywhere) for at, each in enumerate(named)]
    if not any(named[:2]) and "kmeans" in _hinted(passages[1:2]) and "agglomerative" in everywhere:
        plan[1] = ["kmeans"]
    return plan


def methods_named_in(passages: Sequence[Passage]) -> set[str]:
    return {cue.name for passage in passages for cue in _cues_in(passage) if cue.role is Role.METHOD}


def _takes_clusters(name: str) -> bool:
    return "clusters" in load_method(name).keys


def _cues_in(passage: Passage, is_all_read: bool = False) -> list[Cue]:
    """A sentence that asks for an explanation may name any method."""
    discussing = tuple(each_of(listed()["words"]["discuss"]))
    texts = [each.text for each in passage.texts]
    # Unless it is all that there is to go with the data.
    is_alone = is_all_read or (len(texts) == 1 and not passage.name)
    texts = [x for x in texts if is_alone or not (x.lower().startswith(discussing) or mentions("merits", x))]
    items = (item for text in texts for item in naming_cues().marked(_flat(text)))
    return [cue for item in items if isinstance(item, Phrase) for cue in item.cues]


def _flat(text: str) -> list[Token]:
    return tokens_of(with_digits(text).translate(str.maketrans("()[]{}", ",,,,,,")))


def _uncovered(names: Sequence[str], others: Sequence[str]) -> list[str]:
    covered = {each for name in others for each in about(name, "covers")}
    return [name for name in dict.fromkeys(names) if name not in covered]


def _hinted(passages: Sequence[Passage]) -> list[str]:
    """In the order of `phrases.yaml`, which has the more particular first."""
    said = {cue.option for passage in passages for cue in _cues_in(passage) if cue.name == "hints"}
    return _allowed([name for name in listed()["methods"] if name in said], passages)


def _allowed(names: Sequence[str], passages: Sequence[Passage]) -> list[str]:
    text = " ".join(each.text for passage in passages for each in passage.texts).lower()
    needed = (name for name in names if any(each in text for each in about(name, "only_if") or [""]))
    return [name for name in needed if not any(each in text for each in about(name, "unless"))]


def _by_answers(passages: Sequence[Passage]) -> list[str]:
    """Methods with an answer that the text names and no other has. This loads them all, so it comes last."""
    cues = Cues()
    for name in CALCULATING:
        for answer in load_method(name).answers:
            cues.add(Cue(Role.ANSWER, name), [each for each in spellings_of(answer.word) if len(each) > 1])
    items = (item for passage in passages for each in passage.texts for item in cues.marked(_flat(each.text)))
    votes = Counter(item.cues[0].name for item in items if isinstance(item, Phrase) and len(item.cues) == 1)
    return [name for name, _ in votes.most_common()]


def _by_own_words(passage: Passage) -> list[str]:
    votes = Counter[str]()
    for text in passage.texts:
        names = {id.partition(".")[0] for id in text.own.ids} if text.own else set()
        # A sentence that several methods share says little, and so does one on the metric alone.
        if text.own and len(names) == 1 and "measure" not in dict(text.own.slots):
            votes[names.pop()] += text.own.length
    voted = sorted((x for x in CALCULATING if votes[PACKAGES[x]]), key=lambda name: -votes[PACKAGES[name]])
    titled = [name for name in CALCULATING if passage.title == _title(name, passage)]
    return titled or _uncovered(voted, voted)[:1]


def _title(method: str, passage: Passage) -> str:
    return plain(catalogue("en" if passage.title.isascii() else "zh", PACKAGES[method])["name"])
