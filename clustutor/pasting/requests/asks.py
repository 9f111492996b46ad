"""The answers that one sentence asks for, as items of `ask`."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from clustutor.authoring.narration.titles import own_title
from clustutor.authoring.solved import Solved
from clustutor.document.inline import Inline
from clustutor.document.voice import Voice
from clustutor.methods import load_method
from clustutor.notation.node import Node
from clustutor.pasting.language.items import items_of
from clustutor.pasting.language.phrases import about, answer_cues, listed, mentions
from clustutor.pasting.language.spelled import with_digits
from clustutor.pasting.language.weighing import speaks_of_work
from clustutor.pasting.page.prose import Text
from clustutor.pasting.requests.items import Item, Want, items_in, start_of_request
from clustutor.pasting.requests.moments import END, Moments, moments_for, moments_in, step_words
from clustutor.pasting.requests.subjects import keys_in, spans_for
from clustutor.pasting.requests.wanted import for_each_cluster, is_owner, is_wanted, without_dependents
from clustutor.pasting.sentences import Sentence
from clustutor.problem.asking import read_request, unnumbered
from clustutor.scanning.cues import Cue, Cues, Phrase, Role, symbol_of
from clustutor.scanning.plain import GREEK, plain, rewritten
from clustutor.scanning.tokens import Token
from clustutor.words import LANGUAGES, Refusal, has_message, template


class Ask(NamedTuple):
    """`moment` is the step that the question wants it at, or `END`, if it says."""

    path: str
    moment: str = ""


_Found = Iterator[tuple[int, list[Ask]]]


class AskReader:
    """Reads the sentences of one part in order. A step that one of them names holds for those that follow."""

    def __init__(self, solved: Solved[Any], is_ours: bool, text: str) -> None:
        """`text` is the whole question."""
        nouns = [word for word in re.findall(r"[a-z]{3,}s\b", text) if text.count(word[:-2]) > 1]
        self.text, self.story = text, {noun for noun in nouns if not speaks_of_work(noun)}
        self.solved, self.is_ours, self.data = solved, is_ours, solved.scope.data
        self.method = load_method(solved.given.method)
        self.cues = _cues(solved)
        self.usual = [path for path in self.method.usually_asked(solved.setup) if self.exists(path)]
        self.table = "" if self.data.points else self.data.kind
        self.own_patterns = listed()["methods"].get(self.method.name, {}).get("requests", {})
        self.moment = ""
        # Sentences that name an answer which this run lacks.
        self.lacking: list[Sentence] = []
        # For each sentence, the words that ask for something else than an answer of this run.
        self.unplaced: dict[Text, list[str]] = {}

    def read(self, original: Sentence, is_asking: bool) -> list[Ask]:
        sentence = self._with_answers(original)
        is_asking |= sentence.asks and any(re.search(x, original.source.text) for x in self.own_patterns)
        moments = moments_in(sentence, self.solved.trace)
        wants = self._wants(sentence) if is_asking and not self.is_ours else {}
        barred = {at for item, want in wants.items() if want is Want.OTHER for at in item.span}
        answers = self._answers_in(sentence, moments, barred) if is_asking else []
        found = dict(self._found(original, sentence, answers, moments))
        asks = list(chain(*found.values()))
        absent = {at for at in answers if not found[at] and not self._is_given_or_whole(sentence, at)}
        if original.asks and not asks and absent & {*answers[:1]}:
            self.lacking.append(original)
        self.unplaced[original.source] = []
        for item, want in wants.items():
            asks += (meant := self._in_the_story(item, asks) if want is Want.STORY else [])
            is_absent = absent & {*item.span} and not any(map(found.get, item.span))
            if is_absent or (want is not Want.KNOWN and not meant):
                self.unplaced[original.source].append(item.quote)
        self._keep_moment(original, moments, is_asking)
        return asks

    def _wants(self, sentence: Sentence) -> dict[Item, Want]:
        # Where a distance is all that there is to work out, the name of the metric asks for it.
        roles = [Role.ANSWER, *[Role.OPTION] * (self.method.name == "distance")]
        words = {at: self._words(sentence, at) for at in sentence.positions}
        known = {at: own for at, own in words.items() if own or any(sentence.named(x, at) for x in roles)}
        return {item: item.want(known, self.story) for item in items_in(sentence)}

    def _in_the_story(self, item: Item, asks: Sequence[Ask]) -> list[Ask]:
        """A story has its own words for the clusters and their centres. It means those not yet named."""
        centres = [word for word in ("centroids", "medoids", "picks") if word in self.usual]
        is_place = re.search("(?i)where|哪 里", item.sentence.words(item.span))
        named = {word for ask in asks for word in ask.path.split(".")}
        words = [word for word in (centres if is_place else ["clusters", *centres]) if word not in named]
        moment = asks[-1].moment if asks else self.moment
        paths = [next(filter(self.exists, (f"{moment}.{word}", word)), "") for word in words]
        return [Ask(path, moment) for path in paths if path]

    def _found(self, original: Sentence, sentence: Sentence, answers: list[int], moments: Moments) -> _Found:
        given = {run.text for run in original.all_runs() if run.use not in ("", "index")}
        for at in answers:
            spans = spans_for(sentence, at, answers)[: 1 if self.is_ours else None]
            subjects = [keys for span in spans for keys in keys_in(sentence, span, self.data, moments, given)]
            choices = [self._subscript(sentence, at), *subjects]
            times = moments_for(sentence, at, moments, answers) or [self._implied(sentence, at)]
            paths = [(path, moment) for moment in times for path in self._paths(sentence, at, moment)]
            yield at, [Ask(each, moment) for path, moment in paths for each in self._narrowed(path, choices)]

    def _keep_moment(self, sentence: Sentence, moments: Moments, is_asking: bool) -> None:
        counts_rounds = any(run.use.startswith("round") for run in sentence.all_runs())
        if moments and not self.is_ours and (is_asking or counts_rounds or [END] in moments.values()):
            last = moments[max(moments)][-1]
            self.moment = "" if last.endswith("*") else last

    def _is_given_or_whole(self, sentence: Sentence, at: int) -> bool:
        """The question's own matrix, or `the clusters` of a tree with no word of how many."""
        is_whole = "tree" in self.solved.trace and not any(run.count for _, run in sentence.runs())
        return is_whole or not {self.table, "distances", "matrix"}.isdisjoint(self._words(sentence, at))

    def exists(self, path: str) -> bool:
        try:
            read_request(Node(path, ""), self.solved.trace)
        except Refusal:
            return False
        return True

    def _narrowed(self, path: str, choices: Sequence[Sequence[str]]) -> list[str]:
        """To the cells of the first keys that it has."""
        keyed = ([f"{path}.{key}" for key in keys if self.exists(f"{path}.{key}")] for keys in choices)
        return next(filter(None, keyed), [path])

    def _with_answers(self, sentence: Sentence) -> Sentence:
        patterns = self.own_patterns | listed()["requests"]
        text = rewritten(sentence.source.text, () if self.is_ours else patterns.items())
        items = items_of(text, self.cues, set(map(str, self.data.labels)))
        sentence = Sentence(sentence.source, sentence.scope, items)
        # A letter that is all that an item wants, as in `give N and the sums`, is a symbol.
        for head in [] if self.is_ours else [item.head for item in items_in(sentence)]:
            if len(head) == 1 and isinstance(token := sentence.at(head[0]), Token) and token.text.isalpha():
                cues = [cue for cue in self.cues.for_symbol(token.text) if cue.role is Role.ANSWER]
                sentence.items[head[0]] = Phrase(token, cues) if cues else token
        return sentence

    def _words(self, sentence: Sentence, at: int) -> list[str]:
        """The answers that this item may name, by a phrase or by a symbol as in `c2` and `a(i)`."""
        names, text = sentence.named(Role.ANSWER, at), sentence.text(at)
        is_symbol = (symbol_of(text).subscript or _is_formula(sentence, at)) and text not in self.data.labels
        if is_symbol and not names and not self.is_ours:
            names = [cue.name for cue in self.cues.for_symbol(text) if cue.role is Role.ANSWER]
        words = [name.rpartition(".")[2] for name in names]
        usual = {path.rpartition(".")[2] for path in self.usual}
        words = [word for word in words if self.is_ours or word not in about(self.method.name, "unasked")]
        if "similarities" in usual and not sentence.mentions("from_similarity"):
            words = ["similarities" if word == "distances" else word for word in words]
        return sorted(words, key=lambda word: (word.removesuffix("_pair") not in usual, word != "matrix"))

    def _subscript(self, sentence: Sentence, at: int) -> list[str]:
        subscript = symbol_of(sentence.text(at)).subscript
        return [subscript] if subscript and not sentence.named(Role.ANSWER, at) else []

    def _answers_in(self, sentence: Sentence, moments: Moments, barred: set[int]) -> list[int]:
        """An owner, such as the cluster in `the centre of each cluster`, counts only if it is alone."""
        request = [at for at in sentence.positions[start_of_request(sentence) :] if at not in barred]
        named = [at for at in request if self._words(sentence, at) and is_wanted(sentence, at, moments)]
        symbols = [at for at in named if not sentence.named(Role.ANSWER, at)]
        worded = {word for at in named if at not in symbols for word in self._words(sentence, at)}
        firsts = [at for item in items_in(sentence) for at in item.head[:1]]
        lone = [at for at in firsts if worded.isdisjoint(self._words(sentence, at))]
        heads = [at for at in named if at not in symbols or at in lone or _is_formula(sentence, at)]
        heads = [at for at in heads if not is_owner(sentence, at)]
        if sentence.says(0, "yes_or_no"):
            heads = [at for at in heads if "converged" in self._words(sentence, at)] or heads
        heads = heads if self.is_ours else without_dependents(sentence, heads)
        return heads or symbols or named[:1]

    def _implied(self, sentence: Sentence, at: int) -> str:
        """`The new centroids` are those of the round last named, or else of the first."""
        words = step_words(self.solved.trace)
        is_new = sentence.has("updated", start=at - 2, end=at + 1)
        # What a round starts with is new only after it.
        is_early = not set(self._words(sentence, at)).isdisjoint(about(self.method.name, "early"))
        if is_new and is_early:
            return END
        if "cost" in self._words(sentence, at) and self._comes_before(sentence, at, "exchange"):
            return "round_1"
        if (is_new or is_early) and words and not self.is_ours and self.moment in ("", END):
            self.moment = f"{words[0]}_1"
        return self.moment

    def _comes_before(self, sentence: Sentence, at: int, step: str) -> bool:
        """An answer is that of the start, if it is called so or the first step is only spoken of later."""
        later = sentence.words(sentence.positions[at:]) + self.text.partition(sentence.source.text)[2]
        is_first = sentence.has("initial", start=at - 2, end=at) or mentions(step, later)
        return bool(is_first) and not self.moment and not self.is_ours

    def _paths(self, sentence: Sentence, at: int, moment: str) -> list[str]:
        """`The purity of each cluster and of the whole` are `cluster_purity` and `purity`."""
        words = self._words(sentence, at)
        if "centroids" in words and not moment and self._comes_before(sentence, at, "assign"):
            words = ["initial_centroids", *words]
        choices = [words if self.is_ours else for_each_cluster(sentence, at, words) + words]
        wholes = [each for each in sentence.where("overall") if not sentence.named(Role.ANSWER, each + 1)]
        if max(wholes, default=-1) >= at and not self.is_ours:
            choices.append([word.removeprefix("cluster_") for word in words])
        return list(dict.fromkeys(filter(None, (self._path(sentence, at, moment, each) for each in choices))))

    def _path(self, sentence: Sentence, at: int, moment: str, words: Sequence[str]) -> str:
        steps = step_words(self.solved.trace)
        is_step = moment not in ("", END)
        if not is_step and self.table in words and not sentence.has("question", start=at - 2, end=at):
            return ""
        if "cluster" in words and "clusters" in words and not self.is_ours:
            # The one that a merge makes, or all that there then are.
            words = ["cluster"] if sentence.has("merged") and not sentence.has("after") else ["clusters"]
        prefixes = [*([f"{moment}."] if is_step else []), "", *(f"{each}_*." for each in steps)]
        if is_step and not self.is_ours and moment[-1].isdigit():
            # The run may have ended before that round.
            prefixes.insert(2, f"{moment.rpartition('_')[0]}_1.")
        paths = [prefix + word for prefix in prefixes for word in words]
        # A given table is not asked for, and only talk of steps asks for what is off their path.
        paths = [each for each in paths if each != self.table and self.exists(each)]
        return next((each for each in paths if is_step or not self.solved.scope.answers[each].is_extra), "")


def _cues(solved: Solved[Any]) -> Cues:
    """With the words in which our own questions ask for each answer of this run."""
    cues, own = answer_cues(solved.given.method), solved.scope.answers.catalogue
    entries = {unnumbered(entry.path): entry for entry in solved.trace.answers() if entry.steps}
    for path, entry in entries.items():
        titles: list[Inline] = [own_title(entry, entry.path)]
        if has_message(id := f"{own}.give.{path.replace('_#', '')}"):
            titles.append(next(iter(entry.steps.values())).message(id) or "")
        texts = [plain(Voice(each, gloss=False).plain(title)) for each in LANGUAGES for title in titles]
        clauses = [re.split(r"[,(]", text.removeprefix("the "))[0] for text in texts]
        cues.add(Cue(Role.ANSWER, entry.answer.name), map(with_digits, clauses))
        stage = entry.path.partition(".")[0]
        if has_message(id := f"answers.stage-{stage}"):
            cues.add(Cue(Role.PHRASE, "stage", stage), [template(language, id) for language in LANGUAGES])
    return cues


def _is_formula(sentence: Sentence, at: int) -> bool:
    """`a(i)` or `μ`, where `c2` may only name a cluster."""
    return sentence.text(at + 1) == "(" or sentence.text(at) in GREEK.values()
