import json
import re

import pytest

from clustutor.words import FOLDER, catalogue

NAMES = sorted({path.stem for path in FOLDER.glob("*/*.json")})


def arguments(text):
    # Chinese has no plural, so an argument that only picks a word's form need not appear.
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_hold_the_same_ids_and_arguments(name):
    english, chinese = catalogue("en", name), catalogue("zh", name)
    assert list(english) == list(chinese)
    assert {id: arguments(text) for id, text in english.items()} == {
        id: arguments(text) for id, text in chinese.items()
    }


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", NAMES)
def test_messages_are_text_with_closed_markup(language, name):
    for id, text in catalogue(language, name).items():
        assert isinstance(text, str), id
        assert text.count("$") % 2 == text.count("`") % 2 == 0, id


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", NAMES)
def test_no_id_stands_twice(language, name):
    ids = [
        id for id, _ in json.loads((FOLDER / language / f"{name}.json").read_bytes(), object_pairs_hook=list)
    ]
    assert len(ids) == len(set(ids))
