name: Multiple choice
summary: Pick the right option; the solution says why each one is right or wrong.
recipe.1: Read the question, given as `text`, and answer it in your own words before you look at the options.
recipe.2: Test each option on a tiny example. One counterexample rules it out.
recipe.3: Give the letter, or all the letters if several options are right.
trap.1: An option may be true and still not answer the question.
trap.2: Where several options are right, only the whole set earns the marks.
setting.options: "The options by letter, one to a line (A: the mean), or a plain list."
setting.why: Why each option is right or wrong, by letter.
setting.answer: "The right letter, or several: B, or A C."
example: clustutor tutor q3
too-few: "A choice needs at least two options. Write one to a line, such as `A: the mean`."
too-many: There are letters for only {most} options. Give fewer.
not-a-letter: "An option is named by one letter, such as `A: the mean`."
no-text: "{letter} has no text. Write it after the colon."
no-such-option: "`{key}` must name options by their letters, which are {letters}."
pick-one: Choose one option.
pick-several: Choose every option that is right.
right: Right.
wrong: Wrong.
pick.idea: Answer in your own words first, then find the option that says the same.
pick.formula: Test each option on a tiny example, such as three points on a line. One counterexample rules it out.
