"""A problem: where it is found, its parts, and what each part asks."""
