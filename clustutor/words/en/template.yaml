made-by: "Made by: {command}"
made-for-practice: "Made by: clustutor practice"
variant: This is the variant that --for gives to {id}.
next: "Pass this file to clustutor question, sheet, check, tutor or solve.\nChange any value to make it a problem of your own."
paper: Practice paper
course-paper: "{course}: practice paper"
seed: A record of how the numbers were drawn. Solving does not use it.
method: clustutor list shows the methods, and clustutor explain METHOD their keys.
points: A label and its coordinates on each line.
distances: A row for each point. One triangle of the matrix is enough.
similarities: A row for each point. One triangle of the matrix is enough.
edges: Each edge, with its weight if that is not 1.
adjacency: A row for each node, with the weights of its edges.
contingency: A row for each cluster, with the count of each class.
decimals: The places that answers are to have.
ask: The answers that earn marks. Without this key, the usual ones are asked.
marks: Shared equally among the asked answers.
parts: Each part inherits the keys above, and may bring its own.
which: Which of these gives {answer}?
right: "This is what the method gives: {working}"
right-plain: This is what the method gives.
cell: the value for {key} in {answer}
position: position {number}
rounded: The options are rounded to {places} decimal places.
use-software: Work out the Laplacian by hand. You may use software for its eigenvalues and eigenvectors.
