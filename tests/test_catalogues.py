"""The four catalogues say the same things, each in its own language."""

import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import config.messages
from config.messages import Language, catalogue

ENGLISH = catalogue(Language.ENGLISH)
OTHERS = [language for language in Language if language is not Language.ENGLISH]
# Code, placeholders, links, tiles and names (capitalised) are the same in every language.
NOT_PROSE = re.compile(
    r"`[^`]*`|\{[^}]*\}|https?://\S+|\d+[mpsz]|[A-Z][A-Za-z.]*|/[a-z ]+|\.?\w+\.\w+", re.ASCII
)


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("language", OTHERS)
def test_the_same_keys(language):
    assert catalogue(language).keys() == ENGLISH.keys()


@pytest.mark.parametrize("language", OTHERS)
def test_the_same_placeholders(language):
    def needed(key, sentence):
        return placeholders(sentence) - ({"count"} if key.endswith(".one") else set())

    sentences = catalogue(language).items()
    assert [key for key, text in sentences if needed(key, text) != needed(key, ENGLISH[key])] == []


@pytest.mark.parametrize("language", OTHERS)
def test_no_english_is_left(language):
    prose = {key: NOT_PROSE.sub("", sentence) for key, sentence in catalogue(language).items()}
    assert {key: text for key, text in prose.items() if re.search("[a-z]{3}", text)} == {}


@pytest.mark.parametrize("language", Language)
def test_no_key_is_in_two_files(language):
    files = (Path(config.messages.__file__).parent / language).glob("*.toml")
    tables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in files)
    keys = Counter(key for table in tables for key, _ in config.messages._flatten(table))
    assert [key for key, count in keys.items() if count > 1] == []
