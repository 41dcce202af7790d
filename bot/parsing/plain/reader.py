"""A text from its words to its question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from bot.parsing.asked import Asked
from bot.parsing.hands import hand_of
from bot.parsing.plain.about_hand import read_hand
from bot.parsing.plain.figures import asks_points, read_final, read_points
from bot.parsing.plain.holding import offer_lone_tile, settle_holder
from bot.parsing.plain.language import language_of, said
from bot.parsing.plain.phrases import join
from bot.parsing.plain.rows import hands_in, with_tiles
from bot.parsing.plain.sequence import in_sequence
from bot.parsing.plain.setting import NamedRules, Options, read_options, take_rules, take_setting
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import read_table, show_at_table
from bot.parsing.plain.words import Word, words_of
from bot.parsing.rulesets import read_rules
from bot.parsing.tiles import Scripts
from config.presets import GENERAL, HouseRules
from rules.core.errors import Ambiguous, InputError

_MOST_RIVALS = 3
_COST_OF_ERROR = 3.5


@dataclass(frozen=True, slots=True)
class Understood:
    """The best understanding of a text, the words that it did not use, and any rival meanings."""

    asked: Asked
    unread: tuple[str, ...] = ()
    others: tuple[Asked, ...] = ()


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text as far as it is read before the hand is chosen."""

    text: str
    language: str
    options: Options
    words: list[Word]
    unknown: list[Word]
    scripts: Scripts

    def slots(self, words: Sequence[Word]) -> tuple[Slots, NamedRules]:
        phrases = in_sequence([it for it in join(words, "phrase", self.language) if it.kind != "pause"])
        slots = Slots(self.text, phrases, doubted=list(self.unknown))
        for name, (value, start, end) in self.options.values.items():
            slots.fill(name, value, Word("option", name, start, end))
        return slots, take_rules(slots, self.options.changes)


@lru_cache(maxsize=4)
def sentence_of(text: str, house: HouseRules = GENERAL) -> Sentence:
    text = said(text)
    language = (language_of(text) or "en")[:2]
    options, scripts = read_options(text, house), Scripts()
    words = words_of(options.text, language)
    unknown = [word for word in words if word.kind == "unknown" or word.has("unread")]
    words = [it._replace(marks=it.marks - {"unread"}) if it.has("unread") else it for it in words]
    words = with_tiles(join(words, "setting", language), scripts)
    return Sentence(text, language, options, words, unknown, scripts)


def read_plain(
    text: str, house: HouseRules, known: Mapping[str, Any] = {}, command: str | None = None
) -> Understood | None:
    """None if the text is not about a particular hand, story or figure. It may raise InputError.

    `known` holds values by attribute that stand unless the words give others, and so does `command`.
    """
    sentence, readings = sentence_of(text, house), list[tuple[float, Understood | InputError]]()
    for words in [*hands_in(sentence.words), sentence.words]:
        try:
            readings += _read(sentence, words, known, command)
        except InputError as error:
            readings.append((len(sentence.unknown) + _COST_OF_ERROR, error))
        if readings and readings[-1][0] <= len(sentence.unknown):
            break
    _, best = min(readings, key=lambda it: it[0], default=(0, None))
    if isinstance(best, InputError):
        raise best
    return best


def _read(
    sentence: Sentence, words: Sequence[Word], known: Mapping[str, Any], usual: str | None
) -> list[tuple[float, Understood]]:
    """The reading with this choice of hand, if there is one, and how much it leaves unexplained."""
    slots, rules = sentence.slots(words)
    house = read_rules(rules.over(next(iter(rules.presets), "")), sentence.options.house)
    written = next((it for it in words if it.kind == "hand"), None)
    held = hand_of(written.items) if written else known.get("hand")
    if not written and slots.find("definition"):
        return []
    if held and not (written and show_at_table(slots, written)):
        ways = read_hand(slots, held, usual, house.rules.players)
        for command, way in ways:
            if written and command == "win":
                offer_lone_tile(way, written)
    else:
        ways = _without_hand(slots, usual, house.rules.players)
    if ways and rules.unknown and not rules.presets:
        raise Ambiguous("read.plain.strange_rules", spot=rules.unknown)
    remarks = sentence.scripts.remarks() if written else ()
    meanings = [[Asked(it, house, remarks) for it in way.questions(command, known)] for command, way in ways]
    if not meanings:
        return []
    slots, best = ways[0][1], meanings[0][0]
    others = [*meanings[0][1:], *(it[0] for it in meanings[1:])]
    others += [replace(best, house=read_rules(rules.over(it), house)) for it in rules.presets[1:]]
    rivals = tuple(it for it in dict.fromkeys(others) if it != best)[:_MOST_RIVALS]
    # Furiten is about a hand between turns, so a tile too many more likely belongs to a phrase.
    odd = ways[0][0] == "furiten" and not slots.values["hand"].hand.is_resting
    return [(slots.cost + bool(rivals) + odd / 2, Understood(best, _spots(slots), rivals))]


def _without_hand(slots: Slots, usual: str | None, players: int) -> list[tuple[str, Slots]]:
    if read_final(slots, usual == "final", players):
        take_setting(slots)
        return [("final", slots)]
    settle_holder(points := slots.copy())
    take_setting(points)
    if usual == "points" or (usual != "table" and asks_points(points)):
        read_points(points)
        return [("points", points)]
    take_setting(slots)
    return [("table", slots)] if read_table(slots, players) or usual == "table" else []


def _spots(slots: Slots) -> tuple[str, ...]:
    """The unread words as they were typed, with neighbours joined."""
    spans: list[list[int]] = []
    for word in sorted(slots.unread, key=lambda it: it.start):
        if spans and not slots.text[spans[-1][1] : max(word.start, 0)].strip():
            spans[-1][1] = max(spans[-1][1], word.end)
        else:
            spans.append([max(word.start, 0), word.end])
    return tuple(dict.fromkeys(slots.text[start:end] for start, end in spans))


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
    one = len(rules.presets) == 1 and rules.presets != ["tenhou3"]  # The handbook says how sanma differs.
    asks = len(rules.presets) == 2 or (one and slots.find("differ"))
    about_more = any(it.kind not in ("differ", "unknown", "house") for it in slots.unread)
    if not asks or (rules.players and rules.presets == ["tenhou3"]) or about_more or rules.unknown:
        return []
    alone = rules.presets if rules.players and len(rules.presets) == 1 else []
    return [*alone, *map(rules.over, rules.presets)]
