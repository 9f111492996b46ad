import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clustutor.cli import options
from clustutor.words import Place, Refusal, say

if TYPE_CHECKING:
    from clustutor.generator import Order

MOST_FILES = 5000
HELP = options.CommandHelp("generating")


def generate(
    methods: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[METHOD]...", help=HELP.text("methods"), autocompletion=options.complete_method
        ),
    ] = None,
    level: Annotated[str | None, HELP.option("level", "1|2|3")] = None,
    seed: Annotated[str | None, HELP.option("seed", "N")] = None,
    traps: Annotated[list[str] | None, HELP.option("with", "TRAP")] = None,
    like: Annotated[str | None, HELP.option("like", "PROBLEM")] = None,
    settings: Annotated[list[str] | None, HELP.option("set", "KEY=VALUE", "-s")] = None,
    choices: Annotated[str | None, HELP.option("choices", "N")] = None,
    course: Annotated[str | None, HELP.option("course", "NAME|FILE")] = None,
    count: Annotated[str | None, HELP.option("count", "N")] = None,
    roster: Annotated[str | None, HELP.option("for", "ROSTER")] = None,
    output: Annotated[str | None, HELP.option("output", "PATH", "-o")] = None,
    force: Annotated[bool, typer.Option("--force", help=options.help_text("force"))] = False,
    lang: options.Language = None,
) -> None:

    from clustutor.cli.opening import open_solution
    from clustutor.generator import Model, Order, load_course
    from clustutor.generator.course import course_and_rest, read_choices
    from clustutor.generator.samplers import read_level, read_method, read_trap
    from clustutor.notation.node import Node

    course, methods = course_and_rest(course, methods or [])
    for option, value in {
        "METHOD": methods,
        "--level": level,
        "--with": traps,
        "--choices": choices,
        "--course": course,
    }.items():
        _refuse_both("--like", like, option, value)
    _refuse_both("--count", count, "--for", roster)
    if settings and like is None:
        raise Refusal(say("generating.set-needs-like"), Place("--set"))
    if traps and len(traps) > 1:
        raise Refusal(say("generating.one-trap"), Place("--with"))
    order = Order(
        methods=[read_method(Node(name, "generate")) for name in methods],
        level=None if level is None else read_level(Node(level, "--level")),
        seed=options.chosen_seed(seed),
        trap=read_trap(Node(traps[0], "--with")) if traps else None,
        choices=None if choices is None else read_choices(Node(choices, "--choices")),
        like=None if like is None else Model(like, settings or (), open_solution(like, settings)),
        course=None if course is None else load_course(course),
    )
    inputs = [name for name in (like, course, roster) if name is not None]
    files = None if count is None else options.whole_number(count, "--count", 1, MOST_FILES)
    if roster is None and (files is None or (files == 1 and (output is None or Path(output).suffix))):
        _write_one(order, output, inputs, force)
    else:
        _write_many(order, files or 0, roster, output, inputs, force)


def _refuse_both(first: str, one: object, second: str, other: object) -> None:
    if one is not None and other not in (None, []):
        raise Refusal(say("problem.both", first=first, second=second))


def _write_one(order: "Order", output: str | None, inputs: list[str], force: bool) -> None:
    from clustutor import generator as generating
    from clustutor.cli.writing import emit

    path = None if output in (None, "-") else Path(output or ".")
    if path is not None and (os.path.isdir(path) or (output or "").endswith(("/", "\\"))):
        return _write_many(order, 1, None, output, inputs, force)
    if options.suffix_of(path) in options.KNOWN_SUFFIXES - {".txt"}:
        raise Refusal(say("generating.not-yaml"), Place(str(path)))
    _protect(path, inputs, force)
    return emit(generating.generate(order, options.language()).text, path)


def _write_many(
    order: "Order", count: int, roster: str | None, output: str | None, inputs: list[str], force: bool
) -> None:
    """No file is written unless all can be."""
    from clustutor.cli.writing import make_folder
    from clustutor.generator.batches import for_class, numbered
    from clustutor.output.saving import save_all

    folder, language, files = Path(output or "."), options.language(), {}
    is_named_as_a_file = os.path.splitext(output or "")[1].lower() in {
        *options.KNOWN_SUFFIXES,
        ".yaml",
        ".yml",
    }
    if output in (None, "-") or (is_named_as_a_file and not os.path.exists(folder)):
        raise Refusal(say("generating.needs-folder", option="--count" if roster is None else "--for"))
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise Refusal(say("generating.not-a-folder"), Place(str(folder)))
    for name, text in (
        numbered(order, count, language) if roster is None else for_class(order, roster, language)
    ):
        _protect(folder / name, inputs, force)
        files[folder / name] = text
    make_folder(folder)
    save_all(files)
    options.tell(say("generating.written", count=len(files), folder=str(folder), seed=order.seed))


def _protect(path: Path | None, inputs: list[str], force: bool) -> None:
    from clustutor.cli.writing import protect_existing, protect_inputs

    protect_inputs(path, inputs)
    protect_existing(path, force)
