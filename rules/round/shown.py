"""What told events prove against a player, with or without their hand being shown."""

from collections import Counter
from collections.abc import Iterator

from rules.core.errors import Impossible
from rules.core.events import Act, By
from rules.core.hand import Hand, Meld
from rules.core.readings import waits
from rules.core.reasons import Reason, those_that_hold
from rules.core.tiles import Tile, distinct
from rules.round.claim import Claim, judge_at, win_at
from rules.round.fouls import Foul, Offence
from rules.round.furiten import furiten_on, gave_up_ron
from rules.round.inspection import furiten_riichi, riichi_fouls
from rules.round.player import Player
from rules.round.state import Ending, Round


def shown_claim(table: Round, player: Player) -> Claim | None:
    """A claimant's win as their shown hand has it, at its best where the tile is forgotten."""
    if not player.shown:
        return None
    claims = _claims(table, player, player.shown)
    return min(claims, key=lambda it: (Reason.NOT_COMPLETE in it.reasons, len(it.reasons)))


def winning_tile(table: Round, player: Player) -> Tile | None:
    by_ron = table.ending is not Ending.TSUMO and table.offer
    return (table.offer.tile if by_ron and table.offer else player.drawn) or player.shown_tile


def fouls_of(table: Round, player: Player, claim: Claim | None) -> Iterator[Foul]:
    """`claim` is the player's win, if they claim one with a hand that is known."""
    yield from (foul for foul in table.fouls if foul.seat is player.seat)
    if player.riichi and player.riichi.established and player.noten:
        yield Foul(player.seat, Offence.NOTEN_RIICHI, reasons=("claimed_noten",))
    if not (hand := claim.win.hand if claim else player.shown):
        if player.seat in table.claims:
            yield from _plainly_false(table, player)
        return
    if claim and not claim.legal:
        yield Foul(player.seat, Offence.FALSE_WIN, claim.furiten.waits, claim.reasons)
    if not hand.is_resting and not (table.nine_terminals and table.nine_terminals[0] is player.seat):
        raise Impossible("shown_size", seat=player.seat, count=hand.size)
    if not player.noten and player.riichi and player.riichi.established:
        yield from riichi_fouls(player, hand, table.rules, at_draw=not table.claims)


def _plainly_false(table: Round, player: Player) -> Iterator[Foul]:
    """A claim that no hand could make: if the tile completes it, that tile makes it furiten, say."""
    offer, rules, riichi = table.offer, table.rules, player.riichi
    for_orphans = offer and (not offer.tile or offer.tile.is_orphan)
    if offer and offer.act is Act.CLOSED_KAN and not (for_orphans and rules.kokushi_robs_closed_kan):
        yield Foul(player.seat, Offence.FALSE_WIN, reasons=(Reason.CLOSED_KAN,))
        return
    furiten = furiten_on(player, offer.tile if offer else player.drawn)
    obstacles = {
        Reason.FURITEN: offer and furiten.kinds,
        # Another's tile proves no skipped win: the riichi may have been furiten on a wait that we cannot see.
        Reason.SKIPPED_WIN: rules.riichi_skipped_win != "furiten"
        and any(passed.seat is player.seat for passed in furiten.riichi),
        Reason.TSUMO_ONLY: offer and riichi and gave_up_ron(riichi.act, rules),
    }
    if reasons := those_that_hold(obstacles):
        yield Foul(player.seat, Offence.FALSE_WIN, furiten.waits, reasons)
    if rules.furiten_riichi == "forbidden":
        yield from furiten_riichi(player, furiten.waits)


def take_shown_hand(table: Round, player: Player) -> None:
    """Add the told melds that the teller did not repeat, and see that the tiles can exist."""
    if not (hand := player.shown):
        return
    repeated = hand.melds
    for meld in player.melds:
        if not any(_is_shown_as(meld, it) for it in repeated):
            hand = hand.with_meld(meld)
    if not player.shown.is_shape and (hand != player.shown or (player.opened and hand.is_closed)):
        raise Impossible("shown_without_meld", seat=player.seat)
    hand.check(table.rules.players)
    seen = Counter(tile.plain for tile in hand.concealed) - Counter(player.held)
    if not hand.is_resting and table.offer and table.offer.tile:
        seen -= Counter([table.offer.tile.plain])
    table.sightings.add(*seen.elements())
    player.shown = hand
    if player.riichi and not (hand.is_closed or player.opened):
        table.fouls.append(Foul(player.seat, Offence.OPEN_HAND_RIICHI))
        player.riichi = None


def _is_shown_as(told: Meld, shown: Meld) -> bool:
    """A pon may have become a kan without that being told."""
    alike = (told.kind, told.is_chi, told.closed) == (shown.kind, shown.is_chi, shown.closed)
    return alike and len(told.tiles) <= len(shown.tiles)


def _claims(table: Round, player: Player, hand: Hand) -> Iterator[Claim]:
    """Every win that the shown hand could be claiming; a tile that nobody remembers may be any that fits."""
    by = By.TSUMO if table.ending is Ending.TSUMO else By.RON
    told = winning_tile(table, player)
    choices: list[tuple[Hand, Tile]]
    if hand.is_resting:
        choices = [
            (hand, tile) for tile in ([told] if told else waits(hand, table.rules) or hand.concealed[:1])
        ]
    elif told and not hand.copies(told):
        raise Impossible("shown_without_tile", seat=player.seat, tile=told)
    elif told:  # a five is red if either the telling or the hand says so
        held = hand.find(told)
        choices = [(hand.minus(held or told.plain), held or told)]
    else:
        choices = [(hand.minus(tile), tile) for tile in distinct(hand.concealed)]
    for resting, tile in choices:
        yield judge_at(table, player, win_at(table, player, resting, tile, by))
