"""Documents made from a solved problem: its solution, its question and its blank sheet."""
