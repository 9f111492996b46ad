"""A timed mock: the places to answer, the sitting itself, and the result."""
