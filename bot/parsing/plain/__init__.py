"""Questions in plain words, read into the typed questions that commands ask.

Take "I threw 2m, can I ron 5m with 34m234678p99s777z on Tenhou?":

1. `words.py` cuts it into words by the lists in `config/vocabulary/`, and drops the harmless filler.
   `amounts.py` finds its scores, `letters.py` tells the tile W from "with", and `kana.py` checks endings.
2. `rows.py` reads its tiles, and `hand_choice.py` proposes which of them are the hand.
3. `phrases.py` joins words by the patterns in `phrases.toml`: "I threw 2m", "can I ron 5m".
4. `filling.py` lets each phrase fill a slot, by the rules in `slots.toml`. `about_hand.py`, `story.py` and
   `figures.py` choose the rules for their kind of question, and put moves and scores in order.

A word that no rule used is unread, and no verdict is given until the asker has confirmed what was understood.
"""

from bot.parsing.plain.reader import Understood, read_plain

__all__ = ["Understood", "read_plain"]
