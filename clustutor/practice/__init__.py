"""Practice: the record of what a student has done, and the choice of what to set next."""
