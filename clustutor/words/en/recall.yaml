name: Short answer
summary: Explain or prove something in your own words, and mark it against a model answer.
recipe.1: Read the question, given as `text`, and write your answer in full without looking anything up.
recipe.2: Compare it with the model answer, point by point, and mark it yourself.
trap.1: Recognising an answer is easier than producing it. Write yours down before you look.
setting.answer: The model answer, as prose.
example: clustutor tutor ex1
model-answer: Model answer
