"""Classes told in prose: `Cluster 1 holds 5 cats and 1 dog; cluster 2 holds 4 dogs`."""

import re

from clustutor.pasting.language.values import Run, Shape
from clustutor.pasting.ledger import Ledger
from clustutor.pasting.sentences import Sentence
from clustutor.scanning.cues import Role

_CLASS = r"(?:(?:with|of|in|has) )?(?:class|label(?:led)?)|的?(?:类别|标记)[为是]?"
_TAG = re.compile(rf"\d\),? ?(?:\(?(?:{_CLASS}) ?(\w+)|\(([^\W\d]\w*)\))")
_MEMBERS = re.compile(
    r"(?:[Cc]luster|簇) ?\w{1,3} ?(?::|(?:holds|contains|has)(?: the (?:labels|classes))?) ?\{?"
    r"((?:[^\W\d]\w*[, ]+)*?[^\W\d]\w*)\}?(?=[.;。]| [A-Z][a-z]|,? (?:and )?cluster| ?簇|$)"
)
_SET_OF_WORDS = re.compile(r"\{ ?((?:[^\W\d]\w*, ?)*[^\W\d]\w*) ?\}")
_ONE_CLUSTER = re.compile(
    r"(?i)\b(?:cluster \w{1,3}|other|last|third) (?:holds|contains|has|consists|is made)"
)


def claim_tags(ledger: Ledger) -> None:
    """A class after each point or prototype, as LVQ has it: `x1 = (1, 2) of class A`."""
    tags: dict[str, list[str]] = {}
    for sentence in ledger.sentences if ledger.setting("init_classes") and not ledger.is_ours else ():
        uses = [run.use for run in sentence.all_runs() if run.shape is Shape.POINT for _ in run.values]
        found = ["".join(each) for each in _TAG.findall(sentence.source.text)]
        for use, tag in zip(uses, found, strict=True) if len(uses) == len(found) else ():
            tags.setdefault("init_classes" if use == "init" else "classes", []).append(tag)
            sentence.explained.add(tag.lower())
            sentence.used |= {x for x in sentence.positions if "classes" in sentence.named(Role.SETTING, x)}
            for run in (run for _, run in sentence.runs() if run.text == tag):
                run.use = "index"
    for key, classes in tags.items():
        ledger.state(key, " ".join(classes), ledger.sentences[0])


def from_members(ledger: Ledger) -> bool:
    """`Cluster 1: x x o`, where each member is shown by its class."""
    sentences = ledger.sentences if "classes" in ledger.method.keys else []
    lists = ((x, _SET_OF_WORDS if x.mentions("clusters_hold") else _MEMBERS) for x in sentences)
    found = [
        (x, re.split(r",? and |[, ]+", names)) for x, form in lists for names in form.findall(x.source.text)
    ]
    fewest = max(2, sum(len(_ONE_CLUSTER.findall(each.source.text)) for each in sentences))
    classes = list(dict.fromkeys(name for _, names in found for name in names))
    # Only a class comes twice in one cluster.
    if len(found) < fewest or all(len(set(names)) == len(names) for _, names in found):
        return False
    for sentence, _ in found:
        for _, run in sentence.runs():
            run.use = "data"
    ledger.keep_data("contingency", str([[names.count(each) for each in classes] for _, names in found]))
    return True


def from_tallies(ledger: Ledger) -> bool:
    """Only where some class recurs, since words that all differ may be anything."""
    rows: list[dict[str, Run]] = []
    for sentence in ledger.sentences if "classes" in ledger.method.keys else ():
        for at, run in enumerate(sentence.items):
            if sentence.says(at, "numbered") and re.fullmatch("[A-H]|[IV]+", sentence.text(at + 1)):
                rows += [] if sentence.asks else [{}]
            if not isinstance(run, Run) or run.count is None or sentence.asks:
                continue
            if run.use == "index":
                rows.append({})
            elif rows and not run.use and (name := _class_after(sentence, at)):
                rows[-1].setdefault(name, run)
                sentence.explained |= {sentence.text(at + 1).lower(), name}
    classes = list(dict.fromkeys(name for row in rows for name in row))
    if len(rows) < 2 or not all(rows) or len(classes) == sum(map(len, rows)):
        return False
    for row in rows:
        for run in row.values():
            run.use = "data"
    counts = [[row[name].count if name in row else 0 for name in classes] for row in rows]
    ledger.keep_data("contingency", str(counts))
    return True


def _class_after(sentence: Sentence, at: int) -> str:
    """The one word that is counted, without its plural."""
    word = sentence.text(at + 1)
    if sentence.says(at + 1, "filler"):  # 6个正类
        word = "".join(map(sentence.text, range(at + 2, sentence.clause(at).stop)))[:2]
    return word.lower().rstrip("es") if word.isalpha() else ""
