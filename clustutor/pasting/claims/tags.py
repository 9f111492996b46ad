"""A class after each point, as LVQ's questions have it: `x1 = (1, 2) of class A`, `p1 = (2, 2) (good)`."""

from __future__ import annotations

import re

from clustutor.pasting.language.values import Shape
from clustutor.pasting.ledger import Ledger
from clustutor.scanning.cues import Role

_CLASS = r"(?:(?:with|of|in|has) )?(?:class|label(?:led)?)|的?(?:类别|标记)[为是]?"
_TAG = re.compile(rf"\d\),? ?(?:\(?(?:{_CLASS}) ?(\w+)|\(([^\W\d]\w*)\))")


def claim_tags(ledger: Ledger) -> None:
    """Those of the centres are their classes, and the others those of the data."""
    tags: dict[str, list[str]] = {}
    for sentence in ledger.sentences if ledger.setting("init_classes") and not ledger.is_ours else ():
        uses = [run.use for run in sentence.all_runs() if run.shape is Shape.POINT for _ in run.values]
        found = ["".join(each) for each in _TAG.findall(sentence.source.text)]
        for use, tag in zip(uses, found, strict=True) if len(uses) == len(found) else ():
            tags.setdefault("init_classes" if use == "init" else "classes", []).append(tag)
            sentence.explained.add(tag.lower())
            sentence.used |= {
                at for at in sentence.positions if "classes" in sentence.named(Role.SETTING, at)
            }
            for run in (run for _, run in sentence.runs() if run.text == tag):
                run.use = "index"
    for key, classes in tags.items():
        ledger.state(key, " ".join(classes), ledger.sentences[0])
