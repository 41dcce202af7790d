"""What happens now? The referee's ruling on a told sequence of events."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.events import DISCARD_ACTS, Act
from rules.core.reasons import those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_ROUND, Seat
from rules.game.sticks import honba_takers, sticks_paid, sticks_won, winners_among
from rules.round.fouls import CHOMBO_OFFENCES, Foul, Offence, Penalty
from rules.round.reducer import complete_closed_kan
from rules.round.shown import fouls_of, take_shown_hand
from rules.round.state import Ending, Round
from rules.rulings.questions import TableQuestion
from rules.story.reuse import reused
from rules.story.telling import play

Penalties = Mapping[Offence, Penalty]
_VOID_A_CLAIM = frozenset({Penalty.CHOMBO, Penalty.NOT_OFFERED})


@dataclass(frozen=True, slots=True)
class TableRuling:
    """`fouls` pairs each foul with what it costs; with None, it costs nothing unless the hand is checked."""

    table: Round
    ending: Ending | None
    winners: tuple[Seat, ...]
    bumped: tuple[Seat, ...]
    fouls: list[tuple[Foul, Penalty | None]]
    sticks_won: dict[Seat, int]
    sticks_left: int

    @property
    def riichi(self) -> tuple[Seat, ...]:
        return tuple(it.seat for it in self.table.players.values() if it.riichi and it.riichi.established)

    @property
    def ippatsu(self) -> tuple[Seat, ...]:
        """Once the hand has ended or a closed kan is made, only a winner's ippatsu is left."""
        alive = (it.seat for it in self.table.players.values() if it.riichi and it.riichi.ippatsu)
        offer = self.table.offer
        over = self.ending or self.table.game_over or (offer and offer.act is Act.CLOSED_KAN)
        return tuple(seat for seat in alive if not over or seat in self.winners)

    @property
    def abort_due(self) -> Ending | None:
        """The abortive draw that comes unless somebody wins on the last discard."""
        offer = self.table.offer
        on_offer = offer and offer.act in DISCARD_ACTS and not self.ending
        return self.table.abort_after(offer) if offer and on_offer else None

    @property
    def sideways_next(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.table.players.values() if player.sideways_next)

    @property
    def offenders(self) -> tuple[Seat, ...]:
        return tuple(sorted({foul.seat for foul, _ in self.fouls}))

    @property
    def penalised(self) -> tuple[Seat, ...]:
        return self.incurring(Penalty.CHOMBO)

    def incurring(self, penalty: Penalty) -> tuple[Seat, ...]:
        return tuple(sorted({foul.seat for foul, cost in self.fouls if cost is penalty}))

    @property
    def honba_takers(self) -> tuple[Seat, ...]:
        return honba_takers(self.table, self.winners) if self.table.honba else ()

    @property
    def leftover(self) -> str | None:
        return self.table.rules.leftover_sticks if self.table.game_over and self.sticks_left else None

    @property
    def options(self) -> tuple[str, ...]:
        table = self.table
        riichi = [player.riichi for player in table.players.values() if player.riichi]
        at_risk = {foul.seat for foul, _ in self.fouls if foul.offence in CHOMBO_OFFENCES}
        decided = {
            **{option: True for foul, _ in self.fouls for option in foul.options},
            "riichi_check": self.winners and at_risk - set(table.claims),
            "multiple_ron": len(table.claims) > 1,
            "multiple_ron_sticks": len(self.winners) > 1 and (self.sticks_won or table.honba),
            "stick_paid": self.winners and not all(it.established for it in riichi),
            "sticks_go_to": self.winners and self.sticks_left,
            "leftover_sticks": self.leftover,
            "four_riichi_aborts": len(riichi) == 4,
            "four_kans_abort": table.kans >= 4,
            "open_kan_dora": table.indicator_due,
            "kan_dora": table.kans and not table.rules.kan_dora,
            "ippatsu": not table.rules.ippatsu
            and any(not self.ending or seat in self.winners for seat in self.riichi),
        }
        return those_that_hold(decided)


def rule_table(question: TableQuestion, rules: Ruleset, penalties: Penalties | None = None) -> TableRuling:
    """`penalties` are those of the rulebook, where there is one."""
    table, _ = _played(question, rules)
    return settle(table, penalties or {})


@reused
def _played(question: TableQuestion, rules: Ruleset) -> tuple[Round, None]:
    table = Round(rules, question.round or DEFAULT_ROUND, question.sticks or 0, question.honba or 0)
    for player in play(table, question.events).players.values():
        take_shown_hand(table, player)
    complete_closed_kan(table)
    return table, None


def settle(table: Round, penalties: Penalties) -> TableRuling:
    def cost(foul: Foul) -> Penalty:
        return penalties.get(
            foul.offence, Penalty.CHOMBO if foul.offence in CHOMBO_OFFENCES else Penalty.REFEREE
        )

    found = {seat: list(fouls_of(table, player)) for seat, player in table.players.items()}
    for seat in table.claims:
        if any(cost(foul) is Penalty.DEAD_HAND for foul in found[seat]):
            found[seat].append(Foul(seat, Offence.FALSE_WIN, reasons=(Penalty.DEAD_HAND,)))
    valid = [seat for seat in table.claims if _VOID_A_CLAIM.isdisjoint(map(cost, found[seat]))]
    winners = winners_among(table, valid)

    def penalty(foul: Foul) -> Penalty | None:
        """A riichi hand answers for itself only when it has to be shown."""
        if winners and foul.seat in table.claims and cost(foul) is Penalty.CHOMBO:
            return Penalty.VOID
        checked = (
            foul.offence not in CHOMBO_OFFENCES
            or cost(foul) is Penalty.NOT_OFFERED
            or foul.seat in table.claims
            or table.ending in (Ending.EXHAUSTIVE, Ending.FOUR_RIICHI)
            or (bool(table.claims) and table.rules.riichi_check == "always")
        )
        return cost(foul) if checked else None

    fouls = [(foul, penalty(foul)) for seat_fouls in found.values() for foul in seat_fouls]
    chombo = not winners and any(cost is Penalty.CHOMBO for _, cost in fouls)
    ending = table.ending
    if not winners and (table.claims or (chombo and not ending)):
        ending = Ending.TRIPLE_RON if valid else Ending.CHOMBO if chombo else None
    won = sticks_won(table, winners)
    paid = [] if chombo else sticks_paid(table, ronned=bool(valid))
    bumped = tuple(seat for seat in valid if winners and seat not in winners)
    return TableRuling(
        table, ending, winners, bumped, fouls, won, table.sticks + len(paid) - sum(won.values())
    )
