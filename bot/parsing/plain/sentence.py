"""A text as far as it is read before the hand is chosen, and the rules that it names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.parsing.inline_options import Options, read_options
from bot.parsing.language import language_of, said
from bot.parsing.plain.corrections import put_right
from bot.parsing.plain.hand_choice import may_hold_a_hand
from bot.parsing.plain.named_rules import NamedRules, take_rules
from bot.parsing.plain.phrases import join
from bot.parsing.plain.rows import with_tiles
from bot.parsing.plain.sequence import in_sequence
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.word import Word
from bot.parsing.plain.words import words_of
from bot.parsing.tiles import Scripts
from config.presets import GENERAL, HouseRules
from rules.core.errors import InputError


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    grammar: tuple[str, ...]
    options: Options
    words: list[Word]
    unknown: list[Word]
    scripts: Scripts

    def slots(self, words: Sequence[Word]) -> tuple[Slots, NamedRules]:
        phrases = in_sequence(join(words, "phrase", self.grammar))
        slots = Slots(
            self.text,
            {it.start: it for it in phrases},
            self.options.house.rules.players,
            doubted=list(self.unknown),
        )
        for name, (value, start, end) in self.options.values.items():
            slots.fill(name, value, Word("option", name, start, end))
        return slots, take_rules(slots, self.options.changes)


@lru_cache(maxsize=4)
def sentence_of(text: str, house: HouseRules = GENERAL) -> Sentence:
    text = said(text)
    language = (language_of(text) or "en")[:2]
    options, scripts = read_options(text, house), Scripts()
    words = words_of(options.text, language)
    handless = (language, f"{language}_handless", "all", "handless")
    grammar = (language, "all") if may_hold_a_hand(words) else handless
    unknown = [it for it in words if it.kind == "unknown" or "unread" in it.marks]
    words = [it.but(marks=it.marks - {"unread"}) if "unread" in it.marks else it for it in words]
    words = with_tiles(join(words, "setting", grammar), scripts)
    unknown += [it for it in words if it.kind == "correction"]
    return Sentence(text, grammar, options, put_right(words), unknown, scripts)


def rules_named_in(text: str) -> NamedRules:
    try:
        sentence = sentence_of(text)
    except InputError:
        return NamedRules()
    return sentence.slots(sentence.words)[1]


def rules_compared_in(text: str) -> list[str]:
    """The one or two `rules` options that a text asks to compare, if it asks nothing else."""
    sentence = sentence_of(text)
    slots, rules = sentence.slots(sentence.words)
    sanma = rules.presets == ("tenhou3",)  # The handbook says how that differs.
    asks = len(rules.presets) == 2 or (len(rules.presets) == 1 and not sanma and slots.find("differ"))
    if not asks or rules.unknown or any(it.fits("!differ|unknown|house|rules") for it in slots.unread):
        return []
    alone = rules.presets if rules.players and len(rules.presets) == 1 else ()
    return [*alone, *map(rules.over, rules.presets)]
