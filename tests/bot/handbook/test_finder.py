"""Whole questions are in cases/handbook.cases."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.handbook.entry import title
from bot.handbook.finder import find_topic, topics_like
from bot.text.phrasebook import Phrasebook
from config.handbook import CLUES, TOPICS
from config.messages import Language
from config.vocabulary import vocabulary
from rules.core.errors import Unreadable


@pytest.mark.parametrize("language", Language)
def test_a_title_finds_its_topic(language):
    assert [find_topic(title(topic, Phrasebook(language))) for topic in TOPICS] == list(TOPICS)


def test_every_topic_has_clues_and_every_idea_has_words_and_a_use():
    words = vocabulary("handbook")
    spelt = {idea for meaning in words["term"] | words["word"] for idea in meaning.split("+")}
    used = {idea for clues in CLUES.values() for clue in clues for idea in clue.ideas | clue.unless}
    assert CLUES.keys() == TOPICS.keys()
    assert used == spelt - {"nothing"}


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("ipp", "ippatsu"),
        ("ipatu", "ippatsu"),
        ("Temp", "temporary-furiten"),
        ("stick", "riichi-sticks"),
        ("chank", "robbing-a-kan"),
        ("atama", "multiple-ron"),
        ("同巡", "temporary-furiten"),
        ("供託", "riichi-sticks"),
        ("岭", "rinshan"),
        ("だぶりー", "double-riichi"),
        ("ふりて", "furiten"),
        ("can I kan in riichi", "kan-in-riichi"),
    ],
)
def test_half_typed_text_suggests_its_topic_first(typed, first):
    assert topics_like(typed)[0] == first


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=60))
def test_any_text_finds_a_topic_or_is_unreadable(text):
    assert set(topics_like(text)) <= set(TOPICS)
    with contextlib.suppress(Unreadable):
        assert find_topic(text) in TOPICS
