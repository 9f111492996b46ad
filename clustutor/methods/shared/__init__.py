"""Steps and narration that several methods use."""
