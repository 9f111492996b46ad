"""`list` and `explain`: what there is, and how each method goes."""

from __future__ import annotations

import re
from collections.abc import Collection

from clustutor.authoring.given import read_prose
from clustutor.document.blocks import Block, Bullets, Document, Lines, Paragraph, Section, Table
from clustutor.document.inline import Code, Inline, spaced
from clustutor.methods import PACKAGES, load_method
from clustutor.notation.files import read_text
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import source_of_text
from clustutor.steps import Slip
from clustutor.words import Message, catalogue, first_message, say


def mistake_text(slip: Slip) -> Message:
    """The slip and its cure."""
    name, _, id = slip.mistake.partition(".")
    # The variant is looked up only if the text has one.
    return say(f"{name}.mistake.{id}", variant=say(slip.variant or f"{name}.mistake.{id}.any"))


def listing(methods: Collection[str] = PACKAGES) -> Document:
    """The bundled problems that use only these methods, and the methods."""
    titles: dict[str, Inline] = {}
    concepts: dict[str, list[str]] = {}
    for name, path in bundled_problems().items():
        text = read_text(path)
        keys = {key.text: value for key, value in source_of_text(text, name).keys}
        used = set(re.findall(r"\b(?:method|topic): *([a-z+-]+)", text)) & PACKAGES.keys() - {
            "choice",
            "recall",
        }
        if not used <= set(methods):
            continue
        if path.parent.name == "concepts":
            concepts.setdefault(keys["topic"].text, []).append(name)
        else:
            titles[name] = read_prose(keys["title"])
    papers_first = sorted(titles, key=lambda name: not name.startswith("q"))
    worked: list[list[Inline]] = [[Code(name), titles[name]] for name in papers_first]
    summaries: list[list[Inline]] = [
        [Code(name), say(f"{PACKAGES[name]}.summary")] for name in PACKAGES if name in methods
    ]
    questions: list[list[Inline]] = [[Code(topic), spaced(names, ", ")] for topic, names in concepts.items()]
    sections = [
        Section(say("solving.list.problems"), [Table((), worked)]),
        Section(say("solving.list.concepts"), [Table((), questions)]),
        Section(say("solving.list.methods"), [Table((), summaries), Paragraph(say("solving.list.next"))]),
    ]
    return Document("", sections)


def explanation(name: str) -> Document:
    method = load_method(name)
    own = method.catalogue

    def numbered(stem: str) -> list[Message]:
        return [say(f"{own}.{key}") for key in catalogue("en", own) if re.fullmatch(rf"{stem}\.\d+", key)]

    def setting(key: str) -> Message:
        return first_message(f"{own}.setting.{key}") or say(f"metrics.setting.{key}")

    # Slips in distances are common to most methods, so they come last.
    mistakes = sorted(
        method.mistakes, key=lambda id: (not id.startswith(f"{own}."), id.startswith("metrics."))
    )
    sections: list[tuple[str, Block, bool]] = [
        ("recipe", Bullets(numbered("recipe"), numbered=True), True),
        (
            "settings",
            Table((), [[Code(key), setting(key)] for key in method.keys]),
            bool(method.settings),
        ),
        ("traps", Bullets(numbered("trap")), bool(numbered("trap"))),
        ("mistakes", Bullets([mistake_text(Slip(id, None)) for id in mistakes]), bool(mistakes)),
        ("example", Lines([Code(catalogue("en", own)["example"])]), True),
    ]
    blocks = [
        Section(say(f"solving.explain.{title}"), [block]) for title, block, wanted in sections if wanted
    ]
    return Document(say(f"{own}.name"), [Paragraph(say(f"{own}.summary")), *blocks])
