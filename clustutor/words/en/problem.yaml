missing: "{method} needs `{keys}`. Add it to the file, or give it with `--set`. `clustutor explain {method}` has an example."
both: "`{first}` and `{second}` cannot both be given. Keep one."
at-least: "`{key}` must be at least {least}."
at-most: "`{key}` is over the limit of {most}."
above: "`{key}` must be greater than {bound}."
more-clusters-than-points: "{k} clusters need at least {k} points, and there {points:is|are} {points}."
needs-points: "{method} needs coordinates here, and `{kind}` has none. Give `points`."
named-twice: "`{key}` names one point twice. Give different points."
not-covered: "`{key}` leaves out point {point}. Put every point in one cluster."
other-points: Part {part} is about other points than this part.
part-has-no-clusters: Part {part} ends without clusters. If it builds a tree, give it `k` or `height`.
part-has-no-centres: Part {part} ends without centroids to start from. Use `init_clusters` to start from its clusters.
part-has-no-picks: Part {part} does not pick any data points.
unknown-part: No earlier part is called {part}. Name a part that stands above this one.
is-a-folder: This is a folder. Name a problem file in it.
not-found: There is no such file, bundled problem or method. `clustutor list` shows the last two.
not-found-near: There is no such file, bundled problem or method. Did you mean `{guess}`?
empty: The file is empty. A problem needs at least `method` and its data; `clustutor explain kmeans` has an example.
not-a-mapping: "A problem is lines of `key: value`, such as `method: kmeans`."
bad-set: Write it as `{option} NAME=VALUE`.
newer-version: This file is for a newer clustutor. Upgrade to open it.
bad-parts: "Each part needs a name and its own keys, as in `a: {method: kmeans, k: 2}`."
too-many-parts: There are {count} parts, and the limit is {most} parts.
repeated-key: "`{key}` is given twice. Keep one."
no-method: "No `method` is given. Add a line such as `method: kmeans`, or the option `--set method=kmeans`."
part-without-method: Part {part} has no `method`. Give it one, or give one at the top for all parts.
bad-decimals: The number of places must be from 0 to {most}.
marks-differ: The parts' marks add up to {claimed}. Make the total agree, or leave it out.
no-such-answer: "This problem has no such answer: the run may end sooner, or the label or position may differ. `--format json` shows every answer."
cannot-write: "The file cannot be written: {reason}."
key.points: The points, such as A(0,1) B(2,1) C(6,3), or 2 4 10 12.
key.edges: The edges, such as A-B, B-C, C-D.
key.text: The question's text.
too-many-keys: There are over {most} keys here. Indent the data under its key, such as `points`.
no-such-part: "There is no part {part}. The parts are: {parts}."
