"""Arguments and options that several commands share."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from clustutor.methods import PACKAGES
from clustutor.output import DOCUMENT_SUFFIXES
from clustutor.progress import paused, stop_watching
from clustutor.words import (
    Message,
    Place,
    Refusal,
    chosen_language,
    default_language,
    language_named,
    say,
    template,
)

SUFFIXES = DOCUMENT_SUFFIXES | {".json": "json", ".csv": "csv"}
# Other programs trust these, so a file that ends in one must never hold another format.
KNOWN_SUFFIXES = {*SUFFIXES, ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".svg", ".png"}
DOCUMENT_FORMATS = tuple(dict.fromkeys(DOCUMENT_SUFFIXES.values()))
LARGEST_SEED = 10**18


def language() -> str:
    """Read straight from the command line, so that even the help and its errors are in it."""
    words = [
        word
        for argument in sys.argv[1:]
        for word in (argument.split("=", 1) if argument.startswith("--lang=") else [argument])
    ]
    chosen = [language_named(value) for option, value in pairwise(words) if option == "--lang"]
    return (chosen[-1] if chosen else None) or default_language()


def help_text(key: str) -> str:
    return template(language(), f"cli.{key}")


class CommandHelp:
    """The help of a command that has a catalogue of its own."""

    def __init__(self, catalogue: str) -> None:
        self.catalogue = catalogue

    def text(self, key: str) -> str:
        return template(language(), f"{self.catalogue}.help.{key}")

    def option(self, name: str, metavar: str | None = None, *short: str) -> Any:
        return typer.Option(f"--{name}", *short, metavar=metavar, help=self.text(name))


def tell(message: Message) -> None:
    """To standard error."""
    from clustutor.document.voice import Voice

    # If no one reads the messages, the result and the exit status still count.
    with paused(), suppress(OSError):
        print(Voice(language(), gloss=False).plain(message), file=sys.stderr, flush=True)


def _check_language(value: str | None) -> str | None:
    chosen_language(value, "--lang")
    return value


def _file_or_standard_output(path: Path | None) -> Path | None:
    if path is not None and os.path.exists(path) and not os.path.isfile(path):
        stop_watching()  # It may be this very terminal.
    return None if path == Path("-") else path


def complete_method(start: str) -> list[str]:
    return [name for name in PACKAGES if name.startswith(start)]


def complete_problem(start: str) -> list[str]:
    from clustutor.problem.bundled import bundled_problems

    folder = Path(os.path.expanduser(os.path.dirname(start)))
    # `Path` drops a leading `./`, so each file's name goes on what was typed.
    typed = start[: len(start) - len(os.path.basename(start))]
    files = [typed + path.name + (os.sep if path.is_dir() else "") for path in folder.glob("*")]
    return [name for name in (*bundled_problems(), *PACKAGES, *files) if name.startswith(start)]


def whole_number(text: str, option: str, least: int, most: int) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 30 and least <= int(digits) <= most):
        raise Refusal(say("generating.not-whole", least=least, most=most), Place(option, 0, text))
    return int(digits)


def chosen_seed(text: str | None) -> int:
    """That of `--seed`, else a fresh one."""
    import random

    return random.randrange(1_000_000) if text is None else whole_number(text, "--seed", 0, LARGEST_SEED)


def chosen_format(format: str | None, output: Path | None, allowed: Collection[str]) -> str:
    """`--format`, else what the suffix of `-o` stands for. The two may not disagree."""
    suffix = suffix_of(output)
    if format is None and suffix:
        if SUFFIXES.get(suffix) not in allowed:
            suffixes = ", ".join(suffix for suffix, name in SUFFIXES.items() if name in allowed)
            raise Refusal(say("cli.bad-suffix", suffixes=suffixes), Place(str(output)))
        return SUFFIXES[suffix]
    name = SUFFIXES.get(f".{format}".lower(), (format or "terminal").lower())
    if name not in allowed:
        raise Refusal(say("cli.bad-format", formats=", ".join(allowed)), Place("--format", 0, format or ""))
    if suffix in KNOWN_SUFFIXES and SUFFIXES.get(suffix) != name:
        raise Refusal(say("cli.suffix-differs", format=name, suffix=usual_suffix(name)), Place(str(output)))
    return name


def suffix_of(output: Path | None) -> str:
    return "" if output is None else output.suffix.lower()


def usual_suffix(format: str) -> str:
    return next(suffix for suffix, name in SUFFIXES.items() if name == format)


ProblemName = Annotated[
    str, typer.Argument(metavar="PROBLEM", help=help_text("problem"), autocompletion=complete_problem)
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", "-s", metavar="KEY=VALUE", help=help_text("set"))
]
Language = Annotated[
    str | None,
    typer.Option("--lang", metavar="en|zh|en+zh", help=help_text("lang"), callback=_check_language),
]
Format = Annotated[str | None, typer.Option("--format", "-f", metavar="FORMAT", help=help_text("format"))]
ForcePapers = Annotated[bool, typer.Option("--force", help=help_text("force-papers"))]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help=help_text("output"),
        callback=_file_or_standard_output,
        readable=False,
    ),
]
