"""What is worth saying beside the verdict on a win: what else would win, and what the verdict hangs on."""

from dataclasses import dataclass, replace

from rules.core.events import Act, By
from rules.core.readings import Reading, is_thirteen_orphans, readings
from rules.core.reasons import Reason, those_that_hold
from rules.core.tiles import Seat, Tiles
from rules.round.claim import Claim, han_from_yaku, judge_at
from rules.round.state import Round
from rules.rulings.extras import overruled
from rules.rulings.other_wins import holds_winds, ordinary, winds_with_yaku
from rules.rulings.questions import Extras, WinQuestion
from rules.scoring.adapter import Win

_SHORT_OF_HAN = frozenset({Reason.NO_YAKU, Reason.MIN_HAN})
_WIND_YAKU = ("seat_wind", "round_wind", "pinfu", "renhou")
_RON_ONLY = frozenset({Reason.FURITEN, Reason.TSUMO_ONLY})


@dataclass(frozen=True, slots=True)
class Hints:
    """`other_way` is the same win by tsumo for ron, or the reverse. Where one of the two lacks only a yaku,
    `with_riichi` is it in riichi, and `seats` and `rounds` are those that would give it one, if not all do.

    `doubts` are the options under which it matters when a listed discard was made.
    """

    readings: list[Reading]
    other_way: Claim | None
    with_riichi: Claim | None
    better_waits: Tiles
    seats: list[Seat]
    rounds: list[Seat]
    overruled: Extras
    doubts: tuple[str, ...]
    holds_winds: bool
    thirteen_orphans: bool


def hints_for(question: WinQuestion, table: Round, claim: Claim, *, either_way: bool) -> Hints:
    win, rules, player = claim.win, table.rules, table.players[claim.win.seat]

    def instead(other: Win) -> Claim:
        return judge_at(table, player, other)

    other_way = None
    if claim.legal and either_way:
        other_way = instead(replace(win, by=By.TSUMO if win.by is By.RON else By.RON))
    elif win.by is By.RON and (_SHORT_OF_HAN | _RON_ONLY) & set(claim.reasons):
        other_way = instead(ordinary(win, win.tile, By.TSUMO))
    # The verdict's own claim, unless it is the other way that fails.
    weakest = other_way if claim.legal and other_way and not other_way.legal else claim
    lacks_han = bool(weakest.reasons) and set(weakest.reasons) <= _SHORT_OF_HAN
    may_riichi = lacks_han and win.hand.is_closed and not (win.first_turn or win.riichi)
    with_riichi = instead(replace(weakest.win, riichi=Act.RIICHI)) if may_riichi else None
    others = (
        it for it in claim.furiten.waits if it is not win.tile.plain and _SHORT_OF_HAN & {*claim.reasons}
    )
    better = ((tile, instead(ordinary(win, tile, win.by))) for tile in others)

    on_winds = claim.legal and claim.score and han_from_yaku(claim.score, but=_WIND_YAKU) < rules.min_han
    winds_matter = holds_winds(win) and not (question.seat and question.round) and (lacks_han or on_winds)
    seats, rounds = winds_with_yaku(weakest.win, rules) if winds_matter else ([], [])
    # A list of discards does not say whether the wait among them came before the riichi or after it.
    listed = claim.furiten.discarded and player.riichi and not player.riichi.discards_made
    doubts = {
        "furiten_riichi": listed and rules.furiten_riichi == "forbidden",
        "riichi_skipped_win": listed and rules.riichi_skipped_win != "furiten",
    }
    found = readings(win.hand, rules)
    return Hints(
        [it for it in found if win.tile.plain in it.waits] or found,
        other_way,
        with_riichi if with_riichi and with_riichi.legal else None,
        tuple(tile for tile, other in better if other.score and _SHORT_OF_HAN.isdisjoint(other.reasons)),
        seats if not question.seat and len(seats) < rules.players else [],
        rounds if not question.round and len(rounds) == 1 else [],
        overruled(replace(win, ippatsu=win.ippatsu or not rules.ippatsu), question.extra or ()),
        those_that_hold(doubts),
        holds_winds(win),
        is_thirteen_orphans(win.hand),
    )
