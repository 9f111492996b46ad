"""Formulas: from their linear form to a small tree, and from the tree to MathML, LaTeX and Typst."""
