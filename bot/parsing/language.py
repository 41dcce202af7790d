"""Which language a question is in."""

import re

from bot.parsing.lexicon import LONGEST_TEXT, Lexicon, tidy
from bot.parsing.rulesets import preset_names
from bot.parsing.tiles import GLUED
from config.messages import Language
from config.presets import PRESETS
from config.vocabulary import vocabulary
from rules.core.errors import InputError

PRESET_NAMES = {name: preset_names(preset) for name, preset in PRESETS.items()}

_SCRIPTS = (Language.SIMPLIFIED, Language.TRADITIONAL, Language.JAPANESE)
_VARIANTS = vocabulary("scripts")["variants"]["simplified_traditional_japanese"]
_OWN_FORMS = {
    language: {forms[at] for forms in _VARIANTS if forms[at] != "-"} for at, language in enumerate(_SCRIPTS)
}
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_HAN = re.compile("[\u3400-\u9fff]")
_LATIN = re.compile("[A-Za-z]{2,}")
_NO_LANGUAGE = Lexicon(
    {kind: vocabulary("tiles")[kind] for kind in (*GLUED, "numeral")},
    {"ruleset": PRESET_NAMES, "players": vocabulary("rulesets")["players"]},
    glued=GLUED,
)
_ENOUGH = 400
# Channels, times and links, whose digits are nobody's tiles, and smileys, whose letters are no honours.
_NOT_SAID = re.compile(r"<[#t]:?[0-9]+(?::\w)?>|https?://\S+|(?<![!-~])[:;=]'?-?[SPDC3pO)(|/](?![!-~])")
_MENTION = re.compile(r"<@[!&]?[0-9]+>|(?<![!-~])@[A-Za-z]+")
_CJK = "[\u3041-\u30ff\u3400-\u9fff]"
# Beside a tile's own character, a space may part one group of tiles from the next.
_NO_TILE = "(?![一二三四五六七八九东東南西北白发發発中红紅万萬饼餅筒条條索](?![家场場]))" + _CJK
_TOUCHING = re.compile(rf"{_CJK}[0-9A-Za-z]|[0-9A-Za-z]{_CJK}|00 [0-9]")
_SET_OFF = re.compile(rf"(?<={_NO_TILE}) (?=[0-9A-Za-z])|(?<=[0-9A-Za-z]) (?={_NO_TILE})")


def said(text: str) -> str:
    """A mention at either end is addressed to somebody; one in the middle is a player, written @."""
    text = _MENTION.sub("@", _NOT_SAID.sub(" ", tidy(text))).strip()
    # Some writers set all letters and figures off with spaces, as in 2 番 40 符. Those spaces part nothing.
    text = text if _TOUCHING.search(text) else _SET_OFF.sub("", text)
    return text.removeprefix("@").removesuffix("@").strip()


def detect_language(text: str) -> Language | None:
    """None for mere notation, and for a command, unless its values are Chinese or Japanese words."""
    try:
        text = said(text[:LONGEST_TEXT])
    except InputError:
        return None
    language = language_of(text)
    return None if text.startswith("/") and language is Language.ENGLISH else language


def language_of(text: str) -> Language | None:
    text = text[:_ENOUGH]
    words = " ".join(token.text for token in _NO_LANGUAGE.cut(text, prose=True) if token.kind == "unknown")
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
