"""How soon the page is ready and has marked an answer, in times `solve q1`, and what it downloads.

python -m benchmarks.web [--runs 5]

It needs the `benchmark` extra, Chromium, and what .ci/browser-tools installs. Each run has a new browser
profile and a new paper. The host is on this computer, so the times leave the network out.
"""

from __future__ import annotations

import argparse
import gzip
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.course import METHODS, sheet_for
from clustutor import generate
from tests.web.browser import OPTIONS, chromium_path, local_site, static_site

TARGETS = {"first visit": 30, "return": 15, "marking, static": 0.5, "marking, local": 0.5}
MOST_MEGABYTES = 12
ASK = "([action, fields]) => import('./shell.js').then(({ ask }) => ask(action, fields))"
Times = tuple[float, float]  # on the clock, and of the processor


def processor_time() -> float:
    """Of the browser, the engine and finished commands, but not of Playwright's own driver."""
    own = psutil.Process().cpu_times()
    total = own.children_user + own.children_system
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "playwright" not in child.exe():
                total += sum(child.cpu_times()[:4])
    return total


def timed(work: Callable[[], object]) -> Times:
    processor, clock = processor_time(), time.perf_counter()
    work()
    return time.perf_counter() - clock, processor_time() - processor


def solve_q1() -> None:
    subprocess.run([sys.executable, "-m", "clustutor", "solve", "q1"], capture_output=True, check=True)


def visit(page: Page, address: str) -> Times:
    """Until the solution of q1 can be shown."""

    def load() -> None:
        page.goto(address)
        page.locator("#stepper").wait_for()

    times = timed(load)
    # As a student reads the question, the marker loads and the bytecode is kept.
    page.evaluate(ASK, ["prepare", {}])
    page.wait_for_timeout(1000)
    page.evaluate(ASK, ["prepare", {}])
    return times


def marking(page: Page, paper: Path, rng: random.Random) -> Times:
    """A five-question paper. The page has read the answer back while it was typed."""
    fields = {"question": paper.read_text("utf-8"), "working": sheet_for(rng, paper)}
    page.evaluate(ASK, ["read", fields])
    page.wait_for_timeout(1500)
    responses = []
    times = timed(lambda: responses.append(page.evaluate(ASK, ["mark", fields])))
    assert "Score" in responses[0]["verdict"]
    return times


def one_run(
    page: Page, static: str, local: str, paper: Path, rng: random.Random
) -> Iterator[tuple[str, Times]]:
    yield "first visit", visit(page, static)
    page.goto("about:blank")
    yield "return", visit(page, static)
    yield "marking, static", marking(page, paper, rng)
    visit(page, local)
    yield "marking, local", marking(page, paper, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    ratios, rng = defaultdict(list), random.Random(1)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        with static_site(folder) as static, local_site(folder) as local:
            for run in range(parser.parse_args().runs):
                paper = folder / "paper.yaml"
                paper.write_text(generate(*METHODS.split(), seed=run).text, "utf-8")
                with playwright.chromium.launch_persistent_context(
                    folder / f"profile-{run}", executable_path=chromium_path(), args=OPTIONS
                ) as browser:
                    browser.set_default_timeout(120_000)
                    browser.pages[0].wait_for_timeout(3000)  # Chromium is still starting.
                    for title, times in one_run(browser.pages[0], static.address, local.address, paper, rng):
                        base = sorted(timed(solve_q1) for _ in range(3))[1]
                        ratios[title].append([ours / its for ours, its in zip(times, base, strict=True)])
            asked = {"index.html", *static.asked}
        files = [path for path in (folder / "unit").rglob("*.*") if path.name in asked]
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    print(f"{'times solve q1':18}{'clock':>8}{'processor':>11}{'target':>8}")
    for title, most in TARGETS.items():
        clock, processor = map(statistics.median, zip(*ratios[title], strict=True))
        print(f"{title:18}{clock:8.2f}{processor:11.2f}{most:8}")
    print(f"first download: {size:.1f} MB with gzip (target {MOST_MEGABYTES})")


if __name__ == "__main__":
    main()
