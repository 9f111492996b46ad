"""Real programs that read what we write."""

import os
import shutil
import subprocess

import pytest
import typst

from clustutor.output.pdf.fonts import chinese_family


def lacking(name):
    """Skips the test, except in CI, which must have everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        lacking(names[0])
    return path


def need_chinese_font():
    if chinese_family(typst.Fonts().families()) is None:
        lacking("a Chinese font")


def run(*arguments, cwd=None):
    return subprocess.run(
        arguments, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", timeout=300
    )


def pdf_text(path):
    return run(program("pdftotext"), "-raw", "-enc", "UTF-8", str(path), "-").stdout


def compiled(source, folder, engine="xelatex"):
    """The text of the PDF, and the log."""
    (folder / "paper.tex").write_text(source, "utf-8")
    for package in ("tikz", "lmodern", "booktabs", *["ctex"] * ("{ctex}" in source)):
        if not run(program("kpsewhich"), f"{package}.sty").stdout:
            lacking(package)
    options = ("-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape")
    result = run(program(engine), *options, "paper.tex", cwd=folder)
    assert result.returncode == 0, result.stdout[-2000:]
    return pdf_text(folder / "paper.pdf"), (folder / "paper.log").read_text("utf-8", "replace")


def browsed(page, folder):
    """The page's markup after its scripts have run in Chromium."""
    (folder / "page.html").write_text(page, "utf-8")
    options = "headless no-first-run disable-gpu disable-quic disable-sync disable-background-networking"
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return run(
        program("chromium", "chromium-browser", "google-chrome"),
        *(
            f"--{option}"
            for option in [*options.split(), "disable-component-update", *["no-sandbox"] * is_root]
        ),
        f"--user-data-dir={folder / 'profile'}",
        "--dump-dom",
        (folder / "page.html").as_uri(),
    ).stdout
