help.methods: The methods to practise; with none, all. Add choice to get concept questions only.
help.course: Keep to a course's methods. comp5318 is bundled.
help.level: Stay at this level. Otherwise each method starts at 1 and rises with success.
help.count: Stop after N problems. Otherwise go on until you quit.
help.seed: The first problem's seed; the others run on from it. With none, one is drawn.
number: Problem {number}
why.untried: You have not tried this method yet.
why.weak: "This method needs work: your mastery is {percent}%."
why.review: Your mastery here is {percent}%, and this keeps it fresh.
why.mistake: "Another go at an earlier mistake: {mistake}"
why.concept.missed: "A concept question that you missed before. Topic: {method}."
why.concept.new: "A new concept question. Topic: {method}."
why.concept.again: "A concept question to revise. Topic: {method}."
origin.generated: Made by `clustutor generate {method} --level {level} --seed {seed}`
origin.aimed: Level {level}, seed {seed}, with numbers on which that mistake shows.
origin.concept: Bundled as `{concept}`
put-right: You have put that mistake right.
level.up: "{method}: up to level {level}."
level.down: "{method}: back to level {level} for now."
go-on: Press Enter for the next problem, or type `quit`.
no-more-concepts: There are no more concept questions on these methods.
saved: Your work is saved. `clustutor progress` shows where you stand.
progress: Progress
totals: "{problems} {problems:problem|problems}, {steps} {steps:step|steps}"
nothing-yet: Nothing is recorded yet. Start with `{command}`.
column.method: Method
column.mastery: Mastery
column.level: Level
column.problems: Problems
column.concepts: Concepts right
untried: "Not tried yet: {methods}"
mistakes: Commonest mistakes
mistake.open: "{method}, at {times} {times:step|steps}; it will come back.\n{text}"
mistake.put-right: "{method}, at {times} {times:step|steps}; since put right.\n{text}"
mistake.retired: "{method}, at {times} {times:step|steps}.\n{text}, which this release does not know."
next: What to do next
next.practise: "Run `{command}`. First comes: {method}, level {level}."
next.explain: "`clustutor explain {method}` gives the recipe and the usual traps."
next.concepts: "`{command}` brings back the {count} concept {count:question|questions} that you missed."
record.damaged: Your practice record is damaged, and has been left as it is. Restore it from a backup, or move it away to start afresh.
record.foreign: This database is not a clustutor record, and has been left as it is. Move it away, or set `CLUSTUTOR_DATA_DIR` to another folder.
record.newer: A newer clustutor wrote this record (version {version}; this one reads up to {known}). It has been left as it is. Upgrade clustutor.
record.unusable: Your practice record cannot be used ({reason}). Put that right, or set `CLUSTUTOR_DATA_DIR` to another folder.
