welcome: Answer each step in turn, or type `hint`, `show`, `skip` or `quit`.
commands: Type an answer, or `hint` for a nudge, `show` for this step, `skip` for the rest of this answer, or `quit`.
prompt: "{title}  ({how})"
row.number: "{count} {count:number|numbers}, in order"
row.point: "{count} {count:point|points}, in order"
row.label: "{count} {count:label|labels}"
row.named: for {names}, in that order
row.one: for {names}
right: Right
not-yet: Not yet
unread: Unclear
read-as: read as {value}
no-cost: Try again; this does not count.
row-length: That is {has} {has:value|values}, and this row has {wanted}.
left-out: Point {point} is in none of your clusters.
other-branch: That would be right after another choice at an earlier tie. Keep to the choice that you made.
tie: There was a tie here. Your choice is valid, so we go on with it.
stuck: Stuck? `hint` helps in three stages, and `show` gives this step.
hint: Hint {stage} of 3. {text}
numbers: "With the numbers put in:"
no-more-hints: This step has no arithmetic to put numbers into. `show` gives it.
filled-in: "You have the idea, so here is the rest of {name}:"
skipped: "Here is {name}:"
recall: Answer on paper or in your head, then press Enter to see a model answer.
self-mark: Did your answer have the main points? (yes or no)
summary: Summary
finished: "Finished, in {steps} {steps:step|steps}: {counts}."
stopped: "You stopped after {steps} {steps:step|steps}: {counts}."
not-begun: No step was answered.
count.first: "{count} right first time"
count.later: "{count} right after a hint or another try"
count.shown: "{count} shown"
count.skipped: "{count} skipped"
watch-for: "Watch out for:"
