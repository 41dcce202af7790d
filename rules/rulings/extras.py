"""The circumstances of a win as words give them, and the combinations that cannot be."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from rules.core.errors import Impossible
from rules.core.events import Act, By
from rules.core.tiles import Seat
from rules.rulings.questions import Extra, Extras
from rules.scoring.adapter import Win

_ONLY_BY = {
    Extra.RINSHAN: By.TSUMO,
    Extra.HAITEI: By.TSUMO,
    Extra.TENHOU: By.TSUMO,
    Extra.CHIIHOU: By.TSUMO,
    Extra.CHANKAN: By.RON,
    Extra.HOUTEI: By.RON,
    Extra.RENHOU: By.RON,
    Extra.SUPER_IPPATSU: By.RON,
    Extra.TSUBAME_GAESHI: By.RON,
    Extra.DISCARDER_IN_RIICHI: By.RON,
}
_RIICHI_KINDS = (Extra.OPEN_RIICHI, Extra.TSUMO_ONLY_RIICHI)
_RIICHI = {Extra.IPPATSU, Extra.SUPER_IPPATSU, Extra.DOUBLE_RIICHI, *_RIICHI_KINDS}
# The fields of a `Win` that each word says are true.
_FACTS = {
    Extra.IPPATSU: ("ippatsu",),
    Extra.SUPER_IPPATSU: ("ippatsu", "from_next_player"),
    Extra.DOUBLE_RIICHI: ("double_riichi",),
    Extra.CHANKAN: ("chankan",),
    Extra.RINSHAN: ("rinshan",),
    Extra.DISCARDER_IN_RIICHI: ("from_riichi_player",),
    Extra.TSUBAME_GAESHI: ("on_declaration_tile",),
    **dict.fromkeys((Extra.LAST_TILE, Extra.HAITEI, Extra.HOUTEI), ("last_tile",)),
    **dict.fromkeys((Extra.FIRST_TURN, Extra.TENHOU, Extra.CHIIHOU, Extra.RENHOU), ("first_turn",)),
}


def implied_by(extras: Extras, stated: By | None) -> By | None:
    """Ron or tsumo, as stated or as the words need it."""
    for extra in extras:
        if (needed := _ONLY_BY.get(extra)) and (stated := stated or needed) is not needed:
            raise Impossible(f"only_by_{needed}", extra=extra)
    return stated


def implied_riichi(extras: Extras, stated: bool | None) -> bool:
    needing = next((extra for extra in extras if extra in _RIICHI), None)
    if needing and stated is False:
        raise Impossible("needs_riichi", extra=needing)
    return bool(stated or needing)


def implied_seat(extras: Extras, stated: Seat | None) -> Seat | None:
    if Extra.TENHOU in extras and stated not in (None, Seat.EAST):
        raise Impossible("tenhou_not_dealer")
    if stated is Seat.EAST and {Extra.CHIIHOU, Extra.RENHOU} & set(extras):
        raise Impossible("blessing_as_dealer")
    return Seat.EAST if Extra.TENHOU in extras else stated


def facts_of(extras: Extras) -> set[str]:
    return {fact for extra in extras for fact in _FACTS.get(extra, ())}


def overruled(win: Win, extras: Extras) -> Extras:
    """The words that turned out not to be true of the win."""
    return tuple(extra for extra in extras if not all(getattr(win, fact) for fact in facts_of((extra,))))


def with_extras(win: Win, extras: Extras, settled: Collection[str]) -> Win:
    """The words have no say in the facts that the events have `settled`."""
    if not (said := set(extras)):
        return win
    kinds = [Act(extra) for extra in _RIICHI_KINDS if extra in said]
    facts: dict[str, Any] = {fact: True for fact in facts_of(extras) if fact not in settled}
    win = replace(win, riichi=kinds[0] if kinds and win.riichi else win.riichi, **facts)
    hand = win.hand
    contradictions = {
        "two_riichi_kinds": len(kinds) > 1,
        "passed_and_not": {Extra.PASSED, Extra.NONE_PASSED} <= said,
        "ippatsu_rinshan": win.ippatsu and win.rinshan,
        "rinshan_without_kan": win.rinshan and not (hand.kans or hand.kita),
        "last_tile_with_kan": win.last_tile and (win.rinshan or win.chankan),
        "chankan_not_discard": win.chankan and win.on_declaration_tile,
        "chankan_tile_held": "chankan" in facts and win.tile.plain in hand.plain().tiles,
        "first_turn_over": win.first_turn and bool(win.riichi or hand.melds or hand.kita or win.last_tile),
        "double_riichi_ippatsu_last": win.double_riichi and win.ippatsu and win.last_tile,
    }
    if key := next((key for key, holds in contradictions.items() if holds), None):
        raise Impossible(key)
    return win
