"""Marking a class: many sheets at once, a table of marks, reports and a summary."""
