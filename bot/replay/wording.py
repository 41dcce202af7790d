"""A review in sentences."""

from bot.answers import referee, rows
from bot.answers.answer import Answer, Mark
from bot.pictures.model import Row
from bot.replay.reviews import Review, hand_name
from bot.text.phrasebook import Phrasebook, code
from rules.core.tiles import Seat
from rules.logs.moments import Moment, MomentKind


def heading(review: Review, count: int, first_seat: Seat | None, say: Phrasebook) -> str:
    """For a list of `count` moments."""
    key = "replay.found" if count else "replay.nothing"
    found = say(key, count=count, hands=say("replay.hands", count=review.hands))
    if first_seat:
        name = review.name(first_seat)
        found = say(
            "replay.for", who=code(name) if name else say("replay.began", seat=first_seat), found=found
        )
    return f"**{found}**"


def small_print(review: Review, say: Phrasebook) -> str:
    if review.rules_from_log:
        notes = [say("replay.rules_of_log", rules=review.played)]
        if review.here.rules != review.played.rules:
            notes.append(say("replay.compared", rules=review.house))
    else:
        notes = [say("replay.rules_assumed", rules=review.house)]
    if any(win.legal is None for win in review.wins):
        notes.append(say("replay.hidden"))
    return "-# " + " · ".join(notes)


def when(moment: Moment, say: Phrasebook) -> str:
    return say("replay.when", hand=hand_name(say, moment.place), turn=moment.place.turn)


def title(moment: Moment, say: Phrasebook) -> str:
    return say(f"replay.topic.{moment.topic}.title")


def describe(review: Review, moment: Moment, say: Phrasebook) -> str:
    """When it was and what it was, then in a sentence or two what happened."""
    return f"**{when(moment, say)}** · {title(moment, say)}\n{_story(review, moment, say)}"


def answer_for(review: Review, moment: Moment, say: Phrasebook) -> Answer:
    if asked := review.asked(moment):
        return referee.answer(asked, say)
    shown = [Row((rows.group(moment.tiles),), say.join(moment.tiles))] if moment.tiles else []
    return Answer(Mark.CATCH, say("replay.aborted"), [say("replay.not_ruled")], shown)


def _who(review: Review, moment: Moment, seat: Seat, say: Phrasebook) -> str:
    name = review.name(review.first_seat(moment.place, seat))
    return say("replay.named", name=code(name), seat=seat) if name else say.format_field(seat, "")


def _story(review: Review, moment: Moment, say: Phrasebook) -> str:
    seat, source = moment.seats[0], moment.source
    winners = [_who(review, moment, it, say) for it in moment.seats if it is not source]
    win = "tsumo" if source is seat else "ron"
    story = "own_story" if moment.call and source is seat else "story"
    sentences = [
        say(
            f"replay.topic.{moment.topic}.{story}",
            who=_who(review, moment, seat, say),
            winners=winners,
            source=source and _who(review, moment, source, say),
            tile=moment.tile,
            win=say(f"replay.win.{win}", tile=moment.tile, source=source) if source and moment.tile else "",
            call=moment.call and say(f"replay.call.{moment.call}", tile=moment.tile),
            points=moment.points,
            why=""
            if moment.topic is MomentKind.FOUL
            else [say(f"replay.reason.{it}") for it in moment.reasons],
            here=review.house,
        )
    ]
    for cause in moment.causes:
        key = "drawn" if cause.kind == "riichi" and cause.seat is seat else cause.kind
        sentences.append(say(f"replay.cause.{key}", tile=cause.tile, seat=cause.seat, turn=cause.turn))
    if cost := moment.cost:
        sentences += [say(f"replay.cost.{cost.furiten}")] if cost.furiten else []
        sentences.append(
            say("replay.cost.won" if cost.won_later else "replay.cost.lost", points=cost.won_later)
        )
    if moment.topic is MomentKind.MULTIPLE_RON:
        takes = [say("replay.takes", seat=taker, count=count) for taker, count in moment.sticks]
        sentences += takes or [say("replay.no_sticks")]
    return say("replay.between_sentences").join(sentences)
