"""A text from its words to its question."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from bot.parsing.asked import Asked
from bot.parsing.hands import hand_of
from bot.parsing.options import option_fields
from bot.parsing.plain.about_hand import HandReading, settle_holder, take_melds
from bot.parsing.plain.figures import asks_points, read_final, read_points
from bot.parsing.plain.intent import commands_asked
from bot.parsing.plain.language import language_of, said
from bot.parsing.plain.phrases import join
from bot.parsing.plain.rows import hands_in, with_tiles
from bot.parsing.plain.setting import NamedRules, Options, read_options, take_rules, take_setting
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import deeds, read_table, show_at_table, with_subjects
from bot.parsing.plain.words import Word, words_of
from bot.parsing.rulesets import read_rules
from bot.parsing.tiles import Scripts
from config.presets import GENERAL, HouseRules
from rules.core.errors import Impossible, InputError, Unreadable
from rules.core.hand import RESTING_SIZE, GivenHand
from rules.core.tiles import DEFAULT_SEAT, Seat
from rules.rulings.questions import QUESTIONS, Extra

_ABOUT_TABLE = ("seat", "dealer", "round", "honba", "sticks", "dora", "ura")
# The slots that a command has no room for, and that cannot bear on its ruling.
_BESIDE_THE_POINT = {
    "waits": (*_ABOUT_TABLE, "riichi"),
    "riichi": _ABOUT_TABLE,
    "kan": (*_ABOUT_TABLE, "discards", "points"),
    "furiten": (*_ABOUT_TABLE, "points", "wall"),
    "win": ("dealer", "points", "wall", "han", "fu"),
    "table": ("dealer",),
    "points": ("round", "points"),
    "final": (),
}
_ONE_TILE = ("tile", "by", "from_", "events")
_MOST_RIVALS = 3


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
        phrases = with_subjects(join(words, "phrase", self.language))
        slots = Slots(self.text, [it for it in phrases if it.kind != "pause"], doubted=list(self.unknown))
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
    sentence = sentence_of(text, house)
    best: tuple[float, Understood | InputError] | None = None
    for cost, reading in _readings(sentence, known, command):
        best = (cost, reading) if not best or cost < best[0] else best
        if cost <= len(sentence.unknown):
            break
    if best and isinstance(best[1], InputError):
        raise best[1]
    return best[1] if best and isinstance(best[1], Understood) else None


def _readings(
    sentence: Sentence, known: Mapping[str, Any], usual: str | None
) -> Iterator[tuple[float, Understood | InputError]]:
    """Each way to read the sentence, with how much it leaves unexplained."""
    for words in [*hands_in(sentence.words), sentence.words]:
        try:
            slots, rules = sentence.slots(words)
            written = [it for it in words if it.kind == "hand"]
            held = hand_of(written[0].items) if written else known.get("hand")
            house = read_rules(rules.over(next(iter(rules.presets), "")), sentence.options.house)
            if written and show_at_table(slots, written[0]):
                held = None
            if not written and slots.find("definition"):
                continue
            if held:
                commands, cost = _about_hand(slots, held, usual, house.rules.players)
            else:
                commands, cost = _without_hand(slots, usual, house.rules.players), 0.5
            if not commands:
                continue
            understood = _understood(sentence, slots, commands, rules, house, known)
        except InputError as error:
            yield len(sentence.unknown) + 3.5, error
        else:
            loose = sum(len(it.tiles) + 2 for it in slots.unread if it.kind == "tiles")
            yield cost + loose + len({it.start for it in slots.unread}), understood


def _about_hand(slots: Slots, held: GivenHand, usual: str | None, players: int) -> tuple[list[str], float]:
    settle_holder(slots)
    take_setting(slots)
    held = take_melds(slots, held)
    size = held.hand.size
    usual = None if usual in ("table", "points", "final") else usual
    commands = commands_asked(slots, held.hand, usual)
    asks = deeds(slots, "waits", "tenpai", "noten", "furiten", "riichi", "rons", "kans", "ankan", "wins")
    if size < RESTING_SIZE - 3 and not (asks or usual) and slots.unread:
        return [], 0  # A few tiles in a question about the rules.
    HandReading(slots, held, commands[0], players).fill()
    impossible = size % 3 == 0 or size > RESTING_SIZE + 1
    return commands, 2.9 if impossible else 0.9 * (size < RESTING_SIZE)


def _without_hand(slots: Slots, usual: str | None, players: int) -> list[str]:
    if read_final(slots, usual == "final", players):
        take_setting(slots)
        return ["final"]
    table = replace(slots, left=list(slots.left), values=dict(slots.values), doubted=list(slots.doubted))
    settle_holder(slots)
    take_setting(slots)
    if usual == "points" or (usual != "table" and asks_points(slots)):
        read_points(slots)
        return ["points"]
    slots.left, slots.values, slots.doubted = table.left, table.values, table.doubted
    take_setting(slots)
    return ["table"] if read_table(slots, players) or usual == "table" else []


def _understood(
    sentence: Sentence,
    slots: Slots,
    commands: Sequence[str],
    rules: NamedRules,
    house: HouseRules,
    known: Mapping[str, Any],
) -> Understood:
    if rules.unknown and not rules.presets:
        raise Unreadable("read.plain.strange_rules", spot=rules.unknown)
    command, values = commands[0], slots.values
    if command == "win" and values.get("wall") == 0:
        slots.add("extra", [Extra.LAST_TILE], slots.filled_by["wall"])
    if values.get("dealer") is False and known.get("seat") is Seat.EAST:
        values.setdefault("seat", DEFAULT_SEAT)
    if values.get("tile", known.get("tile")) != known.get("tile") or "events" in values:
        known = {
            name: it for name, it in known.items() if name not in _ONE_TILE[: 4 if "tile" in values else 3]
        }
    room = {it.name for it in fields(QUESTIONS[command])}
    for name in [it for it in values if it not in room and it not in _BESIDE_THE_POINT[command]]:
        if values[name] not in (False, (), (Extra.DISCARDER_IN_RIICHI,)) or name in ("wall", "points"):
            slots.drop(name)
    remarks = sentence.scripts.remarks() if "hand" in values else ()

    def asked(command: str, changes: Mapping[str, Any] = {}, house: HouseRules = house) -> Asked:
        given, options = {**known, **values, **changes}, option_fields(QUESTIONS[command])
        for it in options:
            if it.required and it.attribute not in given:
                raise Unreadable("read.missing_option", option=it.name, command=command)
            if (
                it.bounds
                and not it.bounds.low
                <= (number := given.get(it.attribute) or it.bounds.low)
                <= it.bounds.high
            ):
                raise Impossible(
                    "read.out_of_range", spot=str(number), low=it.bounds.low, high=it.bounds.high
                )
        chosen = {it.attribute: given[it.attribute] for it in options if it.attribute in given}
        return Asked(QUESTIONS[command](**chosen), house, remarks)

    best = asked(command)
    others = [*map(asked, commands[1:]), *(asked(command, it) for it in slots.rivals[:_MOST_RIVALS])]
    others += [asked(command, {}, read_rules(rules.over(it), house)) for it in rules.presets[1:]]
    rivals = tuple(it for it in dict.fromkeys(others) if it != best)[:_MOST_RIVALS]
    return Understood(best, _spots(slots), rivals)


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
    asks = len(rules.presets) == 2 or (len(rules.presets) == 1 and slots.find("differ"))
    about_more = any(it.kind not in ("differ", "unknown", "house") for it in slots.unread)
    if not asks or about_more or rules.unknown:
        return []
    alone = rules.presets if rules.players and len(rules.presets) == 1 else []
    return [*alone, *map(rules.over, rules.presets)]
