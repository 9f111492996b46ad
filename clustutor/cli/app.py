"""The commands, and how a run ends."""

from __future__ import annotations

import sys
from contextlib import nullcontext, suppress
from importlib import import_module
from typing import Annotated

import typer

from clustutor import __version__
from clustutor.cli import options
from clustutor.cli.light_sympy import import_sympy
from clustutor.cli.options import help_text
from clustutor.progress import watching
from clustutor.words import Refusal, say

# Each command's module in this package, whose function has the same name.
COMMANDS = {
    "solve": "solve",
    "read": "read",
    "question": "question",
    "sheet": "sheet",
    "check": "check",
    "review": "review",
    "tutor": "tutor",
    "generate": "generate",
    "practice": "practice",
    "exam": "exam",
    "progress": "progress",
    "web": "web",
    "list": "listing",
    "explain": "explain",
}
LONG_RUNNING = ("solve", "question", "sheet", "check", "review", "tutor", "generate", "exam")
HELP_OPTIONS = ["-h", "--help"]
UNUSABLE_INPUT = 2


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
    """With `only`, the app is that one command, and the others are not loaded."""
    group_class = command_class = None
    if options.language() != "en":
        from clustutor.cli.chinese_help import Command, Group

        group_class, command_class = Group, Command
    app = typer.Typer(
        cls=group_class,
        no_args_is_help=True,
        add_completion=only is None,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": HELP_OPTIONS},
    )
    if only is None:
        app.callback(help=help_text("about"), epilog=help_text("epilog"))(_top)
    for name, module in COMMANDS.items():
        if only in (None, name):
            command = getattr(import_module(f"clustutor.cli.{module}"), module)
            short = help_text(f"{name}.short")
            app.command(name, cls=command_class, help=help_text(name), short_help=short)(command)
    return app


def run(arguments: list[str]) -> int:
    try:
        status = _status_of(arguments)
        with suppress(BrokenPipeError):
            sys.stdout.flush()
    except Refusal as refusal:
        options.tell(refusal.located())
        return UNUSABLE_INPUT
    except OSError as error:
        # Such as a full disk behind standard output.
        options.tell(say("cli.system-error", reason=str(error)))
        return UNUSABLE_INPUT
    return status


def _status_of(arguments: list[str]) -> int:
    if not arguments and sys.stdin.isatty() and sys.stdout.isatty():
        from clustutor.cli.read import offer

        if offer():
            return 0
    command = next((word for word in arguments[:3] if word in COMMANDS), None)
    if command and not set(HELP_OPTIONS) & set(arguments):
        # Every command needs SymPy. Imported from deeper down, it makes Python grow and shrink its stack
        # hundreds of times.
        import_sympy()
    # The help that comes before a command lists them all.
    only = command if arguments[:1] == [command] else None
    name, rest = (f"clustutor {only}", arguments[1:]) if only else ("clustutor", arguments)
    try:
        with watching(help_text("working")) if command in LONG_RUNNING else nullcontext():
            build_app(only)(rest, prog_name=name)
    except SystemExit as stop:
        # Typer answers a closed pipe with the status that means lost marks.
        is_unread = isinstance(stop.__context__, BrokenPipeError)
        return stop.code if isinstance(stop.code, int) and not is_unread else 0
    return 0
