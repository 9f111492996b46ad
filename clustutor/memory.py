"""Memory, for the programs that own their process. The Python API leaves it alone."""

import gc


def collect_seldom() -> None:
    """Importing SymPy makes many objects and no garbage, so collecting then only wastes time."""
    gc.set_threshold(700_000, 50, 100)


def reuse_large_blocks() -> None:
    """glibc gives each large block fresh pages, until it has freed a larger one. So we free one now."""
    bytes(8_000_000)
