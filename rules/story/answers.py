"""A told move and the answers to its tile. They come at one moment, in whatever order they are told."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.core.events import ANSWER_ACTS, CALL_ACTS, DISCARD_ACTS, OFFER_ACTS, Act, Event
from rules.core.tiles import Seat, Tile
from rules.round.state import Round

_IN_A_STEP = ANSWER_ACTS | {Act.SHOW}  # any other event begins one


def agree(one: Tile | None, other: Tile | None) -> bool:
    """Whether two tellings can be of one tile."""
    return not (one and other) or one.plain is other.plain


@dataclass(slots=True)
class Step:
    """The told events from `start` up to `end`. `move` is None where only answers to it were told."""

    start: int
    end: int
    move: Event | None
    answers: list[Event] = field(default_factory=list)
    shows: list[Event] = field(default_factory=list)

    @property
    def tile(self) -> Tile | None:
        """As anybody named it. People say "5m" of a red five too."""
        named = self.move.tile if self.move else None
        for answer in self.answers:
            if answer.tile and not (named and (named.red or not answer.tile.red)):
                named = answer.tile
        return named

    @property
    def rons(self) -> list[Event]:
        return [it for it in self.answers if it.act is Act.RON]

    @property
    def calls(self) -> list[Event]:
        """A pon or kan comes before a chi."""
        calls = [it for it in self.answers if it.act in CALL_ACTS]
        return sorted(calls, key=lambda it: it.act is Act.CHI) if len(calls) > 1 else calls

    def closing_pass(self, table: Round) -> Event | None:
        """The pass with which the tile is gone: everybody's, the last player's or the asker's."""
        passes = [it for it in self.answers if it.act is Act.PASS]
        everybody = len({it.seat for it in passes}) >= table.rules.players - 1
        return next((it for it in passes if everybody or not it.seat or table.player(it.seat).hand), None)

    def takes(self, answer: Event, table: Round) -> bool:
        """Whether an answer can be to this step's tile. If not, it is to a later one."""
        move = self.move
        if move and (move.act not in OFFER_ACTS or move.seat is answer.seat):
            return False
        own = {it.act for it in self.answers if it.seat is answer.seat}
        if not move and any(
            it.act is Act.CHI and it.seat and left_of(it.seat, table) is answer.seat for it in self.answers
        ):
            return False
        if not agree(self.tile, answer.tile) or (Act.RON in own and answer.act is not Act.RON):
            return False
        if answer.act is Act.PASS:
            return bool(answer.seat) or not self.rons
        if answer.act is Act.RON:
            return own <= {Act.RON} and all(it.seat for it in self.answers)
        return own <= {Act.PASS} and bool(answer.seat) and self._may_be_called(answer, table)

    def _may_be_called(self, call: Event, table: Round) -> bool:
        assert call.seat
        move, tile = self.move, self.tile
        if (move and move.act not in DISCARD_ACTS) or (
            call.meld and not any(agree(tile, t) for t in call.meld)
        ):
            return False
        # One tile cannot make two pons, and only one player can chi it.
        if any((it.act is Act.CHI) == (call.act is Act.CHI) for it in self.calls):
            return False
        if call.act is Act.OPEN_KAN and table.player(call.seat).holds_kan(call.tile):
            return False
        named = bool(tile and (call.tile or call.meld))
        if not move:
            return named or not self.calls
        return call.act is not Act.CHI or named or move.seat is left_of(call.seat, table)


def left_of(seat: Seat, table: Round) -> Seat:
    return seat.after(table.rules.players, -1)


def step_at(told: Sequence[Event], start: int, table: Round) -> Step:
    first = told[start]
    step = (
        Step(start, start + 1, None, [first]) if first.act in ANSWER_ACTS else Step(start, start + 1, first)
    )
    while step.end < len(told) and (event := told[step.end]).act in _IN_A_STEP:
        if event.act is Act.SHOW:
            step.shows.append(event)
        elif step.takes(event, table):
            step.answers.append(event)
        else:
            break
        step.end += 1
    return step


def last_step(told: Sequence[Event], table: Round) -> Step:
    moves = (at for at in reversed(range(len(told))) if told[at].act not in _IN_A_STEP)
    step = step_at(told, next(moves, 0), table)
    while step.end < len(told):
        step = step_at(told, step.end, table)
    return step
