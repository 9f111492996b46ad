"""What a student reads from the question."""

from __future__ import annotations

from typing import Any

Point = tuple[float, ...]


class Given(dict[str, Any]):
    """The problem's keys."""

    @property
    def labels(self) -> list[str]:
        return list(self.get("labels") or self.get("points") or self["distances"])

    @property
    def points(self) -> dict[str, Point]:
        return {label: self.point(value) for label, value in self["points"].items()}

    @property
    def clusters(self) -> list[list[str]]:
        return self.get("clusters") or [self.labels]

    def point(self, value: Any) -> Point:
        """From a label, a number or coordinates."""
        if isinstance(value, str):
            return self.point(self["points"][value])
        return tuple(map(float, value)) if isinstance(value, (tuple, list)) else (float(value),)
