"""Am I furiten?"""

from dataclasses import dataclass
from typing import NamedTuple

from rules.core.events import Act
from rules.core.reasons import those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_SEAT, Tile, kinds_in_play
from rules.round.furiten import Furiten, Kind, furiten_of
from rules.round.player import Player
from rules.round.state import Round
from rules.rulings.questions import FuritenQuestion
from rules.rulings.waits import RestingHand, ready_hands
from rules.story.reuse import reused
from rules.story.telling import seat_asker, tell, without_last_passes


def ways_out(player: Player, rules: Ruleset) -> dict[Tile, list[RestingHand]]:
    """For each draw that would lift a discard furiten, the discards that do it and stay ready."""
    hand, discards = player.hand, player.discarded
    if not hand or not hand.is_resting or player.riichi:
        return {}
    now = RestingHand.after(hand, None, discards, rules)
    left = now.left(kinds_in_play(rules.players))
    draws = (
        [player.drawn] if player.drawn else [tile for tile in left if left[tile] and tile not in now.waits]
    )
    found = {draw: ready_hands(hand.plus(draw), discards, rules) for draw in draws}
    clear = {draw: [it for it in resting_hands if not it.furiten_by] for draw, resting_hands in found.items()}
    return {draw: resting_hands for draw, resting_hands in clear.items() if resting_hands}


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
