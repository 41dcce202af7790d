"""House notes as admins write them, and how many a server may have."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.storage.house_notes import Note
from rules.core.errors import Impossible, Unreadable

MOST_NOTES = 100
MOST_UNDER_A_TOPIC = 8  # A handbook entry shows them all in one message.
LONGEST_NOTE = 250


class Draft(NamedTuple):
    """What a note says, whether or not it is stored."""

    text: str
    topic: str | None = None


def drafts(notes: Iterable[Note]) -> list[Draft]:
    return [Draft(" ".join(note.text.split()), note.topic) for note in notes]


def read_note(text: str, topic: str | None = None) -> Draft:
    text = " ".join(text.split())
    if not text:
        raise Unreadable("notes.blank")
    if len(text) > LONGEST_NOTE:
        raise Unreadable("notes.too_long", most=LONGEST_NOTE)
    return Draft(text, topic)


def check_room(notes: Sequence[Draft]) -> None:
    if len(notes) > MOST_NOTES:
        raise Impossible("notes.full", most=MOST_NOTES)
    if max(Counter(note.topic for note in notes if note.topic).values(), default=0) > MOST_UNDER_A_TOPIC:
        raise Impossible("notes.topic_full", most=MOST_UNDER_A_TOPIC)


def only_in(these: Sequence[Draft], others: Sequence[Draft]) -> list[Draft]:
    return list((Counter(these) - Counter(others)).elements())
