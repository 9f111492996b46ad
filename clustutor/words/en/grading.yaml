not-a-position: Number the items from 1.
key-too-long: This answer has no piece called {key}. Write the whole value.
list-length: "There {has:is|are} {has} {has:value|values} where {wanted} {wanted:is|are} needed. Give them all in order, or name each, as in `A: 1`."
which-part: "Put this answer under the name of its part: {parts}."
not-a-sheet: "A sheet is lines of `name: answer`. `clustutor sheet` prints a blank one."
convention: Your answer follows another usual convention. The question allows that.
not-reached: The run ends before {name}, so that and what follows it were not marked.
by: "{value}, by {working}"
unreadable: "{text} cannot be read. {reason}"
undecided: "{text} was not reached, but there are too many ties to try them all. Write your steps, or have a person look at it."
imprecise: "{text} is right as far as it goes, but {places} decimal {places:place is|places are} asked for."
it-is: It is {right}.
wrong: you wrote {text}; it is {right}
wrong.hint: "{text} is not right."
wrong.slot: you put it in {text}; it belongs in {right}
wrong.slot.hint: It does not belong in {text}.
extra-cluster: You put it in a cluster of its own, which makes one cluster too many.
mistake: "One slip gives just this: {mistake}"
or-mistake: "So does another: {mistake}"
mistake.changed-numbering: Numbering the clusters one way and then another. Any numbering will do, but keep to it.
blank: not answered
some-blank: "{count} not answered"
charged: "{text} follows from your slip in {cause}, which is charged here; it is {right}"
charged.hint: "{text} follows from your slip in {cause}, which is charged here"
follows: "{text} follows from your earlier value; with the right one it is {right}"
follows.hint: "{text} follows from your earlier value"
rounded: "{text}, allowing for rounding"
so-many: "{right} of {count}"
more-follow: "{count} more {count:follows|follow} from your earlier values"
more-missed: and {count} more like these
sheet: the sheet
score: "Score: {score}"
by-hand: This question is marked by hand. `clustutor solve` shows a model answer.
lead.wrong: The work first goes wrong at {place}.
lead.right: Everything asked is right.
lead.blank: The sheet is blank.
lead.nothing: There is nothing here to mark.
lead.incomplete: Nothing is wrong, but not everything has earned its marks.
