"""A text from its words to its question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.parsing.asked import Asked
from bot.parsing.hands import hand_of
from bot.parsing.plain.about_hand import read_hand
from bot.parsing.plain.figures import read_final, read_points
from bot.parsing.plain.filling import apply
from bot.parsing.plain.hand_choice import hands_in
from bot.parsing.plain.holding import offer_lone_tile
from bot.parsing.plain.sentence import Sentence, sentence_of
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import read_table, show_at_table
from bot.parsing.plain.word import Word
from bot.parsing.rulesets import read_rules
from config.presets import HouseRules
from rules.core.errors import Ambiguous, InputError
from rules.core.hand import RESTING_SIZE, Hand
from rules.rulings.questions import hand_in

_MOST_RIVALS = 3
_COST_OF_ERROR = 3.5


@dataclass(frozen=True, slots=True)
class Understood:
    """The best understanding of a text, the words that it did not use, and any rival meanings."""

    asked: Asked
    unread: tuple[str, ...] = ()
    others: tuple[Asked, ...] = ()


class _Reading(NamedTuple):
    """`cost` is how much is unexplained, and `left` the part of that which was not even used."""

    cost: float
    left: float
    found: Understood | InputError


def read_plain(
    text: str, house: HouseRules, known: Mapping[str, Any] = {}, command: str | None = None
) -> Understood | None:
    """None if the text is not about a particular hand, story or figure. It may raise InputError.

    `known` holds values by attribute that stand unless the words give others, and so does `command`.
    """
    sentence, readings = sentence_of(text, house), list[_Reading]()
    for words in [*hands_in(sentence.words), sentence.words]:
        is_whole = any(it.kind == "hand" and len(it.tiles) >= RESTING_SIZE for it in words)
        if not is_whole and any(it.cost <= len(sentence.unknown) for it in readings):
            break
        try:
            readings += _read(sentence, words, known, command)
        except InputError as error:
            readings.append(_Reading(len(sentence.unknown) + _COST_OF_ERROR, _COST_OF_ERROR, error))
    if not readings:
        return None
    best, *worse = sorted(readings, key=lambda it: it.cost)
    if isinstance(found := best.found, InputError):
        raise found
    # A tile beside the hand may belong to it or to a phrase.
    close = [it for it in worse if it.cost <= best.cost or (it is readings[0] and _holds_up(it, best))]
    meanings = (it.found.asked for it in close if isinstance(it.found, Understood))
    rivals = [it for it in meanings if _tells(it) != _tells(found.asked)]
    return replace(found, others=(*rivals, *found.others)[:_MOST_RIVALS])


def _holds_up(first: _Reading, best: _Reading) -> bool:
    """Whether the likeliest hand used as many words as the best one did, or is far larger."""
    one, other = (
        _hand(it.found.asked).size if isinstance(it.found, Understood) else 0 for it in (first, best)
    )
    return first.left <= best.left or one - other >= RESTING_SIZE // 2


def _hand(asked: Asked) -> Hand:
    return hand_in(asked.question) or Hand(())


def _tells(asked: Asked) -> list[object]:
    told = [getattr(asked.question, name, None) for name in ("discards", "events", "dora", "ura")]
    return [*told, _hand(asked).melds]


def _read(
    sentence: Sentence, words: Sequence[Word], known: Mapping[str, Any], usual: str | None
) -> list[_Reading]:
    """The reading with this choice of hand, if there is one, and how much it leaves unexplained."""
    slots, rules = sentence.slots(words)
    house = read_rules(rules.over(next(iter(rules.presets), "")), sentence.options.house)
    slots.players = house.rules.players
    written = next((it for it in words if it.kind == "hand"), None)
    if not written and slots.find("definition"):
        return []
    held = hand_of(written.items) if written else known.get("hand")
    if held and not (written and show_at_table(slots, written)):
        slots.values["hand"] = held
    apply("otherwise", otherwise := slots.asking(""))
    slots.doubted += otherwise.doubted[len(slots.doubted) :]
    if not (ways := _ways(slots, usual)):
        return []
    if len(otherwise.doubted) > len(sentence.unknown):
        ways[1:1] = _ways(otherwise, usual)[:1]
    if rules.unknown and not rules.presets:
        raise Ambiguous("read.plain.strange_rules", spot=rules.unknown)
    for way in ways:
        if written and way.command == "win":
            offer_lone_tile(way, written)
    remarks = sentence.scripts.remarks() if written else ()
    if "events" in ways[0].values and ways[0].told("+move +STRANGER"):
        remarks += ("note.unseated",)
    (best, *others), *more = [[Asked(it, house, remarks) for it in way.questions(known)] for way in ways]
    others += [it[0] for it in more]
    others += [replace(best, house=read_rules(rules.over(it), house)) for it in rules.presets[1:]]
    rivals = tuple(it for it in dict.fromkeys(others) if it != best)[:_MOST_RIVALS]
    cost = ways[0].cost + bool(rivals and not ways[0].unread)
    left = ways[0].cost - len({it.start for it in ways[0].doubted})
    return [_Reading(cost, left, Understood(best, _spots(ways[0]), rivals))]


def _ways(slots: Slots, usual: str | None) -> list[Slots]:
    if "hand" in slots.values:
        return read_hand(slots, usual)
    for command, read in (("final", read_final), ("points", read_points), ("table", read_table)):
        if read(way := slots.asking(command), usual):
            way.fit()
            return [way]
    return []


def _spots(slots: Slots) -> tuple[str, ...]:
    """The unread words as they were typed, with neighbours joined."""
    spans: list[list[int]] = []
    for word in sorted(slots.unread, key=lambda it: it.start):
        if spans and not slots.text[spans[-1][1] : max(word.start, 0)].strip():
            spans[-1][1] = max(spans[-1][1], word.end)
        else:
            spans.append([max(word.start, 0), word.end])
    return tuple(dict.fromkeys(slots.text[start:end] for start, end in spans))
