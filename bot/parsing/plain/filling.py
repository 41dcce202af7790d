"""The rules of slots.toml, by which words fill slots. That file explains their notation."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from bot.parsing.inline_options import FIELDS
from bot.parsing.options import read_field
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.word import Selector, Word, selector
from bot.parsing.tiles import Scripts
from config.vocabulary import plain_grammar
from rules.core.hand import RESTING_SIZE, GivenHand, Hand
from rules.core.tiles import DEFAULT_SEAT, KINDS, Seat, Tile, Tiles
from rules.scoring.points import STICK

_ANOTHER = re.compile(r"(!?)\{(.*?)\}")
_ADDED_TO = ("discards", "extra", "dora", "ura", "yaku", "guess")
_TURNS = {"right": 1, "across": 2, "left": -1}
_DRAGONS = {Tile.Z5: "haku", Tile.Z6: "hatsu", Tile.Z7: "chun"}
_FACTS: dict[str, Callable[[Hand, Tiles], object]] = {
    "shut": lambda hand, _: hand.is_closed,
    "resting": lambda hand, _: hand.is_resting,
    "short": lambda hand, _: hand.size < RESTING_SIZE,
    "kan": lambda hand, _: hand.kans,
    "quad": lambda hand, _: any(hand.copies(it)[3:] for it in hand.concealed),
    "held": lambda hand, tiles: tiles and hand.find(tiles[0]),
    "triplet": lambda hand, tiles: all(hand.copies(it)[2:] or hand.pon_of(it) for it in tiles),
    "fourth": lambda hand, tiles: tiles and len(hand.copies(tiles[0])) + hand.is_resting == 4,
    "honour": lambda _, tiles: tiles and tiles[0].is_honour,
    "dragon": lambda _, tiles: tiles and _DRAGONS.keys() >= set(tiles),
}
_RELATIONS: dict[str, Callable[[Word, Word], bool]] = {
    "+before": lambda other, word: other.start < word.start,
    "+after": lambda other, word: other.start > word.start,
    "+same": lambda other, word: set(word.who) <= set(other.who) or other.who == ("he",),
    "+giver": lambda other, word: other.who == (word.source,),
    "+alike": lambda other, word: other.meaning == word.meaning,
    "+equal": lambda other, word: other.number == word.number,
    "+same_tiles": lambda other, word: other.tiles == word.tiles,
}


class _Rule(NamedTuple):
    word: str
    first: frozenset[str]  # Some word must have one of these traits.
    facts: Selector
    others: list[tuple[bool, str, Selector]]
    outcome: str


@cache
def _rules(stage: str) -> list[_Rule]:
    rules = []
    for line in plain_grammar("slots")["stage"][stage].splitlines():
        if not line.startswith("#"):
            situation, _, outcome = line.partition("=>")
            word, _, conditions = situation.strip().partition(" if ")
            first = next(names for names, wanted in selector(f"{word} ALWAYS") if wanted)
            others = [(not no, *_parted(terms.split())) for no, terms in _ANOTHER.findall(conditions)]
            rules.append(_Rule(word, first, selector(_ANOTHER.sub("", conditions)), others, outcome.strip()))
    return rules


def _parted(terms: list[str]) -> tuple[str, Selector]:
    """The terms about a word itself, and those about how it stands to another."""
    how = [it for it in terms if not _RELATIONS.keys().isdisjoint(selector(it)[0][0])]
    return " ".join(it for it in terms if it not in how), selector(" ".join(how))


def outcomes(stage: str, slots: Slots) -> Iterator[tuple[str, Word]]:
    """Rule by rule, each unused word for which it holds."""
    for rule in _rules(stage):
        if slots.traits.isdisjoint(rule.first) or not (words := slots.find(rule.word)):
            continue
        others = [(wanted, _extremes(slots.told(what)), how) for wanted, what, how in rule.others]
        for word in words:
            facts = (any(_is_so(it, word, slots) for it in names) == wanted for names, wanted in rule.facts)
            told = (any(_stands(it, how, word) for it in some) == wanted for wanted, some, how in others)
            if all(facts) and all(told):
                yield rule.outcome, word


def _extremes(words: list[Word]) -> list[Word]:
    """Of words that are alike in all but their place, the first and the last stand for all."""
    if len(words) < 3:
        return words
    return [it for row in (words, words[::-1]) for it in {(it.traits, it.tiles): it for it in row}.values()]


def _stands(other: Word, terms: Selector, word: Word) -> bool:
    return all(
        any(_RELATIONS[it](other, word) if it in _RELATIONS else it in other.traits for it in names) == wanted
        for names, wanted in terms
    )


def _is_so(fact: str, word: Word, slots: Slots) -> object:
    if fact[0] != "$":
        return fact[1:] == slots.command if fact[0] == "/" else _FACTS[fact](slots.hand, word.tiles)
    name, _, wanted = fact[1:].partition(".")
    value = slots.values.get(name, False)
    if wanted == "other":
        return value and word.tiles and value.plain is not word.tiles[0].plain
    return value == wanted if wanted else value is not False


def apply(stage: str, slots: Slots) -> None:
    for outcome, word in outcomes(stage, slots):
        actions, changed = outcome.split(), word
        for action in actions:
            if action[0] == "+":
                changed = changed.marked(action[1:])
            elif action[0] == "-":
                changed = changed.but(marks=changed.marks - {action[1:]})
            elif action[0] == "=":
                changed = changed.but(kind="deed" if word.tiles else "act", meaning=action[1:])
            elif action[0] == "@":
                changed = changed.but(who=(action[1:],))
            elif ":" in action:
                _fill(action, word, slots)
        if changed is not word:
            slots.rewrite([changed])
        if "spent" in actions or not (changed is not word or "stays" in actions):
            slots.use([word])
        if "doubt" in actions:
            slots.doubted.append(word)


def _fill(action: str, word: Word, slots: Slots) -> None:
    *how, name, source = action.split(":")
    name, value = FIELDS[name].attribute, _value(name, source, word, slots)
    if how:
        value = slots.values.get(name, ()) + value if value and name in _ADDED_TO else value
        (slots.rivals if how == ["or"] else slots.spares).append({name: value})
    elif value is None or (name == "tile" and name in slots.values and slots.values[name].plain is value):
        return  # People say "5m" of a red five too.
    elif name in _ADDED_TO:
        slots.add(name, value, word)
    elif name == "hand":
        slots.values[name] = value
    else:
        slots.fill(name, value, word)


def _value(name: str, source: str, word: Word, slots: Slots) -> Any:
    hand, tile = slots.hand, next(iter(word.tiles), None)
    match source:
        case _ if name == "guess":
            return tuple(word.meaning.split()) if word.kind == "limit" else (word.number,)
        case "tile" | "tiles" | "indicators" | "drawn" | "without" if not tile:
            return None
        case "nothing":
            return None
        case "tile":
            return tile
        case "tiles":
            return word.tiles
        case "indicators":
            return tuple(map(_indicator, word.tiles))
        case "drawn":
            is_in_hand = not hand.is_resting and word.tiles[0] in hand.concealed
            return GivenHand(hand if is_in_hand else hand.plus(*word.tiles), tile, apart=True)
        case "without":
            return GivenHand(hand.minus(*word.tiles))
        case "number" | "less" | "more":
            return (word.number or 0) + {"less": -100, "more": STICK}.get(source, 0)
        case "who":
            return seat_of(word.who[0], slots.me, slots.players)
        case "dragon":
            return tuple(_DRAGONS[it] for it in word.tiles)
    text = word.meaning if source == "meaning" else source
    if name == "yaku":
        names = text.split() if word.kind in ("yaku", "limit") else [text.replace(" ", "_")]
        return tuple(names) * (1 if word.number is None else word.number)
    return _constant(name, text.replace("_", " "))


@cache
def _constant(name: str, text: str) -> object:
    return read_field(FIELDS[name], text, Scripts(), DEFAULT_SEAT, len(Seat))


def _indicator(dora: Tile) -> Tile:
    cycle = [it for it in KINDS if (it.suit, it >= Tile.Z5) == (dora.suit, dora >= Tile.Z5)]
    return cycle[cycle.index(dora.plain) - 1]


def seat_of(name: str, me: Seat, players: int) -> Seat | None:
    if name in _TURNS:
        return me.after(players, _TURNS[name])
    return Seat.EAST if name == "dealer" else Seat.__members__.get(name.upper())
