too-many-students: This table is over the limit of {most} students.
no-id-column: A table for a class needs a column headed `id`. `clustutor sheet PROBLEM -o form.csv` writes the header.
row-too-long: This row has more cells than the header. An answer that holds a comma must be in quotes, as "(1, 1)".
repeated-id: The id {id} stands more than once.
empty-id: A row has no id.
no-students: The table has a header but no students.
no-sheets: This folder holds no sheets.
no-variant: There is no problem for the id {id}. `clustutor generate --for` makes one for each id.
failed: clustutor failed on this sheet ({error}), so it needs marking by hand.
marks: Marks
column.id: Id
column.score: Score
column.remark: Remark
totals: "{count} {count:sheet|sheets}, with a mean of {mean}. {review} {review:needs|need} review."
review: "Review: {reason}"
first.unreadable: "Review: cannot read {place}"
first.undecided: "Review: too many ties at {place}"
first.wrong: first wrong at {place}
first.imprecise: too few places at {place}
first.blank: blank at {place}
summary: Mistakes by question
question: "{full} of {students} have full marks. The mean is {mean} of {out_of}."
mistake: "{count} × {id}: {text}"
unnamed: "{count} wrong in no known way"
blank: "{count} blank"
