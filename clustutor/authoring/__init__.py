"""What nearly every method is made of. Kinds of setting, shared steps and sampling have their own modules."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clustutor.authoring.given import Given, Outcome
    from clustutor.authoring.method import Method
    from clustutor.authoring.setup import Settings, optional, unless
    from clustutor.authoring.solved import Solved
    from clustutor.authoring.steps.space import Distances, Space
else:

    def __getattr__(name: str) -> object:
        """They are imported on first use, since a command such as `list` needs none of them."""
        if name not in __all__:
            raise AttributeError(name)
        homes = ("given", "method", "setup", "solved", "steps.space")
        modules = (import_module(f"{__name__}.{home}") for home in homes)
        globals()[name] = next(getattr(module, name) for module in modules if hasattr(module, name))
        return globals()[name]


__all__ = ["Distances", "Given", "Method", "Outcome", "Settings", "Solved", "Space", "optional", "unless"]
