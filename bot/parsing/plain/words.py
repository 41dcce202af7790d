"""A sentence cut into words, without its harmless filler."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from bot.parsing import yaku
from bot.parsing.language import PRESET_NAMES
from bot.parsing.lexicon import Lexicon, Token
from bot.parsing.plain.amounts import amounts_in
from bot.parsing.plain.kana import ends_a_verb, in_hiragana
from bot.parsing.plain.letters import NOTATION, doubt_capital_w, is_idle, is_notation, with_wests
from bot.parsing.plain.word import Word
from bot.parsing.spelling import corrected, nearest
from bot.parsing.tiles import GLUED, neighbours
from config.vocabulary import Table, vocabulary
from rules.core.errors import TooLong
from rules.core.tiles import Seat

MOST_WORDS = 750
LANGUAGES = ("zh", "ja", "en")
_SAYS_NOTHING = ("filler", "aside", "light")
_NUMBERS = ("digits", "numeral", "figure")
_WITH_NUMBER = ("points", "wall", "honba", "sticks", "kans", "han", "fu", "copies")
_PICTURE = re.compile("[\u2190-\u21ff\u2500-\u27bf\u2b00-\u2bff\U0001f100-\U0001faff^_#$%〜°‿´¯]")


@cache
def lexicon(language: str) -> Lexicon:
    """Players mix languages, so all are known. Where two have one spelling, the sentence's own wins."""
    tiles, events, values = vocabulary("tiles"), vocabulary("events"), vocabulary("values")
    # In a sentence, 3p is a tile.
    players = {
        count: tuple(it for it in words if it != f"{count}p")
        for count, words in vocabulary("rulesets")["players"].items()
    }
    layers: list[Mapping[str, Table]] = [
        *({kind: layer[kind] for kind in ("yaku", "limit")} for layer in yaku.WORDS),
        {"figure": values["figure"], "extra": values["extra"], "players": players},
        {kind: table for kind, table in tiles.items() if kind != "filler"},
        {kind: events[kind] for kind in ("seat", "act", "from", "unknown_tile")},
        {"seat": events["seats"], "ruleset": PRESET_NAMES},
        *(_borrowed(it, language) for it in sorted(LANGUAGES, key=lambda it: it == language)),
    ]
    return Lexicon(*map(in_hiragana, layers), *layers, glued=GLUED)


def _borrowed(source: str, language: str) -> dict[str, Table]:
    """Chinese and Japanese keep their filler to themselves: 一番 is 1 han in one and "most" in the other."""
    words = vocabulary(f"plain/{source}")
    return words if source in (language, "en") else {it: words[it] for it in words if it not in _SAYS_NOTHING}


def words_of(text: str, language: str) -> list[Word]:
    """The words of what was `said`, between two breaks. What is in no list has the kind `unknown`."""
    words, spaced, last = [Word("break", "start", -2, 0)], False, ""
    for before, token, after in neighbours(list(_tokens(text, language))):
        word = _word(before, token, after, words[-1], language)
        if token.text[:2].strip() == "W" and words[-1].kind not in NOTATION:
            word = doubt_capital_w(word, after, text, language)
        spaced |= token.spaced
        if word.kind == "filler":
            continue
        # Chinese and Japanese chat parts its clauses with spaces.
        if spaced and language != "en" and not (last.isascii() and token.kind == "suit"):
            words.append(Word("pause", "", token.start, token.start))
        if word.kind == words[-1].kind == "unknown":
            word = word.but(start=words.pop().start)
        words.append(word)
        spaced, last = False, token.text
    return _with_questions([*words, Word("break", "", len(text), len(text))], language)


def _tokens(text: str, language: str) -> Iterator[Token]:
    at = count = 0
    for amount in [*amounts_in(text), None]:
        for token in lexicon(language).cut(text[at : amount.start if amount else None], prose=True):
            if (count := count + 1) > MOST_WORDS:
                raise TooLong("read.plain.too_many_words")
            yield from with_wests(token._replace(start=token.start + at) if at else token, language)
        if amount:
            count, at = count + 1, amount.end
            yield amount


def _word(before: Token, token: Token, after: Token, last: Word, language: str) -> Word:
    kind, meaning, marks = token.kind, token.meaning, frozenset[str]()
    if kind == "unknown" and meaning:
        known = lexicon(language).words
        if (entry := known.get(corrected(meaning))) is None:
            # A likely slip shapes what is offered, but it has not been read.
            entry, marks = known.get(nearest(meaning, _spellings())), frozenset({"unread"})
        kind, meaning = entry or (kind, "")
        token = token._replace(kind=kind, meaning=meaning)
        kind = "unknown" if marks and kind in (*NOTATION, "filler", "not", "figure") else kind
    elif kind == "unknown" and _PICTURE.match(token.text):
        kind = "filler"
    elif kind == "ending":
        is_within = last.kind == "unknown" and last.end == token.start
        kind = "filler" if ends_a_verb(before, token, after) and not is_within else "unknown"
    elif token.text == "か" and (after.kind == "break" or after.spaced):
        kind = "ask"
    elif token.text == "w riichi":  # Chat's "with". A double riichi has a capital W.
        kind, meaning = "act", "riichi"
    elif (
        token.text == "n" and after.text[1:].isalpha() and not (last.kind == "wind" and len(before.text) == 1)
    ):
        kind = "and"
    elif kind in NOTATION and not is_notation(last, token, after):
        kind = "filler" if kind == "emoji" or is_idle(last, token, after, language) else "unknown"
    meaning, *own = meaning.split(" +")
    word = Word(kind, meaning, token.start, token.end, (token,), marks=marks.union(own))
    if kind == "amount":
        return word.but(meaning="", number=int(meaning))
    if kind in _NUMBERS and after.kind == "suit" and meaning != "0":
        return word.but(kind="rank", number=int(meaning) if len(meaning) < 3 else None)
    if kind in _NUMBERS and len(meaning) < 3:
        return word.but(kind="count", number=int(meaning))
    if kind in _WITH_NUMBER or (kind, meaning) == ("digits", "110"):
        return word.but(number=int(meaning))
    if kind == "wind":
        return word.but(meaning=str(Seat(int(meaning[0]))))
    if kind == "break" and "?" in token.text:
        return word.but(meaning="question")
    if kind == "break" and not token.text.strip(",、\n "):
        return word.but(meaning="comma")
    return word


@cache
def _spellings() -> tuple[str, ...]:
    return tuple(word for word in lexicon("en").words if word.isascii() and word.isalpha() and len(word) > 3)


def _with_questions(words: list[Word], language: str) -> list[Word]:
    """Mark the words of each clause that asks, and as `pointed` those of a clause that surely does.

    An English clause asks from its question word on, and what follows that word is `inside` the question.
    """
    ends = [at for at, word in enumerate(words) if word.kind in ("break", "pause")]
    pointed = False
    for start, end in reversed(list(pairwise(ends))):
        asking = [at for at in range(start, end) if words[at].kind in ("ask", "why", "can", "ok")]
        asking = [start + 1] if language == "en" and words[start + 1].meaning == "is" else asking
        # In "can I kan if I am furiten?", the question mark is also that of the first clause.
        pointed = words[end].meaning == "question" or (
            pointed and words[end].meaning == "if" and bool(asking)
        )
        pointed |= any(words[at].kind in ("ask", "be") for at in asking)
        if asking or pointed:
            opens = language == "en" and asking and words[asking[0]].kind != "ok"
            ends_in_which = asking == [end - 1] and words[end - 1].meaning == "which"  # "Tenpai on what"
            opens = opens and not ends_in_which
            for at in range(asking[0] if opens else start, end):
                words[at] = words[at].marked("question", *["inside"] * bool(opens), *["pointed"] * pointed)
    return words
