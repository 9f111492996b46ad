"""The wrapping of every JSON result."""

import json
from collections.abc import Mapping

VERSION = 1


def dumps(content: Mapping[str, object]) -> str:
    return json.dumps({"version": VERSION, **content}, ensure_ascii=False, allow_nan=False) + "\n"
