import pytest

from bot.handbook.entry import title
from bot.handbook.names import entries_like, find_topic
from bot.text.phrasebook import Phrasebook
from config.handbook import entries
from config.messages import Language

# Stored house notes and old messages hold these.
RELEASED_TOPICS = """
why-cant-i-ron riichi furiten kan kan-in-riichi temporary-furiten discard-furiten furiten-in-riichi
furiten-riichi no-yaku ippatsu riichi-sticks after-riichi waits dora ura-dora kan-dora robbing-a-kan rinshan
double-riichi sideways-tile noten-riichi multiple-ron chombo kita three-players four-riichi four-kans
fifth-tile open-riichi house-yaku open-tanyao scoring honba why-riichi riichi-history"""


def test_every_released_topic_is_still_an_entry_and_its_own_topic():
    topics = RELEASED_TOPICS.split()
    assert [entries()[find_topic(topic)].topic for topic in topics] == topics


@pytest.mark.parametrize("language", Language)
def test_a_heading_finds_its_entry(language):
    assert [find_topic(title(name, Phrasebook(language))) for name in entries()] == list(entries())


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("ipp", "ippatsu"),
        ("ipatu", "ippatsu"),
        ("pinf", "pinfu"),
        ("chank", "robbing-a-kan"),
        ("atama", "head-bump"),
        ("同巡", "temporary-furiten"),
        ("供託", "kyoutaku"),
        ("岭", "rinshan"),
        ("だぶりー", "double-riichi"),
        ("ふりて", "furiten"),
        ("can I kan in riichi", "kan-in-riichi"),
    ],
)
def test_half_typed_text_suggests_its_entry_first(typed, first):
    assert entries_like(typed)[0] == first
