"""Exact worked solutions, fair marking and fresh problems for clustering by hand."""

__version__ = "0.1.0"
