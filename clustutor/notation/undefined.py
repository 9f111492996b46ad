"""A distance that has no value, as OPTICS gives: `∞`, `undefined`, `未定义`, or just a dash."""

from __future__ import annotations

import re

from clustutor.notation.node import Node

SIGN = "∞"
_WORDS = (
    r"\+?(?:∞|\\infty|inf(?:inity|inite)?)|未定义|无定义|不存在|无穷大?|无|"
    r"undef(?:ined)?|not defined|none|null|nan|n/?a|-"
)
# One that a colon or an equals sign follows is a point's name.
_UNDEFINED = re.compile(rf"(?<![^\s,;:=(\[{{|])(?:{_WORDS})(?![^\s,;)\]}}|])(?! *[:=])", re.IGNORECASE)


def is_undefined(node: Node) -> bool:
    return _UNDEFINED.fullmatch(node.text) is not None


def with_signs(node: Node) -> Node:
    """The text with each such word as ∞."""

    def sign(found: re.Match[str]) -> str:
        # Before a value, a dash is a minus sign or starts an item of a list.
        is_in_sum = found[0] == "-" and re.match(r" +[\w(√]", node.text[found.end() :])
        return found[0] if is_in_sum else SIGN.ljust(len(found[0]))

    text = _UNDEFINED.sub(sign, node.text)
    return node if text == node.text else node.holding(" " * node.indent + text)
