"""Finding typed values and cues in free text, for the readers of written working and of pasted questions."""
