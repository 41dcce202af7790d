"""The notes of a server that speak of what a question asks."""

from collections.abc import Sequence

from bot.handbook.ideas import Word, words
from bot.handbook.search import index
from bot.storage.house_notes import Note

MOST_SHOWN = 3
_ENOUGH = 0.55
# Words of the asking, which a note that answers it does not repeat.
_ASKING = frozenset({"meaning", "how", "how_many", "how_long", "why", "when", "who", "where", "which", "may"})


def notes_about(question: Sequence[Word], notes: Sequence[Note]) -> tuple[str, ...]:
    """Those that hold most of the question's words, rare ones counting for more, the fullest first."""
    weights = index().weights(question)
    asked = {word.ideas[0] for word in question} & weights.keys() - _ASKING
    whole = sum(weights[idea] for idea in asked) or 1

    def share(note: str) -> float:
        return (
            sum(weights[it] for it in asked & {idea for word in words(note) for idea in word.ideas}) / whole
        )

    shares = {note.text: share(note.text) for note in notes}
    fullest = sorted(shares, key=shares.__getitem__, reverse=True)
    return tuple(note for note in fullest[:MOST_SHOWN] if shares[note] >= _ENOUGH)
