"""May I win, and for how much?"""

from dataclasses import dataclass, replace

from rules.claim import Claim, claim_now, judge_at, win_at
from rules.errors import Ambiguous, Impossible
from rules.events import DISCARD_ACTS, Act, Event, Events
from rules.extras import implied_by, implied_riichi, implied_seat, with_extras
from rules.fouls import Foul, Offence
from rules.inspection import riichi_fouls
from rules.player import Offer, Player
from rules.questions import DEFAULT_ROUND, DEFAULT_SEAT, By, Extra, Held, WinQuestion
from rules.reasons import Reason, Reasons, those_that_hold
from rules.round import Phase, Round
from rules.ruleset import Ruleset
from rules.scoring import Win
from rules.sticks import STICK, honba_takers, honba_value, sticks_won, winners_among
from rules.telling import play, seat_asker
from rules.tiles import Seat, Tile
from rules.values import scoring_options

_OFFERS = DISCARD_ACTS | {Act.ADDED_KAN, Act.CLOSED_KAN}
_CLAIMS = {Act.RON: By.RON, Act.TSUMO: By.TSUMO}
MOST_INDICATORS = 5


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
        decided = {
            "kokushi_robs_closed_kan": self.table.offer and self.table.offer.act is Act.CLOSED_KAN,
            "temporary_furiten_ends": Reason.FURITEN in self.reasons and self.claim.furiten.temporary,
            "riichi_skipped_win": self.claim.furiten.riichi,
            "open_kan_dora": self.table.indicator_due,
            "multiple_ron": self.table.claims,
        }
        return tuple(option for option, holds in decided.items() if holds) + scoring_options(self.claim)


def rule_win(question: WinQuestion, rules: Ruleset) -> WinRuling:
    """If nothing says whether it is ron or tsumo, the ruling is for ron, unless only tsumo wins."""
    by = implied_by(question.extra or (), question.by)
    ruling = _rule(question, rules, by)
    if not by and not question.events:
        if not ruling.legal and (tsumo := _rule(question, rules, By.TSUMO)).legal:
            ruling = tsumo
        ruling = replace(ruling, either_way=True)
    if ruling.legal and not ruling.claim.score:
        raise Impossible("value_needs_whole_hand", count=question.hand.hand.size)
    return ruling


def _rule(question: WinQuestion, rules: Ruleset, by: By | None) -> WinRuling:
    extras = question.extra or ()
    seat = implied_seat(extras, question.seat) or DEFAULT_SEAT
    table = Round(rules, question.round or DEFAULT_ROUND, question.sticks or 0, question.honba or 0)
    held, tile = _split(question)
    told, own_claim = _without_own_claim(question.events or (), seat)
    if own_claim:
        by, tile = by or _CLAIMS[own_claim.act], tile or own_claim.tile
    riichi = implied_riichi(extras, question.riichi)
    player = seat_asker(table, seat, held, question.discards or (), riichi, told)
    win = _told_win(table, player, told, tile, by) if told else _bare_win(table, player, tile, by or By.RON)
    win = _with_indicators(with_extras(win, extras), table, question)
    if Extra.PASSED in extras:
        (player.riichi or player).passed.append(Offer(seat.after(rules.players), Act.DISCARD, None, 0))

    claim = judge_at(table, player, win)
    winners = winners_among(table, {*table.claims, seat})
    fouls = (
        *(f for f in table.fouls if f.seat is seat),
        *riichi_fouls(player, win.hand, rules, at_draw=False),
    )
    fouls = tuple(foul for foul in fouls if foul.offence not in (Offence.SKIPPED_WIN, Offence.LATE_RIICHI))
    alone = {Reason.NOT_COMPLETE, Reason.CLOSED_KAN} & set(claim.reasons)
    obstacles = {
        Reason.FOUL: fouls,
        Reason.HEAD_BUMP: winners and seat not in winners,
        Reason.TRIPLE_RON: not winners,
    }
    reasons = claim.reasons + (() if alone else those_that_hold(obstacles))
    honba = table.honba * honba_value(rules) * (seat in honba_takers(table, winners))
    return WinRuling(
        claim, table, player, reasons, fouls, honba, STICK * sticks_won(table, winners).get(seat, 0)
    )


def _split(question: WinQuestion) -> tuple[Held, Tile | None]:
    """The hand before the win, and the winning tile if the options name it."""
    held, tile = question.hand, question.tile
    kita = max(held.hand.kita, (question.extra or ()).count(Extra.KITA))
    hand = replace(held.hand, kita=kita)
    if hand.is_resting or question.events or len(hand.concealed) % 3 == 0 or hand.size > 14:
        return replace(held, hand=hand), tile
    if tile and held.apart and held.last and held.last.plain is not tile.plain:
        raise Ambiguous("two_winning_tiles", one=held.last, other=tile)
    named = tile or held.last or hand.concealed[-1]
    return Held(hand.minus(named)), hand.find(named)


def _without_own_claim(told: Events, seat: Seat) -> tuple[Events, Event | None]:
    """The asker's own ron or tsumo is the question, not a fact."""
    own = [event for event in told if event.seat is seat and event.act in _CLAIMS]
    return tuple(event for event in told if event not in own), own[0] if own else None


def _bare_win(table: Round, player: Player, tile: Tile | None, by: By) -> Win:
    if not tile or not player.hand:
        raise Ambiguous("which_winning_tile")
    table.sightings.add(tile)
    return win_at(table, player, player.hand, tile, by)


def _told_win(table: Round, player: Player, told: Events, tile: Tile | None, by: By | None) -> Win:
    """The win on the last event's tile or, if the options name another, on that one as the next to come."""
    last = told[-1]
    gives_chance = last.act is Act.DRAW if last.seat is player.seat else last.act in _OFFERS
    if gives_chance and not last.tile:
        told = (*told[:-1], replace(last, tile=tile))
    claim = claim_now(play(table, told), player)
    if tile and not (claim and claim.win.tile.plain is tile.plain and by in (None, claim.win.by)):
        claim = claim_now(play(table, (_next_chance(table, player.seat, tile, by),)), player)
    if table.aborted:
        raise Impossible("hand_aborted")
    if not claim:
        raise Ambiguous("which_winning_tile")
    if by and by is not claim.win.by:
        raise Impossible(f"events_end_in_{claim.win.by}")
    return claim.win


def _next_chance(table: Round, seat: Seat, tile: Tile, by: By | None) -> Event:
    replacing = table.turn is seat and table.phase is Phase.TO_REPLACE
    if by is By.TSUMO or (replacing and not by):
        return Event(Act.DRAW, seat, tile)
    discarder = table.turn if table.turn and table.turn is not seat else seat.after(table.rules.players)
    return Event(Act.DISCARD, discarder, tile)


def _with_indicators(win: Win, table: Round, question: WinQuestion) -> Win:
    """Add the indicators, but not that of an open kan which would be turned only after the discard."""
    dora, ura = question.dora or (), question.ura or ()
    if max(len(dora), len(ura)) > MOST_INDICATORS:
        raise Impossible("too_many_indicators")
    table.sightings.add(*dora, *ura)
    due = table.indicator_due
    if not question.events and win.rinshan and not win.hand.kita:
        all_open = not any(meld.closed for meld in win.hand.melds)
        due = all_open and table.rules.open_kan_dora == "after_discard"
    showing = len(dora) - 1 if due and len(dora) > table.kans else len(dora)
    return replace(win, dora=dora[:showing], ura=ura[: showing if showing < len(dora) else None])
