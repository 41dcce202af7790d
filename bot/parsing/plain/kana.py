"""Japanese in hiragana, where a word that we do not know could pass for a row of endings."""

import re
from collections.abc import Mapping

from bot.parsing.lexicon import TO_HIRAGANA, Token
from bot.parsing.plain.letters import NOTATION
from config.vocabulary import Table

_KATAKANA_WORD = re.compile("[ァ-ヶー]{3,}")  # Shorter ones turn up inside other words.
_NO_VERBS = (
    *NOTATION,
    "break",
    "actually",
    "with",
    "to",
    "owner",
    "object",
    "subject",
    "also",
    "and",
    "seat",
)


def in_hiragana(layer: Mapping[str, Table]) -> dict[str, Table]:
    return {
        kind: {
            meaning: tuple(it.translate(TO_HIRAGANA) for it in words if _KATAKANA_WORD.fullmatch(it))
            for meaning, words in table.items()
        }
        for kind, table in layer.items()
    }


def ends_a_verb(before: Token, ending: Token, after: Token) -> bool:
    if (ending.spaced or not ending.start) and (after.spaced or after.kind == "break"):
        return True  # Alone, it is only an exclamation.
    if ending.spaced or before.kind in _NO_VERBS or before.means("filler", "particle"):
        return False
    runs_on = after.kind == "ending" and after.meaning != "joined" and after.text[0] not in "るん"
    return not (ending.meaning == "first" and runs_on and not after.spaced)
