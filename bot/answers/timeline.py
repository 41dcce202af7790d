"""Events as a numbered account, with the turns that were filled in."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from bot.text.phrasebook import Phrasebook
from rules.core.events import CALL_ACTS, DISCARD_ACTS, Act, Event
from rules.core.tiles import Seat, mpsz
from rules.round.state import Round

SHORT = 5
_CLAIMS = (Act.RON, Act.TSUMO)
_KEYS = {act: f"event.{act.name.lower()}" for act in Act}


def who(say: Phrasebook, seat: Seat | None, me: Seat | None) -> object:
    return say("event.you") if seat is me else seat


def timeline(
    say: Phrasebook, events: Sequence[Event], me: Seat | None, remarks: Mapping[int, list[str]]
) -> list[str]:
    """`remarks` say what changed at an event, by its place in `events`."""
    lines = []
    for steps, text in _entries(say, events, me):
        changes = remarks and [remark for at in steps for remark in remarks.get(at, ())]
        lines.append(say("event.changed", event=text, changes=changes) if changes else text)
    return [f"{number}\\. {line}" for number, line in enumerate(lines, 1)]


def shortened(say: Phrasebook, lines: list[str]) -> str:
    """The end of a long account, as one block. The whole of it goes behind the button."""
    if len(lines) > SHORT:
        lines = [say("event.earlier", count=len(lines) - SHORT + 1), *lines[1 - SHORT :]]
    return "\n".join(lines)


def filled_in_note(say: Phrasebook, events: Sequence[Event], me: Seat | None) -> list[str]:
    """Whose turns were filled in. To an asker, only their own matters."""
    skipped = (it.seat for at, it in enumerate(events) if _is_skipped(events, at) and it.act is Act.DISCARD)
    movers = [seat for seat in dict.fromkeys(skipped) if me in (None, seat)]
    return [say("event.filled_in_mine" if me else "event.filled_in", seats=movers)] if movers else []


def outranked_lines(say: Phrasebook, table: Round, me: Seat | None) -> list[str]:
    def answer(event: Event) -> str:
        call = say(f"event.answer.{event.act.name.lower()}")
        return say("event.answer.mine" if event.seat is me else "event.answer.of", seat=event.seat, call=call)

    return [
        say("event.outranks", first=answer(first), second=answer(call)) for call, first in table.outranked
    ]


def _entries(say: Phrasebook, events: Sequence[Event], me: Seat | None) -> Iterator[tuple[list[int], str]]:
    carried: list[int] = []
    for skipped, run in groupby(range(len(events)), key=lambda at: _is_skipped(events, at)):
        steps = list(run)
        if not skipped:
            # A claim that was filled in is the question, and no part of the story.
            for at in (at for at in steps if not (events[at].filled and events[at].act in _CLAIMS)):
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
    return event.filled and event.act in (Act.DRAW, Act.DISCARD) and not (event.tile or _is_taken(events, at))


def _is_taken(events: Sequence[Event], at: int) -> bool:
    return any(it.act in CALL_ACTS or it.act is Act.RON for it in events[at + 1 : at + 2])


def describe(say: Phrasebook, events: Sequence[Event], at: int, me: Seat | None) -> str:
    """One event of a history, or of a story as it was told."""
    event, key = events[at], _KEYS[events[at].act]
    taken = at and event.act in CALL_ACTS and events[at - 1].act in DISCARD_ACTS
    tile = event.tile or (events[at - 1].tile if taken else None) or (event.meld and mpsz(event.meld))
    if event.filled and event.act is Act.DISCARD and _is_taken(events, at):
        key = "event.untold_discard"
    elif event.act is Act.PASS and event.seat:
        key = "event.pass_by"
    elif event.act is Act.RON and event.tile:
        key = "event.ron_on"
    return say(
        key,
        who=who(say, event.seat, me),
        tile=tile or say.sentences["event.some_tile"],
        hand=event.shown or say.sentences["event.some_hand"],
    )
