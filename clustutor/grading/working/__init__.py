"""Written working, turned into an ordinary sheet. No value is placed by being right.

Text becomes `sentences` of `items`. `numbers`, `named_sets`, `clusters` and `joins` say which of the
`targets` each value is for. The `notebook` keeps the last word on every cell, and `sheet` writes it out.
"""
