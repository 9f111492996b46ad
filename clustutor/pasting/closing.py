"""Words that follow the last part, and hold for the whole question: `Use Manhattan distance.`"""

import re
from collections.abc import Sequence
from dataclasses import replace

from clustutor.pasting.choosing import methods_named_in
from clustutor.pasting.language.phrases import mentions
from clustutor.pasting.page.passages import Passage
from clustutor.pasting.page.prose import Text

_CONVENTIONS = ("metric", "itself", "places")
# The end of a list in one sentence: `(b) complete linkage, using Manhattan distance.`
_AFTER_LIST = re.compile(r"([a-z][^,]*?\w),? (?:using|under|with) (.* (?:distance|metric|norm)\W*)")


def with_closing_in_stem(passages: Sequence[Passage]) -> Sequence[Passage]:
    if len(passages) < 3 or passages[0].is_ours or not passages[-1].texts:
        return passages
    stem, *parts, last = passages
    before = " ".join(text.text for passage in passages[:-1] for text in passage.texts)
    first = last.texts[0]
    if (found := _AFTER_LIST.fullmatch(first.text)) and not mentions("metric", before):
        rest = [block for block in last.blocks if block is not first]
        last = replace(
            last, blocks=[first._replace(text=found[1]), Text(first.line, f"Use {found[2]}"), *rest]
        )
    is_one_method = methods_named_in([last]) <= methods_named_in(passages[:-1])
    closing = [text for text in last.texts[1:] if _is_for_all(text, last, before, is_one_method)]
    stem = replace(stem, blocks=[*stem.blocks, *(text._replace(is_closing=True) for text in closing)])
    return [stem, *parts, replace(last, blocks=[block for block in last.blocks if block not in closing])]


def _is_for_all(text: Text, last: Passage, before: str, is_one_method: bool) -> bool:
    """It says so, or gives a convention that the other parts lack and the last does not set against them."""
    first = last.texts[0]
    if mentions("bare_values", first.text):
        return True  # `(b) {14, 39}` is only a case of what the stem asks.
    if mentions("request", text.text):
        return False
    is_lacking = any(mentions(kind, text.text) and not mentions(kind, before) for kind in _CONVENTIONS)
    is_contrast = any(mentions("contrast", each.text) for each in last.texts) and not mentions(
        "note", text.text
    )
    is_shared = is_one_method or text.line > first.line or first.text[0].islower()
    return bool(mentions("throughout", text.text)) or (is_lacking and is_shared and not is_contrast)
