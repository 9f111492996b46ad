from typing import Annotated

import typer

from clustutor.cli import options

MOST_PROBLEMS = 1000
MOST_MINUTES = 600
# The method that stands for the concept questions.
CONCEPTS = "choice"
HELP = options.CommandHelp("practice")


def practice(
    methods: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[METHOD]...", help=HELP.text("methods"), autocompletion=options.complete_method
        ),
    ] = None,
    course: Annotated[str | None, HELP.option("course", "NAME|FILE")] = None,
    level: Annotated[str | None, HELP.option("level", "1|2|3")] = None,
    count: Annotated[str | None, HELP.option("count", "N")] = None,
    minutes: Annotated[str | None, HELP.option("minutes", "N")] = None,
    seed: Annotated[str | None, HELP.option("seed", "N")] = None,
    lang: options.Language = None,
) -> None:

    from clustutor.generator import load_course
    from clustutor.generator.course import course_and_rest, refuse_untaught
    from clustutor.generator.samplers import read_level, read_method
    from clustutor.methods import CALCULATING
    from clustutor.notation.node import Node
    from clustutor.notation.vocabulary import recognise
    from clustutor.practice.planner import Planner
    from clustutor.practice.record import Record, record_path
    from clustutor.practice.sitting import Sitting
    from clustutor.tutor.console import Console

    course, names = course_and_rest(course, methods or [])
    syllabus = None if course is None else load_course(course)
    taught = syllabus.methods if syllabus else CALCULATING
    calculating = [name for name in names if not recognise(name, [CONCEPTS])]
    chosen = list(dict.fromkeys(read_method(Node(name, "practice")) for name in calculating))
    refuse_untaught(chosen, taught)
    planner = Planner(
        chosen or taught,
        options.chosen_seed(seed),
        None if level is None else read_level(Node(level, "--level")),
        only_concepts=len(calculating) < len(names),
        course=syllabus,
    )
    most = None if count is None else options.whole_number(count, "--count", 1, MOST_PROBLEMS)
    length = None if minutes is None else options.whole_number(minutes, "--minutes", 1, MOST_MINUTES)
    record = Record(record_path())
    record.prepare()
    Console(options.language()).hold(Sitting(planner, record, most, length))
