"""Naming the known mistakes behind a wrong value."""
