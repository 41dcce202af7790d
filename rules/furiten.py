"""Am I furiten?"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.events import Act
from rules.hand import Hand
from rules.player import Offer, Player
from rules.questions import DEFAULT_SEAT, FuritenQuestion
from rules.readings import waits
from rules.reasons import those_that_hold
from rules.reuse import reused
from rules.round import Round
from rules.ruleset import Ruleset
from rules.telling import seat_asker, tell, without_last_passes
from rules.tiles import Tile, Tiles, distinct, kinds_in_play
from rules.waits import Outlook, ready_outlooks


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
        causes = (self.discarded, self.temporary, self.riichi)
        return tuple(kind for kind, cause in zip(Kind, causes, strict=True) if cause)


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


def ways_out(player: Player, rules: Ruleset) -> dict[Tile, list[Outlook]]:
    """For each draw that would lift a discard furiten, the discards that do it and stay ready."""
    hand, discards = player.hand, player.discarded
    if not hand or not hand.is_resting or player.riichi:
        return {}
    now = Outlook.after(hand, None, discards, rules)
    left = now.left(kinds_in_play(rules.players))
    draws = (
        [player.drawn] if player.drawn else [tile for tile in left if left[tile] and tile not in now.waits]
    )
    found = {draw: ready_outlooks(hand.plus(draw), discards, rules) for draw in draws}
    clear = {draw: [it for it in outlooks if not it.furiten_by] for draw, outlooks in found.items()}
    return {draw: outlooks for draw, outlooks in clear.items() if outlooks}


class Change(NamedTuple):
    """A kind that starts or ends at this step of the round's history."""

    step: int
    kind: Kind
    holds: bool


@dataclass(frozen=True, slots=True)
class FuritenRuling:
    furiten: Furiten
    table: Round
    player: Player
    changes: list[Change]

    @property
    def options(self) -> tuple[str, ...]:
        was_temporary = any(change.kind is Kind.TEMPORARY for change in self.changes)
        decided = {
            "riichi_skipped_win": self.furiten.riichi,
            "temporary_furiten_ends": was_temporary,
            "kokushi_robs_closed_kan": any(offer.act is Act.CLOSED_KAN for offer in self.player.missed),
        }
        return those_that_hold(decided)


def rule_furiten(question: FuritenQuestion, rules: Ruleset) -> FuritenRuling:
    table, changes = _follow(question, rules)
    player = table.players[question.seat or DEFAULT_SEAT]
    return FuritenRuling(furiten_of(player, rules), table, player, changes)


@reused
def _follow(question: FuritenQuestion, rules: Ruleset) -> tuple[Round, list[Change]]:
    table, told, seat = Round(rules), question.events or (), question.seat or DEFAULT_SEAT
    told = without_last_passes(told, seat)
    player = seat_asker(table, seat, question.hand, question.discards or (), bool(question.riichi), told)
    changes, holding, noted = [], set(furiten_of(player, rules).kinds), 0
    for step, event in enumerate(tell(table, told)):
        # A winning tile is known to have passed only at the next event, which may also end what it began.
        kind = Kind.RIICHI if player.riichi else Kind.TEMPORARY
        if len(player.missed) > noted and kind not in holding:
            holding.add(kind)
            changes.append(Change(player.missed[noted].step, kind, True))
        noted = len(player.missed)
        if event.seat is seat or Kind.TEMPORARY in holding:
            now = set(furiten_of(player, rules).kinds)
            if player.hand and not player.hand.is_resting:  # after a call, only the discard will tell
                now |= holding & {Kind.DISCARD}
            changes += [Change(step, kind, kind in now) for kind in sorted(holding ^ now)]
            holding = now
    return table, changes
