"""A hand of play stepped through the round, and the questions that could be asked at each step."""

from dataclasses import replace
from itertools import takewhile

from rules.core.errors import Impossible
from rules.core.events import Act, By, Event, Events
from rules.core.hand import GivenHand, Hand
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, Tile, Tiles
from rules.logs.model import CLAIM_ACTS, LoggedHand, Position, open_round
from rules.logs.moments import Cause
from rules.round.claim import win_at
from rules.round.furiten import Kind
from rules.round.player import Player
from rules.round.reducer import apply
from rules.rulings.questions import (
    Extra,
    FuritenQuestion,
    KanQuestion,
    RiichiQuestion,
    Source,
    TableQuestion,
    WinQuestion,
)


class Playback:
    """`step` is the last event applied. The log says when a hand ends, so the round never aborts it."""

    def __init__(self, hand: LoggedHand, rules: Ruleset) -> None:
        self.hand, self.rules = hand, rules
        self.step = -1
        self.table = open_round(hand, replace(rules, four_riichi_aborts=False, four_kans_abort=False))
        self._hands_before: list[list[Hand | None]] = []

    @property
    def event(self) -> Event:
        return self.hand.events[self.step]

    @property
    def coming(self) -> Event:
        return self.hand.events[self.step + 1]

    @property
    def claimants(self) -> tuple[Seat, ...]:
        """Who, by the log, wins on the tile just drawn or offered."""
        claims = takewhile(lambda it: it.act in CLAIM_ACTS, self.hand.events[self.step + 1 : self.step + 4])
        return tuple(event.seat for event in claims if event.seat)

    @property
    def place(self) -> Position:
        return self.hand.place(self.step)

    def advance(self) -> None:
        self._hands_before.append([player.hand for player in self.table.players.values()])
        self.step += 1
        apply(self.table, self.event)

    def riichi_question(self, player: Player, tile: Tile | None) -> RiichiQuestion:
        """Before the declaration."""
        points = self.hand.points.get(player.seat)
        return RiichiQuestion(_with_drawn(player), tile, player.discarded, points, self.table.wall)

    def kan_question(self, player: Player, tile: Tile) -> KanQuestion:
        """Before a closed kan in riichi."""
        assert player.hand
        drawn = player.drawn and player.drawn.plain is tile.plain
        held = GivenHand(player.hand) if drawn else replace(_with_drawn(player), apart=True)
        return KanQuestion(held, tile, True, Source.DRAW, self.table.wall, min(self.table.kans, 4))

    def win_question(self, player: Player, *, won: bool = False, in_full: bool = False) -> WinQuestion:
        """About the tile just drawn or offered. The events reach back only as far as furiten needs."""
        table, event = self.table, self.event
        by = By.TSUMO if event.seat is player.seat else By.RON
        if not (player.hand and event.tile and (player.drawn if by is By.TSUMO else table.offer)):
            raise Impossible("nothing_to_call", seat=player.seat)
        win = win_at(table, player, player.hand, event.tile, by)
        start = 0 if in_full else self._first_needed(player)
        hand = self._hands_before[start][player.seat - 1]
        assert hand
        rivals = tuple(Event(Act.RON, seat) for seat in self.claimants if seat is not player.seat)
        dora = tuple(it.tile for it in self.hand.indicators[: 1 + min(table.kan_indicators, 4)])
        earlier_sticks = sum(_in_riichi_before(it, start) for it in table.players.values())
        extras = {
            Extra.DOUBLE_RIICHI: win.double_riichi,
            Extra.IPPATSU: win.ippatsu,
            Extra.RINSHAN: win.rinshan,
            Extra.LAST_TILE: win.last_tile,
            Extra.FIRST_TURN: win.first_turn,
        }
        return WinQuestion(
            GivenHand(hand),
            riichi=_in_riichi_before(player, start) or None,
            discards=tuple(it.tile for it in player.discards if it.tile and (it.step or 0) < start),
            events=self._told(start, player.seat) + rivals,
            seat=player.seat,
            round=table.wind,
            dora=dora,
            ura=(self.hand.ura[: len(dora)] or None) if won and win.riichi else None,
            honba=table.honba or None,
            sticks=table.sticks + earlier_sticks or None,
            extra=tuple(extra for extra, holds in extras.items() if holds) or None,
        )

    def table_question(self, *then: Event, drawer: Seat | None = None) -> TableQuestion:
        """The whole hand so far, `then` these events. Only the `drawer`'s draws are told."""
        table = self.table
        events = self._told(0, drawer) + then
        return TableQuestion(events, None, table.wind, table.sticks or None, table.honba or None)

    def shows(self, *seats: Seat) -> Events:
        players = (self.table.players[seat] for seat in seats)
        return tuple(Event(Act.SHOW, it.seat, shown=it.hand) for it in players if it.hand)

    def own_discard(self, player: Player, kinds: Tiles) -> Cause:
        """The first discard of one of these kinds. With none yet, it is the coming one."""
        tiles = [*(discard.tile for discard in player.discards), self.coming.tile]
        turn, tile = next((turn, it) for turn, it in enumerate(tiles, 1) if it and it.plain in kinds)
        return Cause(Kind.DISCARD, tile, player.seat, turn)

    def _told(self, start: int, drawer: Seat | None) -> Events:
        events = self.hand.events[start : self.step + 1]
        return tuple(event for event in events if event.act is not Act.DRAW or event.seat is drawer)

    def _first_needed(self, player: Player) -> int:
        """The first winning tile that went by in riichi or since the player's last draw, else this step."""
        events = self.hand.events
        draws = (at for at in range(self.step, 0, -1) if events[at].act is Act.DRAW)
        drew = next((at for at in draws if events[at].seat is player.seat), 0)
        in_riichi = player.riichi.passed if player.riichi else []
        first = next((it for it in player.missed if it.step > drew or it in in_riichi), None)
        # A winning tile that the player discarded is told from its draw.
        return first.step - (first.seat is player.seat) if first else self.step


def passing_question(win: WinQuestion) -> FuritenQuestion:
    """Where the player stands once they have let that winning tile go."""
    told = tuple(event for event in win.events or () if event.act is not Act.RON)
    if told[-1].act is Act.DRAW:
        told += (replace(told[-1], act=Act.DISCARD),)
    return FuritenQuestion(win.hand, win.discards, (*told, Event(Act.PASS)), win.seat, win.riichi)


def _in_riichi_before(player: Player, step: int) -> bool:
    made = player.riichi and player.riichi.discards_made
    return bool(made and (player.discards[made - 1].step or 0) < step)


def _with_drawn(player: Player) -> GivenHand:
    assert player.hand
    return GivenHand(player.hand.plus(player.drawn), player.drawn) if player.drawn else GivenHand(player.hand)
