from clustutor.cli import options


def tutor(
    problem: options.ProblemName, settings: options.Settings = None, lang: options.Language = None
) -> None:
    from clustutor.cli.opening import open_solution
    from clustutor.tutor.console import Console
    from clustutor.tutor.lesson import Lesson
    from clustutor.words import Refusal, say

    if problem == "-":
        raise Refusal(say("cli.tutor-needs-input"))
    Lesson(open_solution(problem, settings), Console(options.language())).teach()
