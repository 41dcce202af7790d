"""The points at which a story can be completed in several ways, with the events that would tell each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from rules.core.errors import Ambiguous, Impossible
from rules.core.events import CALL_ACTS, DISCARD_ACTS, Act, Event, Events
from rules.core.hand import Hand
from rules.core.tiles import COPIES, NORTH_TILE, Seat, Tile, distinct
from rules.round.player import Player
from rules.round.state import Phase, Round
from rules.story.answers import Step, agree, left_of
from rules.story.live_state import live_state


@dataclass(frozen=True, slots=True)
class Branch:
    """One way on from a fork: `added` comes before the event there, and `instead` takes its place."""

    label: str
    values: Mapping[str, object]
    added: Events = ()
    instead: Event | None = None


class Fork(Ambiguous):
    """The story branches at `told[at]`, the likeliest branch first.

    A `presumed` first branch is taken unless it goes against somebody. `always` asks even if all agree.
    Forks with an equal `live_state` lead to the same verdicts.
    """

    def __init__(
        self,
        key: str,
        told: Sequence[Event],
        at: int,
        branches: Iterable[Branch],
        *,
        presumed: bool = False,
        always: bool = False,
        live_state: object = None,
        **details: object,
    ) -> None:
        super().__init__(key, **details)
        self.told, self.at, self.branches = tuple(told), at, tuple(branches)
        self.presumed, self.always, self.live_state = presumed, always, live_state

    def supposing(self, branch: Branch) -> Events:
        """The story along a branch, with what is only supposed marked as filled in."""
        supposed = tuple(replace(event, filled=True) for event in branch.added)
        before, (event, *after) = self.told[: self.at], self.told[self.at :]
        return (*before, *supposed, branch.instead or event, *after)

    def telling(self, branch: Branch) -> Events:
        """The story as somebody would tell it who knew this one point."""
        before, (event, *after) = self.told[: self.at], self.told[self.at :]
        return tuple(it for it in (*before, *branch.added, branch.instead or event, *after) if not it.filled)


def untold_discard(table: Round, told: Sequence[Event], step: Step) -> Event:
    """The discard that a step's answers are to. Only a chi, or a call on a forgotten tile, settles whose."""
    first = (step.calls[-1:] or step.rons)[0]
    assert first.seat
    takers = [first.seat, *(it.seat for it in step.answers if it.seat)]
    left, tile, offer = left_of(first.seat, table), step.tile, table.offer
    just_before = offer and offer.seat is left and offer.act in DISCARD_ACTS
    if offer and just_before and not first.filled and not agree(offer.tile, tile):
        raise Impossible("other_tile_on_offer", seat=first.seat, tile=tile, offered=offer.tile)
    if first.act is Act.CHI and not (tile or first.meld):
        _check_chi_out_of_turn(table, told, step, first)
    if first.act is Act.CHI or not (tile or step.rons):
        return Event(Act.DISCARD, left, tile or _claimed_tile(table, told, step, first), filled=True)
    # As told, this player wins on their own discard.
    own_tile = bool(offer and offer.act is Act.DISCARD and offer.seat in takers and not table.offer_passed)
    unsure = own_tile and not first.filled and first.act is Act.RON and not tile
    if not (sources := _sources(table, takers, far=first.act is Act.RON and not first.filled)):
        raise Impossible("nothing_to_call", seat=first.seat)
    branches = _discards(table, sources if first.act is Act.RON else sources[::-1], tile)
    key = f"whose_tile.{'ron' if step.rons else 'call'}"
    seat, ahead = (step.rons or step.calls)[0].seat, live_state(table, told[step.start :])
    raise Fork(key, told, step.start, branches, always=unsure, live_state=ahead, seat=seat)


def _check_chi_out_of_turn(table: Round, told: Sequence[Event], step: Step, chi: Event) -> None:
    """Straight after a discard that is not from the left, a chi is a foul or is of a later, untold one."""
    assert chi.seat
    last, left = told[step.start - 1], left_of(chi.seat, table)
    follows = step.start and told[step.start] is chi and last.act in DISCARD_ACTS
    if follows and last.tile and last.seat not in (left, chi.seat):
        of_last = Branch("way.from", {"seat": last.seat}, instead=replace(chi, tile=last.tile))
        raise Fork(
            "whose_tile.call", told, step.start, [*_discards(table, [left], None), of_last], seat=chi.seat
        )


def _sources(table: Round, takers: Sequence[Seat], *, far: bool) -> list[Seat]:
    """Who may have discarded, in turn order. Unless `far`, the taker has had no untold turn."""
    players, taker = table.rules.players, takers[0]
    first = table.turn or taker
    order = [first.after(players, turns) for turns in range(first is taker, players)]
    if taker in order and not far:
        order = order[: order.index(taker)]
    # The asker would have told of their own discard, unless it is the one that goes without saying.
    told_of = (seat for seat in order if not table.players[seat].hand or seat is left_of(taker, table))
    return [seat for seat in told_of if seat not in takers] or [
        it for it in table.players if it not in takers
    ]


def _discards(table: Round, seats: Iterable[Seat], tile: Tile | None, label: str = "from") -> list[Branch]:
    def branch(seat: Seat) -> Branch:
        draws = tile and table.players[seat].hand and (table.turn is not seat or table.must_draw)
        moves = (Event(Act.DRAW, seat, tile),) * bool(draws) + (Event(Act.DISCARD, seat, tile),)
        return Branch(f"way.{label}", {"seat": seat}, moves)

    return [branch(seat) for seat in seats]


def _claimed_tile(table: Round, told: Sequence[Event], step: Step, call: Event) -> Tile | None:
    """Which tile of a told set came from the discard, as far as the caller's hand shows."""
    assert call.seat
    meld, hand = call.meld, table.player(call.seat).hand
    if len(distinct(meld)) <= 1:
        return meld[-1] if meld else None
    if not hand:
        return None
    possible = [tile for tile in meld if all(map(hand.find, Hand(meld).minus(tile).concealed))]
    if len(possible) > 1:
        branches = (Branch("way.called", {"tile": it}, instead=replace(call, tile=it)) for it in possible)
        raise Fork("which_called", told, told.index(call, step.start), branches, tiles=meld)
    return possible[0] if possible else meld[0]


def check_ron_after_call(told: Sequence[Event], step: Step) -> None:
    """A bare ron told after a call is for the same tile, unless that would make it a false one."""
    call, ron = step.calls[0], step.rons[0]
    called, ronned = told.index(call, step.start), told.index(ron, step.start)
    if step.tile and called < ronned and not any(it.tile for it in step.rons):
        same = Branch("way.same_tile", {"tile": step.tile}, instead=replace(ron, tile=step.tile))
        later = Branch("way.next_discard", {"seat": call.seat}, (Event(Act.DISCARD, call.seat),))
        raise Fork("ron_after_call", told, ronned, (same, later), presumed=True, seat=ron.seat)


def check_chi(table: Round, told: Sequence[Event], step: Step, chi: Event) -> None:
    assert chi.seat
    player, tile = table.player(chi.seat), table.offer and table.offer.tile
    if player.hand and tile and not chi.meld and len(runs := player.runs_with(tile)) > 1:
        branches = (Branch("way.chi", {"tiles": it}, instead=replace(chi, tile=tile, meld=it)) for it in runs)
        raise Fork("which_chi", told, told.index(chi, step.start), branches, tile=tile)


def kind_of_kan(table: Round, told: Sequence[Event], at: int) -> Event:
    """People say "kan" for all three kinds. This one follows no discard that it could take."""
    kan = told[at]
    assert kan.seat
    player, offer = table.player(kan.seat), table.offer
    own_turn = table.turn is kan.seat and table.phase is not Phase.TO_DRAW
    tile = kan.tile or (player.drawn if own_turn else None)
    closed, added = (replace(kan, act=act) for act in (Act.CLOSED_KAN, Act.ADDED_KAN))
    if tile and player.pon_of(tile):
        return added
    # A riichi player is not accused of calling a discard that nobody told of.
    if player.riichi or player.holds_kan(tile) or (own_turn and player.hand):
        return closed
    taken = own_turn or (offer and offer.seat is left_of(kan.seat, table))
    sources = [] if taken else _sources(table, [kan.seat], far=False)[0 if tile else -1 :]
    branches = [*_discards(table, sources[::-1], tile, "open_kan"), Branch("way.closed_kan", {}, (), closed)]
    # But for being robbed, an added kan is like one of the other two.
    if not player.hand and all(it.act in (Act.RON, Act.PASS, Act.SHOW) for it in told[at + 1 :]):
        branches.append(Branch("way.added_kan", {}, instead=added))
    raise Fork("which_kan", told, at, branches, live_state=live_state(table, told[at:]), seat=kan.seat)


def tile_drawn_for(player: Player, move: Event, told: Sequence[Event], at: int) -> Tile | None:
    """What a known hand drew, where only the move that followed is told, at `told[at]`."""
    if move.act is Act.TSUMO:
        return move.tile
    tile = NORTH_TILE if move.act is Act.KITA else move.tile or next(iter(move.meld), None)
    if not (tile and player.hand):
        return None
    needed = COPIES if move.act is Act.CLOSED_KAN else 1
    held = len(player.hand.copies(tile)) if player.hand.find(tile) else 0
    if held < needed or (player.riichi and needed == 1):
        return tile
    if held == COPIES or (at and told[at - 1].act is Act.DRAW and told[at - 1].seat is player.seat):
        raise Ambiguous("draw_not_told", tile=tile)
    # Had it come from the hand, the hand would now hold a tile that nobody has named.
    drawn = Branch("way.just_drawn", {"tile": tile}, (Event(Act.DRAW, player.seat, tile),))
    raise Fork("draw_not_told", told, at, [drawn], always=True, tile=tile)


def settle_five(table: Round, told: Sequence[Event], step: Step, discard: Event) -> None:
    """People say "5m" of a red five too. In riichi it matters whether that was the one just drawn."""
    assert discard.seat
    player, tile = table.player(discard.seat), discard.tile
    if not (player.riichi and tile and (drawn := player.drawn)) or drawn is tile or not agree(drawn, tile):
        return
    if tile.red and (discard.filled or discard is not step.move):  # only its taker called it red
        player.drawn = tile
    holds_plain = drawn.red and (not player.hand or tile in player.hand.concealed)
    if holds_plain and not discard.filled and table.rules.red_fives:
        red = Branch("way.just_drawn", {"tile": drawn}, instead=replace(discard, tile=drawn))
        raise Fork("which_five", told, step.start, [red], always=True, tile=drawn)


def check_tile_told(table: Round, event: Event) -> None:
    """A known hand stays known only if each tile that joins or leaves it is told."""
    if event.tile or not event.seat or table.ending or not (player := table.player(event.seat)).hand:
        return
    if event.act in DISCARD_ACTS and table.phase is Phase.CALLED:
        raise Ambiguous("discard_not_told")
    unnamed_kan = event.act in (Act.CLOSED_KAN, Act.ADDED_KAN) and not (player.drawn or event.meld)
    if unnamed_kan or (event.act in CALL_ACTS and not (table.offer and table.offer.tile)):
        raise Ambiguous("call_not_told")
