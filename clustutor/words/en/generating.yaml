help.methods: The methods; several make one paper. With none, one is drawn.
help.level: 1 needs no calculator, 2 (the default) is a typical exam question, 3 is a long one.
help.seed: The same seed gives the same problem. With none, one is drawn.
help.with: "Plant a trap: tie, empty-cluster, changes-cluster, bad-start, linkages-disagree, inversion, border-point, exactly-eps or negative-silhouette."
help.like: Keep this problem's question, parts, sizes and marks, with new numbers.
help.set: Add or override a key of the problem given to --like.
help.choices: Multiple choice with N options. The wrong ones come from known mistakes.
help.course: Keep to a course's methods; with no METHOD, make its paper. comp5318 is bundled.
help.count: Write N problems into the folder -o, with seeds that run on from --seed.
help.for: Write a variant into the folder -o for each id in this CSV file.
help.output: The file to write; with --count or --for, the folder.
help.list: List only what this course teaches. comp5318 is bundled.
not-calculating: "`{method}` has no numbers to draw. `clustutor list` shows the bundled questions of this kind."
bad-level: The levels are 1, 2 and 3.
bad-choices: A question has from 2 to {most} options.
not-whole: Give a whole number from {least} to {most}.
one-trap: A problem takes one trap. Keep one.
no-trap: "The trap `{trap}` cannot be planted in {methods}. It can in: {able}."
none-found: No good problem for {method} at level {level} came of this seed. Try another.
cannot-show: No generated problem for {method} shows the mistake `{mistake}`.
too-few-mistakes: Known mistakes give {method} at most {most} different options. Lower `--choices`.
nothing-to-redraw: This problem has no numbers to draw again. `--like` needs one that calculates.
nothing-like: No other numbers were found that keep this question and its marks. Try another seed, or ask for less of the working.
set-needs-like: Here this changes the problem given to `--like`. Add that, or edit the generated file.
needs-folder: "`{option}` writes several files. Name a folder for them with `-o`."
not-a-folder: This is a file, and a folder is needed. Choose another name.
not-yaml: A generated problem is YAML. Name a `.yaml` file; `clustutor question FILE -o` then writes it in other formats.
written: Wrote {count} {count:problem|problems} to {folder}, from seed {seed}.
no-course: "There is no such file or bundled course. The bundled ones are: {courses}."
bad-course: "A course needs at least a line such as `methods: [kmeans, gmm]`."
bad-question: "Each question of a paper has one of `method`, `like` and `concepts`, as in `- {method: kmeans, marks: 10}`."
needs-method: "`{key}` applies only to a question that has `method`."
paper-size: A paper has from 1 to {most} questions.
not-in-course: "The course does not teach {method}. Its methods are: {methods}."
too-few-concepts: The paper wants {wanted} concept questions, and the course's methods have {count}. Lower `concepts`.
choices-with-tie: With a tie, several options could be right. Leave out `--choices` or `--with tie`.
too-few-mistakes-here: Known mistakes give {method} at most {most} different options at level {level}. Lower `--choices`, or leave out `--level`.
