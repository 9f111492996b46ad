not-finite: "`{value}` is not a finite number. Remove it, or fill in a value."
not-real: This is not a real number. Give one with no symbol and no imaginary part.
masked: This array has masked values. Remove them, or fill them in.
bad-value: A value of type `{type}` cannot be read. Give a number, text, a list, tuple, set or dict, or an array.
bad-problem: A value of type `{type}` is not a problem. Give a path, a name, a problem's text or a dict; data go by keyword, as in `solve("kmeans", points=X, k=2)`.
no-problem: Give a problem, as in `solve("q1")` or `solve("kmeans", points=X, k=2)`.
bad-sheet: A value of type `{type}` is not an answer sheet. Give a dict, a path or a sheet's text.
no-sheet: Give a sheet, or some `answers`.
set-needs-like: This setting would change the problem given as `like`, and there is none. Leave it out.
bad-language: The languages are `en` and `zh`.
bad-format: "This format is not known here. The formats are: {formats}."
bad-suffix: The suffix does not say which format to write. Use one of {suffixes}, or give `format`.
exists: This file exists. Choose another name, or pass `force=True`.
output-is-input: This file is an input, and would be lost. Choose another name.
