"""Reading the passages of one method into a ledger."""

from collections.abc import Iterator, Mapping
from typing import Any

from clustutor.authoring.method import Method
from clustutor.pasting.claims import groups, settings
from clustutor.pasting.claims.columns import claim_tables
from clustutor.pasting.claims.counts import claim_counts
from clustutor.pasting.claims.data import find_data
from clustutor.pasting.claims.leftovers import claim_by_position, claim_cases, claim_leftovers, claim_weights
from clustutor.pasting.claims.options import claim_described, claim_options
from clustutor.pasting.claims.tallies import claim_tags, from_members
from clustutor.pasting.doubts.accounts import account
from clustutor.pasting.language.values import Shape, members_of
from clustutor.pasting.ledger import Ledger, Placed
from clustutor.pasting.page.passages import Passage
from clustutor.pasting.page.tables import Table, counts_up, is_number
from clustutor.pasting.sentences import Scope, Sentence, sentence_of
from clustutor.scanning.tokens import Token
from clustutor.words import Refusal, say

MOST_SENTENCES, MOST_WORDS = 200, 300


def read_job(method: Method[Any], passages: Mapping[int, Passage], earlier: Ledger | None) -> Ledger:
    """Passages without data of their own have those of the earlier job."""
    known = set(map(str, earlier.data.labels)) if earlier else set()
    names = set(_names(_ledger(method, passages, set()))) | known
    ledger = _ledger(method, passages, names)
    settings.claim_symbols(ledger)
    claim_tags(ledger)
    claim_options(ledger)
    claim_described(ledger)
    claim_tables(ledger)
    groups.claim_starting_labels(ledger)
    claim_cases(ledger)
    claim_counts(ledger)
    if not from_members(ledger):
        groups.claim_groups(ledger)
    settings.claim_by_words(ledger, settings.NEAR)
    settings.claim_by_words(ledger, settings.FAR, only_lists=True)
    claim_weights(ledger)
    find_data(ledger)
    if earlier and not ledger.data_keys:
        ledger.data, ledger.data_keys = earlier.data, earlier.data_keys
    claim_by_position(ledger)
    settings.claim_by_words(ledger, settings.FAR)
    groups.claim_starts(ledger)
    groups.claim_starting_groups(ledger)
    claim_leftovers(ledger)
    groups.claim_the_rest(ledger)
    account(ledger)
    return ledger


def _ledger(method: Method[Any], passages: Mapping[int, Passage], labels: set[str]) -> Ledger:
    letters = {each.name: at for at, each in passages.items() if at}
    ledger = Ledger(method, [], [], letters, labels, passages[0].is_ours)
    for position, passage in passages.items():
        blocks = list(_blocks(ledger, passage, Scope(position)))
        for at, table in enumerate(blocks):
            if isinstance(table, Table):
                near = [each for each in blocks[max(0, at - 1) : at + 2] if isinstance(each, Sentence)]
                ledger.tables.append(Placed(table, Scope(position), near))
    return ledger


def _blocks(ledger: Ledger, passage: Passage, scope: Scope) -> Iterator[Sentence | Table]:
    has_asked = is_request = False
    for block in passage.blocks:
        if isinstance(block, Table):
            yield block
            continue
        sentence = sentence_of(block, scope, ledger.method, ledger.names)
        if passage.is_ours:
            is_request = sentence.asks or (is_request and block.is_bullet)
        elif has_asked and sentence.has("again"):
            sentence.scope = scope = Scope(scope.passage, scope.case + 1)
        has_asked |= sentence.asks or sentence.names_method
        if is_request:
            # Ours only name answers, as in `the silhouette for k = 3`.
            sentence.items = [sentence.items[at] for at in sentence.where("ask")]
        ledger.sentences.append(sentence)
        if len(sentence.items) > MOST_WORDS or len(ledger.sentences) > MOST_SENTENCES:
            raise Refusal(say("pasting.too-wordy", sentences=MOST_SENTENCES, words=MOST_WORDS))
        yield sentence


def _names(ledger: Ledger) -> Iterator[str]:
    """What may be the name of a point."""
    for table, _, _ in ledger.tables:
        top, side = table.rows[0], [row[0] for row in table.rows[1:] if row]
        is_wide = len(top) > max(3, len(table.rows) - 2) or top[-1] == table.rows[-1][0]
        cells = [*top[1:], *side] if is_wide else side
        yield from (cell for cell in cells if not is_number(cell) and cell not in ("x", "y", "k"))
        if table.has_header and counts_up(side):
            yield from side
    for run in ledger.all_runs():
        if not run.use and (len(run.values) > 1 or run.shape is Shape.POINT):
            yield from (value.name for value in run.values if value.name not in ("", "k"))
        yield from (each.text for each in members_of(run.values) if each.shape is Shape.LABEL)
    items = (item for sentence in ledger.sentences for item in sentence.items)
    yield from (item.text for item in items if isinstance(item, Token) and item.text in tuple("ABCDEFGH"))
