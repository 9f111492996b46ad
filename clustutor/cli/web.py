from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clustutor.cli import options
from clustutor.words import Place, Refusal, say

if TYPE_CHECKING:
    from clustutor.web.library import Library

HIGHEST_PORT = 65535
HELP = options.CommandHelp("web")


def web(
    problems: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PROBLEM]...", help=HELP.text("problems"), autocompletion=options.complete_problem
        ),
    ] = None,
    course: Annotated[str | None, HELP.option("course", "NAME|FILE")] = None,
    export: Annotated[Path | None, HELP.option("export", "DIR")] = None,
    runtime: Annotated[Path | None, HELP.option("runtime", "DIR")] = None,
    force: Annotated[bool, HELP.option("force")] = False,
    port: Annotated[str | None, HELP.option("port", "N")] = None,
    no_browser: Annotated[bool, HELP.option("no-browser")] = False,
    lang: options.Language = None,
) -> None:
    if export is None and (runtime is not None or force):
        raise Refusal(say("web.needs-export"), Place("--force" if force else "--runtime"))
    if export is not None and port is not None:
        raise Refusal(say("problem.both", first="--export", second="--port"))
    number = 0 if port is None else options.whole_number(port, "--port", 1024, HIGHEST_PORT)
    library = _library(problems or [], course)
    if export is None:
        _serve(library, number, opens_browser=not no_browser)
    else:
        _export(library, export, runtime, options.language() if lang else "", force)


def _library(arguments: list[str], course: str | None) -> "Library":
    from clustutor.generator import load_course
    from clustutor.web.library import Library

    own: dict[str, str] = {}
    for argument in arguments:
        name, text = _problem(argument)
        if own.setdefault(name, text) != text:
            raise Refusal(say("web.same-name", name=name), Place(argument))
    if course is None:
        return Library(own)
    taught = load_course(course)
    return Library(own, taught.methods, taught.weights, taught.concept_weights)


def _problem(argument: str) -> tuple[str, str]:
    """Its name and its file. It is solved here, so that a fault is told now, and not to a student."""
    from clustutor.cli.pasting import open_pasted
    from clustutor.notation.files import read_text
    from clustutor.problem.build import build_problem, load_problem
    from clustutor.problem.bundled import bundled_name, bundled_problems
    from clustutor.problem.solution import Solution
    from clustutor.problem.source import source_of_text

    if argument != "-" and not Path(argument).is_file():
        Solution(load_problem(argument))  # Refuses any name but a bundled problem's.
        return bundled_name(argument), bundled_problems()[bundled_name(argument)].read_text("utf-8")
    name, text = "question" if argument == "-" else Path(argument).stem, read_text(argument)
    source = source_of_text(text, argument)
    if source.question:
        return name, open_pasted(source, []).text
    Solution(build_problem(source))
    return name, text


def _serve(library: "Library", port: int, opens_browser: bool) -> None:
    import threading
    import webbrowser

    from clustutor.practice.record import record_path
    from clustutor.web.page import page_files
    from clustutor.web.process import Engine
    from clustutor.web.server import Server

    with closing(Engine(library, record_path())) as engine:
        try:
            server = Server(page_files(library, {"language": options.language()}), engine, port)
        except OSError as error:
            raise Refusal(say("web.no-port", port=port, reason=error.strerror or "")) from None
        with server, suppress(KeyboardInterrupt):
            print(server.address, flush=True)
            options.tell(say("web.serving"))
            if opens_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
            server.serve_forever()


def _export(library: "Library", folder: Path, runtime: Path | None, language: str, force: bool) -> None:
    from clustutor.cli.writing import make_folder, protect_existing
    from clustutor.output.saving import save_all
    from clustutor.web.export import CDN, PYODIDE, site_files

    files = {folder / name: content for name, content in site_files(library, language, runtime).items()}
    for path, content in files.items():
        if path.is_file() and path.read_bytes() != content:
            protect_existing(path, force)
    for parent in sorted({path.parent for path in files}):
        make_folder(parent)
    save_all(files)
    options.tell(say("web.exported", folder=str(folder)))
    if runtime is None:
        options.tell(say("web.from-cdn", version=PYODIDE, address=CDN))
    elif not any(path.suffix == ".whl" for path in files):
        options.tell(say("web.runtime-lacks-numpy", folder=str(runtime)))
    options.tell(say("web.for-practice"))
