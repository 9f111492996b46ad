"""From what the user typed as PROBLEM to the keys of a problem."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from clustutor.methods import PACKAGES
from clustutor.notation.cost import refuse_costly
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.files import DATA_SUFFIXES, is_workbook, outline_of, read_text
from clustutor.notation.nesting import fields, mapping
from clustutor.notation.node import Node, plain
from clustutor.notation.vocabulary import nearest, recognise, recognise_method
from clustutor.problem.bundled import bundled_name, bundled_problems
from clustutor.words import Place, Refusal, say

Keys = list[tuple[Node, Node]]
OTHER_TOOLS_SUFFIXES = (".data", ".dat", ".tab", ".arff", ".phy")
_SENTENCE = (
    r"(?:\b[A-Za-z-]{2,}[ ,]+){2}[A-Za-z]|[\u4e00-\u9fff]{5}|[计求写].*。|(?:[\u4e00-\u9fff] ){5}[，。,]"
)
_DATA_ROW = r"[^=]*\d[^a-z]*\w*"
_TASK = (
    r"(?i)[?？]|\b(?:use|using|run|apply|perform|find|compute|calculate|give|show|draw|sketch|build|work|"
    r"determine|carry|cluster the|construct|estimate|rank|suppose|consider|classify|assign|name|"
    r"merge|evaluate|return|fill|enter|execute|obtain|iterate|list|state|write|report|identify)\s+\S+\s+\S|"
    r"请|试用|求|计算|给出|写出|画出|进行|算法|聚类|划分|\b(?:k-?means|link|linkage|clustered|dbscan)\b"
)


class Source(NamedTuple):
    """`kind` is `file`, `bundled` or `method`. A `question` in prose has no keys until `pasting` reads it."""

    name: str
    keys: Keys
    kind: str = "file"
    question: str = ""


def find_source(argument: str) -> Source:
    """An existing path wins; then a bundled problem; then a method's name."""
    if argument == "-" or (os.path.exists(argument) and not os.path.isdir(argument)):
        return source_of_text(read_text(argument), argument)
    stem = bundled_name(argument)
    if stem in bundled_problems():
        text = bundled_problems()[stem].read_text("utf-8")
        return source_of_text(text, f"{stem}.yaml")._replace(kind="bundled")
    if name := recognise_method(argument, PACKAGES):
        return Source(name.method, [(Node("method", name.method), Node(argument, name.method))], "method")
    if os.path.isdir(argument):
        raise Refusal(say("problem.is-a-folder"), Place(argument))
    from clustutor.problem.naming import misplaced

    guess = nearest(stem, [*bundled_problems(), *PACKAGES])
    not_found = say("problem.not-found-near" if guess else "problem.not-found", guess=guess)
    raise Refusal(misplaced(argument) or not_found, Place(argument))


def source_of_text(text: str, name: str) -> Source:
    return Source(name, [], question=text) if _is_question(text, name) else source_of_keys(text, name)


def _is_question(text: str, name: str) -> bool:
    """Prose, where a problem file has its keys and a data file has at most a title."""
    if Path(name).suffix.lower() not in ("", ".txt", ".md", ".markdown", ".text", ".tex"):
        return False
    start = text[:5000].lstrip("\ufeff")
    keys = re.findall(r"""(?m)(?:^|[{,])\s*["']?([\w ]{1,20})["']? *[:：]""", start)
    if _has_problem_keys(text, name, keys):
        return False
    lines = [line for line in start.splitlines() if not line.startswith("#")]
    has_table = len(lines) > 2 and sum(bool(re.fullmatch(_DATA_ROW, line[:300])) for line in lines) > 1
    return any(re.search(_SENTENCE, line[:300]) for line in lines) and (
        not has_table
        or bool(re.search(_TASK, start) and re.search(r"[。？?]|\w[.:：]\s|[)\]]\.", start + " "))
    )


def _has_problem_keys(text: str, name: str, keys: Sequence[str]) -> bool:
    """`Data: …` may stand in a question too, but not with nothing else than keys around it."""
    if not any(recognise(key.strip(), ("method", "parts", *DATA_KEYS)) for key in keys):
        return False
    if any(key.strip() in ("method", "parts") for key in keys):
        return True
    try:
        found = fields(outline_of(text, name))
    except Refusal:
        return False
    return (
        found is not None
        and all(key and len(key.text.split()) < 3 and not re.search(_TASK, key.text) for key, _ in found)
        and not any(
            re.search(_TASK, value.text)
            for key, value in found
            if key and not recognise(key.text, ("title", "text", "parts"))
        )
    )


def source_of_keys(text: str, name: str) -> Source:
    """A table of data, such as a CSV file, gives the one key that fits it."""
    table = Node(text, name, 1, "csv")
    is_data = Path(name).suffix.lower() in (*DATA_SUFFIXES, *OTHER_TOOLS_SUFFIXES) or is_workbook(name)
    root = table if is_data else outline_of(text, name)
    if root is table:
        refuse_costly(text, Place(name))
    if not root.text.strip(",; \t\n"):
        raise Refusal(say("problem.empty"), Place(name))
    if root is table or _is_bare_table(root):
        from clustutor.notation.data_files import kind_of_table

        return Source(name, [(Node(kind_of_table(table), name), table)])
    keys = mapping(root)
    if keys is None:
        raise root.refusal("problem.not-a-mapping")
    return Source(name, keys)


def _is_bare_table(root: Node) -> bool:
    """Standard input has no suffix to go by. A table has lines, and no key but perhaps a title's colon."""
    if root.text[0] in "{[" or "\n" not in root.text:
        return False
    found = fields(root)
    if found is None:
        return not re.match(r"\w+ *=|- ", root.text) or root.text.startswith("sep=")
    keys = [key.text for key, _ in found if key]
    has_few_keys = 2 * len(keys) < len(re.findall(r"(?m)^\S", root.text))
    return has_few_keys and not any(recognise(key, ("method", "parts", *DATA_KEYS)) for key in keys[:100])


def read_overrides(settings: Sequence[str], option: str = "--set") -> Keys:
    """Each `KEY=VALUE`."""
    refuse_costly("\n".join(settings), Place(option))
    keys = []
    for setting in settings:
        cut = plain(setting).find("=")
        if cut <= 0:
            raise Refusal(say("problem.bad-set", option=option), Place(option, 0, setting))
        keys.append((Node(setting[:cut], option), Node(setting[cut + 1 :], option)))
    return keys
