import os
from typing import Annotated

import typer

from clustutor.cli import options
from clustutor.cli.practice import MOST_MINUTES
from clustutor.words import Refusal, say

USUAL_COURSE = "comp5318"
HELP = options.CommandHelp("exam")


def exam(
    problem: Annotated[
        str | None,
        typer.Argument(
            metavar="[PROBLEM]", help=HELP.text("problem"), autocompletion=options.complete_problem
        ),
    ] = None,
    course: Annotated[str | None, HELP.option("course", "NAME|FILE")] = None,
    minutes: Annotated[str | None, HELP.option("minutes", "N")] = None,
    seed: Annotated[str | None, HELP.option("seed", "N")] = None,
    new: Annotated[bool, typer.Option("--new", help=HELP.text("new"))] = False,
    lang: options.Language = None,
) -> None:

    from clustutor.cli.opening import lasting_name, solution_of
    from clustutor.generator.course import course_and_rest
    from clustutor.practice.exam.exam import Exam, usual_minutes
    from clustutor.practice.history import Script, storable
    from clustutor.practice.record import Record, record_path
    from clustutor.problem.source import source_of_text
    from clustutor.tutor.console import Console

    course, rest = course_and_rest(course, [] if problem is None else [problem])
    problem = rest[0] if rest else None
    if problem is not None and course is not None:
        raise Refusal(say("problem.both", first="PROBLEM", second="--course"))
    if problem == "-":
        raise Refusal(say("cli.tutor-needs-input"))
    allowed = None if minutes is None else options.whole_number(minutes, "--minutes", 1, MOST_MINUTES)
    number = options.chosen_seed(seed)
    record = Record(record_path())
    unfinished = record.exams()
    if problem is not None:
        name, is_course = lasting_name(problem), False
    elif course is None and unfinished:
        name, is_course = unfinished[max(unfinished)][:2]
    else:
        name, is_course = _course_name(course or USUAL_COURSE), True
    id = next((id for id, script in unfinished.items() if script[:2] == (storable(name), is_course)), None)
    if id is not None and not unfinished[id].is_begun:
        # A paper that was only looked at does not stand in the way of another seed or time.
        new = new or seed is not None or allowed not in (None, unfinished[id].seconds_allowed // 60)
    if id is not None and not new:
        solution = solution_of(source_of_text(unfinished[id].text, name), [])
    else:
        text = _paper(name, is_course, number)
        solution = solution_of(source_of_text(text, name), [])
        if id is not None:
            record.close_exam(id, [])
        seconds = 60 * (allowed or usual_minutes(solution))
        id = record.begin_exam(Script(storable(name), is_course, text, seconds))
    Console(options.language()).hold(Exam(solution, record, id))


def _course_name(course: str) -> str:
    return os.path.abspath(course) if os.path.isfile(course) else course.removesuffix(".yaml").casefold()


def _paper(name: str, is_course: bool, seed: int) -> str:
    from clustutor.generator import Order, generate, load_course
    from clustutor.generator.samplers import read_method
    from clustutor.notation.files import read_text
    from clustutor.notation.node import Node
    from clustutor.practice.history import is_method
    from clustutor.problem.bundled import bundled_problems
    from clustutor.problem.source import source_of_text

    if is_course:
        return generate(Order(seed=seed, course=load_course(name))).text
    if is_method(name):
        return generate(Order([read_method(Node(name, "exam"))], seed=seed)).text
    text = read_text(bundled_problems().get(name, name))
    source = source_of_text(text, name)
    if not source.question:
        return text
    from clustutor.cli.pasting import open_pasted

    return open_pasted(source, []).text
