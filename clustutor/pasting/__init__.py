"""Reading a question as it was copied from a PDF, a slide or a web page. docs/pasting.md says how."""
