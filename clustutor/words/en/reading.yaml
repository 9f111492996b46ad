at-line-and-text: "{source}, line {line}: “{text}”\n{cause}"
at-line: "{source}, line {line}: {cause}"
at-source-and-text: "{source}: “{text}”\n{cause}"
at-source: "{source}: {cause}"
no-file: There is no such file. Check the name and the folder.
cannot-open: "The file cannot be opened: {reason}."
too-large: This is over the limit of {megabytes} MB. Leave some of it out.
aliases-too-large: With its aliases written out, this is over the limit of 1 MB.
not-utf8: This is not UTF-8 text. Save it again as UTF-8 (in Excel, “CSV UTF-8”; in Notepad, Encoding “UTF-8”).
bad-csv: "This cannot be read as CSV: {reason}. Look for a quotation mark that is not closed."
unbalanced: A bracket here has no partner. Close every (, [ and {, or put a label that holds one in quotes.
too-deep: The nesting goes over the limit of {most} deep. Use fewer brackets or levels.
too-many-items: This list is over the limit of {most} items. A problem has at most 200 points, in at most 50 dimensions.
too-many-points: There are {count} points, and the limit is {most} points. Use a sample of them.
too-many-dimensions: This point is over the limit of {most} dimensions. Use fewer coordinates.
too-many-digits: This number needs more digits than the limit of {most}. Round it, or change the unit.
not-key-value: "This line is not `key: value`. Add the colon, or indent the line under the key that it belongs to."
not-a-number: This is not a number. Write it like 3, 0.25, 7/3 or sqrt(10).
not-whole: This must be a whole number.
not-real: "This has no real value: it takes the root of a negative number, or the logarithm of one that is not positive."
divides-by-zero: This divides by zero.
ambiguous-comma: The comma reads two ways. Write {whole} or {decimal}.
ambiguous-division: It is not clear how much is under the division line. Add brackets, as in 1/(2√3) or (1/2)√3.
commas-and-spaces: "Both commas and spaces separate these numbers, so they read two ways. Write points in brackets, (1,5) (2,5), or decimals with a point, 1.5 2.5."
not-a-point: This is not a point. Write it like A(0, 1), A=3 or (0, 1).
no-coordinates: This point has no coordinates. Write it like A(0, 1).
uneven-dimensions: Point {point} has {has} {has:coordinate|coordinates} where {wanted} {wanted:is|are} needed. Give every point the same number.
some-labelled: This point has no label, but others have. Label all of them or none. A decimal needs a point, as in A=1.5.
repeated-label: The label {label} is used twice. Give each point its own.
empty-label: A label is empty. Give each row a name.
label-count: "`labels` has {labels} {labels:name|names} for {points} {points:point|points}. Give one for each."
not-in-labels: "{label} is not in `labels`. Add it there, or leave `labels` out."
no-data: "`{key}` is empty. Put the data after the colon, or indented on the lines below."
no-rows: This matrix has no rows. Write one row to a line, or like [[0, 3], [3, 0]].
too-many-rows: There are {rows} rows but only {labels} {labels:label|labels}. Name every point in the header or in `labels`.
row-length: Row {row} has {has} {has:value|values} where {wanted} {wanted:is|are} needed. Give a full matrix or a whole triangle; if only some rows are given, name all the points in `labels`.
diagonal: The distance from {point} to itself must be 0. If the diagonal is left out, add a header or `labels`; if these are similarities, use the key `similarities`.
self-loop: "{point} is joined to itself. Graphs here have no self-loops, so make it 0 or leave it out."
negative-pair: The value for {a} and {b} is negative. Distances and weights are 0 or more.
negative-count: A count cannot be negative.
asymmetric: "{a} to {b} is {this}, but {b} to {a} is {other}. Make the two the same."
not-an-edge: "This is not an edge. Write A-B, or with a weight `A-B: 0.8`."
not-a-tree: This is not a tree. Write it like ((A,B):3,(C,D):2):10, with each point once.
not-yes-no: Write yes or no.
not-letters: Write the letter of an option, such as B.
unknown-point: "There is no point {point}. Did you mean: {known}?"
label-or-coordinate: "{text} is the label of one point and the coordinate of point {other}. Write \"{text}\" in quotes for the label, or ({text}) for the coordinate."
ambiguous-members: This reads as {first} or as {second}. Put commas between the points.
point-twice: Point {point} stands twice. Each point belongs to one cluster.
unknown-key-near: "`{word}` is not a key here. Did you mean `{guess}`?"
unknown-key: "`{word}` is not a key here. The keys are: {known}."
unknown-option-near: "`{word}` is not an option here. Did you mean `{guess}`?"
unknown-option: "`{word}` is not an option here. Choose from: {known}."
unknown-method-near: There is no method `{word}`. Did you mean `{guess}`?
unknown-method: "There is no method `{word}`. The methods are: {known}."
unknown-answer-near: This problem has no answer called `{word}`. Did you mean `{guess}`?
unknown-answer: "This problem has no answer called `{word}`. It has: {known}."
bad-label: A label is one line of at most {most} characters, with no tab or control code. Shorten or retype this one.
unnamed-point: This triangle has no diagonal, so one of its points has no row and no name. Add a header, the diagonal, or `labels` with every point.
ragged: Row {row} has {has} {has:value|values}, but the first row has {wanted}. Give every row the same number.
empty-cell: A cell of this row is empty. Fill it in, or delete the row.
total-row: This row looks like totals, not a point. Delete it, or give the point another label.
wrong-total: These totals are not the sums of the counts. Correct the table, or leave the totals out.
one-heading: One heading stands above rows of two numbers, so they read in several ways. Head both columns, as `x y` or `id x`, and write decimals with a point.
transposed: The rows {first} and {second} may be points or coordinates. For a point in each column, write `Point` in the corner; for a point in each row, delete this header.
tag-count: There are {tags} cluster labels for {points} {points:point|points}. Give one for each point, or list each cluster's points in braces.
bracketed-cell: A spreadsheet may mean a negative number by these brackets. Write -{digits} or {digits}.
point-among-commas: Other cells have decimal commas, so this point may mark thousands. Write {whole} or {decimal}.
