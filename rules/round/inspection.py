"""The check of a riichi hand, once it is shown."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.events import Act
from rules.core.hand import Hand
from rules.core.readings import fifth_tile_waits, waits
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tiles, distinct
from rules.round.fouls import Foul, Offence
from rules.round.furiten import furiten_of, skipped_wins
from rules.round.kans import riichi_test
from rules.round.player import Player, Riichi, RiichiMove


def riichi_fouls(player: Player, hand: Hand, rules: Ruleset, *, at_draw: bool) -> Iterator[Foul]:
    """What a riichi player's resting `hand` proves about the riichi and all they did in it."""
    seat, riichi = player.seat, player.riichi
    if not riichi:
        return
    kan_fouls, declared = _check_kans(player, riichi, hand, rules)
    if not (first_waits := waits(declared, rules)):
        fifth = fifth_tile_waits(declared, rules)
        yield Foul(seat, Offence.NOTEN_RIICHI, fifth, (Reason.FIFTH_TILE if fifth else Reason.NOT_TENPAI,))
        return
    yield from kan_fouls
    if rules.furiten_riichi == "forbidden" or (rules.furiten_riichi == "penalised_at_draw" and at_draw):
        yield from furiten_riichi(player, first_waits)
    skipped = skipped_wins(player, furiten_of(player, rules, hand), rules)
    if skipped and rules.riichi_skipped_win == "forbidden":
        yield Foul(seat, Offence.SKIPPED_WIN, distinct(offer.tile for offer in skipped if offer.tile))


def furiten_riichi(player: Player, first_waits: Tiles) -> Iterator[Foul]:
    made = player.riichi.discards_made if player.riichi else None
    earlier = distinct(it.tile for it in player.discards[: made or 0] if it.tile)
    if causes := tuple(tile for tile in earlier if tile in first_waits):
        yield Foul(player.seat, Offence.FURITEN_RIICHI, causes)


def _check_kans(player: Player, riichi: Riichi, hand: Hand, rules: Ruleset) -> tuple[list[Foul], Hand]:
    """Take back the kans made in riichi, last first, down to the hand that was declared."""
    seat, fouls = player.seat, []
    named = {meld.kind for meld in player.melds if meld.closed}
    unnamed = sum(move.act is Act.CLOSED_KAN and not move.tile for move in riichi.moves)
    untold = [meld.kind for meld in hand.melds if meld.closed and meld.kind not in named]
    # Kans whose tile nobody remembers are known only if none of them can be from before the riichi.
    untold = untold if len(untold) == unnamed else []
    for move in reversed(riichi.moves):
        if move.act is Act.CLOSED_KAN:
            kind = move.tile.plain if move.tile else untold.pop() if untold else None
            if not (kan := next((meld for meld in hand.melds if meld.closed and meld.kind is kind), None)):
                continue
            hand = replace(hand, melds=tuple(m for m in hand.melds if m is not kan)).plus(*kan.tiles[:3])
            if failed := riichi_test(hand, kan.kind, rules).failed:
                fouls.append(Foul(seat, Offence.ILLEGAL_KAN, (kan.kind,), (failed,)))
        elif move.tile and rules.kan_in_riichi_required and _could_kan(move, hand, rules):
            fouls.append(Foul(seat, Offence.MISSED_KAN, (move.tile,)))
    return fouls, hand


def _could_kan(move: RiichiMove, hand: Hand, rules: Ruleset) -> bool:
    if not (move.act is Act.DISCARD and move.tile and move.kan_possible and len(hand.copies(move.tile)) == 3):
        return False
    return not riichi_test(hand, move.tile, rules).failed
