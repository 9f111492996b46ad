and: " and "
or: " or "
comma: ", "
space: " "
text: "{text}"
"yes": yes
"no": no
point: Point
cluster: Cluster
cluster-number: cluster {number}
answer: Answer
marks: "{marks} {count:mark|marks}"
untitled: Clustering
named: "{name} {value}"
more: "{count} more"
tie: There is a tie between {options}. We take {first}, the earliest.
branch.same: Taking {option} is just as right, and ends the same.
branch.differs: Taking {option} is just as right, and ends with {results}.
branch.fails: "Taking {option} leads nowhere: {reason}"
note.tie: Tie
note.library: Library
note.convention: Convention
note.empty: Empty
note.stopped: Stopped
note.no-mean: No mean
note.inversion: Inversion
note.weights: Weights
note.collapse: Collapse
note.undefined: Undefined
note.degenerate: Note
known.idea: It stands in the question, or in a step that you have done.
known.formula: "No arithmetic is needed: read it off."
clusters-from: from part ({part})
points-from: Use the points from part ({part}).
data.listed: "You are given {count} {count:point|points}: {points}."
data.points: You are given these {count} points.
data.distances: The table gives the distances between the points.
data.similarities: The table gives the similarities between the points.
data.adjacency: A graph has this adjacency matrix.
data.edges: A graph has the nodes {nodes}, and the edges {edges}.
data.weighted-edges: "A graph has the nodes {nodes}, and these edges, with their weights: {edges}."
data.contingency: The table counts the points of each class (columns) in each cluster (rows).
the: the {name}
everything: all the working
cell-of: "{name} ({key})"
of: "{name} of {step}"
give: Give {answers}.
give-these: "Give:"
decimals: Answer to {places} decimal {places:place|places}.
working-decimals: Round each value to {places} decimal {places:place|places}, and go on with the rounded value.
list.problems: Problems
list.concepts: Concept questions
list.methods: Methods
list.next: Try `clustutor solve q1`, `clustutor tutor q2` or `clustutor explain kmeans`.
explain.recipe: Recipe
explain.settings: Settings
explain.traps: Traps
explain.mistakes: Usual mistakes
explain.example: Try it
undefined-answer: This answer is undefined for these data, so it cannot be asked. Take it out of `ask`, or change the data.
