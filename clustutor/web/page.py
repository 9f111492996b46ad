"""The page's files. Its words, its list of problems and its first questions stand in `index.html`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any

from clustutor.authoring.given import read_prose
from clustutor.document.inline import AsInExam, Inline
from clustutor.document.voice import Voice
from clustutor.output import html
from clustutor.papers.guide.listing import bundled_for
from clustutor.practice.planner import method_name
from clustutor.problem.keys import value_of
from clustutor.web.handler import Handler
from clustutor.web.library import Library
from clustutor.web.request import PAGE_LANGUAGES
from clustutor.words import catalogue, say

STATIC = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'"
)


def page_files(library: Library, settings: Mapping[str, Any]) -> dict[str, bytes]:
    """`settings` go to the script."""
    shelves = _shelves(library)
    opening, handler = next(name for names in shelves.values() for name in names), Handler(library)
    titles = {name: _title(library, name) for names in shelves.values() for name in names}
    # A site's engine takes seconds to load, and a link to any problem should show it meanwhile.
    ready = list(titles) if "worker" in settings else [opening]
    opened: dict[str, dict[str, Any]] = {language: {} for language in PAGE_LANGUAGES}
    for name, language in product(ready, PAGE_LANGUAGES):
        request = {"action": "open", "problem": name, "language": language}
        opened[language][name] = json.loads(handler.handle(json.dumps(request)))
    languages = {}
    for language in PAGE_LANGUAGES:
        voice = Voice(language, gloss=False)
        languages[language] = {
            "words": {
                key[5:]: text for key, text in catalogue(language, "web").items() if key[:5] == "page."
            },
            "shelves": [
                [voice.plain(say(shelf)), [[name, voice.plain(titles[name])] for name in names]]
                for shelf, names in shelves.items()
            ],
            "methods": [[method, voice.plain(method_name(method))] for method in library.methods],
            "opened": opened[language],
        }
    data = json.dumps({**settings, "first": opening, "languages": languages}, ensure_ascii=False)
    files = {path.name: path.read_bytes() for path in sorted(STATIC.glob("*.*"))}
    # Escaped, no title or question can close the element that holds the data.
    index = (
        files["index.html"].decode().replace("POLICY", POLICY).replace("DATA", data.replace("<", "\\u003c"))
    )
    return files | {"index.html": index.encode(), "document.css": (html.FOLDER / "document.css").read_bytes()}


def _shelves(library: Library) -> dict[str, list[str]]:
    """The names of the problems, under the id of each heading."""
    worked, concepts = bundled_for(library.methods)
    shelves = {
        "web.own-problems": list(library.own),
        "guide.problems": [name for name in worked if name not in library.own],
        "guide.concepts": [name for name in concepts if name not in library.own],
    }
    return {heading: names for heading, names in shelves.items() if names}


def _title(library: Library, name: str) -> Inline:
    title = value_of("title", library.source(name).keys)
    return AsInExam(read_prose(title)) if title else name
