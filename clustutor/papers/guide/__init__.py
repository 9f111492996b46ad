"""`list` and `explain`: what there is, and what to revise from."""
