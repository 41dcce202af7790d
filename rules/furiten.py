"""Am I furiten?"""

from dataclasses import dataclass
from enum import StrEnum

from rules.events import Act, Event
from rules.hand import Hand
from rules.player import Offer, Player
from rules.questions import DEFAULT_SEAT, FuritenQuestion
from rules.readings import waits
from rules.round import Round, wins_on
from rules.ruleset import Ruleset
from rules.telling import seat_asker, tell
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

    def winning(passed: list[Offer]) -> tuple[Offer, ...]:
        return tuple(offer for offer in passed if player.hand or wins_on(hand, offer, rules))

    discarded = tuple(tile for tile in distinct(player.discarded) if tile in found)
    return Furiten(
        found, discarded, winning(player.passed), winning(player.riichi.passed if player.riichi else [])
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


@dataclass(frozen=True, slots=True)
class FuritenRuling:
    """`account` has every event, with the kinds that held after it."""

    furiten: Furiten
    table: Round
    player: Player
    account: list[tuple[Event, tuple[Kind, ...]]]

    @property
    def options(self) -> tuple[str, ...]:
        was_temporary = any(Kind.TEMPORARY in kinds for _, kinds in self.account)
        skipped = ("riichi_skipped_win",) if self.furiten.riichi else ()
        return skipped + (("temporary_furiten_ends",) if was_temporary else ())


def rule_furiten(question: FuritenQuestion, rules: Ruleset) -> FuritenRuling:
    table, told, seat = Round(rules), question.events or (), question.seat or DEFAULT_SEAT
    player = seat_asker(table, seat, question.hand, question.discards or (), bool(question.riichi), told)
    account = [(event, furiten_of(player, rules).kinds) for event in tell(table, told)]
    return FuritenRuling(furiten_of(player, rules), table, player, account)
