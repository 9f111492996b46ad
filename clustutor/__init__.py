"""Exact worked solutions, fair marking and fresh problems for clustering by hand."""

__version__ = "0.2.3"
__all__ = ["Feedback", "InputError", "Mark", "Note", "Problem", "Solution", "check", "generate", "solve"]

# Type checkers take this name as true. It spares every start the import of `typing`.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from clustutor.api import Feedback, InputError, Mark, Note, Problem, Solution, check, generate, solve
else:

    def __getattr__(name: str) -> object:
        """The API brings SymPy with it, so it is loaded on first use."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from clustutor import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
