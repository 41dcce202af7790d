"""The one screen that stands before a verdict while a word, or a tile in a picture, is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.answers.retelling import in_tiles, in_words
from bot.parsing.asked import Asked
from bot.parsing.options import print_command
from bot.pictures.model import Row
from bot.text.phrasebook import Phrasebook
from bot.text.printing import command_line
from rules.core.errors import Ambiguous
from rules.core.hand import GivenHand
from rules.core.tiles import Tile, Tiles, distinct
from rules.rulings.questions import hand_in
from rules.rulings.waits import possible_waits

MOST_QUOTED = 6


class DoubtfulTile(NamedTuple):
    """A tile of a picture, the option that holds it, and what else it may be, the likeliest first."""

    option: str
    tile: Tile
    alternatives: Tiles


@dataclass(frozen=True, slots=True)
class Confirmation:
    """`others` leads from the command of each rival meaning to what sets it apart."""

    asked: Asked
    lines: list[str]
    rows: list[Row]
    unread: Sequence[str]
    others: dict[str, str]
    doubtful: Sequence[DoubtfulTile]

    @property
    def fields(self) -> dict[str, object]:
        choices = [print_command(self.asked), *self.others]
        return {"error": Ambiguous.code, "choices": choices, "unread": list(self.unread)}

    @property
    def text(self) -> str:
        return "\n".join([*self.lines, *map(command_line, [print_command(self.asked), *self.others])])


def confirm(
    asked: Asked,
    say: Phrasebook,
    unread: Sequence[str] = (),
    others: Sequence[Asked] = (),
    doubtful: Sequence[DoubtfulTile] = (),
) -> Confirmation:
    question, *facts = understood = in_words(asked, say)
    lines = [say("confirm.heading", question=question), *facts, ""]
    if unread:
        lines.append(
            say("confirm.unread", words=[say.format_field(it, "typed") for it in unread[:MOST_QUOTED]])
        )
    if doubtful:
        lines.append(say("confirm.doubtful", tiles=[it.tile for it in doubtful]))
    rivals = {print_command(other): _difference(understood, in_words(other, say), say) for other in others}
    rows = in_tiles(asked, say, [(it.option, it.tile) for it in doubtful])
    return Confirmation(asked, lines, rows, unread, rivals, doubtful)


def _difference(understood: Sequence[str], other: Sequence[str], say: Phrasebook) -> str:
    def beyond(these: Sequence[str], those: Sequence[str]) -> str:
        return say.join((it.removeprefix("- ") for it in these if it not in those), "list")

    return beyond(other, understood) or say("confirm.without", facts=beyond(understood, other))


def with_tile_corrected(asked: Asked, option: str, seen: Tile, meant: Tile) -> Asked:
    match value := getattr(asked.question, option):
        case GivenHand(hand, last, apart):
            value = GivenHand(hand.minus(seen).plus(meant), meant if last is seen else last, apart)
        case tuple():
            at = value.index(seen)
            value = (*value[:at], meant, *value[at + 1 :])
        case _:
            value = meant
    held = hand_in(asked.question)
    if option == "discards" and held and possible_waits(held, asked.house.rules).isdisjoint(distinct(value)):
        value = None  # a pond that holds no wait does not show that there is no furiten
    return replace(asked, question=replace(asked.question, **{option: value}))
