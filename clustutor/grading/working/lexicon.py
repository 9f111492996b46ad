"""What one term means in one part: an answer's name or symbol, points, a value or a phrase."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from clustutor.authoring.method import Method
from clustutor.grading.working.items import Item, Items, Points, Value
from clustutor.grading.working.targets import Targets
from clustutor.grading.working.terms import Term, is_call
from clustutor.notation.node import Node
from clustutor.notation.undefined import is_undefined
from clustutor.notation.vocabulary import spellings_of
from clustutor.scanning.cues import Cue, Cues, Role
from clustutor.scanning.plain import GREEK, plain
from clustutor.scanning.tokens import Kind, Token
from clustutor.steps import Form
from clustutor.words import LANGUAGES, catalogue

_SIGNS = {
    ",": "comma",
    "=": "equals",
    "≈": "equals",
    ":": "colon",
    "→": "goes",
    "∈": "goes",
    "+": "plus",
    "∪": "plus",
    "&": "and",
    "-": "dash",
    "@": "at",
    "№": "ordinal",
    "∴": "so",
    **dict.fromkeys("<>≤≥≠", "compare"),
}
_SUBSCRIPTED = re.compile(r"([^\W\d]+?)_?(\d*)")


@cache
def _cues_of(method: Method[Any]) -> Cues:
    cues = Cues()
    cues.add_method(method)
    words = {answer.word for answer in method.answers}
    for language in LANGUAGES:
        for key, phrases in catalogue(language, "working_phrases").items():
            kind, _, word = key.partition(".")
            if not word or word in words:
                cue = Cue(Role.ANSWER, word) if kind == "answer" else Cue(Role.PHRASE, key)
                cues.add(cue, phrases.split("|"))
    return cues


def _symbol_key(text: str) -> str:
    text = re.sub(r"[\s_'-]", "", text)
    return re.sub("|".join(sorted(GREEK, key=len, reverse=True)), lambda name: GREEK[name[0]], text)


def _numbers(*brackets: Token) -> list[str]:
    return [each.text for bracket in brackets for each in bracket.inner if each.kind is Kind.NUMBER]


class Lexicon:
    def __init__(self, targets: Targets) -> None:
        method = targets.method
        self.targets, self.cues = targets, _cues_of(method)
        self._words = {each.word for each in targets.all} | {each.answer.listed_in for each in targets.all}
        self._has_undefined = any(each.answer.may_be_undefined for each in targets.all)
        self._symbols: dict[str, list[str]] = {}
        for answer in method.answers:
            is_spoken = answer.word in self._words and not answer.word.startswith("initial_")
            for symbol in answer.symbols if is_spoken else ():
                self._symbols.setdefault(_symbol_key(plain(symbol)), []).append(answer.word)
        given = [x for x in method.settings if x.name in targets.settings or x.name == "k"]
        self._settings = {_symbol_key(plain(each)) for setting in given for each in setting.symbols}
        for stem in targets.steps:
            self.cues.add(Cue(Role.PHRASE, f"stem.{stem}"), [x for x in spellings_of(stem) if x != "step"])
        # The student's own names for clusters, as in `G6 = {x3, x5}`.
        self.aliases: dict[str, Points] = {}
        # And those for centres, as in `let M = (6, 0)`, with their numbers.
        self.centres: dict[str, int] = {}
        self.codes: dict[str, str] = {}  # from a key to a table, such as `C = core, N = noise`
        # What stood in remarks that were left out.
        self.passed_over = Items()

    def item(self, term: Term, is_named: bool) -> Item:
        """With `is_named`, an equals sign follows."""
        token, text = term[0].token, "".join(piece.token.text for piece in term)
        item = Item(text, token.line)
        if self._has_undefined and text != "-" and is_undefined(Node(text, "")):
            item.value = Value(text, [text], text)
        elif len(term) == 1 and (digits := self._run_of_digits(token)):
            item.groups, item.roles = [digits], {"points", "braced"}
        elif len(term) > 1:
            self._compound(item, term)
        elif token.kind in (Kind.NUMBER, Kind.POINT):
            item.value = Value(text, _numbers(token) if token.kind is Kind.POINT else [text], text)
        elif token.kind in (Kind.SET, Kind.BRACKET):
            self._bracket(item, token)
        elif token.kind in (Kind.WORD, Kind.CHINESE):
            self._word(item, term[0].cues, is_named)
        else:
            item.roles |= {_SIGNS.get(text, "sign"), *["arrow"] * (text == "→")}
        return item

    def _run_of_digits(self, token: Token) -> Points:
        """`(12)` is a cluster where the points are 1, 2 and so on."""
        digits = token.text[1:-1] if self.targets.joins and re.fullmatch(r"\(\d{2,9}\)", token.text) else ""
        labels = tuple(self.targets.labels[each] for each in digits if each in self.targets.labels)
        return labels if len(set(labels)) == len(digits) else ()

    def _word(self, item: Item, cues: Sequence[Cue], is_named: bool) -> None:
        text, targets = item.text, self.targets
        is_symbol = _symbol_key(text) in self._symbols
        label = targets.label(text)
        together = () if (cues and not text.isupper()) or is_symbol else targets.run_together(text)
        if label or together:
            item.groups, item.roles = [(label,) if label else together], {"points"}
            item.answers = self._symbols[text] if is_named and text in self._symbols else []
            return
        if number := self.centres.get(text.rstrip("'")):
            item.index, item.answers = number, ["centroids"]
            item.roles = {"symbol", "new"} if text.endswith("'") else {"symbol"}
            return
        self._phrase(item, cues)
        if text.isascii() or not cues or is_symbol:
            if is_symbol or is_named or re.search(r"\d", text):
                self._name(item, text)
            if text in self.aliases and not is_named:
                item.groups, item.roles = [self.aliases[text]], {"points", "braced"}
        if not (item.roles or item.answers or item.index is not None):
            item.roles.add("word")

    def _phrase(self, item: Item, cues: Sequence[Cue]) -> None:
        for cue in cues:
            word = cue.name.rpartition(".")[2]
            if cue.role is Role.ANSWER and word.startswith("initial_"):
                item.answers.append(word.removeprefix("initial_"))
                item.roles.add("initial")
            elif cue.role is Role.ANSWER and word in self._words:
                item.answers.append(word)
            elif cue.role is Role.PHRASE and cue.name.startswith("stem."):
                item.stems.append(word)
                item.roles.add("stem")
            elif cue.role is Role.PHRASE and cue.name == "merge-step":
                item.roles.add("step" if self.targets.joins else "round")
            elif cue.role is Role.PHRASE:
                item.roles.add(cue.name)
        if not item.answers and not item.roles and any(cue.role is Role.SETTING for cue in cues):
            item.roles.add("setting")
        elif not item.answers and not item.roles and any(cue.role is Role.OPTION for cue in cues):
            item.roles.add("filler")

    def _name(self, item: Item, text: str) -> None:
        """A symbol, perhaps with subscripts: `μ2'`, `σ1²`, `γj1`, `π1f1`, `sA`."""
        key = _symbol_key(text)
        item.roles |= {"new"} if "'" in text else set()
        base, digits = re.sub(r"\d", "", key), re.search(r"\d{1,3}", key)
        meant = [x for word in self._symbols.get(key, ()) for x in self.targets.called(word)]
        is_asked = any(x.is_asked and not x.axes for x in meant)
        if key in self._symbols and (is_asked or not (digits and item.answers)):
            item.answers = [*self._symbols[key], *item.answers]
            item.roles.add("symbol")
            return
        counters = r"(?<=.)[ijkn]{1,2}$" if digits or not base.isascii() else r"(?<=.)[ijk]$"
        suffix = text.partition("_")[2]
        answers = self._called(base) or self._called(re.sub(counters, "", base))
        answers = answers or (self._called(suffix) if suffix[2:] else [])
        if (not answers or digits or len(key) == 2) and (found := self._with_points(key)):
            (answers, item.groups), digits = found, None
        if digits and len(digits[0]) > 1 and (longer := self._symbols.get(base + digits[0][0])):
            item.index, item.answers = int(digits[0][1:]), longer  # `v21` is the first of `v2`
        elif digits:
            item.index, item.answers = int(digits[0]), answers
            item.roles -= {"setting"}
        else:
            item.answers = item.answers or answers
        if item.answers:
            item.roles.add("symbol")
        elif base in self._settings and not (digits and base in "kK"):
            item.roles.add("setting")

    def _with_points(self, key: str) -> tuple[list[str], list[Points]] | None:
        """The answers and the points of `sA` or `dAB`."""
        for cut in range(1, min(len(key), 6)) if key not in ("dx", "dy", "dz") else ():
            label = None if key[cut:].isdecimal() else self.targets.labels.get(key[cut:])
            points = (label,) if label else self.targets.run_together(key[cut:])
            if points and key[:cut] in self._symbols:
                return self._symbols[key[:cut]], [(each,) for each in points]
        return None

    def _called(self, base: str) -> list[str]:
        phrase = Item(base, 0)
        self._phrase(phrase, self.cues.for_phrase(base) if len(base) > 1 else ())
        other_case = base[1:] and (self._symbols.get(base.upper()) or self._symbols.get(base.lower()))
        return list(self._symbols.get(base) or phrase.answers or other_case or [])

    def _bracket(self, item: Item, token: Token) -> None:
        members = self._members(token)
        rows = [each for each in token.inner if each.kind is Kind.POINT]
        if members is not None and (token.kind is Kind.SET or not rows):
            item.groups, item.roles = [members], {"points", "braced"}
            item.nested = list(self._nested(token))
        elif token.kind is Kind.SET and all(x.kind in (Kind.NUMBER, Kind.COMMA) for x in token.inner):
            item.value = Value(token.text, _numbers(token), token.text)
            item.roles.add("braced")
        elif rows and all(each.kind in (Kind.POINT, Kind.COMMA, Kind.STOP) for each in token.inner):
            item.value = Value(token.text, _numbers(*rows), token.text)
        else:
            item.roles.add("bracket")

    def _nested(self, token: Token) -> Iterator[Points]:
        for each in token.inner:
            yield from self._nested(each)
            yield from filter(None, [self._members(each)] if each.inner else [])

    def _members(self, token: Token) -> Points | None:
        """All the points in a bracket that holds nothing else."""
        found: list[Any] = []
        for before, each in zip((None, *token.inner), token.inner, strict=False):
            if each.kind in (Kind.NUMBER, Kind.POINT):
                is_its_place = before is not None and before.kind is Kind.WORD and bool(each.inner)
                found += [] if is_its_place else [self.targets.point_at(each.text)]
            elif each.kind in (Kind.SET, Kind.BRACKET):
                found += self._members(each) or [None]
            elif each.kind is Kind.WORD and each.text != "and":
                label = (self.targets.point_at if token.kind is Kind.SET else self.targets.label)(each.text)
                named = self.aliases.get(each.text) or self.targets.run_together(each.text)
                found += [label] if label else named or [None]
            elif each.text not in (",", "+", "-", "/", "&", "∪", ";", "and", "和", "与", "'", '"'):
                return None
        return None if None in found or not (found or token.kind is Kind.SET) else tuple(found)

    def _compound(self, item: Item, term: Term) -> None:
        tokens = [piece.token for piece in term]
        bars = [at for at, each in enumerate(tokens) if each.text in ("‖", "|")]
        if is_call(term) and all(each.kind is Kind.WORD or each.text in "-²" for each in tokens[:-1]):
            self._call(item, "".join(each.text for each in tokens[:-1]), tokens[-1], term[0].cues)
        elif bars[:1] == [0] and len(bars) == 2 and len(tokens) - bars[1] <= 2 and bars[1] > 2:
            self._name(item, "d²" if tokens[-1].text == "²" else "d")
            self._arguments(item, tokens[1 : bars[1]])
        elif (names := self._joined(term)) == names.lists():
            # `A + B` and `A-B` are pairs, but `Dog/Fox` and `A-B-C` are one cluster each.
            is_one = "/" in item.text or ("-" in item.text and len(names.groups) > 2)
            item.groups = [names.points] if is_one else names.groups
            item.roles = {"points"} if names else {"sign"}
            item.roles |= set() if is_one or "-" in item.text else {"plus"}
        elif product := re.fullmatch(r"(\w+?)(\d)[×*](\w+?)(?:\2|\2?\([^()]*\))", item.text):
            self._name(item, product.expand(r"\1\3\2"))  # `π1 × f1(x)` is `πf1`
            item.groups += self.item(term[-2:], True).groups if item.answers and is_call(term) else []
            item.roles |= set() if item.answers else {"formula"}
        if not (item.roles or item.answers or item.groups or item.has_index):
            item.roles.add("formula")

    def _joined(self, term: Term) -> Items:
        return Items(self.item([each], False) for each in term if each.token.text not in "+-∪/")

    def _call(self, item: Item, head: str, bracket: Token, cues: Sequence[Cue]) -> None:
        if _symbol_key(item.text) in self._symbols:
            self._name(item, item.text)
            return
        self._phrase(item, cues)
        self._name(item, head)
        bar = next((at for at, each in enumerate(bracket.inner) if each.text in ("|", ";")), None)
        is_a_set = any(x.form is Form.SET for x in self.targets.called(*item.answers))
        is_by_value = is_a_set and not (self.targets.joins or self.targets.has_names)
        if bar is not None:
            self._conditional(item, bracket.inner[:bar], bracket.inner[bar + 1 :])
        elif item.has_index and bracket.kind is Kind.POINT:
            item.roles.add("with-value")  # `c1(2, 3)`
        elif is_by_value and (own := self.targets.point_at(bracket.text[1:-1])):
            item.groups = [(own,)]  # `N(10)`, the neighbours of the point at 10
        else:
            self._arguments(item, bracket.inner)
            if bracket.text[1].isupper() and not (item.groups or item.has_index or item.says("of-cluster")):
                item.roles.add("vague")

    def _conditional(self, item: Item, left: Sequence[Token], right: Sequence[Token]) -> None:
        """`P(z=1|x)` and `p(x|C1)` differ in which side has the point."""
        first, second = self._side(left, right), self._side(right, left)
        is_given_a_point = bool(second.groups) or any(x.text[0] in "xX" for x in right[:1])
        is_of_cluster = (first.has_index or is_given_a_point) and not (first.groups or second.has_index)
        item.answers = self._called("P(k;x)" if is_of_cluster else "p(x;k)") or item.answers
        item.groups = first.groups + second.groups[:is_of_cluster]
        item.index = next(iter(Items([item, second, first]).indexes), None)

    def _side(self, own: Sequence[Token], other: Sequence[Token]) -> Item:
        """Across the bar from a point, a small number counts the clusters. Several are parameters."""
        side, text = Item(), " ".join(each.text for each in own)
        if re.fullmatch(r"\d\d?", text) and any(each.kind is Kind.WORD for each in other[:1]):
            side.index = int(text)
        elif sum(each.kind is Kind.NUMBER for each in own) < 2:
            self._arguments(side, own)
            side.index = None if text.startswith("x =") else side.index
        return side

    def _arguments(self, item: Item, tokens: Sequence[Token]) -> None:
        for at, token in enumerate(tokens):
            is_assigned = at > 1 and tokens[at - 1].text == "=" and tokens[at - 2].text[0] != "x"
            for found in self._argument(token, is_assigned):
                if isinstance(found, tuple):
                    is_joined = at and item.groups and tokens[at - 1].text in ("+", "/", "∪")
                    item.groups.append((*item.groups.pop(), *found) if is_joined else found)
                elif item.index is None:
                    item.index = found
                    item.roles |= {"of-cluster"} if token.text[0] in "CGK" else set()
                elif item.says("of-cluster"):
                    item.index = None  # between two clusters

    def _argument(self, token: Token, is_assigned: bool) -> Iterator[Points | int]:
        targets, text = self.targets, token.text.rstrip("'")
        if digits := self._run_of_digits(token):
            yield digits
        elif token.kind in (Kind.NUMBER, Kind.POINT):
            is_plain = token.kind is Kind.POINT or text in targets.labels or len(targets.points) == 1
            is_plain = is_plain or (bool(targets.joins) and not targets.has_names)  # `d(12, 20)`
            if is_plain and not is_assigned and (label := targets.point_at(text)):
                yield (label,)
            elif text.isdecimal() and len(text) < 4:
                yield int(text)
        elif token.kind in (Kind.SET, Kind.BRACKET):
            yield from filter(None, [self._members(token)])
        elif token.kind is Kind.WORD:
            label = targets.label(text)
            if points := (label,) if label else self.aliases.get(text) or targets.run_together(text):
                yield points
            elif (found := _SUBSCRIPTED.fullmatch(text)) and 0 < len(found[2]) < 4:
                yield int(found[2])
