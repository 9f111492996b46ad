"""The commands, and how a run ends."""

from __future__ import annotations

import sys
from contextlib import nullcontext
from importlib import import_module
from typing import Annotated

import typer

from clustutor import __version__
from clustutor.cli import options
from clustutor.cli.options import help_text
from clustutor.progress import watching
from clustutor.words import Refusal

# Each command's module in this package, whose function has the same name.
COMMANDS = {
    "solve": "solve",
    "question": "question",
    "sheet": "sheet",
    "check": "check",
    "tutor": "tutor",
    "generate": "generate",
    "practice": "practice",
    "progress": "progress",
    "list": "listing",
    "explain": "explain",
}
LONG_RUNNING = ("solve", "question", "sheet", "check", "tutor", "generate")
UNUSABLE_INPUT, INTERRUPTED = 2, 130


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"clustutor {__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help=help_text("version"))
    ] = False,
    lang: options.Language = None,
) -> None:
    """The language was read before the help was built."""


def build_app(only: str | None = None) -> typer.Typer:
    """With `only`, the other commands are not loaded."""
    app = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(help=help_text("about"), epilog=help_text("epilog"))(_top)
    for name, module in COMMANDS.items():
        if only in (None, name):
            command = getattr(import_module(f"clustutor.cli.{module}"), module)
            app.command(name, help=help_text(name), short_help=help_text(f"{name}.short"))(command)
    return app


def run(arguments: list[str]) -> int:
    try:
        command = arguments[0] if arguments and arguments[0] in COMMANDS else None
        app = build_app(command)
        # Waiting for someone to type a problem is not work.
        is_watched = command in LONG_RUNNING and not ("-" in arguments and sys.stdin.isatty())
        with watching(help_text("working")) if is_watched else nullcontext():
            app(arguments, prog_name="clustutor")
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else 0
    except Refusal as refusal:
        options.tell(refusal.located())
        return UNUSABLE_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    return 0
