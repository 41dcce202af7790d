"""What happens now? The referee's ruling on a told sequence of events."""

from dataclasses import dataclass

from rules.core.events import DISCARD_ACTS, Act
from rules.core.readings import fifth_tile_waits
from rules.core.reasons import those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_ROUND, Seat
from rules.game.settlement import Why
from rules.round.draws import is_tenpai, spoils_nagashi
from rules.round.fouls import CHOMBO_OFFENCES, Penalties
from rules.round.reducer import complete_closed_kan
from rules.round.shown import take_shown_hand
from rules.round.state import Ending, Round
from rules.rulings.accounts import Accounts, accounts_of
from rules.rulings.outcome import Outcome, outcome_of
from rules.rulings.questions import TableQuestion
from rules.story.histories import rule_on_histories
from rules.story.reuse import reused
from rules.story.setting import sticks_before
from rules.story.telling import play


@dataclass(frozen=True)
class TableRuling(Outcome):
    accounts: Accounts

    @property
    def sticks_won(self) -> dict[Seat, int]:
        return self.accounts.sticks_won

    @property
    def sticks_left(self) -> int:
        return self.accounts.sticks_left

    @property
    def honba_takers(self) -> tuple[Seat, ...]:
        payments = self.accounts.settlement.payments if self.accounts.settlement else ()
        return tuple(dict.fromkeys(it.payee for it in payments if it.why is Why.HONBA))

    @property
    def riichi(self) -> tuple[Seat, ...]:
        return tuple(it.seat for it in self.table.players.values() if it.riichi and it.riichi.established)

    @property
    def ippatsu(self) -> tuple[Seat, ...]:
        """Once the hand has ended or a closed kan is made, only a winner's ippatsu is left."""
        alive = (it.seat for it in self.table.players.values() if it.riichi and it.riichi.ippatsu)
        offer = self.table.offer
        over = self.ending or self.table.game_over or (offer and offer.act is Act.CLOSED_KAN)
        return tuple(
            seat for seat in alive if (not over or seat in self.winners) and self.table.rules.ippatsu
        )

    @property
    def abort_due(self) -> Ending | None:
        """The abortive draw that comes unless somebody wins on the last discard."""
        offer = self.table.offer
        on_offer = offer and offer.act in DISCARD_ACTS and not self.ending
        return self.table.abort_after(offer) if offer and on_offer else None

    @property
    def may_be_four_winds(self) -> bool:
        """The story could be a hand's beginning, though it does not say so."""
        table = self.table
        plain = all(it.act in (*DISCARD_ACTS, Act.DRAW, Act.PASS) for it in table.history)
        from_east = plain and bool(table.history) and table.history[0].seat is Seat.EAST
        return from_east and table.one_wind_each and table.rules.four_winds_abort and not table.ending

    @property
    def nine_terminals_refused(self) -> tuple[Seat, str] | None:
        if not (declared := self.table.nine_terminals) or self.ending is Ending.NINE_TERMINALS:
            return None
        return declared[0], declared[1] or "too_few"

    @property
    def nagashi_spoiled(self) -> tuple[Seat, ...]:
        return tuple(it.seat for it in self.table.players.values() if it.nagashi and spoils_nagashi(it))

    @property
    def shown_noten(self) -> tuple[Seat, ...]:
        """Who showed a hand at the draw that does not make them tenpai."""
        drawn = self.table.ending is Ending.EXHAUSTIVE
        shown = (it for it in self.table.players.values() if drawn and it.shown and not it.noten)
        return tuple(it.seat for it in shown if not is_tenpai(it, self.table.rules))

    @property
    def sideways_next(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.table.players.values() if player.sideways_next)

    @property
    def leftover(self) -> str | None:
        return self.table.rules.leftover_sticks if self.table.game_over and self.sticks_left else None

    @property
    def verdict(self) -> object:
        fouls = [(foul.seat, foul.offence, penalty) for foul, penalty in self.fouls]
        playing = not self.ending and (self.sideways_next, self.abort_due)
        liable = [self.liable_for(seat) for seat in self.fed]
        sticks = (self.sticks_won, self.sticks_left, self.honba_takers)
        dora = self.table.kan_indicators
        return self.ending, set(self.winners), fouls, self.riichi, self.ippatsu, playing, liable, sticks, dora

    @property
    def is_adverse(self) -> bool:
        return bool(self.fouls)

    @property
    def options(self) -> tuple[str, ...]:
        table, settlement = self.table, self.accounts.settlement
        riichi = [player.riichi for player in table.players.values() if player.riichi]
        at_risk = {foul.seat for foul, _ in self.fouls if foul.offence in CHOMBO_OFFENCES}
        noten = (table.players[seat].shown for seat in self.shown_noten)
        decided = {
            **{option: True for foul, _ in self.fouls for option in foul.options},
            "riichi_check": self.winners and at_risk - set(table.claims),
            "multiple_ron": len(table.claims) > 1,
            "stick_paid": self.winners and not all(it.established for it in riichi),
            "sticks_go_to": self.winners and self.sticks_left,
            "leftover_sticks": self.leftover,
            "fifth_tile": any(fifth_tile_waits(it, table.rules) for it in noten if it and it.is_resting),
            "four_riichi_aborts": len(riichi) == 4,
            "four_kans_abort": table.kans >= 4,
            "four_winds_abort": table.one_wind_each,
            "nine_terminals_aborts": table.nine_terminals,
            **{it.option: True for some in self.fed.values() for it in some},
            **dict.fromkeys(settlement.options if settlement and not self.is_replayed else (), True),
            "open_kan_dora": table.indicator_due,
            "kan_dora": table.kans and not table.rules.kan_dora,
            "ippatsu": any(not self.ending or seat in self.winners for seat in self.riichi)
            and not table.rules.ippatsu,
        }
        return those_that_hold(decided)


def rule_table(question: TableQuestion, rules: Ruleset, penalties: Penalties | None = None) -> TableRuling:
    """`penalties` are those of the rulebook, where there is one."""
    return rule_on_histories(question, _rule, rules, penalties or {})


def _rule(question: TableQuestion, rules: Ruleset, penalties: Penalties) -> TableRuling:
    return ruling_on(_played(question, rules)[0], penalties)


def ruling_on(table: Round, penalties: Penalties) -> TableRuling:
    outcome = outcome_of(table, penalties)
    return TableRuling(**vars(outcome), accounts=accounts_of(outcome))


@reused
def _played(question: TableQuestion, rules: Ruleset) -> tuple[Round, None]:
    table = Round(rules, question.round or DEFAULT_ROUND, sticks_before(question), question.honba or 0)
    for player in play(table, question.events).players.values():
        take_shown_hand(table, player)
    complete_closed_kan(table)
    return table, None
