"""From what was downloaded or handed in to each student's answers. Nothing here knows the problem."""
