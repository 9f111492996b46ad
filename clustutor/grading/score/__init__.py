"""From verdicts to marks and feedback."""
