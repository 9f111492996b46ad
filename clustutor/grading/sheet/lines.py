"""Filing each line of a sheet under the answer that it names."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from clustutor.grading.sheet.names import Directory
from clustutor.grading.sheet.placed import Unused
from clustutor.notation.cost import refuse_costly
from clustutor.notation.nesting import Field, dashed, fields
from clustutor.notation.node import Node
from clustutor.notation.numbers import FUNCTIONS
from clustutor.notation.vocabulary import squashed, unknown_word
from clustutor.problem.asking import unnumbered
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Form
from clustutor.words import Place, Refusal

Address = tuple[str, str]  # a part and a path
# Lines that say whose sheet it is.
_PERSONAL = re.compile(
    r"timestamp|(first|last|sur|full)?name|group|class|tutorial|email(address)?|s?id|student(id)?|unikey|班级|姓名|学号"
)
_UPDATED = re.compile(r"(?:updated|new)[ _-]|(?:更新后|新)(?:各簇)?的?", re.IGNORECASE)
_SEVERAL_VALUES = re.compile(r"[:;\n\[{]|,\s|^[\d./]+\s+\d")
_NO_ATTEMPT = re.compile(r"n/a|\?+", re.IGNORECASE)
_LIST_THEN_NAME = re.compile(r"[^:=\n]*,[^:=\n()]*=[^:=\n]*$")  # `C and E, distance = 2`
_CALL = re.compile(rf"(?:{'|'.join(FUNCTIONS)})\(")
_RUN_ON = re.compile(r"(第\s*\d+\s*(?:轮|次..)|\D+\d+)[\s·_-]*(\D.*)")


class Stray(NamedTuple):
    """A line that names no answer."""

    name: str
    refusal: Refusal


def lines_of(node: Node) -> list[Field] | None:
    """The fields of a mapping, in which `name = value` serves for `name: value`."""
    found = fields(node)
    if found is None and "=" in node.text and ":" not in node.text:
        ends = [found.span() for found in re.finditer(r".+", node.text)]
        found = [Field(None, line) for line in node.pieces(ends) if line.text]
    return found and [_as_equation(value) if key is None else Field(key, value) for key, value in found]


def given_answer(argument: str) -> Field:
    """`NAME=VALUE`, or a value alone. What stands before the sign in `0.12/0.26=0.46` is no name."""
    refuse_costly(argument, Place("-a"))
    node = Node(argument, "-a")
    sign = re.search("[=:]", node.text)
    if sign is None or not re.match(r"[^\W\d]|\w+\.[^\W\d]|\(\w\)", node.text) or _CALL.match(node.text):
        return Field(None, node)
    return Field(node.piece(0, sign.start()), node.piece(sign.end()))


def _as_equation(line: Node) -> Field:
    sign = line.text.find("=")
    return Field(line.piece(0, sign), line.piece(sign + 1)) if sign > 0 else Field(None, line)


def _is_unanswered(value: Node) -> bool:
    """Nothing, a shrug, or the keys of a blank sheet with nothing after them."""
    lines = filter(None, map(str.strip, value.text.split("\n")))
    is_keys_alone = all(line.endswith(":") and line.count(":") == 1 for line in lines)
    return value.is_blank or is_keys_alone or _NO_ATTEMPT.fullmatch(value.text) is not None


class Filing:
    """`texts` pairs each value with what follows the answer's name in its key."""

    def __init__(self, directory: Directory, entries: Iterable[Field]) -> None:
        self.directory = directory
        self.texts: dict[Address, list[tuple[str, Node]]] = {}
        self.strays: list[Stray] = []
        for key, value in entries:
            if not isinstance(value, Unused):
                self._add_line("" if "" in directory.paths else None, "", key, value)
        for part in directory.parts:
            self._refile(part)

    def _refile(self, part: SolvedPart) -> None:
        if refile := part.part.method.refile:
            own = {path: self.texts.pop((name, path)) for name, path in list(self.texts) if name == part.name}
            refile(part.solved, own, {answer.path for answer in part.asked})
            self.texts |= {(part.name, path): texts for path, texts in own.items()}

    def _add_line(self, part: str | None, prefix: str, key: Node | None, value: Node) -> None:
        name = ".".join(filter(None, (part, prefix[:-1], key.text if key else "")))
        try:
            if key is None:
                raise value.refusal("reading.not-key-value")
            if part is None:
                self._add_to_part(key, value)
            else:
                self._add(part, prefix, key, key.text, value)
        except Refusal as refusal:
            if not value.is_blank and not (key and not prefix and _PERSONAL.fullmatch(squashed(key.text))):
                self.strays.append(Stray(name or f"line {value.line}", refusal))

    def _add_to_part(self, key: Node, value: Node) -> None:
        cuts = [len(key.text), *(found.start() for found in re.finditer(r"[. ]", key.text[:200]))]
        for cut in cuts:
            if (part := self.directory.part(key.text[:cut])) is not None:
                return self._add(part, "", key, key.text[cut + 1 :], value)
        # An answer that only one part has needs no part's name.
        head = key.text.partition(".")[0]
        owners = [part for part in self.directory.paths if self.directory.word(part, "", head)] or [
            part for part, phrases in self.directory.phrases.items() if phrases.find("", head)
        ]
        if len(owners) != 1:
            raise key.refusal("grading.which-part", parts=", ".join(self.directory.paths))
        return self._add(owners[0], "", key, key.text, value)

    def _add(self, part: str, prefix: str, key: Node, dotted: str, value: Node) -> None:
        paths = self.directory.paths[part]
        if not paths or _is_unanswered(value):
            return
        if unnumbered(prefix[:-1]) in paths:
            path, single = prefix[:-1], self.directory.answers[part][prefix[:-1]].without_key
            if single and not dotted and not _SEVERAL_VALUES.search(value.text):
                path = single
            self.texts.setdefault((part, path), []).append((dotted.strip(), value))
        elif dotted and (steps := self._listed_steps(part, prefix, dotted, value)):
            for step in steps:
                self._add_line(part, prefix, *step)
        elif dotted:
            path, rest = self._next_step(part, prefix, key, dotted)
            self._add(part, f"{path}.", key, rest, value)
        elif not _LIST_THEN_NAME.match(value.text) and (entries := lines_of(value)) is not None:
            for inner_key, inner_value in entries:
                self._add_line(part, prefix, inner_key, inner_value)
        elif len(paths) == 1:
            self._add(part, f"{next(iter(paths))}.", key, "", value)
        elif shared := self._in_one_phrase(part, prefix, value):
            for path in shared:
                self._add(part, f"{path}.", key, "", value)
        else:
            raise value.refusal("reading.not-key-value")

    def _next_step(self, part: str, prefix: str, key: Node, dotted: str) -> tuple[str, str]:
        """The longer path that the start of a name leads to, and the rest of the name."""
        directory = self.directory
        dotted = re.sub(r"^\d+[.)] +(?=\D)", "", dotted)  # the number of an item in a list
        head, _, rest = dotted.partition(".")
        if (updated := _UPDATED.match(dotted)) and "updated" in directory.next_words(part, prefix):
            return f"{prefix}updated", dotted[updated.end() :]
        if word := directory.word(part, prefix, head):
            return prefix + word, rest
        if (run_on := _RUN_ON.fullmatch(dotted[:200])) and (word := directory.word(part, prefix, run_on[1])):
            return prefix + word, run_on[2]
        if found := directory.phrases[part].find(prefix, head):
            return found[0], ".".join(filter(None, (found[1], rest)))
        known = [each.replace("_#", " 1").replace("_", " ") for each in directory.next_words(part, prefix)]
        raise unknown_word(key, known, "answer", head)

    def _in_one_phrase(self, part: str, prefix: str, value: Node) -> list[str]:
        """`merge 1: C+E at 2` answers a step that asks for one set and one number."""
        asked = [each for name, each in self.directory.asked if name == part and each.path.startswith(prefix)]
        forms = [each.cells[0].entry.form for each in asked if len(each.cells) == 1]
        if len(forms) < len(asked) or forms not in ([Form.SET], [Form.SET, Form.NUMBER]):
            return []
        return [each.path for each in asked][: 2 if re.search(r"(?<!\w)\d", value.text) else 1]

    def _listed_steps(self, part: str, prefix: str, name: str, value: Node) -> list[Field]:
        """The rounds or merges that are listed under one key, after dashes or by number."""
        stem = name.removesuffix("s")
        if ":" not in value.text or not self.directory.word(part, prefix, f"{stem} 1"):
            return []
        if (listed := dashed(value)) is not None:
            return [Field(each.holding(f"{stem} {number}"), each) for number, each in enumerate(listed, 1)]
        return [
            Field(key.holding(f"{stem} {key.text}") if key and key.text[:1].isdigit() else key, each)
            for key, each in fields(value) or ()
        ]
