"""What every result can do: print, show in a notebook, and save."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from clustutor import output
from clustutor.api.errors import speaking
from clustutor.api.notation import path_text
from clustutor.document.blocks import Document
from clustutor.output.saving import save
from clustutor.words import Place, Refusal, say

DATA_SUFFIXES = {".json": "json", ".csv": "csv"}


class Shown(ABC):
    """`inputs` are the files that it came from, which saving never replaces."""

    def __init__(self, language: str, inputs: Sequence[str] = ()) -> None:
        self._language = language
        self._inputs = [os.path.abspath(name) for name in inputs if os.path.isfile(name)]

    @abstractmethod
    def _document(self) -> Document: ...

    @abstractmethod
    def _data_formats(self) -> Mapping[str, Callable[[], str]]:
        """The formats that are not documents, each named as its suffix is."""

    def __repr__(self) -> str:
        with speaking(self._language) as language:
            return str(output.render(self._document(), "terminal", language)).rstrip("\n")

    def _repr_html_(self) -> str:
        from clustutor.output.html import fragment

        with speaking(self._language) as language:
            return fragment(self._document(), language)

    def save(self, path: str | os.PathLike[str], format: str | None = None, *, force: bool = False) -> None:
        """Writes the file whole or not at all, in the format that its suffix stands for.

        A problem file may have been edited since it was made, so only `force` replaces one.
        """
        with speaking(self._language) as language:
            target = Path(path_text(path))
            format = self._format(target, format)
            if os.path.isfile(target):
                if any(os.path.isfile(name) and target.samefile(name) for name in self._inputs):
                    raise Refusal(say("api.output-is-input"), Place(str(target)))
                if format == "yaml" and not force:
                    raise Refusal(say("api.exists"), Place(str(target)))
            if format in self._data_formats():
                save(target, self._data_formats()[format]())
            else:
                output.write(self._document(), format, language, target)

    def _format(self, path: Path, format: str | None) -> str:
        suffixes = output.DOCUMENT_SUFFIXES | {f".{name}": name for name in self._data_formats()}
        if format is None:
            if path.suffix.lower() not in suffixes:
                raise Refusal(say("api.bad-suffix", suffixes=", ".join(suffixes)), Place(str(path)))
            return suffixes[path.suffix.lower()]
        name = suffixes.get(f".{format}".lower(), str(format).lower())
        if name not in suffixes.values():
            formats = ", ".join(dict.fromkeys(suffixes.values()))
            raise Refusal(say("api.bad-format", formats=formats), Place("format", 0, str(format)))
        if (output.DOCUMENT_SUFFIXES | DATA_SUFFIXES).get(path.suffix.lower(), name) != name:
            raise Refusal(say("api.suffix-differs", format=name), Place(str(path)))
        return name
