"""Sharing a long list of like jobs among the machine's cores."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar, cast

from clustutor.progress import paused, tracked

Job = TypeVar("Job")
Done = TypeVar("Done")
# Fewer jobs than this do not pay for another process.
LEAST_SHARE = 20
MOST_WORKERS = 8


def on_all_cores(
    do: Callable[[Job], Done], jobs: Sequence[Job], tidy: Callable[[], None] = lambda: None
) -> list[Done]:
    """The same as `list(map(do, jobs))`, with a progress bar. A worker calls `tidy` after each job.

    A worker stops at an error, and that job is done again here. So errors come as they would without it.
    """
    done: dict[int, Done] = {}
    if (count := _worker_count(len(jobs))) > 1:
        with closing(_from_workers(do, jobs, tidy, count)) as arriving:
            done = dict(tracked(arriving, len(jobs)))
    left = [index for index in range(len(jobs)) if index not in done]
    for index in tracked(left, len(left)):
        done[index] = do(jobs[index])
        if len(left) > LEAST_SHARE:
            gc.collect(0)  # several times quicker now, while the job's objects are in the processor's cache
    return [done[index] for index in range(len(jobs))]


def _worker_count(jobs: int) -> int:
    """Workers are forked, to inherit all that was read. Only Linux does that safely."""
    # Typst keeps threads of its own, which a fork would lack and wait for.
    if sys.platform != "linux" or "typst" in sys.modules:
        return 1
    return min(len(os.sched_getaffinity(0)), MOST_WORKERS, jobs // LEAST_SHARE)


def _from_workers(
    do: Callable[[Job], Done], jobs: Sequence[Job], tidy: Callable[[], None], count: int
) -> Generator[tuple[int, Done], None, None]:
    """Each job's position and result, as they are finished."""
    from multiprocessing import get_context
    from multiprocessing.connection import wait

    context, workers, pipes = get_context("fork"), [], list[Any]()

    def take(next_job: Any) -> int:
        """A few sheets cost most of the time, so each worker takes the next job when it is free."""
        with next_job.get_lock():
            next_job.value += 1
            return int(next_job.value) - 1

    def work(next_job: Any, out: Any) -> None:
        for pipe in pipes:
            pipe.close()  # so that sending fails once the main process has gone
        gc.freeze()
        with suppress(Exception):
            while (index := take(next_job)) < len(jobs):
                out.send((index, do(jobs[index])))
                tidy()
                gc.collect(0)

    try:
        # The bar is a thread, and no other may be running at a fork.
        with paused(), _deaf_to_ctrl_c(), suppress(OSError, ImportError):
            next_job = context.Value("i", 0)
            for _ in range(count if threading.active_count() == 1 else 0):
                pipe, out = context.Pipe(duplex=False)
                pipes.append(pipe)
                worker = context.Process(target=work, args=(next_job, out))
                with out:
                    worker.start()
                workers.append(worker)
        while pipes:
            for ready in cast(list[Any], wait(pipes)):
                try:
                    yield ready.recv()
                except (EOFError, OSError):
                    pipes.remove(ready)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers that start meanwhile stay deaf. The main process hears it afterwards, and ends them."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
