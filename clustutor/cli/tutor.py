import sys

from clustutor.cli import options


def tutor(
    problem: options.ProblemName, settings: options.Settings = None, lang: options.Language = None
) -> None:
    from clustutor.cli.opening import lasting_name, open_solution
    from clustutor.practice.history import storable
    from clustutor.practice.lesson import RecordedLesson, tasks_of
    from clustutor.practice.record import Record, record_path
    from clustutor.tutor.console import Console
    from clustutor.tutor.lesson import Lesson
    from clustutor.words import Refusal, say

    if problem == "-":
        raise Refusal(say("cli.tutor-needs-input"))
    solution = open_solution(problem, settings)
    lesson = Lesson(solution)
    # Piped answers may be a script's, so only a person at a terminal is recorded.
    if sys.stdin.isatty():
        record, name = Record(record_path()), " ".join([lasting_name(problem), *(settings or ())])
        try:
            record.prepare()
            lesson = RecordedLesson(solution, record, tasks_of(solution, "tutor", storable(name)))
        except Refusal as refusal:
            options.tell(say("tutor.not-recorded", reason=refusal.located()))
    Console(options.language()).hold(lesson)
