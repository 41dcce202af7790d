"""A hand of play stepped through the round, and the rulings on it as it stands at each step."""

from copy import copy
from dataclasses import replace
from itertools import takewhile

from rules.core.errors import Impossible
from rules.core.events import Act, Event, Events
from rules.core.hand import GivenHand
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, Tile, Tiles
from rules.logs.model import CLAIM_ACTS, LoggedHand, Position, open_round
from rules.logs.moments import Cause, Scene
from rules.round.claim import Claim, claim_now
from rules.round.fouls import Penalties
from rules.round.furiten import Kind
from rules.round.player import Player
from rules.round.reducer import apply
from rules.round.state import Round
from rules.rulings.accounts import accounts_of
from rules.rulings.outcome import outcome_of
from rules.rulings.questions import KanQuestion, RiichiQuestion, Source, TableQuestion, WinQuestion
from rules.rulings.table import TableRuling
from rules.rulings.win import WinRuling, ruling_on_claim


class Playback:
    """`step` is the last event applied. The log says when a hand ends, so the round never aborts it."""

    def __init__(self, hand: LoggedHand, rules: Ruleset) -> None:
        self.hand, self.rules = hand, rules
        self.step = -1
        playing_on = replace(rules, four_riichi_aborts=False, four_kans_abort=False, four_winds_abort=False)
        self.table = open_round(hand, playing_on)

    @classmethod
    def of(cls, scene: Scene, rules: Ruleset) -> "Playback":
        play = cls(scene.hand, rules)
        while play.step < scene.step:
            play.advance()
        return play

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

    @property
    def scene(self) -> Scene:
        return Scene(self.hand, self.step)

    @property
    def dora(self) -> Tiles:
        return tuple(it.tile for it in self.hand.indicators[: 1 + self.table.kan_indicators])

    def advance(self) -> None:
        self.step += 1
        apply(self.table, self.event)

    def claim_by(self, seat: Seat) -> Event:
        """A claim that the log does not record is marked as filled in."""
        return Event(
            Act.TSUMO if seat is self.event.seat else Act.RON, seat, filled=seat not in self.claimants
        )

    def win_ruling(self, seat: Seat, penalties: Penalties | None = None) -> WinRuling:
        """On the tile just drawn or offered, beside the claims that the log records. Play can go on after."""
        table = copy(self.table)
        table.claims, table.history, table.fouls = [], [*table.history], [*table.fouls]
        for claimant in dict.fromkeys((*self.claimants, seat)):
            apply(table, self.claim_by(claimant))
        if seat not in (claims := self._claims(table)):
            raise Impossible("nothing_to_call", seat=seat)
        return ruling_on_claim(self._win_question(seat), table, claims, seat, penalties or {})

    def table_ruling(self, then: Events = (), penalties: Penalties | None = None) -> TableRuling:
        """After these last events, which end the playback. Now the rules may abort the hand."""
        table = self.table
        table.rules = self.rules
        for event in then:
            apply(table, event)
        outcome = outcome_of(table, penalties or {}, self._claims(table))
        return TableRuling(**vars(outcome), accounts=accounts_of(outcome))

    def _claims(self, table: Round) -> dict[Seat, Claim]:
        claims = {
            seat: claim_now(table, table.players[seat], self.dora, self._ura(seat)) for seat in table.claims
        }
        return {seat: claim for seat, claim in claims.items() if claim}

    def _ura(self, seat: Seat) -> Tiles:
        """Only a winner in riichi gets to see them."""
        sees = seat in self.claimants and self.table.players[seat].riichi
        return self.hand.ura[: len(self.dora)] if sees else ()

    def own_discard(self, player: Player, kinds: Tiles) -> Cause:
        """The first discard of one of these kinds. With none yet, it is the coming one."""
        tiles = [*(discard.tile for discard in player.discards), self.coming.tile]
        turn, tile = next((turn, it) for turn, it in enumerate(tiles, 1) if it and it.plain in kinds)
        return Cause(Kind.DISCARD, tile, player.seat, turn)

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

    def table_question(self, then: Events = (), drawer: Seat | None = None) -> TableQuestion:
        """The hand so far as somebody would tell it, with only the `drawer`'s draws."""
        events = self._told(drawer) + tuple(replace(event, filled=False) for event in then)
        return TableQuestion(events, None, self.hand.wind, self.hand.sticks or None, self.hand.honba or None)

    def _win_question(self, seat: Seat) -> WinQuestion:
        rivals = tuple(self.claim_by(it) for it in self.claimants if it is not seat)
        return WinQuestion(
            GivenHand(self.hand.dealt[seat]),
            events=self._told(seat) + rivals,
            seat=seat,
            round=self.hand.wind,
            dora=self.dora,
            ura=self._ura(seat) or None,
            honba=self.hand.honba or None,
            sticks=self.hand.sticks or None,
        )

    def _told(self, drawer: Seat | None) -> Events:
        events = self.hand.events[: self.step + 1]
        return tuple(event for event in events if event.act is not Act.DRAW or event.seat is drawer)


def _with_drawn(player: Player) -> GivenHand:
    assert player.hand
    return GivenHand(player.hand.plus(player.drawn), player.drawn) if player.drawn else GivenHand(player.hand)
