"""Events as a numbered account, with the turns that were filled in."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from bot.text.phrasebook import Phrasebook
from rules.core.events import CALL_ACTS, Act, Event
from rules.core.tiles import Seat

SHORT = 7
_KEYS = {act: f"event.{act.name.lower()}" for act in Act}


def who(say: Phrasebook, seat: Seat | None, me: Seat | None) -> object:
    return say("event.you") if seat is me else seat


def timeline(
    say: Phrasebook, events: Sequence[Event], me: Seat | None, remarks: Mapping[int, list[str]]
) -> list[str]:
    """`remarks` say what changed at an event, by its place in `events`."""
    lines = []
    for steps, text in _entries(say, events, me):
        changes = [remark for at in steps for remark in remarks.get(at, ())]
        lines.append(say("event.changed", event=text, changes=changes) if changes else text)
    return [f"{number}\\. {line}" for number, line in enumerate(lines, 1)]


def shortened(say: Phrasebook, lines: list[str]) -> list[str]:
    """The end of a long account; the whole of it goes behind the button."""
    return (
        lines
        if len(lines) <= SHORT
        else [say("event.earlier", count=len(lines) - SHORT + 1), *lines[1 - SHORT :]]
    )


def _entries(say: Phrasebook, events: Sequence[Event], me: Seat | None) -> Iterator[tuple[list[int], str]]:
    carried: list[int] = []
    for skipped, run in groupby(range(len(events)), key=lambda at: _is_skipped(events, at)):
        steps = list(run)
        if not skipped:
            for at in steps:
                yield [*carried, at], describe(say, events, at, me)
                carried = []
        elif movers := [events[at].seat for at in steps if events[at].act is Act.DISCARD]:
            # The last draw may be that of the player whose move comes next.
            carried = [steps.pop()] if events[steps[-1]].act is Act.DRAW else []
            others = [seat for seat in movers if seat is not me]
            key = (
                "event.skipped" if me not in movers else "event.skipped_mine" if others else "event.only_mine"
            )
            yield steps, say(key, seats=others)
        else:
            carried = steps


def _is_skipped(events: Sequence[Event], at: int) -> bool:
    event = events[at]
    return event.filled and event.act in (Act.DRAW, Act.DISCARD) and not event.tile


def describe(say: Phrasebook, events: Sequence[Event], at: int, me: Seat | None) -> str:
    event = events[at]
    tile = event.tile or (events[at - 1].tile if event.act in CALL_ACTS else None)
    return say(
        _KEYS[event.act],
        who=who(say, event.seat, me),
        tile=tile or say("event.some_tile"),
        hand=event.shown or say("event.some_hand"),
    )
