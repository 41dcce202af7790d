"""The three kinds of furiten, by what the round knows of a player."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.events import Act
from rules.core.hand import Hand
from rules.core.readings import waits
from rules.core.reasons import those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, Tiles, distinct
from rules.round.player import Offer, Player


class Kind(StrEnum):
    DISCARD = "discard"
    TEMPORARY = "temporary"
    RIICHI = "riichi"


@dataclass(frozen=True, slots=True)
class Furiten:
    """Each kind by its causes: the waits that the player discarded, and the winning tiles that passed."""

    waits: Tiles
    discarded: Tiles = ()
    temporary: tuple[Offer, ...] = ()
    riichi: tuple[Offer, ...] = ()

    @property
    def kinds(self) -> tuple[Kind, ...]:
        causes = {Kind.DISCARD: self.discarded, Kind.TEMPORARY: self.temporary, Kind.RIICHI: self.riichi}
        return those_that_hold(causes)


def furiten_of(player: Player, rules: Ruleset, shown: Hand | None = None) -> Furiten:
    """For a player whose hand is known, or who has now `shown` this resting hand."""
    hand = shown or player.hand
    assert hand
    found = waits(hand, rules) if hand.is_resting else ()
    in_riichi = player.riichi.passed if player.riichi else []
    return Furiten(
        found,
        player.discarded_among(found),
        tuple(it for it in player.passed if player.hand or player.would_have_won(it, hand, rules)),
        tuple(it for it in in_riichi if player.hand or it.completes(hand, rules)),
    )


def furiten_on(player: Player, tile: Tile | None) -> Furiten:
    """What holds for any hand of this player's that the tile completes."""
    found = (tile.plain,) if tile else ()

    def same(passed: list[Offer]) -> tuple[Offer, ...]:
        return tuple(offer for offer in passed if offer.tile and offer.tile.plain in found)

    return Furiten(
        found,
        player.discarded_among(found),
        same([offer for offer in player.passed if not player.discards_since(offer)]),
        same(player.riichi.passed if player.riichi else []),
    )


def skipped_wins(player: Player, furiten: Furiten, rules: Ruleset) -> tuple[Offer, ...]:
    """The wins that a riichi player could have taken. One who could not ron skips only drawn tiles."""
    if not (riichi := player.riichi):
        return ()
    before = player.discards[: riichi.discards_made]
    known = (it.tile for it in before if it.tile and (riichi.discards_made or it.step is None))
    could_ron = not gave_up_ron(riichi.act, rules) and set(distinct(known)).isdisjoint(furiten.waits)
    return tuple(offer for offer in furiten.riichi if could_ron or offer.seat is player.seat)


def gave_up_ron(riichi: Act | None, rules: Ruleset) -> bool:
    return riichi is Act.TSUMO_ONLY_RIICHI and rules.tsumo_only_riichi != "off"
