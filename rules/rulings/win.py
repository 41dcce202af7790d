"""May I win, and for how much?"""

from dataclasses import dataclass, replace

from rules.core.errors import Impossible
from rules.core.events import Act, By
from rules.core.hand import Hand
from rules.core.reasons import STAND_ALONE, Reason, Reasons, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.game.sticks import STICK, honba_takers, honba_value, sticks_paid, sticks_won, winners_among
from rules.round.claim import Claim, judge_at
from rules.round.fouls import Foul, Offence
from rules.round.inspection import riichi_fouls
from rules.round.player import Player
from rules.round.state import Round
from rules.rulings.extras import implied_by
from rules.rulings.other_wins import scoring_options
from rules.rulings.questions import WinQuestion
from rules.rulings.table import Penalties, settle
from rules.rulings.told_win import reconstruct_win

# A skipped win is a reason of its own, and a riichi that came too late is merely void.
_NOT_HELD_AGAINST = (Offence.SKIPPED_WIN, Offence.LATE_RIICHI)


@dataclass(frozen=True, slots=True)
class WinRuling:
    """`reasons` are the claim's own, then those from the table. `honba` and `sticks` are in points.

    `either_way` marks a question that did not say whether it is about ron or tsumo.
    """

    claim: Claim
    table: Round
    player: Player
    reasons: Reasons
    fouls: tuple[Foul, ...]
    honba: int
    sticks: int
    either_way: bool = False

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def points(self) -> int:
        return self.claim.score.points if self.legal and self.claim.score else 0

    @property
    def total(self) -> int:
        return self.points + self.honba + self.sticks if self.legal else 0

    @property
    def options(self) -> tuple[str, ...]:
        table, win = self.table, self.claim.win
        sticks = table.sticks or sticks_paid(table, ronned=True)
        decided = {
            **{option: True for foul in self.fouls for option in foul.options},
            "kokushi_robs_closed_kan": table.offer and table.offer.act is Act.CLOSED_KAN,
            "temporary_furiten_ends": Reason.FURITEN in self.reasons and self.claim.furiten.temporary,
            "riichi_skipped_win": self.claim.furiten.riichi,
            "open_kan_dora": table.indicator_due
            or (win.rinshan and win.hand.kans and not win.hand.is_closed),
            "multiple_ron": table.claims,
            "multiple_ron_sticks": self.legal and table.claims and (table.honba or sticks),
            "stick_paid": win.on_declaration_tile and table.rules.stick_paid == "at_once_kept",
            "sticks_go_to": self.legal and sticks and table.rules.sticks_go_to != "any_winner",
        }
        return those_that_hold(decided) + scoring_options(self.claim)


def rule_win(question: WinQuestion, rules: Ruleset, penalties: Penalties | None = None) -> WinRuling:
    """If nothing says whether it is ron or tsumo, the ruling is for ron, unless only tsumo wins."""
    by = implied_by(question.extra or (), question.by)
    ruling = _rule(question, rules, penalties, by)
    if not by and not question.events:
        if not ruling.legal and (tsumo := _rule(question, rules, penalties, By.TSUMO)).legal:
            ruling = tsumo
        ruling = replace(ruling, either_way=True)
    if ruling.legal and not ruling.claim.score:
        raise Impossible("value_needs_whole_hand", count=question.hand.hand.size)
    return ruling


def fouls_against_win(table: Round, player: Player, hand: Hand) -> tuple[Foul, ...]:
    found = (*table.fouls, *riichi_fouls(player, hand, table.rules, at_draw=False))
    return tuple(it for it in found if it.seat is player.seat and it.offence not in _NOT_HELD_AGAINST)


def _rivals(table: Round, penalties: Penalties | None) -> tuple[Seat, ...]:
    """The others who called ron, but for those whose claim is known to be false."""
    if not table.claims:
        return ()
    settled = settle(table, penalties or {})
    return settled.winners + settled.bumped


def _rule(question: WinQuestion, rules: Ruleset, penalties: Penalties | None, by: By | None) -> WinRuling:
    table, win = reconstruct_win(replace(question, by=by), rules)
    seat, player = win.seat, table.players[win.seat]
    claim = judge_at(table, player, win)
    winners = winners_among(table, {*_rivals(table, penalties), seat})
    fouls = fouls_against_win(table, player, win.hand)
    obstacles = {
        Reason.FOUL: fouls,
        Reason.HEAD_BUMP: winners and seat not in winners,
        Reason.TRIPLE_RON: not winners and claim.legal,  # a false ron is not a third one
    }
    reasons = claim.reasons + (those_that_hold(obstacles) if STAND_ALONE.isdisjoint(claim.reasons) else ())
    honba = table.honba * honba_value(rules) * (seat in honba_takers(table, winners))
    sticks = STICK * sticks_won(table, winners).get(seat, 0)
    return WinRuling(claim, table, player, reasons, fouls, honba, sticks)
