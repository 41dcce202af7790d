"""The checks on a claim to win, in their order: complete hand, own discards, passed tiles, yaku."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules.core.events import RIICHI_ACTS, Act, By
from rules.core.hand import Hand
from rules.core.reasons import Reason, Reasons, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, Tiles
from rules.round.furiten import Furiten, furiten_of, gave_up_ron, skipped_wins
from rules.round.player import Player, may_rob_closed_kan
from rules.round.state import Phase, Round
from rules.scoring.adapter import Score, Win, score
from rules.scoring.yaku import DORA


def han_from_yaku(value: Score, but: Collection[str] = ()) -> int:
    return sum(han for name, han in value.yaku.items() if name not in DORA and name not in but)


@dataclass(frozen=True, slots=True)
class Claim:
    """A win and what stands in its way. `score` is its value even if furiten bars it; a shape has none."""

    win: Win
    furiten: Furiten
    reasons: Reasons
    score: Score | None

    @property
    def legal(self) -> bool:
        return not self.reasons


def win_at(table: Round, player: Player, hand: Hand, tile: Tile, by: By) -> Win:
    """The circumstances of a win on the tile on offer, or on the one that the player has just drawn."""
    riichi = player.riichi if player.riichi and player.riichi.established and hand.is_closed else None
    offer = table.offer if by is By.RON else None
    robbed = bool(offer and offer.act in (Act.ADDED_KAN, Act.CLOSED_KAN))
    rinshan = by is By.TSUMO and table.phase is Phase.REPLACED
    return Win(
        hand,
        tile,
        by,
        player.seat,
        table.wind,
        riichi=riichi.act if riichi else None,
        double_riichi=bool(riichi and riichi.double),
        ippatsu=bool(riichi and riichi.ippatsu and (not riichi.discards_made or table.rules.ippatsu)),
        chankan=robbed,
        rinshan=rinshan,
        last_tile=table.wall == 0 and not (rinshan or robbed),
        first_turn=table.no_calls_yet and not player.discards and not hand.melds,
        from_next_player=bool(offer and offer.seat is player.seat.after(table.rules.players)),
        from_riichi_player=bool(offer and offer.act not in RIICHI_ACTS and table.players[offer.seat].riichi),
        on_declaration_tile=bool(offer and offer.act in RIICHI_ACTS),
    )


def judge(
    win: Win, furiten: Furiten, rules: Ruleset, *, closed_kan: bool = False, skipped: bool = False
) -> Claim:
    """`closed_kan` marks the tile of a closed kan, and `skipped` a win that was passed in riichi."""
    if win.tile.plain not in furiten.waits:
        return Claim(win, furiten, (Reason.NOT_COMPLETE,), None)
    if closed_kan and not may_rob_closed_kan(win.hand, rules):
        return Claim(win, furiten, (Reason.CLOSED_KAN,), None)
    value = None if win.hand.is_shape else score(win, rules)
    obstacles = {
        Reason.FURITEN: win.by is By.RON and furiten.kinds,
        Reason.SKIPPED_WIN: skipped and rules.riichi_skipped_win != "furiten",
        Reason.TSUMO_ONLY: win.by is By.RON and gave_up_ron(win.riichi, rules),
        Reason.NO_YAKU: not value and not win.hand.is_shape,
        Reason.MIN_HAN: value and han_from_yaku(value) < rules.min_han,
    }
    return Claim(win, furiten, those_that_hold(obstacles), value)


def judge_at(table: Round, player: Player, win: Win) -> Claim:
    """Judge a win by what the round knows of the player."""
    furiten = furiten_of(player, table.rules, win.hand)
    closed_kan = win.by is By.RON and bool(table.offer and table.offer.act is Act.CLOSED_KAN)
    skipped = bool(skipped_wins(player, furiten, table.rules))
    return judge(win, furiten, table.rules, closed_kan=closed_kan, skipped=skipped)


def win_now(table: Round, player: Player) -> Win | None:
    """What a known hand could try to win on at this moment: its own draw, or the tile on offer."""
    offer, hand = table.offer, player.hand
    if not hand or not hand.is_resting:
        return None
    if table.turn is player.seat and player.drawn:
        return win_at(table, player, hand, player.drawn, By.TSUMO)
    if offer and offer.tile and offer.seat is not player.seat and not table.offer_passed:
        return win_at(table, player, hand, offer.tile, By.RON)
    return None


def claim_now(table: Round, player: Player, dora: Tiles = (), ura: Tiles = ()) -> Claim | None:
    if not (win := win_now(table, player)):
        return None
    return judge_at(table, player, replace(win, dora=dora, ura=ura) if dora or ura else win)
