"""What a lesson, a sitting and an exam have in common: a reply goes in, and blocks come out."""

from __future__ import annotations

import unicodedata
from typing import Protocol

from clustutor.document.blocks import Block


class Conversation(Protocol):
    """It never waits for input or prints, so a terminal and a web page can both drive it."""

    is_over: bool

    def start(self) -> list[Block]: ...

    def reply(self, line: str) -> list[Block]: ...

    def leave(self) -> list[Block]:
        """Ends it early."""


QUIT = ("quit", "exit", "退出")
_COMMANDS = {
    "hint": (
        *("hint", "?", "help", "idk", "no idea", "not sure", "don't know", "i don't know", "i dont know"),
        *("提示", "帮助", "不会", "我不会", "不会做", "不知道", "我不知道"),
    ),
    "why": ("why", "explain", "为什么", "为啥", "解释", "不懂", "没懂"),
    "show": ("show", "答案"),
    "skip": ("skip", "跳过"),
    "quit": QUIT,
}


def bare_words(line: str) -> str:
    """`Why?` as `why`, and `？？` as `?`."""
    text = " ".join(unicodedata.normalize("NFKC", line).casefold().replace("’", "'").split())
    return text.rstrip("?!.。啊呀呢 ") or text[:1]


def command_in(line: str) -> str | None:
    words = bare_words(line)
    return next((command for command, spellings in _COMMANDS.items() if words in spellings), None)
