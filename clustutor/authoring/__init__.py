"""What a method is made of: its declaration, settings, shared steps, narration and sampling."""
