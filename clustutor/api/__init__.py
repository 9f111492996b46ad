"""clustutor from Python. Use these names from the top: `clustutor.solve`."""

from clustutor.api.errors import InputError
from clustutor.api.functions import check, generate, solve
from clustutor.api.results import Feedback, Mark, Note, Problem, Solution

__all__ = ["Feedback", "InputError", "Mark", "Note", "Problem", "Solution", "check", "generate", "solve"]
