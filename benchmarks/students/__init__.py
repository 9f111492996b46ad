"""Simulated students. Their arithmetic is plain floats, and shares no code with clustutor."""
