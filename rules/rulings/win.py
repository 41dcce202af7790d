"""May I win, and for how much?"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product

from rules.core.errors import Impossible
from rules.core.events import Act, By
from rules.core.reasons import STAND_ALONE, Reason, Reasons, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat
from rules.game.settlement import Payment, Why
from rules.game.sticks import sticks_paid, winners_among
from rules.round.claim import Claim, judge_at
from rules.round.fouls import Foul, Offence, Penalties
from rules.round.liability import Feeding
from rules.round.player import Player
from rules.round.shown import fouls_of
from rules.round.state import Round
from rules.rulings.accounts import Accounts, accounts_of
from rules.rulings.asked_yaku import AskedYaku, rule_on_yaku
from rules.rulings.extras import implied_by
from rules.rulings.guess import Holds, Worth, check_guess
from rules.rulings.other_wins import left_open, scoring_options
from rules.rulings.outcome import Outcome, Standing, outcome_of, standing_after
from rules.rulings.questions import WinQuestion
from rules.rulings.told_win import reconstruct_win
from rules.rulings.win_hints import Hints, hints_for
from rules.scoring.adapter import Score, score
from rules.scoring.missed import Miss, near_misses
from rules.story.histories import rule_on_histories

# The claim's own reasons say these.
_REASONS_OF_THEIR_OWN = (Offence.FALSE_WIN, Offence.SKIPPED_WIN)


@dataclass(frozen=True)
class WinRuling:
    """The asker's view of the outcome. `reasons` are the claim's own, then those from the table.

    `either_way` marks a question that did not say whether it is about ron or tsumo.
    """

    question: WinQuestion
    table: Round
    find_outcome: Callable[[], Outcome]
    claim: Claim
    reasons: Reasons
    fouls: tuple[Foul, ...]
    either_way: bool = False

    @property
    def outcome(self) -> Outcome:
        return self.find_outcome()

    @property
    def player(self) -> Player:
        return self.table.players[self.claim.win.seat]

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def in_doubt(self) -> bool:
        """Only a foul stands in the way, and what it costs is for the referee to say."""
        return self.reasons == (Reason.FOUL,) and self.player.seat in self.outcome.in_doubt

    @cached_property
    def accounts(self) -> Accounts:
        return accounts_of(self.outcome)

    @cached_property
    def hints(self) -> Hints:
        return hints_for(self.question, self.table, self.claim, either_way=self.either_way)

    @property
    def asked_yaku(self) -> AskedYaku | None:
        asked, win = self.question.yaku, self.claim.win
        return (
            rule_on_yaku(asked, self.question, win, self.table.rules)
            if asked and not win.hand.is_shape
            else None
        )

    @property
    def guess_holds(self) -> Holds | None:
        """None if there is no guess, or no win to check it on."""
        question, rules = self.question, self.table.rules
        if not (question.guess and self.legal and self.claim.score):
            return None

        def worth(value: Score) -> Worth:
            paid, whole = value.payments, value.points + self.honba
            with_honba = {it + self.honba // len(paid) for it in paid}
            return Worth(value.base, {value.points, whole, whole + self.sticks}, [{*paid}, with_honba])

        untold = left_open(question, self.claim.win, rules)
        ways = product(untold["by"], untold["seat"], untold["round"])
        wins = (replace(self.claim.win, by=by, seat=seat, round=wind) for by, seat, wind in ways)
        values = filter(None, (score(it, rules) for it in wins))
        return check_guess(question.guess, [worth(self.claim.score)], map(worth, values))

    @property
    def near_misses(self) -> list[Miss]:
        return near_misses(self.claim.win, self.table.rules) if Reason.NO_YAKU in self.reasons else []

    @cached_property
    def payments(self) -> list[Payment]:
        settlement = self.accounts.settlement if self.legal else None
        return [it for it in settlement.payments if it.payee is self.player.seat] if settlement else []

    @property
    def feedings(self) -> tuple[Feeding, ...]:
        return self.outcome.liable_for(self.player.seat) if self.legal else ()

    @property
    def liable(self) -> Seat | None:
        return next((it.seat for it in self.feedings if it.seat), None)

    @property
    def points(self) -> int:
        return self.claim.score.points if self.legal and self.claim.score else 0

    @property
    def honba(self) -> int:
        """In points, as `sticks` is."""
        return self.table.honba and sum(it.points for it in self.payments if it.why is Why.HONBA)

    @property
    def sticks(self) -> int:
        any_sticks = self.table.sticks or sticks_paid(self.table, ronned=True)
        return sum(it.points for it in self.payments if it.why is Why.STICKS) if any_sticks else 0

    @property
    def total(self) -> int:
        return self.points + self.honba + self.sticks

    @property
    def verdict(self) -> object:
        return self.reasons, self.claim.win.tile, self.legal and self.claim.score, self.total, self.feedings

    @property
    def is_adverse(self) -> bool:
        return not self.legal

    @property
    def options(self) -> tuple[str, ...]:
        table, win = self.table, self.claim.win
        sticks = table.sticks or sticks_paid(table, ronned=True)
        settlement = self.accounts.settlement if self.legal else None
        decided = {
            **{option: True for foul in self.fouls for option in foul.options},
            "min_han": Reason.MIN_HAN in self.reasons,
            "kokushi_robs_closed_kan": table.offer and table.offer.act is Act.CLOSED_KAN,
            "temporary_furiten_ends": Reason.FURITEN in self.reasons and self.claim.furiten.temporary,
            "riichi_skipped_win": self.claim.furiten.riichi,
            "open_kan_dora": table.indicator_due
            or (win.rinshan and win.hand.kans and not win.hand.is_closed),
            "multiple_ron": len(table.claims) > 1,
            **{it.option: self.legal for it in self.outcome.fed.get(win.seat, ())},
            **dict.fromkeys(settlement.options if settlement else (), True),
            "stick_paid": win.on_declaration_tile and table.rules.stick_paid == "at_once_kept",
            "sticks_go_to": self.legal and sticks and table.rules.sticks_go_to != "any_winner",
        }
        return those_that_hold(decided) + scoring_options(self.claim)


def rule_win(question: WinQuestion, rules: Ruleset, penalties: Penalties | None = None) -> WinRuling:
    """If nothing says whether it is ron or tsumo, the ruling is for ron, unless only tsumo wins."""
    by = implied_by(question.extra or (), question.by)
    ruling = rule_on_histories(question, _rule, rules, penalties or {})
    if not by and all(event.act is Act.IN_RIICHI for event in question.events or ()):
        if not ruling.legal and (tsumo := _rule(question, rules, penalties or {}, By.TSUMO)).legal:
            ruling = tsumo
        ruling = replace(ruling, either_way=True)
    if ruling.legal and not ruling.claim.score:
        raise Impossible("value_needs_whole_hand", count=question.hand.hand.size)
    return ruling


def against_win(fouls: Iterable[Foul], seat: Seat, penalties: Penalties) -> tuple[Foul, ...]:
    """Those of a player's fouls that void their win or put it in doubt."""
    own = (it for it in fouls if it.seat is seat and it.offence not in _REASONS_OF_THEIR_OWN)
    return tuple(foul for foul in own if standing_after(foul, penalties) is not Standing.STANDS)


def _rule(question: WinQuestion, rules: Ruleset, penalties: Penalties, by: By | None = None) -> WinRuling:
    by = implied_by(question.extra or (), by or question.by)
    table, win = reconstruct_win((question, by), rules)
    claims = {win.seat: judge_at(table, table.players[win.seat], win)}
    return ruling_on_claim(question, table, claims, win.seat, penalties)


def ruling_on_claim(
    question: WinQuestion, table: Round, claims: Mapping[Seat, Claim], seat: Seat, penalties: Penalties
) -> WinRuling:
    """The round has the claim of `seat` made. `claims` are those already judged, theirs among them."""
    claim = claims[seat]
    feeders = {seat: table.player(question.liable).seat} if question.liable else {}
    outcome = cache(lambda: outcome_of(table, penalties, claims, feeders))
    # With no other hand or claim to check, the verdict on a story's every history does without the outcome.
    others = (it for it in table.players.values() if it.seat is not seat)
    alone = not (feeders or any(it.shown or it.seat in table.claims for it in others))
    winners = winners_among(table, [seat] if alone else {*outcome().valid, seat})
    fouls = against_win(fouls_of(table, table.players[seat], claim), seat, penalties)
    obstacles = {
        Reason.FOUL: fouls,
        Reason.HEAD_BUMP: winners and seat not in winners,
        Reason.TRIPLE_RON: not winners and claim.legal,  # a false ron is not a third one
    }
    reasons = claim.reasons + (those_that_hold(obstacles) if STAND_ALONE.isdisjoint(claim.reasons) else ())
    return WinRuling(question, table, outcome, claim, reasons, fouls)
