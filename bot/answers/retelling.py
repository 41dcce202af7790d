"""A question said back in words and tiles, for the asker to check."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from bot.answers import rows
from bot.answers.sizes import guess_in_words
from bot.answers.timeline import describe
from bot.parsing.asked import Asked
from bot.parsing.options import OptionField, option_fields, print_command, split_command
from bot.pictures.model import Face, Look, Row
from bot.text.phrasebook import Phrasebook
from rules.core.events import Events
from rules.core.hand import GivenHand
from rules.core.tiles import DEFAULT_SEAT, Seat, Tile, Tiles
from rules.round.player import Discard
from rules.rulings.questions import Extras, Guess, Scores, YakuNames
from rules.scoring.points import LIMIT_HAN


def in_words(asked: Asked, say: Phrasebook) -> list[str]:
    """What is asked, then a line for each fact."""
    question = asked.question
    _, printed = split_command(print_command(asked))
    me = getattr(question, "seat", None) or (DEFAULT_SEAT if hasattr(question, "hand") else None)
    facts = [
        say(
            "retold.fact",
            name=option_name(field, say),
            value=_value(field, value, printed[field.name], me, say),
        )
        for field in option_fields(type(question))
        if (value := getattr(question, field.attribute)) is not None
    ]
    rules = say("retold.fact", name=say("retold.option.rules"), value=asked.house)
    changes = [f"  - {say.rule(name, value)}" for name, value in asked.house.changes.items()]
    return [say(f"retold.question.{question.command}"), *facts, rules, *changes]


def option_name(field: OptionField, say: Phrasebook) -> str:
    return say(f"retold.option.{field.name}")


def _value(field: OptionField, value: Any, printed: str, me: Seat | None, say: Phrasebook) -> str:
    if field.type is bool or field.choices:
        return say(f"command.choice.{printed}")
    if field.type == Events:
        return " → ".join(describe(say, value, at, me) for at in range(len(value))) or say("join.none")
    if field.type == Extras:
        return say.join((say(f"retold.extra.{extra.name.lower()}") for extra in value), "list")
    if field.type == YakuNames:
        named = {
            say(f"limit.{it}" if it in LIMIT_HAN else f"yaku.{it}"): count
            for it, count in Counter(value).items()
        }
        return say.join((name if count == 1 else f"{name} ×{count}" for name, count in named.items()), "list")
    if field.type == Guess:
        return guess_in_words(say, value)
    if field.type == Scores:
        return " / ".join(say.format_field(score, "") for score in value)
    if field.type == Tiles:
        return say.join(value, "list")
    return say.format_field(value, "") if isinstance(value, int) else f"`{printed}`"


def in_tiles(asked: Asked, say: Phrasebook, doubtful: Collection[tuple[str, Tile]] = ()) -> list[Row]:
    """`doubtful` tiles are marked, each given with the option that holds it."""
    question, found = asked.question, []
    given: GivenHand | None = getattr(question, "hand", None)
    if given:
        apart = given.last if given.apart else None
        hand = given.hand.minus(apart) if apart else given.hand
        extra = apart or (getattr(question, "tile", None) if hand.is_resting else None)
        marked = [tile for option, tile in doubtful if option in ("hand", "tile")]
        found.append(_marking(rows.hand_row(say, hand, extra, Look.PLAIN), marked))
    if discards := getattr(question, "discards", None):
        pond = rows.discards_row(say, None, [Discard(tile) for tile in discards])
        found.append(_marking(pond, [tile for option, tile in doubtful if option == "discards"]))
    if dora := getattr(question, "dora", None):
        indicators = Row((rows.group(dora),), "", label=say("label.dora"))
        found.append(_marking(indicators, [tile for option, tile in doubtful if option == "dora"]))
    return found


def _marking(row: Row, tiles: list[Tile]) -> Row:
    def marked(face: Face) -> Face:
        if face.tile not in tiles:
            return face
        tiles.remove(face.tile)
        return replace(face, look=Look.FOCUS)

    return replace(
        row, items=tuple(tuple(map(marked, it)) if isinstance(it, tuple) else it for it in row.items)
    )
