"""What happens now? The referee's ruling on a told sequence of events."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.claim import Claim, judge_at, win_at
from rules.errors import Impossible
from rules.fouls import CHOMBO_OFFENCES, Foul, Offence, Penalty
from rules.hand import Hand
from rules.inspection import riichi_fouls
from rules.player import Player
from rules.questions import DEFAULT_ROUND, By, TableQuestion
from rules.readings import waits
from rules.reasons import Reason
from rules.reuse import reused
from rules.round import Ending, Round
from rules.ruleset import Ruleset
from rules.sticks import honba_takers, sticks_paid, sticks_won, winners_among
from rules.telling import play
from rules.tiles import Seat, Tile, distinct

Penalties = Mapping[Offence, Penalty]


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
        """Once the hand has ended, only a winner's ippatsu means anything."""
        alive = (it.seat for it in self.table.players.values() if it.riichi and it.riichi.ippatsu)
        return tuple(seat for seat in alive if not self.ending or seat in self.winners)

    @property
    def sideways_next(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.table.players.values() if player.sideways_next)

    @property
    def offenders(self) -> tuple[Seat, ...]:
        return tuple(sorted({foul.seat for foul, _ in self.fouls}))

    @property
    def penalised(self) -> tuple[Seat, ...]:
        return tuple(sorted({foul.seat for foul, penalty in self.fouls if penalty is Penalty.CHOMBO}))

    @property
    def honba_takers(self) -> tuple[Seat, ...]:
        return honba_takers(self.table, self.winners) if self.table.honba else ()

    @property
    def leftover(self) -> str | None:
        return self.table.rules.leftover_sticks if self.table.game_over and self.sticks_left else None

    @property
    def options(self) -> tuple[str, ...]:
        table, offences = self.table, {foul.offence for foul, _ in self.fouls}
        riichi = [player.riichi for player in table.players.values() if player.riichi]
        decided = {
            "chombo": self.penalised,
            "kan_in_riichi": Offence.ILLEGAL_KAN in offences,
            "furiten_riichi": Offence.FURITEN_RIICHI in offences,
            "riichi_skipped_win": Offence.SKIPPED_WIN in offences,
            "riichi_check": self.winners and set(self.offenders) - set(table.claims),
            "multiple_ron": len(table.claims) > 1,
            "multiple_ron_sticks": len(self.winners) > 1 and (self.sticks_won or table.honba),
            "stick_paid": self.winners and not all(it.established for it in riichi),
            "sticks_go_to": self.winners and self.sticks_left,
            "leftover_sticks": self.leftover,
            "four_riichi_aborts": len(self.riichi) == 4,
            "four_kans_abort": table.kans >= 4,
            "open_kan_dora": table.indicator_due,
        }
        return tuple(option for option, holds in decided.items() if holds)


def rule_table(question: TableQuestion, rules: Ruleset, penalties: Penalties | None = None) -> TableRuling:
    """`penalties` are those of the rulebook, where there is one."""
    table, _ = _played(question, rules)
    return settle(table, penalties or {})


@reused
def _played(question: TableQuestion, rules: Ruleset) -> tuple[Round, None]:
    table = Round(rules, question.round or DEFAULT_ROUND, question.sticks or 0, question.honba or 0)
    for player in play(table, question.events).players.values():
        _complete_shown_hand(table, player)
    return table, None


def settle(table: Round, penalties: Penalties) -> TableRuling:
    def cost(foul: Foul) -> Penalty:
        return penalties.get(
            foul.offence, Penalty.CHOMBO if foul.offence in CHOMBO_OFFENCES else Penalty.REFEREE
        )

    found = {seat: list(_fouls_of(table, player)) for seat, player in table.players.items()}
    for seat in table.claims:
        if any(cost(foul) is Penalty.DEAD_HAND for foul in found[seat]):
            found[seat].append(Foul(seat, Offence.FALSE_WIN, reasons=(Penalty.DEAD_HAND,)))
    valid = [seat for seat in table.claims if all(cost(foul) is not Penalty.CHOMBO for foul in found[seat])]
    winners = winners_among(table, valid)

    def penalty(foul: Foul) -> Penalty | None:
        """A riichi hand answers for itself only when it has to be shown."""
        if winners and foul.seat in table.claims and cost(foul) is Penalty.CHOMBO:
            return Penalty.VOID
        checked = (
            foul.offence not in CHOMBO_OFFENCES
            or foul.seat in table.claims
            or table.ending in (Ending.EXHAUSTIVE, Ending.FOUR_RIICHI)
            or (bool(table.claims) and table.rules.riichi_check == "always")
        )
        return cost(foul) if checked else None

    fouls = [(foul, penalty(foul)) for seat_fouls in found.values() for foul in seat_fouls]
    chombo = not winners and any(cost is Penalty.CHOMBO for _, cost in fouls)
    ending = table.ending
    if not winners and (table.claims or (chombo and not ending)):
        ending = Ending.TRIPLE_RON if valid else Ending.CHOMBO
    won = sticks_won(table, winners)
    paid = [] if chombo else sticks_paid(table, ronned=bool(table.claims))
    bumped = tuple(seat for seat in valid if winners and seat not in winners)
    return TableRuling(
        table, ending, winners, bumped, fouls, won, table.sticks + len(paid) - sum(won.values())
    )


def _fouls_of(table: Round, player: Player) -> Iterator[Foul]:
    yield from (foul for foul in table.fouls if foul.seat is player.seat)
    if player.riichi and player.noten:
        yield Foul(player.seat, Offence.NOTEN_RIICHI, reasons=("claimed_noten",))
    if not (hand := player.shown):
        return
    false_win = None
    if player.seat in table.claims:
        claim = min(
            _claims(table, player, hand), key=lambda it: (Reason.NOT_COMPLETE in it.reasons, len(it.reasons))
        )
        hand = claim.win.hand
        if not claim.legal:
            false_win = Foul(player.seat, Offence.FALSE_WIN, claim.furiten.waits, claim.reasons)
    elif not hand.is_resting:
        raise Impossible("shown_size", seat=player.seat, count=hand.size)
    if false_win:
        yield false_win
    if not player.noten and player.riichi and player.riichi.established:
        yield from riichi_fouls(player, hand, table.rules, at_draw=not table.claims)


def _complete_shown_hand(table: Round, player: Player) -> None:
    """Add the told melds that the teller did not repeat, and see that the tiles can exist."""
    if not (hand := player.shown):
        return
    repeated = hand.plain().melds
    for meld in player.melds:
        if hand.is_shape and not any(meld.kind is it.kind and meld.is_chi == it.is_chi for it in repeated):
            hand = hand.with_meld(meld)
    hand.check(table.rules.players)
    seen = Counter(tile.plain for tile in hand.concealed) - Counter(player.held)
    if not hand.is_resting and table.offer and table.offer.tile:
        seen -= Counter([table.offer.tile.plain])
    table.sightings.add(*seen.elements())
    player.shown = hand


def _claims(table: Round, player: Player, hand: Hand) -> Iterator[Claim]:
    """Every win that the shown hand could be claiming; a tile that nobody remembers may be any that fits."""
    by = By.TSUMO if table.ending is Ending.TSUMO else By.RON
    told = table.offer.tile if by is By.RON and table.offer else player.drawn
    choices: list[tuple[Hand, Tile]]
    if hand.is_resting:
        choices = [
            (hand, tile) for tile in ([told] if told else waits(hand, table.rules) or hand.concealed[:1])
        ]
    else:
        choices = [(hand.minus(tile), tile) for tile in ([told.plain] if told else distinct(hand.concealed))]
    for resting, tile in choices:
        yield judge_at(table, player, win_at(table, player, resting, tile, by))
