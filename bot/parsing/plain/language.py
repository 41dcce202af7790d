"""Which language a question is in."""

import re
from collections.abc import Sequence

from bot.parsing.lexicon import LONGEST_TEXT, Token
from bot.parsing.plain.words import TILE_KINDS, said, words_of
from config.messages import Language
from config.vocabulary import vocabulary
from rules.core.errors import InputError

_SCRIPTS = (Language.SIMPLIFIED, Language.TRADITIONAL, Language.JAPANESE)
_VARIANTS = vocabulary("scripts")["variants"]["simplified_traditional_japanese"]
_OWN_FORMS = {
    language: {forms[at] for forms in _VARIANTS if forms[at] != "-"} for at, language in enumerate(_SCRIPTS)
}
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_HAN = re.compile("[\u3400-\u9fff]")
_LATIN = re.compile("[A-Za-z]{2,}")
_NO_LANGUAGE = TILE_KINDS | {"ruleset", "players"}
_ENOUGH = 600


def detect_language(text: str) -> Language | None:
    """None for mere notation, and for a command, unless its values are Chinese or Japanese words."""
    try:
        text = said(text[:LONGEST_TEXT])[:_ENOUGH]
    except InputError:
        return None
    language = language_of(text, words_of(text))
    return None if text.startswith("/") and language is Language.ENGLISH else language


def language_of(text: str, tokens: Sequence[Token]) -> Language | None:
    words = " ".join(token.text for token in tokens if token.kind not in _NO_LANGUAGE)
    kana, han, latin = (len(script.findall(words)) for script in (_KANA, _HAN, _LATIN))
    if kana + han < latin and not text.startswith("/"):
        return Language.ENGLISH
    if kana:
        return Language.JAPANESE
    if not han:
        return None
    characters, cues = set(text), vocabulary("scripts")["cue"]
    return max(
        _SCRIPTS, key=lambda it: len(characters & _OWN_FORMS[it]) + sum(cue in text for cue in cues[it])
    )
