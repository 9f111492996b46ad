"""Figures laid out as simple shapes, and those shapes as SVG and TikZ."""
