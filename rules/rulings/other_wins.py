"""What else a ready hand could win: on its other waits, the other way, with riichi, from another seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.core.events import Act, By
from rules.core.reasons import those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, Tile, seats
from rules.round.claim import Claim, judge
from rules.round.furiten import Furiten
from rules.rulings.questions import WinQuestion
from rules.rulings.waits import RestingHand
from rules.scoring.adapter import Win

_USUAL_ROUNDS = (Seat.EAST, Seat.SOUTH)


@dataclass(frozen=True, slots=True)
class WaitValue:
    ron: Claim
    tsumo: Claim


def claim_on(resting: RestingHand, tile: Tile, by: By, rules: Ruleset, *, riichi: bool = False) -> Claim:
    """A win on one wait, from the default seat and with no dora."""
    win = Win(resting.hand, tile, by, riichi=Act.RIICHI if riichi else None)
    return judge(win, Furiten(resting.waits, resting.furiten_by), rules)


def wait_values(resting: RestingHand, rules: Ruleset) -> dict[Tile, WaitValue]:
    return {
        tile: WaitValue(*(claim_on(resting, tile, by, rules) for by in By)) for tile in resting.live_waits
    }


def ordinary(win: Win, tile: Tile, by: By) -> Win:
    """The same hand winning at no special moment."""
    return Win(
        win.hand, tile, by, win.seat, win.round, win.riichi, win.double_riichi, dora=win.dora, ura=win.ura
    )


def winds_with_yaku(win: Win, rules: Ruleset) -> tuple[list[Seat], list[Seat]]:
    """The seats, and the rounds, in which this win would have a yaku, all else being equal."""

    def wins(other: Win) -> bool:
        return judge(other, Furiten((win.tile.plain,)), rules).legal

    by_seat = [seat for seat in seats(rules.players) if wins(replace(win, seat=seat))]
    return by_seat, [wind for wind in _USUAL_ROUNDS if wins(replace(win, round=wind))]


def left_open(question: WinQuestion, win: Win, rules: Ruleset) -> dict[str, Sequence[Any]]:
    """The values that these fields of the win could have: its own alone, where the question told."""
    told_how = question.by or question.events or question.extra
    return {
        "by": [win.by] if told_how else list(By),
        "seat": [win.seat] if question.seat else seats(rules.players),
        "round": [win.round] if question.round else _USUAL_ROUNDS,
    }


def holds_winds(win: Win) -> bool:
    """Whether a pair or set of winds lets the seat or the round bear on the value."""
    tiles = (*replace(win.hand, kita=0).tiles, win.tile)
    return any(tiles.count(wind.tile) >= 2 for wind in Seat)


def scoring_options(claim: Claim) -> tuple[str, ...]:
    """The options that bear on this win's value."""
    win, value = claim.win, claim.score
    tiles, yaku = (*win.hand.tiles, win.tile), value.yaku if value else {}
    bearing = {
        "open_tanyao": not win.hand.is_closed and not any(tile.is_orphan for tile in tiles),
        "renhou": win.first_turn and win.by is By.RON,
        "open_riichi": win.riichi is Act.OPEN_RIICHI,
        "tsumo_only_riichi": win.riichi is Act.TSUMO_ONLY_RIICHI,
        "tsubame_gaeshi": "tsubame_gaeshi" in yaku or (win.on_declaration_tile and not value),
        "super_ippatsu": "super_ippatsu" in yaku,
        "ippatsu": value and win.ippatsu,
        "ura_dora": value and win.riichi and win.ura,
        "kan_dora": value and len(win.dora) > 1,
        "red_fives": value and any(tile.red for tile in tiles),
        "kiriage": value and (value.han, value.fu) in ((4, 30), (3, 60)),
        "double_wind_fu": value and win.seat is win.round and tiles.count(win.seat.tile) == 2,
        "counted_yakuman": value and value.han >= 13 > max(yaku.values()),
        "yakuman_stack": sum(han >= 13 for han in yaku.values()) > 1,
        "double_yakuman": any(han >= 26 for han in yaku.values()),
    }
    return those_that_hold(bearing)
