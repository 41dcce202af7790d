"""The round: one reducer that applies events to a table whose hands may be partly unknown.

It takes every move, in order. `rules.telling` fills in the moves that a person leaves out.
"""

from dataclasses import replace
from enum import Enum, StrEnum, auto

from rules.errors import Ambiguous, Impossible
from rules.events import CALL_ACTS, DISCARD_ACTS, RIICHI_ACTS, Act, Event
from rules.fouls import Foul, Offence
from rules.hand import Hand, Meld
from rules.kan import MOST_KANS
from rules.player import Discard, Offer, Player, Riichi, RiichiMove, Sightings
from rules.questions import DEFAULT_ROUND
from rules.readings import is_thirteen_orphans, waits
from rules.reasons import Reason
from rules.riichi import wall_needed
from rules.ruleset import Ruleset
from rules.tiles import COPIES, NORTH_TILE, Seat, Tile, Tiles, seats

LIVE_WALL = {4: 70, 3: 55}
_AFTER_PLAY = frozenset({Act.SHOW, Act.NOTEN, Act.GAME_ENDS})


class Phase(Enum):
    """What the player whose turn it is has to do, or has just done."""

    TO_DRAW = auto()
    TO_REPLACE = auto()
    DREW = auto()
    REPLACED = auto()
    CALLED = auto()


class Ending(StrEnum):
    RON = "ron"
    TSUMO = "tsumo"
    EXHAUSTIVE = "exhaustive"
    FOUR_RIICHI = "four_riichi"
    FOUR_KANS = "four_kans"
    # Only `rules.table` finds these two, when it checks the claims.
    TRIPLE_RON = "triple_ron"
    CHOMBO = "chombo"


def wins_on(hand: Hand, offer: Offer, rules: Ruleset) -> bool:
    """Whether the offer is a winning tile for this hand, with or without a yaku."""
    if not (offer.tile and hand.is_resting and offer.tile.plain in waits(hand, rules)):
        return False
    return offer.act is not Act.CLOSED_KAN or (rules.kokushi_robs_closed_kan and is_thirteen_orphans(hand))


class Round:
    """Until a START event the hand is well under way: the wall is unknown and it may be anybody's turn."""

    def __init__(self, rules: Ruleset, wind: Seat = DEFAULT_ROUND, sticks: int = 0, honba: int = 0) -> None:
        self.rules, self.wind, self.sticks, self.honba = rules, wind, sticks, honba
        self.sightings = Sightings(rules.players)
        self.players = {seat: Player(seat, self.sightings) for seat in seats(rules.players)}
        self.history: list[Event] = []
        self.turn: Seat | None = None
        self.phase = Phase.TO_DRAW
        self.wall: int | None = None
        self.offer: Offer | None = None  # the last one, until the next draw or call
        self.offer_passed = False
        self.no_calls_yet = False
        self.swap_tiles: Tiles = ()
        self.kan_indicators = 0
        self.indicator_due = False
        self.claims: list[Seat] = []
        self.fouls: list[Foul] = []
        self.ending: Ending | None = None
        self.game_over = False

    def player(self, seat: Seat) -> Player:
        if seat not in self.players:
            raise Impossible("north_with_three")
        return self.players[seat]

    @property
    def kans(self) -> int:
        return sum(player.kans for player in self.players.values())

    @property
    def aborted(self) -> bool:
        return self.ending in (Ending.FOUR_RIICHI, Ending.FOUR_KANS)

    @property
    def has_drawn(self) -> bool:
        return self.phase in (Phase.DREW, Phase.REPLACED)

    def apply(self, event: Event) -> None:
        """Moves after an abortive draw count for nothing, and stay out of the history."""
        act = event.act
        if act not in (Act.RON, Act.SHOW):
            self._let_pass()
        if self.ending and act not in _AFTER_PLAY and not (act is Act.RON and self.ending is Ending.RON):
            if self.aborted:
                return
            raise Impossible("hand_over")
        match act:
            case Act.START:
                self._start()
            case Act.PASS:
                if self.wall == 0 and self.phase is Phase.TO_DRAW:
                    self.ending = Ending.EXHAUSTIVE
            case Act.WALL_ENDS:
                self.ending = Ending.EXHAUSTIVE
            case Act.GAME_ENDS:
                self.game_over = True
            case _ if event.seat:
                self._move(self.player(event.seat), event)
            case _:
                raise Impossible("who_moved")
        self.history.append(event)

    def _move(self, player: Player, event: Event) -> None:
        match event.act:
            case Act.SHOW:
                player.shown = event.shown
            case Act.NOTEN:
                player.noten = True
            case Act.RON:
                self._ron(player)
            case act if act in CALL_ACTS:
                self._call(player, event)
            case Act.DRAW:
                self._check_turn(player, Phase.TO_DRAW, Phase.TO_REPLACE)
                self._draw(player, event.tile)
            case act:
                self._check_turn(player, Phase.DREW, Phase.REPLACED, Phase.CALLED)
                if act is Act.TSUMO:
                    self.claims, self.ending = [player.seat], Ending.TSUMO
                elif act in DISCARD_ACTS:
                    self._discard(player, act, event.tile)
                else:
                    self._declare(player, event)

    def _check_turn(self, player: Player, *phases: Phase) -> None:
        if self.turn not in (None, player.seat) or self.phase not in phases:
            raise Impossible("out_of_turn", seat=player.seat)
        self.turn = player.seat
        self._play_on(player)

    def _foul(self, player: Player, offence: Offence, tile: Tile | None = None, *reasons: Reason) -> None:
        self.fouls.append(Foul(player.seat, offence, (tile,) if tile else (), reasons))

    def _start(self) -> None:
        if self.history or any(it.discards or it.melds or it.riichi for it in self.players.values()):
            raise Impossible("start_not_first")
        self.turn, self.wall, self.no_calls_yet = Seat.EAST, LIVE_WALL[self.rules.players], True

    def _draw(self, player: Player, tile: Tile | None) -> None:
        if self.wall is not None:
            if self.wall == 0 and self.phase is Phase.TO_DRAW:
                raise Impossible("wall_empty")
            self.wall = max(0, self.wall - 1)
        self.phase = Phase.DREW if self.phase is Phase.TO_DRAW else Phase.REPLACED
        self.offer = None
        player.passed.clear()
        player.draw(tile)

    def _use(self, player: Player, tile: Tile | None, needed: int) -> Tile | None:
        """The tile of a discard, kan or kita. Left out, it is the one just drawn, if it has to be."""
        if tile and player.hand and self.has_drawn and not player.drawn:
            player.name_draw(tile, needed)
        return tile or (player.drawn if player.hand or player.riichi else None)

    def _discard(self, player: Player, act: Act, tile: Tile | None) -> None:
        tile = self._use(player, tile, 1)
        if self.phase is Phase.CALLED:
            self._check_discard_after_call(player, tile)
        if player.riichi:
            self._move_in_riichi(player, Act.DISCARD, tile)
            player.riichi.ippatsu = False
        if tile:
            (tile,) = player.give_up(tile)
        elif not player.hand:
            player.held.clear()
        player.drawn = None
        if act in RIICHI_ACTS:
            self._riichi(player, act)
            act = act if player.riichi else Act.DISCARD
        player.discards.append(Discard(tile, len(self.history), act in RIICHI_ACTS or player.sideways_next))
        player.sideways_next = False
        self._turn_due_indicator()
        self._put_on_offer(player, act, tile)
        self.turn, self.phase = player.seat.after(self.rules.players), Phase.TO_DRAW

    def _check_discard_after_call(self, player: Player, tile: Tile | None) -> None:
        if not tile:
            if player.hand:
                raise Ambiguous("discard_not_told")
        elif tile.plain in self.swap_tiles:
            self._foul(player, Offence.SWAP_CALL, tile)

    def _move_in_riichi(self, player: Player, act: Act, tile: Tile | None) -> None:
        assert player.riichi
        if tile and player.drawn and tile.plain is not player.drawn.plain:
            offence = Offence.ILLEGAL_KAN if act is Act.CLOSED_KAN else Offence.CHANGED_HAND
            self._foul(player, offence, tile, Reason.NOT_DRAWN_TILE)
        elif act is Act.CLOSED_KAN and self.rules.kan_in_riichi == "never":
            self._foul(player, Offence.ILLEGAL_KAN, tile, Reason.BANNED)
        elif self.has_drawn:
            player.riichi.moves.append(RiichiMove(act, tile, self.wall != 0 and self.kans < MOST_KANS))

    def _riichi(self, player: Player, act: Act) -> None:
        if player.riichi:
            raise Impossible("riichi_twice", seat=player.seat)
        # A riichi that was plainly not open to the player is void: its tile is an ordinary discard.
        if player.opened:
            self._foul(player, Offence.OPEN_HAND_RIICHI)
        elif self.wall is not None and self.wall < wall_needed(self.rules):
            self._foul(player, Offence.LATE_RIICHI)
        else:
            made = len(player.discards) + 1
            player.riichi = Riichi(act, made, double=self.no_calls_yet and made == 1, established=False)

    def _play_on(self, player: Player) -> None:
        """A call in riichi weighs more once the discard or replacement draw has followed it."""
        for at, foul in enumerate(self.fouls):
            if foul.seat is player.seat and foul.offence is Offence.CALL_IN_RIICHI:
                self.fouls[at] = replace(foul, offence=Offence.PLAYED_ON_CALL_IN_RIICHI)

    def _put_on_offer(self, player: Player, act: Act, tile: Tile | None) -> None:
        self.offer, self.offer_passed = Offer(player.seat, act, tile, len(self.history)), False

    def _let_pass(self) -> None:
        """Nobody won on the offer: furiten starts, a riichi is established, a kan completes."""
        if not (offer := self.offer) or self.offer_passed or self.ending:
            return
        self.offer_passed = True
        for player in self.players.values():
            self._note_passed(player, offer)
        maker = self.players[offer.seat]
        if offer.act not in DISCARD_ACTS:
            self._complete_call(maker, offer.act)
            return
        if offer.act in RIICHI_ACTS and maker.riichi:
            maker.riichi.established, maker.riichi.ippatsu = True, self.rules.ippatsu
        everyone = self.players.values()
        if self.rules.four_riichi_aborts and sum(bool(player.riichi) for player in everyone) == 4:
            self.ending = Ending.FOUR_RIICHI
        elif self.rules.four_kans_abort and self.kans >= MOST_KANS > max(player.kans for player in everyone):
            self.ending = Ending.FOUR_KANS

    def _note_passed(self, player: Player, offer: Offer) -> None:
        # In riichi a player's own discard is a drawn tile, so discarding a winning one skips a win.
        own = player.seat is offer.seat
        if not offer.tile or (own and not (player.riichi and offer.act is Act.DISCARD)):
            return
        if not player.hand or wins_on(player.hand, offer, self.rules):
            (player.riichi or player).passed.append(offer)
            player.missed.append(offer)

    def _complete_call(self, caller: Player, act: Act) -> None:
        self.no_calls_yet = False
        ends = self.rules.temporary_furiten_ends
        for player in self.players.values():
            if player.riichi:
                player.riichi.ippatsu = False
            # What an unknown hand passed before its own call says nothing about the hand it shows later.
            if ends == "any_call" or (player is caller and (ends == "own_turn" or not player.hand)):
                player.passed.clear()
        if act in (Act.OPEN_KAN, Act.ADDED_KAN, Act.CLOSED_KAN):
            caller.kans += 1
            self._turn_due_indicator()
            self.indicator_due = self.rules.kan_dora
            if act is Act.CLOSED_KAN or self.rules.open_kan_dora == "at_once":
                self._turn_due_indicator()

    def _turn_due_indicator(self) -> None:
        self.kan_indicators += self.indicator_due
        self.indicator_due = False

    def _ron(self, player: Player) -> None:
        if not self.offer or self.offer.seat is player.seat:
            raise Impossible("nothing_to_call", seat=player.seat)
        if player.seat not in self.claims:
            self.claims.append(player.seat)
        self.ending = Ending.RON

    def _call(self, player: Player, event: Event) -> None:
        act, offer = event.act, self.offer
        if not offer or offer.act not in DISCARD_ACTS or offer.seat is player.seat:
            raise Impossible("nothing_to_call", seat=player.seat)
        if act is Act.CHI and self.rules.players == 3:
            raise Impossible("chi_with_three")
        tile = offer.tile
        self._check_call(player, act, tile)
        if act is Act.CHI and offer.seat.after(self.rules.players) is not player.seat:
            self._foul(player, Offence.WRONG_CHI, tile)
        meld = self._claim(player, event, tile)
        self.swap_tiles = _swap_tiles(meld, tile)
        discarder = self.players[offer.seat]
        discarder.discards[-1].called = True
        discarder.sideways_next = discarder.discards[-1].sideways
        player.opened, self.offer, self.turn = True, None, player.seat
        self.phase = Phase.TO_REPLACE if act is Act.OPEN_KAN else Phase.CALLED
        self._complete_call(player, act)

    def _claim(self, player: Player, event: Event, tile: Tile | None) -> Meld | None:
        """Make the called set, if its tiles are known."""
        if not tile:
            if player.hand:
                raise Ambiguous("call_not_told")
            return None
        if not (tiles := event.meld or player.called_set(event.act, tile)):
            return None
        from_hand = Hand(tiles).minus(Hand(tiles).find(tile) or tile.plain).concealed
        meld = Meld((tile, *player.give_up(*from_hand)), called=tile)
        if meld.is_chi != (event.act is Act.CHI) or meld.is_kan != (event.act is Act.OPEN_KAN):
            raise Impossible("not_a_set", tiles=meld.tiles)
        player.set_down(meld)
        return meld

    def _check_call(self, player: Player, act: Act, tile: Tile | None) -> None:
        if player.riichi and act not in (Act.CLOSED_KAN, Act.KITA):
            self._foul(player, Offence.CALL_IN_RIICHI, tile)
        if self.wall == 0:
            self._foul(player, Offence.LATE_CALL, tile)
        if self.phase is Phase.CALLED:
            self._foul(player, Offence.KAN_AFTER_CALL, tile)
        if act not in (Act.CHI, Act.PON, Act.KITA) and self.kans >= MOST_KANS:
            self._foul(player, Offence.FIFTH_KAN, tile)

    def _declare(self, player: Player, event: Event) -> None:
        """A closed kan, an added kan or a kita: on offer until it passes."""
        act = event.act
        if act is Act.KITA and self.rules.players == 4:
            raise Impossible("kita_with_four")
        named = NORTH_TILE if act is Act.KITA else event.tile or next(iter(event.meld), None)
        tile = self._use(player, named, COPIES if act is Act.CLOSED_KAN else 1)
        if not tile and player.hand:
            raise Ambiguous("call_not_told")
        self._check_call(player, act, tile)
        if player.riichi and act is not Act.ADDED_KAN:
            self._move_in_riichi(player, act, tile)
        if tile:
            tile = self._set_aside(player, act, tile)
        player.drawn, self.phase = None, Phase.TO_REPLACE
        player.opened |= act is Act.ADDED_KAN
        self._put_on_offer(player, act, tile)
        if act is Act.CLOSED_KAN and not (
            self.rules.kokushi_robs_closed_kan and (not tile or tile.is_orphan)
        ):
            self._let_pass()

    def _set_aside(self, player: Player, act: Act, tile: Tile) -> Tile:
        if act is Act.CLOSED_KAN:
            player.set_down(Meld(player.give_up(*[tile.plain] * COPIES), closed=True))
            return tile
        (tile,) = player.give_up(tile)
        if act is Act.ADDED_KAN:
            if not (pon := player.pon_of(tile)):
                raise Impossible("no_pon", seat=player.seat, tile=tile)
            player.set_down(replace(pon, tiles=(*pon.tiles, tile)), replacing=pon)
        elif player.hand:
            player.hand = replace(player.hand, kita=player.hand.kita + 1)
        return tile


def _swap_tiles(meld: Meld | None, called: Tile | None) -> Tiles:
    """What may not be discarded straight after a call: the called tile, and a chi's other end."""
    if not called:
        return ()
    other_end = None
    if meld and meld.is_chi:
        other_end = called.shifted((3, 0, -3)[called.number - meld.kind.number])
    return (called.plain, other_end or called.plain)
