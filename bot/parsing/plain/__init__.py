"""Questions in plain words, read into the typed questions that commands ask.

Take "I threw 2m, can I ron 5m with 34m234678p99s777z on Tenhou?":

1. `words.py` cuts it into words by the lists in `config/vocabulary/`, and drops the harmless filler.
2. `rows.py` reads its tiles and proposes which of them are the hand.
3. `phrases.py` joins words by the patterns in `phrases.toml`: "I threw 2m", "can I ron 5m".
4. Each phrase fills a slot (`slots.py`): the rules and numbers in `setting.py`, what is asked in `intent.py`,
   and the rest in `about_hand.py`, `story.py` or `figures.py`.

A word that no phrase used, or a phrase that filled no slot, is unread, and no verdict is given until the
asker has confirmed what was understood.
"""

from bot.parsing.plain.language import detect_language
from bot.parsing.plain.reader import Understood, read_plain

__all__ = ["Understood", "detect_language", "read_plain"]
