"""One set of tiles, from which a puzzle takes all that it shows, so that none is used twice."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from rules.core.hand import Hand
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, NORTH_TILE, Tile, Tiles, kinds_in_play

Item = TypeVar("Item")
LAST_TURN = 18
# How readily players let a tile go, on their first turn and their last, by its distance from the suit's end.
_HONOUR_ODDS = (40, 4)
_NUMBER_ODDS = ((24, 4), (7, 6), (1, 6), (0.4, 6), (0.3, 5))


class Misdeal(Exception):
    """These tiles do not make the puzzle. Deal again."""


def need(condition: object) -> None:
    if not condition:
        raise Misdeal


class TilePool:
    """`place`, from 0 up to 1, is where among the choices the right one is to stand."""

    def __init__(self, rules: Ruleset, rng: Random, place: float = 0) -> None:
        self.rules, self.rng, self.place = rules, rng, place
        self.left = dict.fromkeys(kinds_in_play(rules.players), COPIES)
        self.reds = {Tile.M0, Tile.P0, Tile.S0} if rules.red_fives else set()

    def chance(self, odds: float = 0.5) -> bool:
        return self.rng.random() < odds

    def pick(self, items: Sequence[Item]) -> Item:
        need(items)
        return self.rng.choice(items)

    def aim(self, choices: Sequence[Item]) -> Item:
        """The one of these that is to be right."""
        return choices[int(self.place * len(choices))]

    def shuffled(self, items: Collection[Item]) -> list[Item]:
        return self.rng.sample(list(items), len(items))

    def take(self, kind: Tile, *, keeps_red: bool = False) -> Tile:
        """One copy, which may be the red one. Players throw that away only if they must."""
        left = self.left.get(kind, 0)
        need(left)
        self.left[kind] -= 1
        red = Tile.of(0, kind.suit) if kind.number == 5 and not kind.is_honour else None
        if red in self.reds and (left == 1 or (not keeps_red and self.chance(1 / left))):
            self.reds.remove(red)
            return red
        return kind

    def lay(self, hand: Hand) -> Hand:
        """Take the tiles of a plain hand."""
        melds = (replace(meld, tiles=tuple(map(self.take, meld.tiles))) for meld in hand.melds)
        return Hand(tuple(map(self.take, hand.concealed)), tuple(melds))

    def spare(self, turn: int, avoid: Collection[Tile], copies: int = 1) -> Tile:
        """A kind that somebody might well discard on that turn, with so many copies left."""
        kita = NORTH_TILE if self.rules.players == 3 else None
        kinds = [t for t, left in self.left.items() if left >= copies and t not in avoid and t is not kita]
        need(kinds)
        odds = _ODDS[min(turn, LAST_TURN)]
        return self.rng.choices(kinds, [odds[tile] * self.left[tile] ** 3 for tile in kinds])[0]

    def pond(self, count: int, avoid: Collection[Tile]) -> Tiles:
        """Discards as they fall in play: honours and terminals first, middle tiles later."""
        return tuple(self.take(self.spare(turn, avoid), keeps_red=True) for turn in range(count))


def _odds(tile: Tile, turn: int) -> float:
    first, last = _HONOUR_ODDS if tile.is_honour else _NUMBER_ODDS[4 - abs(tile.number - 5)]
    return float(first * (last / first) ** min(1, turn / 9))


_ODDS = [{tile: _odds(tile, turn) for tile in kinds_in_play(4)} for turn in range(LAST_TURN + 1)]
