"""Places and results, and what a player needs in the last hand to gain a place."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.errors import Impossible
from rules.core.events import By
from rules.core.reuse import by_options_read
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.game.progress import Sequel, is_bust, last_hand, sequel
from rules.game.results import Result, places, results
from rules.game.settlement import Settlement, Winner, settle_wins
from rules.rulings.questions import FinalQuestion, Scores
from rules.scoring.points import LIMIT_HAN, STICK, YAKUMAN_BASE, base_points, cannot_happen, payments

MOST_LIKELY_STICKS = 9
MOST_YAKUMAN = 3
MOST_USUAL_FU = 50
_FU_BY_FREQUENCY = (30, 40, 50, 25, 20, 60, 70, 80, 90, 100, 110)


@dataclass(frozen=True, slots=True)
class Size:
    """A value that a hand can have, with its most usual han and fu."""

    base: int
    han: int
    fu: int


@dataclass(frozen=True, slots=True)
class Need:
    """`usual` is the least hand that does it without a rare number of fu."""

    size: Size
    usual: Size
    payments: tuple[int, ...]
    sequel: Sequel

    @property
    def points(self) -> int:
        return sum(self.payments)


@dataclass(frozen=True, slots=True)
class Climb:
    """The least wins that take `place` from `holder`: `ron` on anybody, `direct` on them, and `tsumo`.

    None is out of reach.
    """

    place: int
    holder: Seat
    needs: dict[str, Need | None]


@dataclass(frozen=True, slots=True)
class FinalRuling:
    """Players go by their seats in the first hand. `climbs` are None if no last hand is to be played."""

    results: dict[Seat, Result]
    climbs: tuple[Climb, ...] | None
    options: tuple[str, ...]
    asks_needs: bool


def rule_final(question: FinalQuestion, rules: Ruleset) -> FinalRuling:
    scores = question.scores
    _check(scores, question.sticks or 0, rules)
    outcome = dict(zip(seats(rules.players), results(rules, scores, question.sticks or 0), strict=True))
    ties = ("ties",) if len(set(scores)) < len(scores) else ()
    if not question.me or is_bust(rules, scores):
        leftover = ("leftover_sticks",) if question.sticks else ()
        options = (*(("bust",) if question.me else ()), *ties, *leftover, "uma", "return_points")
        return FinalRuling(outcome, None, options, bool(question.me))
    above = sorted((it.place, seat) for seat, it in outcome.items() if it.place < outcome[question.me].place)
    climbs = tuple(
        Climb(place, holder, _needs(question, question.me, place, holder, rules))
        for place, holder in dict(above).items()
    )
    needs = [need for climb in climbs for need in climb.needs.values() if need]
    going_on = [option for need in needs if need.sequel.next for option in need.sequel.options]
    return FinalRuling(outcome, climbs, (*going_on, "ties", "kiriage", "length"), asks_needs=True)


def _check(scores: Scores, sticks: int, rules: Ruleset) -> None:
    if len(scores) != rules.players:
        raise Impossible("final.players", given=len(scores), players=rules.players)
    if odd := [score for score in scores if score % 100]:
        raise Impossible("final.hundreds", score=odd[0])
    total, due = sum(scores) + sticks * STICK, rules.starting_points * rules.players
    if total == due:
        return
    start, uneven = divmod(total, rules.players * 5000)
    missing, rest = divmod(due - total, STICK)
    if not uneven and start > 0:
        key = "other_start"
    elif total > due:
        key = "over"
    else:
        key = "short_by_sticks" if not rest and missing <= MOST_LIKELY_STICKS else "short"
    raise Impossible(
        f"final.{key}",
        total=total,
        due=due,
        gap=abs(due - total),
        sticks=sticks + missing,
        start=start * 5000,
    )


class _LastWin(NamedTuple):
    """A win in the last hand by the asker. Players go by their first seats, and a tsumo has no discarder."""

    question: FinalQuestion
    me: Seat
    discarder: Seat | None

    @property
    def by(self) -> By:
        return By.RON if self.discarder else By.TSUMO


@by_options_read
def _settled(asked: tuple[_LastWin, int], rules: Ruleset) -> tuple[Settlement, list[int]]:
    """The settlement of the win at this base, and the scores after it."""
    (question, me, discarder), base = asked
    last = last_hand(rules)
    seat_now = [last.seat_of(player, rules.players) for player in range(rules.players)]
    sticks = (question.sticks or 0) * (rules.sticks_go_to == "any_winner")
    winner = Winner(seat_now[me - 1], base, sticks)
    settled = settle_wins(rules, [winner], discarder and seat_now[discarder - 1], question.honba or 0, sticks)
    changes = settled.changes
    return settled, [score + changes[seat] for score, seat in zip(question.scores, seat_now, strict=True)]


def _needs(
    question: FinalQuestion, me: Seat, place: int, holder: Seat, rules: Ruleset
) -> dict[str, Need | None]:
    def need(*discarders: Seat | None) -> Need | None:
        wins, last = [_LastWin(question, me, it) for it in discarders], last_hand(rules)
        least = max(_least_base((win, place), rules) for win in wins)
        if not (enough := [it for it in _sizes(wins[0].by, rules) if it.base >= least]):
            return None
        size = enough[0]
        paid = payments(size.base, wins[0].by, rules, dealer=me == last.hand)
        sequels = (sequel(rules, last, *_settled((win, size.base), rules)) for win in wins)
        usual = next(it for it in enough if it.fu <= MOST_USUAL_FU)
        return Need(size, usual, paid, max(sequels, key=lambda it: bool(it.next)))

    others = (player for player in seats(rules.players) if player not in (me, holder))
    return {"ron": need(*others), "direct": need(holder), "tsumo": need(None)}


@by_options_read
def _least_base(asked: tuple[_LastWin, int], rules: Ruleset) -> int:
    """The least that takes this place or a better one outright, even if these rules have no such hand."""
    win, place = asked

    def gains(base: int) -> bool:
        ranked = places(rules, _settled((win, base), rules)[1])
        return sum(other <= ranked[win.me - 1] for other in ranked) <= place

    return _BASES[bisect_left(_BASES, True, hi=len(_BASES) - 1, key=gains)]


@by_options_read
def _sizes(by: By, rules: Ruleset) -> list[Size]:
    found: dict[int, Size] = {}
    for fu in _FU_BY_FREQUENCY:
        # From a mangan on, the fu make no difference.
        for han in range(rules.min_han, LIMIT_HAN["mangan"] if found else LIMIT_HAN["sanbaiman"] + 1):
            if not cannot_happen(han, fu, by):
                base = base_points(han, fu, rules)
                found.setdefault(base, Size(base, han, fu))
    most = MOST_YAKUMAN if rules.yakuman_stack else 1 + rules.double_yakuman
    yakuman = (Size(YAKUMAN_BASE * times, 0, 0) for times in range(1, most + 1))
    return [*(found[base] for base in sorted(found)), *yakuman]


# Every base that any rules know, and then one that is out of reach.
_BASES = [*sorted({it.base for by in By for it in _sizes(by, Ruleset())}), YAKUMAN_BASE * (MOST_YAKUMAN + 1)]
