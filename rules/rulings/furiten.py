"""Am I furiten?"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.core.events import Act, By
from rules.core.hand import Hand
from rules.core.readings import waits_by_discard
from rules.core.reasons import STAND_ALONE, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, DEFAULT_SEAT, Tile, distinct, kinds_in_play
from rules.round.claim import Claim, claim_now
from rules.round.fouls import Foul, Penalties
from rules.round.furiten import Furiten, Kind, furiten_of, gave_up_ron, skipped_wins
from rules.round.inspection import riichi_fouls
from rules.round.player import Player
from rules.round.state import Round
from rules.rulings.other_wins import holds_winds
from rules.rulings.questions import FuritenQuestion
from rules.rulings.waits import RestingHand, best_first, ready_hands
from rules.rulings.win import against_win
from rules.scoring.adapter import Win, score
from rules.story.histories import rule_on_histories
from rules.story.reuse import reused
from rules.story.setting import seat_asker, while_playing
from rules.story.telling import tell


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
    barred = set(distinct(discards))

    def clear_after(draw: Tile) -> list[RestingHand]:
        drawn = hand.plus(draw)
        return best_first(
            RestingHand(drawn.minus(tile), tile, (*discards, tile), found)
            for tile, found in waits_by_discard(drawn, rules).items()
            if barred.isdisjoint(found) and tile not in found
        )

    return {draw: clear for draw in draws if (clear := clear_after(draw))}


class Change(NamedTuple):
    """A kind that starts or ends at this step of the round's history."""

    step: int
    kind: Kind
    holds: bool


@dataclass(frozen=True)
class FuritenRuling:
    """What only the wording needs is worked out when it is first asked for."""

    furiten: Furiten
    table: Round
    player: Player
    changes: list[Change]
    penalties: Penalties

    @property
    def hand(self) -> Hand:
        assert self.player.hand
        return self.player.hand

    @cached_property
    def fouls(self) -> tuple[Foul, ...]:
        """Those that would stand in the way of a win."""
        if not self.furiten.waits:
            return ()
        in_riichi = riichi_fouls(self.player, self.hand, self.table.rules, at_draw=False)
        return against_win((*self.table.fouls, *in_riichi), self.player.seat, self.penalties)

    @property
    def bars_tsumo(self) -> bool:
        rules = self.table.rules
        return rules.riichi_skipped_win != "furiten" and bool(skipped_wins(self.player, self.furiten, rules))

    @property
    def gave_up_ron(self) -> bool:
        return bool(self.player.riichi and gave_up_ron(self.player.riichi.act, self.table.rules))

    @cached_property
    def ron_on_offer(self) -> Claim | None:
        claim = claim_now(self.table, self.player)
        return claim if claim and claim.win.by is By.RON and STAND_ALONE.isdisjoint(claim.reasons) else None

    @cached_property
    def yakuless(self) -> list[Win]:
        """The rons, or in furiten the tsumo, that lack only a yaku. The tile on offer may give one."""
        hand, by = self.hand, By.TSUMO if self.furiten.kinds else By.RON
        if hand.is_shape or self.player.riichi:
            return []
        possible = (tile for tile in self.furiten.waits if hand.plain().tiles.count(tile) < COPIES)
        wins = {tile: Win(hand, tile, by, self.player.seat) for tile in possible}
        if by is By.RON and (ron := self.ron_on_offer):
            wins[ron.win.tile.plain] = ron.win
        return [win for win in wins.values() if not score(win, self.table.rules)]

    @property
    def winds_matter(self) -> bool:
        return any(map(holds_winds, self.yakuless))

    @cached_property
    def ways_out(self) -> dict[Tile, list[RestingHand]]:
        """The draws that leave the most tiles to win on come first."""
        ways = ways_out(self.player, self.table.rules) if self.furiten.discarded else {}
        return dict(sorted(ways.items(), key=lambda it: -sum(it[1][0].left(it[1][0].waits).values())))

    @cached_property
    def tenpai_after(self) -> list[RestingHand]:
        """For a hand that waits on nothing: the discards that would make it tenpai now."""
        drawn = self.player.drawn
        return ready_hands(self.hand.plus(drawn), self.player.discarded, self.table.rules) if drawn else []

    @property
    def verdict(self) -> object:
        return self.furiten.kinds, self.furiten.waits, bool(self.ron_on_offer)

    @property
    def is_adverse(self) -> bool:
        return bool(self.furiten.kinds)

    @property
    def options(self) -> tuple[str, ...]:
        was_temporary = any(change.kind is Kind.TEMPORARY for change in self.changes)
        decided = {
            "riichi_skipped_win": self.furiten.riichi,
            "temporary_furiten_ends": was_temporary,
            "kokushi_robs_closed_kan": any(offer.act is Act.CLOSED_KAN for offer in self.player.missed),
        }
        return those_that_hold(decided)


def rule_furiten(
    question: FuritenQuestion, rules: Ruleset, penalties: Penalties | None = None
) -> FuritenRuling:
    return rule_on_histories(question, _rule, rules, penalties or {})


def _rule(question: FuritenQuestion, rules: Ruleset, penalties: Penalties) -> FuritenRuling:
    table, changes = _follow(question, rules)
    player = table.players[question.seat or DEFAULT_SEAT]
    return FuritenRuling(furiten_of(player, rules), table, player, changes, penalties)


@reused
def _follow(question: FuritenQuestion, rules: Ruleset) -> tuple[Round, list[Change]]:
    table, told, seat = Round(rules), while_playing(question.events or ()), question.seat or DEFAULT_SEAT
    player = seat_asker(table, seat, question.hand, question.discards or (), bool(question.riichi), told)
    changes, holding, noted = [], set(furiten_of(player, rules).kinds), 0
    for step, event in enumerate(tell(table, told)):
        # A winning tile is known to have passed only at the next event, which may also end what it began.
        kind = Kind.RIICHI if player.riichi else Kind.TEMPORARY
        if len(player.missed) > noted and kind not in holding:
            holding.add(kind)
            changes.append(Change(player.missed[noted].step, kind, True))
        noted = len(player.missed)
        if (event.seat is seat and event.act is not Act.DRAW) or Kind.TEMPORARY in holding:
            now = set(furiten_of(player, rules).kinds)
            if player.hand and not player.hand.is_resting:  # after a call, only the discard will tell
                now |= holding & {Kind.DISCARD}
            changes += [Change(step, kind, kind in now) for kind in sorted(holding ^ now)]
            holding = now
    return table, changes
