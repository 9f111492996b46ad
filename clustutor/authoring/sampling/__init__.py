"""What a method needs to propose fresh problems."""
