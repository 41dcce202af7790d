"""The moments of a game that a player would ask about, found by putting each move to the rulings."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from rules.core.errors import Impossible, InputError, TooLong
from rules.core.events import DISCARD_ACTS, Event
from rules.core.ruleset import Ruleset
from rules.logs.endings import HandEnd, end_hand
from rules.logs.in_riichi import ippatsu_holders, ippatsu_lost, riichi_moves
from rules.logs.ledger import Ledger
from rules.logs.model import LAST_ACTS, Game, LoggedHand
from rules.logs.moments import Moment, MomentKind, RuledWin
from rules.logs.playback import Playback
from rules.logs.winning_tiles import tiles_not_taken, wins_taken, with_outcome
from rules.round.fouls import Offence

MOST_MOMENTS = 500
_RANK = {topic: rank for rank, topic in enumerate(MomentKind)}
_FOUND_BY_RULINGS = (Offence.ILLEGAL_KAN, Offence.OPEN_HAND_RIICHI, Offence.LATE_RIICHI)


@dataclass(slots=True)
class Findings:
    moments: list[Moment] = field(default_factory=list)
    wins: list[RuledWin] = field(default_factory=list)


def review(game: Game, rules: Ruleset, here: Ruleset) -> tuple[Findings, Ledger]:
    """The game was played by `rules`. Moves that `here` would not allow are moments too."""
    found, ledger = Findings(), Ledger(rules)
    for hand in game.hands:
        in_hand, end = _review_hand(hand, rules, here)
        found.moments += (with_outcome(moment, in_hand.wins) for moment in (*in_hand.moments, *end.moments))
        found.wins += in_hand.wins
        ledger.enter(hand, end)
        if len(found.moments) > MOST_MOMENTS:
            raise TooLong("log_too_many_moments", count=MOST_MOMENTS)
    ledger.check_against(game.announced)
    found.moments = sorted((*found.moments, *ledger.moments), key=lambda moment: _RANK[moment.topic])
    return found, ledger


def _review_hand(hand: LoggedHand, rules: Ruleset, here: Ruleset) -> tuple[Findings, HandEnd]:
    found, play = Findings(), None
    try:
        play = Playback(hand, rules)
        for event in takewhile(lambda it: it.act not in LAST_ACTS, hand.events):
            found.moments += _take(play, event, here)
        for win, moments in wins_taken(play, here):
            found.wins.append(win)
            found.moments += moments
        return found, end_hand(play)
    except InputError as error:
        raise Impossible(
            "log_impossible", place=play.place if play else hand.place(0), cause=error
        ) from error


def _take(play: Playback, event: Event, here: Ruleset) -> Iterator[Moment]:
    """Apply the next event, and yield what there is to say about it."""
    yield from riichi_moves(play, event, here)
    holders, fouls = ippatsu_holders(play), len(play.table.fouls)
    play.advance()
    if event.act not in DISCARD_ACTS:
        yield from ippatsu_lost(play, holders)
    for foul in play.table.fouls[fouls:]:
        if foul.offence not in _FOUND_BY_RULINGS:
            question = play.table_question(drawer=foul.seat)
            moment = Moment(MomentKind.FOUL, play.place, (foul.seat,), question, event.tile, scene=play.scene)
            yield replace(moment, reasons=(foul.offence,))
    if event.seat:
        yield from tiles_not_taken(play, here)
