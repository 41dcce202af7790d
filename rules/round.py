"""The round: one reducer that applies events to a table whose hands may be partly unknown.

It takes every move, in order. `rules.telling` fills in the moves that a person leaves out.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum, StrEnum, auto

from rules.errors import Ambiguous, Impossible
from rules.events import CALL_ACTS, DISCARD_ACTS, RIICHI_ACTS, Act, Event
from rules.fouls import Foul, Offence
from rules.hand import Sightings
from rules.kan import MOST_KANS
from rules.player import Discard, Offer, Player, Riichi, RiichiMove
from rules.questions import DEFAULT_ROUND
from rules.reasons import Reason
from rules.riichi import wall_needed
from rules.ruleset import Ruleset
from rules.tiles import COPIES, NORTH_TILE, Seat, Tile, seats

LIVE_WALL = {4: 70, 3: 55}
_WHILE_ON_OFFER = frozenset({Act.RON, Act.SHOW})
_AFTER_PLAY = frozenset({Act.SHOW, Act.NOTEN, Act.GAME_ENDS})


class Phase(IntEnum):
    """What the player whose turn it is has to do, or has just done."""

    TO_DRAW = auto()
    TO_REPLACE = auto()
    DREW = auto()
    REPLACED = auto()
    CALLED = auto()


_BEFORE_DRAW, _AFTER_DRAW = (Phase.TO_DRAW, Phase.TO_REPLACE), (Phase.DREW, Phase.REPLACED)


class Ending(StrEnum):
    RON = "ron"
    TSUMO = "tsumo"
    EXHAUSTIVE = "exhaustive"
    FOUR_RIICHI = "four_riichi"
    FOUR_KANS = "four_kans"
    # Only `rules.table` finds these two, when it checks the claims.
    TRIPLE_RON = "triple_ron"
    CHOMBO = "chombo"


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
    def must_draw(self) -> bool:
        return self.phase in _BEFORE_DRAW

    @property
    def aborted(self) -> bool:
        return self.ending in (Ending.FOUR_RIICHI, Ending.FOUR_KANS)

    @property
    def has_drawn(self) -> bool:
        return self.phase in _AFTER_DRAW

    def apply(self, event: Event) -> None:
        """Moves after an abortive draw count for nothing, and stay out of the history."""
        act = event.act
        if self.offer and not self.offer_passed and act not in _WHILE_ON_OFFER:
            self._let_pass(self.offer)
        if self.ending and act not in _AFTER_PLAY and not (act is Act.RON and self.ending is Ending.RON):
            if self.aborted:
                return
            raise Impossible("hand_over")
        if act not in _MOVES:
            self._happen(act)
        elif event.seat:
            _MOVES[act](self, self.player(event.seat), event)
        else:
            raise Impossible("who_moved")
        self.history.append(event)

    def _happen(self, act: Act) -> None:
        if act is Act.START:
            self._start()
        elif act is Act.GAME_ENDS:
            self.game_over = True
        elif act is Act.WALL_ENDS or (self.wall == 0 and self.phase is Phase.TO_DRAW):
            self.ending = Ending.EXHAUSTIVE

    def _take_turn(self, player: Player, *, to_draw: bool = False) -> None:
        if (self.turn and self.turn is not player.seat) or self.must_draw != to_draw:
            raise Impossible("out_of_turn", seat=player.seat)
        self.turn = player.seat
        # A call in riichi weighs more once the discard or replacement draw has followed it.
        if (
            self.fouls
            and (last := self.fouls[-1]).offence is Offence.CALL_IN_RIICHI
            and last.seat is self.turn
        ):
            self.fouls[-1] = replace(last, offence=Offence.PLAYED_ON_CALL_IN_RIICHI)

    def _show(self, player: Player, event: Event) -> None:
        player.shown = event.shown

    def _noten(self, player: Player, event: Event) -> None:
        player.noten = True

    def _tsumo(self, player: Player, event: Event) -> None:
        self._take_turn(player)
        self.claims, self.ending = [player.seat], Ending.TSUMO

    def _foul(self, player: Player, offence: Offence, tile: Tile | None = None, *reasons: Reason) -> None:
        self.fouls.append(Foul(player.seat, offence, (tile,) if tile else (), reasons))

    def _start(self) -> None:
        if self.history or any(it.discards or it.melds or it.riichi for it in self.players.values()):
            raise Impossible("start_not_first")
        self.turn, self.wall, self.no_calls_yet = Seat.EAST, LIVE_WALL[self.rules.players], True

    def _draw(self, player: Player, event: Event) -> None:
        self._take_turn(player, to_draw=True)
        if self.wall is not None:
            if self.wall == 0 and self.phase is Phase.TO_DRAW:
                raise Impossible("wall_empty")
            self.wall = max(0, self.wall - 1)
        self.phase = Phase.DREW if self.phase is Phase.TO_DRAW else Phase.REPLACED
        self.offer = None
        player.passed.clear()
        player.draw(event.tile)

    def _use(self, player: Player, tile: Tile | None, needed: int) -> Tile | None:
        """The tile of a discard, kan or kita. Left out, it is the one just drawn, if it has to be."""
        if tile and player.hand and self.has_drawn and not player.drawn:
            player.name_draw(tile, needed)
        return tile or (player.drawn if player.hand or player.riichi else None)

    def _discard(self, player: Player, event: Event) -> None:
        self._take_turn(player)
        act, tile = event.act, self._use(player, event.tile, 1)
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
        offer = self._put_on_offer(player, act, tile)
        if player.riichi and act is Act.DISCARD:
            # It is the tile just drawn, so discarding a winning one skips a win.
            player.let_pass(offer, self.rules)
        self.turn, self.phase = player.seat.after(self.rules.players), Phase.TO_DRAW

    def _check_discard_after_call(self, player: Player, tile: Tile | None) -> None:
        if not tile:
            if player.hand:
                raise Ambiguous("discard_not_told")
        elif tile.plain in player.swap_tiles:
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

    def _put_on_offer(self, player: Player, act: Act, tile: Tile | None) -> Offer:
        self.offer, self.offer_passed = Offer(player.seat, act, tile, len(self.history)), False
        return self.offer

    def _let_pass(self, offer: Offer) -> None:
        """Nobody won on the offer: furiten starts, a riichi is established, a kan completes."""
        if self.ending:
            return
        self.offer_passed = True
        maker = self.players[offer.seat]
        for player in self.players.values():
            if player is not maker:
                player.let_pass(offer, self.rules)
        if offer.act in RIICHI_ACTS and maker.riichi:
            maker.riichi.established, maker.riichi.ippatsu = True, self.rules.ippatsu
        if offer.act in DISCARD_ACTS:
            self.ending = self.abort_after(offer)
            return
        self._end_temporary_furiten(maker)
        if offer.act is not Act.CLOSED_KAN:
            self._complete_call(maker, offer.act)

    def abort_after(self, offer: Offer) -> Ending | None:
        """The abortive draw that follows if this discard passes."""
        everyone = self.players.values()
        fourth_riichi = offer.act in RIICHI_ACTS and sum(bool(it.riichi) for it in everyone) == 4
        if fourth_riichi and self.rules.four_riichi_aborts:
            return Ending.FOUR_RIICHI
        shared = self.players[offer.seat].kans and self.kans >= MOST_KANS > max(it.kans for it in everyone)
        return Ending.FOUR_KANS if shared and self.rules.four_kans_abort else None

    def _end_temporary_furiten(self, caller: Player) -> None:
        ends = self.rules.temporary_furiten_ends
        for player in self.players.values():
            # What an unknown hand passed before its own call says nothing about the hand it shows later.
            if ends == "any_call" or (player is caller and (ends == "own_turn" or not player.hand)):
                player.passed.clear()

    def _complete_call(self, caller: Player, act: Act) -> None:
        self.no_calls_yet = False
        for player in self.players.values():
            if player.riichi:
                player.riichi.ippatsu = False
        # An open kan's indicator waits no longer than the next replacement tile, even a kita's.
        self._turn_due_indicator()
        if act in (Act.OPEN_KAN, Act.ADDED_KAN, Act.CLOSED_KAN):
            caller.kans += 1
            self.indicator_due = self.rules.kan_dora
            if act is Act.CLOSED_KAN or self.rules.open_kan_dora == "at_once":
                self._turn_due_indicator()

    def _turn_due_indicator(self) -> None:
        self.kan_indicators += self.indicator_due
        self.indicator_due = False

    def _ron(self, player: Player, event: Event) -> None:
        if not self.offer or self.offer.seat is player.seat:
            raise Impossible("nothing_to_call", seat=player.seat)
        if self.offer.act is Act.CLOSED_KAN and not self.claims:
            self.kan_indicators -= self.rules.kan_dora  # robbed, it turns none after all
        if player.seat not in self.claims:
            self.claims.append(player.seat)
        self.ending = Ending.RON

    def _call(self, player: Player, event: Event) -> None:
        act, offer = event.act, self.offer
        if not offer or offer.act not in DISCARD_ACTS or offer.seat is player.seat:
            raise Impossible("nothing_to_call", seat=player.seat)
        tile = offer.tile
        if act is Act.CHI and self.rules.players == 3:
            self._foul(player, Offence.CHI_WITH_THREE, tile)
        elif act is Act.CHI and offer.seat.after(self.rules.players) is not player.seat:
            self._foul(player, Offence.WRONG_CHI, tile)
        self._check_call(player, act, tile)
        player.claim(act, tile, event.meld)
        discarder = self.players[offer.seat]
        discarder.discards[-1].called = True
        discarder.sideways_next = discarder.discards[-1].sideways
        player.opened, self.offer, self.turn = True, None, player.seat
        self.phase = Phase.TO_REPLACE if act is Act.OPEN_KAN else Phase.CALLED
        self._end_temporary_furiten(player)
        self._complete_call(player, act)

    def _check_call(self, player: Player, act: Act, tile: Tile | None) -> None:
        if self.wall == 0:
            self._foul(player, Offence.LATE_CALL, tile)
        if self.phase is Phase.CALLED:
            self._foul(player, Offence.KAN_AFTER_CALL, tile)
        if act not in (Act.CHI, Act.PON, Act.KITA) and self.kans >= MOST_KANS:
            self._foul(player, Offence.FIFTH_KAN, tile)
        if player.riichi and act not in (Act.CLOSED_KAN, Act.KITA):
            self._foul(player, Offence.CALL_IN_RIICHI, tile)

    def _declare(self, player: Player, event: Event) -> None:
        """A closed kan, an added kan or a kita: on offer until it passes."""
        self._take_turn(player)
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
            tile = player.set_aside(act, tile)
        player.drawn, self.phase = None, Phase.TO_REPLACE
        player.opened |= act is Act.ADDED_KAN
        self._put_on_offer(player, act, tile)
        if act is Act.CLOSED_KAN:
            # It need not wait: only thirteen orphans could rob it, and neither ippatsu nor dora add to that.
            self._complete_call(player, act)


_MOVES: dict[Act, Callable[[Round, Player, Event], None]] = {
    Act.DRAW: Round._draw,
    **dict.fromkeys(DISCARD_ACTS, Round._discard),
    **dict.fromkeys(CALL_ACTS, Round._call),
    **dict.fromkeys((Act.CLOSED_KAN, Act.ADDED_KAN, Act.KITA), Round._declare),
    Act.RON: Round._ron,
    Act.TSUMO: Round._tsumo,
    Act.SHOW: Round._show,
    Act.NOTEN: Round._noten,
}
