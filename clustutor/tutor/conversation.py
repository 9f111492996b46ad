"""What a lesson, a sitting and an exam have in common: a reply goes in, and blocks come out."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Mapping
from typing import Protocol

from clustutor.document.blocks import Block


class Conversation(Protocol):
    """It never waits for input or prints, so a terminal and a web page can both drive it."""

    is_over: bool

    def start(self) -> list[Block]: ...

    def reply(self, line: str) -> list[Block]: ...

    def leave(self) -> list[Block]:
        """Ends it early."""


_COMMANDS = {
    "hint": (
        *("hint", "?", "help", "idk", "dunno", "no idea", "not sure", "don't know", "dont know"),
        *("i don't know", "i dont know", "提示", "帮助", "不会", "我不会", "不会做", "不知道", "我不知道"),
    ),
    "why": ("why", "explain", "为什么", "为啥", "解释", "不懂", "没懂"),
    "show": ("show", "show me", "answer", "答案", "看答案"),
    "skip": ("skip", "pass", "next", "跳过", "下一步", "下一题"),
    "quit": ("quit", "exit", "stop", "退出"),
}
YES_OR_NO = {
    "yes": ("yes", "y", "ok", "是", "是的", "对", "好", "确定"),
    "no": ("no", "n", "否", "不", "取消"),
}


def command_in(line: str, commands: Mapping[str, Collection[str]] = _COMMANDS) -> str | None:
    """`Why?` is `why`, and `？？` is `?`."""
    text = " ".join(unicodedata.normalize("NFKC", line).casefold().replace("’", "'").split())
    words = text.rstrip("?!.。啊呀呢 ") or text[:1]
    return next((command for command, spellings in commands.items() if words in spellings), None)
