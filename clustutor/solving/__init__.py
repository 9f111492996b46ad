"""The conventional run of a problem, and the documents made from it."""
