"""What only the marker needs."""

from collections.abc import Iterable

from clustutor.steps import Work


def on_sheet(work: Work, linkages: Iterable[str]) -> list[str]:
    """A sheet may give a linkage that was not asked for, and then its working is followed too."""
    return [name for name in linkages if work.is_written(name, f"{name}_pair")]
