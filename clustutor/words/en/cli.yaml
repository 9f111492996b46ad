about: Exact worked solutions, fair marking and fresh problems for clustering by hand.
epilog: "Start with: clustutor solve q1"
version: Print the version.
problem: A YAML, JSON, CSV or TSV file, - for standard input, a bundled problem such as q1, or a method's name.
set: Add or override a key, as in -s "points=A(0,1) B(2,1)". May be repeated.
lang: The language; else CLUSTUTOR_LANG, else the locale.
format: terminal, markdown, html, latex or pdf; json for solve and check; csv for check.
output: Write to this file. Its suffix picks the format.
brief: Give the answers only.
solve: Print the worked solution, with its figures.
solve.short: Print the worked solution.
question: Print the question as an exam would word it.
question.short: Print the question as an exam would word it.
list: List the bundled problems and the methods.
list.short: List the bundled problems and the methods.
explain: Show a method's recipe, settings, traps and usual mistakes.
explain.short: Show how a method goes.
bad-language: The languages are en and zh.
bad-suffix: This suffix names no format here. Use one of {suffixes}, or give `--format`.
bad-format: "The formats here are: {formats}."
using-bundled: There is no file {name} here, so this is the bundled problem of that name.
no-input: The input ended before `{key}` was given.
output-is-input: This is also an input, so writing to it would lose it. Choose another name.
sheet: Print a blank answer sheet. With -o form.csv, write the header of a table for a class.
sheet.short: Print a blank answer sheet.
check: Mark answer sheets, or answers given with -a. Exit status 0 is full marks, and 1 marks lost.
check.short: Mark answers, and say where they first went wrong.
sheets: Answer sheets; - for standard input; or a CSV file with a row for each student.
answer: One answer, as in -a "clusters={A,B} {C,D}". May be repeated.
hints: Say where and why, but withhold the right values.
force: Overwrite files that exist.
exists: This file exists, and may hold your work. Choose another name, or add `--force` to overwrite it.
nothing-to-check: Give a sheet, or answers with `-a NAME=VALUE`. `clustutor sheet {problem}` prints a blank sheet.
tutor: Ask for each step in turn. At any prompt, type hint, show, skip or quit.
tutor.short: Work through a problem step by step.
tutor-needs-input: The tutor reads your answers from standard input, so the problem cannot come from there too. Name a file.
generate: Print a fresh problem file that records its seed. Several methods make one paper.
generate.short: Make fresh problems and papers.
feedback: Write a report for each student into this folder.
summary: Count the mistakes by question.
reports-written: Wrote {count} {count:report|reports} to {folder}.
working: Working
practice: Set fresh problems and tutor you through them, weakest skill first. Each answer is recorded as you give it.
practice.short: Practise, weakest skill first.
progress: Show your mastery of each method, your commonest mistakes and what to do next.
progress.short: Show the record of your practice.
