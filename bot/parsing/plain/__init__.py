"""Questions in plain words, turned into the commands that ask them.

`question.py` takes a text through five steps. Take "I threw 2m, can I ron 5m with 34m234678p99s777z on
Tenhou?":

1. `words.py` cuts it into tokens by `config/vocabulary/`. A word that tells us nothing is a `gap`.
2. `setting/` takes out what needs no grammar: rules, winds and numbers. Here, Tenhou.
3. `grammar/` finds the hand, and makes a `Fact` of each verb: I discarded 2m; a ron on 5m is asked about.
4. `story/` says what the facts mean at the table: 2m lies in the asker's pond, and the command is /win.
5. `drafts/` writes that command's options as text, which are then read like any typed command.

A wrong reading gives a wrong ruling, so no step guesses. One that cannot go on raises `Ambiguous`. One that
can notes a `Doubt`, which is asked back at the end, with buttons if it is the only one.
"""

from bot.parsing.plain.language import detect_language
from bot.parsing.plain.question import read_plain
from bot.parsing.plain.understood import Choice, Understood, Unsure

__all__ = ["Choice", "Understood", "Unsure", "detect_language", "read_plain"]
