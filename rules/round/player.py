"""One player's state in a round. Their hand may be unknown."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules.core.errors import Impossible
from rules.core.events import Act
from rules.core.hand import Hand, Meld, Sightings
from rules.core.readings import is_thirteen_orphans, waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Seat, Tile, Tiles, distinct


@dataclass(slots=True)
class Discard:
    """`step` is its place in the round's history; None if it was made before the first event.

    `melded` are the tiles that the player's last call took from their hand, as far as they are known.
    """

    tile: Tile | None
    step: int | None = None
    sideways: bool = False
    called: bool = False
    melded: Tiles = ()


class Offer(NamedTuple):
    """A tile that others may win on: a discard, or the tile of a kan or kita."""

    seat: Seat
    act: Act
    tile: Tile | None
    step: int

    def completes(self, hand: Hand, rules: Ruleset) -> bool:
        """Whether it is a winning tile for this hand, with or without a yaku."""
        if not (self.tile and hand.is_resting and self.tile.plain in waits(hand, rules)):
            return False
        return self.act is not Act.CLOSED_KAN or may_rob_closed_kan(hand, rules)


def may_rob_closed_kan(hand: Hand, rules: Ruleset) -> bool:
    return rules.kokushi_robs_closed_kan and is_thirteen_orphans(hand)


@dataclass(frozen=True, slots=True)
class RiichiMove:
    """A discard or closed kan made in riichi, kept so that it can be checked once the hand is known."""

    act: Act
    tile: Tile | None
    kan_possible: bool


@dataclass(slots=True)
class Riichi:
    """`discards_made` includes the declaration tile; None is for a riichi from before the first event.

    `ippatsu` says that nothing has interrupted it yet, whether or not the rules have that yaku.
    """

    act: Act = Act.RIICHI
    discards_made: int | None = None
    double: bool = False
    established: bool = True
    ippatsu: bool = False
    passed: list[Offer] = field(default_factory=list)
    moves: list[RiichiMove] = field(default_factory=list)


@dataclass(slots=True)
class Player:
    """`hand` leaves out the tile just `drawn`. Of an unknown hand, only `melds` and `held` are known.

    `passed` has the tiles that went by since the player's last turn: the winning ones, or all if the
    hand is unknown. `missed` keeps every winning tile that a known hand let pass.
    """

    seat: Seat
    sightings: Sightings
    hand: Hand | None = None
    drawn: Tile | None = None
    melds: list[Meld] = field(default_factory=list)
    sets_made: list[tuple[Act, Meld | None]] = field(default_factory=list)  # among the events, in order
    held: list[Tile] = field(default_factory=list)
    opened: bool = False
    kans: int = 0
    discards: list[Discard] = field(default_factory=list)
    passed: list[Offer] = field(default_factory=list)
    missed: list[Offer] = field(default_factory=list)
    riichi: Riichi | None = None
    sideways_next: bool = False
    swap_tiles: Tiles = ()  # what may not be discarded straight after their last call
    melded: Tiles = ()  # what that call took from the hand
    shown: Hand | None = None
    shown_tile: Tile | None = None
    noten: bool = False
    tenpai: bool = False
    nagashi: bool = False

    @property
    def discarded(self) -> Tiles:
        return tuple(discard.tile for discard in self.discards if discard.tile)

    def deal(self, hand: Hand, discards: Tiles = ()) -> None:
        self.sightings.add(*hand.tiles, *discards)
        self.hand, self.melds = hand, list(hand.melds)
        self.opened, self.kans = not hand.is_closed, hand.kans
        self.discards = [Discard(tile) for tile in discards]

    def draw(self, tile: Tile | None) -> None:
        self.drawn = tile
        if tile:
            self.sightings.add(tile)
            if not self.hand:
                self.held.append(tile.plain)

    def give_up(self, *tiles: Tile) -> Tiles:
        """Take tiles out of the hand, and return them as they really are, red or plain."""
        drawn, self.drawn = self.drawn, None
        if not self.hand:
            for tile in tiles:
                if tile.plain in self.held:
                    self.held.remove(tile.plain)
                else:
                    self.sightings.add(tile)
            return tiles
        if tiles == (drawn,):
            return tiles
        real, rest = (self.hand.plus(drawn) if drawn else self.hand).split(*tiles)
        self.hand = Hand(rest, self.hand.melds, self.hand.kita)
        return real

    def set_down(self, meld: Meld, replacing: Meld | None = None) -> None:
        self.melds = [*(kept for kept in self.melds if kept is not replacing), meld]
        if self.hand:
            self.hand = Hand(self.hand.concealed, tuple(self.melds), self.hand.kita)

    def pon_of(self, tile: Tile) -> Meld | None:
        return next((it for it in self.melds if it.kind is tile.plain and it.is_pon), None)

    def let_pass(self, offer: Offer, rules: Ruleset) -> None:
        if not offer.tile:
            return
        if self.hand:
            if not offer.completes(self.hand, rules):
                return
            self.missed.append(offer)
        (self.riichi or self).passed.append(offer)

    def discarded_among(self, waits: Tiles) -> Tiles:
        return distinct([it.tile for it in self.discards if it.tile and it.tile.plain in waits])

    def discards_since(self, offer: Offer) -> list[Discard]:
        return [it for it in self.discards if it.step is not None and it.step > offer.step]

    def would_have_won(self, offer: Offer, shown: Hand, rules: Ruleset) -> bool:
        """For a tile that passed since the last draw: take back the calls made since, if they are known."""
        for discard in self.discards_since(offer):
            if not (discard.tile and discard.melded):
                return False
            shown = Hand((*shown.concealed, *discard.melded, discard.tile))
        return offer.completes(shown, rules)

    def holds_kan(self, tile: Tile | None) -> bool:
        """Whether a kan of this tile would need no discard."""
        return bool(tile and (self.pon_of(tile) or (self.hand and len(self.hand.copies(tile)) == COPIES)))

    def set_aside(self, act: Act, tile: Tile | None) -> Tile | None:
        """Make a closed kan, an added kan or a kita, and return its tile as it really is."""
        if tile and act is Act.CLOSED_KAN:
            self.set_down(Meld(self.give_up(*[tile.plain] * COPIES), closed=True))
            if self.shown and len(self.shown.copies(tile)) == COPIES - 1:  # an open riichi lies on the table
                self.shown = self.shown.plus(tile).with_closed_kan(tile)
        elif tile:
            (tile,) = self.give_up(tile)
            if act is Act.ADDED_KAN:
                if not (pon := self.pon_of(tile)):
                    raise Impossible("no_pon", seat=self.seat, tile=tile)
                self.set_down(replace(pon, tiles=(*pon.tiles, tile)), replacing=pon)
            elif self.hand:
                self.hand = replace(self.hand, kita=self.hand.kita + 1)
        self.sets_made.append((act, self.melds[-1] if tile and act is not Act.KITA else None))
        return tile

    def claim(self, act: Act, offer: Offer, told_set: Tiles) -> None:
        """Make a called set, as far as its tiles are known."""
        tile = offer.tile
        self.swap_tiles, self.melded = (tile.plain,) if tile else (), ()
        if not (tile and (tiles := told_set or self._called_set(act, tile))):
            self.sets_made.append((act, None))
            return
        whole = Hand(tiles)
        self.melded = self.give_up(*whole.split(whole.find(tile) or tile.plain)[1])
        meld = Meld((tile, *self.melded), called=tile, source=offer.seat)
        if meld.is_chi != (act is Act.CHI) or meld.is_kan != (act is Act.OPEN_KAN):
            raise Impossible("not_a_set", tiles=meld.tiles)
        self.set_down(meld)
        self.sets_made.append((act, meld))
        if meld.is_chi and (other_end := tile.shifted((3, 0, -3)[tile.number - meld.kind.number])):
            self.swap_tiles += (other_end,)

    def runs_with(self, tile: Tile) -> list[Tiles]:
        """The sets that a chi of this tile could make."""
        sides = ((tile.shifted(a), tile.shifted(b)) for a, b in ((-2, -1), (-1, 1), (1, 2)))
        held = ((a, b) for a, b in sides if a and b and (not self.hand or all(map(self.hand.find, (a, b)))))
        return [tuple(sorted((tile, *two))) for two in held]

    def _called_set(self, act: Act, tile: Tile) -> Tiles:
        """The set that a call on `tile` makes, if there can be only one."""
        if act is not Act.CHI:
            return (tile, *[tile.plain] * (COPIES - 1 if act is Act.OPEN_KAN else 2))
        if not (runs := self.runs_with(tile)):
            raise Impossible("no_chi", tile=tile)
        return runs[0] if len(runs) == 1 else ()
