instructions: "Write each answer after its colon. You may add working, or leave it out.\nNumbers may be exact (7/3, sqrt(10)) or rounded (2.33)."
repeat: repeat this block, numbered on, as often as needed
by-hand: Answer this on paper. It is marked by hand.
meaning: "{name}: "
to: to {points}
form.number: a number
form.point: a point, as (x, y)
form.count: a whole number
form.yes_no: yes or no
form.letters: the letter of your choice
form.label: a point's label
form.set: a set, as {X, Y}; {} for none
form.sequence: points in order, as X, Y
form.partition: sets, as {X, Y} {Z, W}
form.slot: a cluster's number
form.tree: as ((X,Y):1,Z):2
form.list: numbers in order, as 1, 2
form.points: in order, as (x, y) (x, y)
form.several: in order, with commas between
form.by-name: "by name, as {X: 1, Y: 2}"
form.by-group: "to each other cluster, as {X: 1, Y+Z: 2}"
form.table: a table, with a row to a line
form.matrices: matrices, as [[a, b], [b, c]], one to each
form.rows: a list of numbers in each row
