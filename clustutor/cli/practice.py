from typing import Annotated, Any

import typer

from clustutor.cli import options
from clustutor.words import template

MOST_PROBLEMS = 1000
MOST_MINUTES = 600
# The method that stands for the concept questions.
CONCEPTS = "choice"


def _help(key: str) -> str:
    return template(options.language(), f"practice.help.{key}")


def _option(name: str, metavar: str) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=_help(name))


def practice(
    methods: Annotated[
        list[str] | None,
        typer.Argument(metavar="[METHOD]...", help=_help("methods"), autocompletion=options.complete_method),
    ] = None,
    course: Annotated[str | None, _option("course", "NAME|FILE")] = None,
    level: Annotated[str | None, _option("level", "1|2|3")] = None,
    count: Annotated[str | None, _option("count", "N")] = None,
    minutes: Annotated[str | None, _option("minutes", "N")] = None,
    seed: Annotated[str | None, _option("seed", "N")] = None,
    lang: options.Language = None,
) -> None:
    import random

    from clustutor.cli.generate import LARGEST_SEED
    from clustutor.generator import load_course
    from clustutor.generator.course import refuse_untaught
    from clustutor.generator.samplers import read_level, read_method
    from clustutor.methods import CALCULATING
    from clustutor.notation.node import Node
    from clustutor.notation.vocabulary import recognise
    from clustutor.practice.planner import Planner
    from clustutor.practice.record import Record, record_path
    from clustutor.practice.sitting import Sitting
    from clustutor.tutor.console import Console

    syllabus = None if course is None else load_course(course)
    taught = syllabus.methods if syllabus else CALCULATING
    calculating = [name for name in methods or () if not recognise(name, [CONCEPTS])]
    chosen = list(dict.fromkeys(read_method(Node(name, "practice")) for name in calculating))
    refuse_untaught(chosen, taught)
    planner = Planner(
        chosen or taught,
        random.randrange(1_000_000)
        if seed is None
        else options.whole_number(seed, "--seed", 0, LARGEST_SEED),
        None if level is None else read_level(Node(level, "--level")),
        only_concepts=len(calculating) < len(methods or ()),
        course=syllabus,
    )
    most = None if count is None else options.whole_number(count, "--count", 1, MOST_PROBLEMS)
    length = None if minutes is None else options.whole_number(minutes, "--minutes", 1, MOST_MINUTES)
    record = Record(record_path())
    record.prepare()
    Console(options.language()).hold(Sitting(planner, record, most, length))
