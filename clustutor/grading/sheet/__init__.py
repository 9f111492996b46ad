"""Reading what a sheet says under each answer's name."""
