"""Following a sheet from its wrong values, as far as that is earned."""
