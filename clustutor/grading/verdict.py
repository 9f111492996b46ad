"""The verdicts."""

from enum import Enum


class Verdict(str, Enum):
    BLANK = "blank"
    UNREADABLE = "unreadable"
    CORRECT = "correct"
    ROUNDED = "rounded"
    FOLLOW_THROUGH = "follow-through"
    IMPRECISE = "imprecise"
    UNDECIDED = "undecided"
    WRONG = "wrong"


ACCEPTED = (Verdict.CORRECT, Verdict.ROUNDED, Verdict.FOLLOW_THROUGH)
MISSED = (Verdict.IMPRECISE, Verdict.WRONG)
