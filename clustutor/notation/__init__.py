"""The notation: one parser for problem files, sheets, options and the tutor. Nothing is evaluated."""
