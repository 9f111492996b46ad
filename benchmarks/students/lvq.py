from benchmarks.students.formulas import distance
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MISTAKES = ("always-towards", "no-rate")


def work(given: Given, pencil: Pencil) -> None:
    starts = given["init"]
    prototypes = [
        given.point(each) for each in (map(float, starts.split(",")) if isinstance(starts, str) else starts)
    ]
    classes = dict(zip(given.labels, given["classes"], strict=True))
    rate = 1 if pencil.does("no-rate") else given["rate"]
    for count, label in enumerate(given["order"], 1):
        now, x = f"step_{count}", given.point(label)
        gaps = {
            j: pencil.write(f"{now}.distances.{j}", distance(given, pencil, x, p))
            for j, p in enumerate(prototypes, 1)
        }
        j = pencil.state(f"{now}.winner", pencil.least(gaps)) - 1
        sign = 1 if given["init_classes"][j] == classes[label] or pencil.does("always-towards") else -1
        moved = tuple(p + sign * pencil.inner(rate * (a - p)) for p, a in zip(prototypes[j], x, strict=True))
        prototypes[j] = pencil.write(f"{now}.prototype", moved)
    for j, prototype in enumerate(prototypes, 1):
        pencil.state(f"prototypes.{j}", prototype)
