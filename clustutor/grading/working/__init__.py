"""Written working, turned into an ordinary sheet. No value is placed by being right.

Text becomes `sentences` of `items`. `numbers`, `groups` and `joins` say which of the `targets` each value is
for, and the `notebook` keeps the last word on every cell. `reader` leads the way through the text.
"""
