import json

import pytest

from clustutor.web.handler import Handler
from clustutor.web.library import Library


@pytest.fixture
def ask():
    """Sends requests to a handler that keeps no record, as a browser's does."""
    return asking(Handler(Library()))


def asking(handler):
    return lambda action, **fields: json.loads(handler.handle(json.dumps({"action": action, **fields})))
