"""Where a word belongs that was given as a method and is none, such as `manhattan` or `dunn`."""

from collections.abc import Iterator

from clustutor.authoring.settings import Option, Options
from clustutor.document.inline import Code, Listed
from clustutor.methods import CALCULATING, load_method
from clustutor.notation.vocabulary import recognise
from clustutor.words import Message, say

MOST_SHOWN = 3


def misplaced(word: str) -> Message | None:
    """This loads every method. Of a setting that many have, such as `metric`, it names the first."""
    takers: dict[str, list[str]] = {}
    for method in CALCULATING:
        for line in _lines_for(word, method):
            takers.setdefault(line, []).append(method)
    places = [
        say("problem.place", line=Code(line), methods="/".join(each if len(each) <= MOST_SHOWN else each[:1]))
        for line, each in takers.items()
    ]
    if not 0 < len(places) <= MOST_SHOWN:
        return None
    return say("problem.not-a-method", word=word[:60], places=Listed(places))


def _lines_for(word: str, name: str) -> Iterator[str]:
    method = load_method(name)
    for setting in method.settings:
        if isinstance(setting, (Option, Options)) and (option := recognise(word, setting.options)):
            yield f"{setting.name}: {option}"
            return
    if answer := recognise(word, [each.name for each in method.answers], whole=True):
        yield f"ask: {answer}"
