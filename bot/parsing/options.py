"""Commands and their options, read and printed by the types of the questions' fields."""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from bot.parsing.asked import Asked
from bot.parsing.events import print_events, read_events
from bot.parsing.hands import print_hand, read_hand
from bot.parsing.lexicon import LONGEST_TEXT, check_length
from bot.parsing.rulesets import read_rules
from bot.parsing.scores import read_guess, read_scores, sort_out_size
from bot.parsing.small_options import is_nothing, read_bool, read_choice, read_extras, read_number, read_wind
from bot.parsing.tiles import NOTATION, Scripts, read_tile, read_tiles
from bot.parsing.yaku import print_yaku, read_yaku
from config.presets import HouseRules
from rules.core.errors import Ambiguous, Impossible, TooLong, Unreadable
from rules.core.events import By, Events
from rules.core.hand import GivenHand
from rules.core.tiles import DEFAULT_SEAT, Seat, Tile, Tiles, mpsz, seats
from rules.rulings.questions import (
    QUESTIONS,
    Between,
    Extras,
    FuritenQuestion,
    Guess,
    PointsQuestion,
    Question,
    Scores,
    Source,
    TableQuestion,
    WinQuestion,
    YakuNames,
)
from rules.scoring.yaku import HAN

_EVERYWHERE = ("rules", "private")
_IN_WORDS = {"rule": ("topic",), "compare": ("rules", "other"), "dispute": ("what",), "ask": ("question",)}
_COMMAND = re.compile(r"[/／](\w*)(.*)", re.DOTALL)
_QUOTED = re.compile(
    rf"(?<![\w/])[/／](?:{'|'.join([*QUESTIONS, 'rule', 'compare', 'dispute'])}) \w+[:：][^`\n]*",
    re.IGNORECASE,
)
_OPTION = re.compile(r"(?<!\S)([A-Za-z_]+)[:：](?!//)")


@dataclass(frozen=True, slots=True)
class OptionField:
    """One option of a command. `name` is as typed, `attribute` is the question's field."""

    name: str
    attribute: str
    required: bool
    type: Any
    bounds: Between | None = None
    choices: tuple[str, ...] = ()


def option_fields(kind: type[Question]) -> list[OptionField]:
    return _fields_of(kind.command)


@cache
def _fields_of(command: str) -> list[OptionField]:
    kind = QUESTIONS[command]
    hints = get_type_hints(kind, include_extras=True)
    return [_describe(field.name, hints[field.name], field.default is MISSING) for field in fields(kind)]


def _describe(attribute: str, hint: Any, required: bool) -> OptionField:
    hint = hint if required else get_args(hint)[0]
    hint, bounds = get_args(hint) if get_origin(hint) is Annotated else (hint, None)
    choices = tuple(map(str, hint)) if hint in (Seat, Source, By) else ()
    return OptionField(attribute.rstrip("_"), attribute, required, hint, bounds, choices)


def option_names(command: str) -> tuple[str, ...]:
    own = _IN_WORDS.get(command) or [field.name for field in _fields_of(command)]
    return tuple(dict.fromkeys([*own, *_EVERYWHERE]))


def split_command(text: str) -> tuple[str, dict[str, str]]:
    """A command as Discord copies it. Text before any option's name belongs to the first option."""
    check_length(text)
    typed = _COMMAND.match(text.strip().strip("`").strip())
    if not typed or (command := typed[1].lower()) not in (*QUESTIONS, *_IN_WORDS):
        commands = [f"`/{name}`" for name in (*QUESTIONS, *_IN_WORDS)]
        raise Unreadable("read.command", spot=f"/{typed[1]}" if typed else text, choices=commands)
    names, rest = option_names(command), typed[2]
    marks = [mark for mark in _OPTION.finditer(rest) if _names_option(mark[1].lower(), command)]
    ends = [*(mark.start() for mark in marks), len(rest)]
    options = {names[0]: unnamed} if (unnamed := rest[: ends[0]].strip()) else {}
    for mark, end in zip(marks, ends[1:], strict=True):
        name = mark[1].lower()
        _check_name(name, command)
        if name in options:
            raise Ambiguous("read.repeated_option", spot=name)
        options[name] = rest[mark.end() : end].strip()
    return command, options


def commands_in(text: str) -> list[str]:
    """Those with options that stand among other text, each up to the end of its code span or line."""
    check_length(text)
    return list(dict.fromkeys(found.strip() for found in _QUOTED.findall(text)))


def _names_option(word: str, command: str) -> bool:
    """A colon may also stand in a question in words, and after a player in events."""
    if word in option_names(command):
        return True
    return command != "ask" and NOTATION.words.get(word, ("",))[0] not in ("seat", "wind")


def _check_name(name: str, command: str) -> None:
    if name not in (names := option_names(command)) and name != "picture":
        raise Unreadable("read.option", spot=name, command=command, choices=[f"`{name}`" for name in names])


def read_question(
    kind: type[Question], options: Mapping[str, str], house: HouseRules, known: Mapping[str, object] = {}
) -> Asked:
    """The question that these options put, with `rules` applied over `house`. A blank option is not given.

    `known` holds values by attribute, such as those seen in a picture, for what the options leave out.
    """
    if sum(map(len, options.values())) > LONGEST_TEXT:
        raise TooLong("read.too_long", limit=LONGEST_TEXT)
    for name in options:
        _check_name(name, kind.command)
    given = {name: text for name, text in options.items() if text.strip()}
    given = sort_out_size(given) if kind is PointsQuestion else given
    house = read_rules(given["rules"], house) if "rules" in given else house
    players = house.rules.players
    me = read_wind(given["seat"]) if "seat" in given else DEFAULT_SEAT
    if me not in seats(players):
        raise Impossible("read.seat_with_three", spot=given["seat"])
    scripts = Scripts()
    values: dict[str, Any] = {}
    for field in option_fields(kind):
        if field.name in given:
            value = values[field.attribute] = read_field(field, given[field.name], scripts, me, players)
            if field.name in ("me", "liable") and value not in seats(players):
                raise Impossible("read.seat_with_three", spot=given[field.name])
        elif field.attribute in known:
            values[field.attribute] = known[field.attribute]
        elif field.required:
            raise Unreadable("read.missing_option", option=field.name, command=kind.command)
    if kind is WinQuestion and not HAN.keys() >= set(values.get("yaku", ())):
        raise Unreadable("read.not_a_yaku", spot=given["yaku"])
    return Asked(kind(**values), house, scripts.remarks())


def read_command(text: str, house: HouseRules, changes: Mapping[str, str] = {}) -> Asked:
    """A rules command as it is printed or pasted, with some options changed."""
    command, options = split_command(text)
    return read_question(QUESTIONS[command], {**options, **changes}, house)


def read_field(field: OptionField, text: str, scripts: Scripts, me: Seat, players: int) -> object:
    if field.bounds:
        return read_number(text, field.bounds)
    if field.type in (Tiles, Events, Extras, YakuNames) and is_nothing(text):
        return ()
    readers: dict[object, Callable[[], object]] = {
        GivenHand: lambda: read_hand(text, scripts),
        Tile: lambda: read_tile(text, scripts),
        Tiles: lambda: read_tiles(text, scripts),
        Events: lambda: read_events(text, scripts, me, players),
        Extras: lambda: read_extras(text),
        YakuNames: lambda: read_yaku(text),
        Guess: lambda: read_guess(text),
        Scores: lambda: read_scores(text, players),
        Seat: lambda: read_wind(text),
        Source: lambda: Source(read_choice("source", text)),
        By: lambda: By(read_choice("by", text)),
        bool: lambda: read_bool(text),
    }
    return readers[field.type]()


def print_command(asked: Asked) -> str:
    """The command that asks the same again, whatever the rules of the place where it is typed."""
    question = asked.question
    values = ((field, getattr(question, field.attribute)) for field in option_fields(type(question)))
    options = (
        f"{field.name}:{_print(field, value, question)}" for field, value in values if value is not None
    )
    return " ".join([f"/{question.command}", *options, f"rules:{asked.house}"])


def _print(field: OptionField, value: Any, question: Question) -> str:
    if value == ():
        return "none"
    if field.type is GivenHand:
        return print_hand(value, last_matters=isinstance(question, WinQuestion | FuritenQuestion))
    if field.type == Events:
        unseated = None if isinstance(question, TableQuestion) else DEFAULT_SEAT
        return print_events(value, getattr(question, "seat", None) or unseated)
    if field.type == Extras:
        return ", ".join(value)
    if field.type == YakuNames:
        return print_yaku(value)
    if field.type in (Scores, Guess):
        return " ".join(map(str, value))
    return mpsz(value) if field.type == Tiles else str(value).lower()
