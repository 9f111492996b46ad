"""The cues of a question: what the methods declare, and what `phrases.yaml` adds."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from clustutor.authoring.settings import Option, Options
from clustutor.methods import CALCULATING, PACKAGES, load_method
from clustutor.notation.vocabulary import spellings_of, squashed
from clustutor.pasting.language.spelled import with_digits
from clustutor.scanning.cues import Cue, Cues, Role
from clustutor.scanning.plain import plain
from clustutor.words import LANGUAGES, catalogue

# A Chinese character, as any letter past the Greek ones. Its own range is slow to compile.
HAN = r"[^\W\0-\u03ff]"


@cache
def listed(name: str = "phrases") -> dict[str, Any]:
    text = Path(__file__).with_name(f"{name}.yaml").read_text("utf-8")
    entries: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return entries


def each_of(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in with_digits(phrases).split("|") if phrase.strip()]


def mentions(kind: str, text: str) -> list[str]:
    """The words of that kind in it."""
    return re.findall(
        rf"(?<![a-z](?=[a-z]))(?:{listed()['mentions'][kind].replace('| ', '|')})[a-z]*", text.lower()
    )


def about(method: str, what: str) -> list[str]:
    return each_of(listed()["methods"].get(method, {}).get(what, ""))


def word(name: str) -> Cue:
    return Cue(Role.PHRASE, name)


@cache
def _squashed(key: str) -> set[str]:
    return {squashed(phrase).removesuffix("s") for phrase in each_of(listed()[key])}


def is_everyday(text: str, among: str = "everyday") -> bool:
    return squashed(text).removesuffix("s") in _squashed(among)


def names_of(method: str) -> list[str]:
    titles = [plain(catalogue(language, PACKAGES[method])["name"]) for language in LANGUAGES]
    names = [name for name in (*spellings_of(method), *titles) if not is_everyday(name, "not_names")]
    return [*names, *about(method, "names")]


@cache
def naming_cues() -> Cues:
    """What names or suggests a method. None is loaded for this."""
    cues = Cues()
    for method in CALCULATING:
        cues.add(Cue(Role.METHOD, method), names_of(method))
        cues.add(Cue(Role.PHRASE, "hints", method), about(method, "hints"))
    # `sum of squares` and `normalised cut` must not be taken for their parts.
    for key, phrases in listed()["says"].items():
        cues.add(word(key), each_of(phrases) if "=" in key else ())
    return cues


@cache
def cues_of(name: str) -> Cues:
    """All that a question on this method may say."""
    method, own, cues = load_method(name), listed()["methods"].get(name, {}), _declared(name)
    cues.add(Cue(Role.METHOD, name), names_of(name))
    for key, phrases in (listed()["words"] | {key: own.get(key, "") for key in ("once", "goes_on")}).items():
        cues.add(word(key), each_of(phrases))
    for setting in method.settings:
        cues.add(Cue(Role.SETTING, setting.name), [each for each in setting.symbols if len(each) > 2])
        for option in setting.options if isinstance(setting, (Option, Options)) else ():
            # An answer may be named after an option, as the `single-link distance` is.
            is_answer = any(each.name == option for each in method.answers)
            titles = [f"{option} link distance", f"{option} linkage distance"] if is_answer else []
            cues.add(Cue(Role.OPTION, setting.name, option), [*spellings_of(option), *titles])
    for key, symbols in own.get("symbols", {}).items():
        cues.add(Cue(Role.SETTING, key), symbols=each_of(symbols))
    for key, phrases in (*listed()["says"].items(), *own.get("says", {}).items()):
        if key.partition("=")[0] in (*method.keys, "metric"):
            cues.add(cue_for(key), each_of(phrases))
            cues.add(word("listed"), each_of(phrases) if key in own.get("says", {}) else ())
    return cues


def _declared(name: str) -> Cues:
    """The method's own settings and answers, with more words for those."""
    method, cues = load_method(name), Cues()
    cues.add_method(method)
    for answer in method.answers:
        cues.add(Cue(Role.ANSWER, answer.name), each_of(listed()["answers"].get(answer.word, "")))
    return cues


def cue_for(statement: str) -> Cue:
    """`metric=manhattan` gives a value, and `init` only names its setting."""
    key, is_given, value = statement.partition("=")
    return Cue(Role.OPTION if is_given else Role.SETTING, key, value)


def answer_cues(name: str) -> Cues:
    """What names an answer, and the few words that say which one."""
    cues = _declared(name)
    shared = {key: listed()["words"][key] for key in each_of(listed()["words_in_requests"])}
    for key, phrases in (shared | listed()["request_words"]).items():
        cues.add(word(key), each_of(phrases))
    for key, phrases in listed()["says"].items():
        cues.add(cue_for(key), each_of(phrases) if key.startswith("metric=") else ())
    cues.add(word("holder"), [each for each in spellings_of(name) if not cues.for_phrase(each)])
    return cues
