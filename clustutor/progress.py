"""A progress bar for work that turns out to be long. Only the command line switches it on."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
PATIENCE = 1.0  # seconds


class _Bar:
    """Appears on standard error once a command has been silent for a while, and leaves no trace."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.done, self.total = 0, 0
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._draw, daemon=True)
        self._thread.start()

    def _draw(self) -> None:
        if self._finished.wait(PATIENCE):
            return
        with _rich_progress() as progress:
            task = progress.add_task(self.title, total=None)
            while not self._finished.is_set():
                progress.update(task, completed=self.done, total=self.total or None, refresh=True)
                self._finished.wait(0.2)

    def close(self) -> None:
        self._finished.set()
        self._thread.join()


def _rich_progress() -> Progress:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    return Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )


_bar: _Bar | None = None


@contextmanager
def watching(title: str) -> Iterator[None]:
    """Shows the bar if the work inside lasts over a second, and standard error is a terminal."""
    global _bar
    _bar = _Bar(title) if sys.stderr.isatty() and os.environ.get("TERM") != "dumb" else None
    try:
        yield
    finally:
        stop_watching()


def stop_watching() -> None:
    """Call this before writing the result to the terminal."""
    global _bar
    bar, _bar = _bar, None
    if bar is not None:
        bar.close()


@contextmanager
def paused() -> Iterator[None]:
    """For a notice or a prompt, after which the work goes on."""
    global _bar
    bar = _bar
    stop_watching()
    yield
    _bar = None if bar is None else _Bar(bar.title)


def tracked(items: Iterable[T], count: int) -> Iterator[T]:
    """Makes the bar, if there is one, count these items."""
    for done, item in enumerate(items):
        if _bar is not None:
            _bar.done, _bar.total = done, count
        yield item
    if _bar is not None:
        _bar.done = _bar.total = 0
