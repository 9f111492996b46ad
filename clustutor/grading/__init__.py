"""Marking a sheet."""
