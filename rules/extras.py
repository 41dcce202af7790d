"""The circumstances of a win as words give them, and the combinations that cannot be."""

from dataclasses import replace

from rules.errors import Impossible
from rules.events import Act
from rules.questions import By, Extra, Extras
from rules.scoring import Win
from rules.tiles import Seat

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
_IPPATSU = {Extra.IPPATSU, Extra.SUPER_IPPATSU}
_RIICHI = _IPPATSU | {Extra.DOUBLE_RIICHI, Extra.OPEN_RIICHI, Extra.TSUMO_ONLY_RIICHI}
_LAST_TILE = {Extra.LAST_TILE, Extra.HAITEI, Extra.HOUTEI}
_FIRST_TURN = {Extra.FIRST_TURN, Extra.TENHOU, Extra.CHIIHOU, Extra.RENHOU}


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


def with_extras(win: Win, extras: Extras) -> Win:
    said = set(extras)
    kinds = [Act(extra) for extra in (Extra.OPEN_RIICHI, Extra.TSUMO_ONLY_RIICHI) if extra in said]
    win = replace(
        win,
        riichi=kinds[0] if kinds else win.riichi,
        double_riichi=win.double_riichi or Extra.DOUBLE_RIICHI in said,
        ippatsu=win.ippatsu or bool(said & _IPPATSU),
        chankan=win.chankan or Extra.CHANKAN in said,
        rinshan=win.rinshan or Extra.RINSHAN in said,
        last_tile=win.last_tile or bool(said & _LAST_TILE),
        first_turn=win.first_turn or bool(said & _FIRST_TURN),
        from_next_player=win.from_next_player or Extra.SUPER_IPPATSU in said,
        from_riichi_player=win.from_riichi_player or Extra.DISCARDER_IN_RIICHI in said,
        on_declaration_tile=win.on_declaration_tile or Extra.TSUBAME_GAESHI in said,
    )
    hand = win.hand
    contradictions = {
        "two_riichi_kinds": len(kinds) > 1,
        "passed_and_not": {Extra.PASSED, Extra.NONE_PASSED} <= said,
        "ippatsu_rinshan": win.ippatsu and win.rinshan,
        "rinshan_without_kan": win.rinshan and not (hand.kans or hand.kita),
        "last_tile_with_kan": win.last_tile and (win.rinshan or win.chankan),
        "chankan_not_discard": win.chankan and win.on_declaration_tile,
        "chankan_tile_held": Extra.CHANKAN in said and win.tile.plain in hand.plain().tiles,
        "first_turn_over": win.first_turn and bool(win.riichi or hand.melds or hand.kita or win.last_tile),
        "double_riichi_ippatsu_last": win.double_riichi and win.ippatsu and win.last_tile,
    }
    if said and (key := next((key for key, holds in contradictions.items() if holds), None)):
        raise Impossible(key)
    return win
