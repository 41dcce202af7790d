"""A review in sentences."""

from bot.replay.reviews import Review, hand_name
from bot.replay.scores import player_name
from bot.text.phrasebook import Phrasebook, code
from config.presets import HouseRules
from rules.core.tiles import Seat
from rules.logs.moments import Moment, MomentKind

_WINS_NOT_TAKEN = (MomentKind.FURITEN, MomentKind.NO_YAKU, MomentKind.BARRED_WIN, MomentKind.PASSED_WIN)


def heading(review: Review, count: int, first_seat: Seat | None, say: Phrasebook) -> str:
    """For a list of `count` moments."""
    key = "replay.found" if count else "replay.nothing"
    found = say(key, count=count, hands=say("replay.hands", count=len(review.ledger.entries)))
    if first_seat:
        name = review.name(first_seat)
        found = say(
            "replay.for", who=code(name) if name else say("replay.began", seat=first_seat), found=found
        )
    return "\n".join([f"**{found}**", *_stop(review, say)])


def _stop(review: Review, say: Phrasebook) -> list[str]:
    if not (stop := review.stops):
        return []
    return [say(f"replay.stops.{stop.how}", hand=hand_name(say, stop.place), turn=stop.place.turn)]


def looked_for(review: Review, first_seat: Seat | None, say: Phrasebook) -> str:
    """That no winning tile went by, where none did. Of a hand that the log hides, nothing is known."""
    hidden = [seat for seat in review.hidden if first_seat in (None, seat)]
    names = [player_name(review, seat, say) for seat in hidden]
    unseen = say("replay.unseen", who=names) if hidden else ""
    seen = not (hidden if first_seat else len(hidden) == len(review.names))
    if not seen or any(it.topic in _WINS_NOT_TAKEN for it in review.moments_of(first_seat).values()):
        return unseen
    if hidden:
        return say("replay.between_sentences").join([say("replay.looked_at_some"), unseen])
    return say("replay.looked_until_stop" if review.stops else "replay.looked_for")


def small_print(review: Review, say: Phrasebook) -> str:
    if review.rules_from_log:
        notes = [say("replay.rules_of_log", rules=say.join(_stated(review.played, say), "list"))]
        if review.here.rules != review.played.rules:
            notes.append(say("replay.compared", rules=review.house))
    else:
        notes = [say("replay.rules_assumed", rules=review.house)]
    if review.hidden:
        notes.append(say("replay.hidden"))
    if not review.ledger.agrees:
        notes.append(say("replay.disagrees"))
    if review.ledger.is_over and not review.ledger.results:
        notes.append(say("replay.other_points"))
    return "-# " + " · ".join(notes)


def _stated(played: HouseRules, say: Phrasebook) -> list[object]:
    """What a log says of its lobby is no house change."""
    return [played.preset, *(say.rule(option, value) for option, value in played.changes.items())]


def when(moment: Moment, say: Phrasebook) -> str:
    if not moment.scene:
        return hand_name(say, moment.place)
    return say("replay.when", hand=hand_name(say, moment.place), turn=moment.place.turn)


def title(moment: Moment, say: Phrasebook) -> str:
    return say(f"replay.topic.{moment.topic}.title")


def describe(review: Review, moment: Moment, say: Phrasebook) -> str:
    """When it was and what it was, then in a sentence or two what happened."""
    return f"**{when(moment, say)}** · {title(moment, say)}\n{_story(review, moment, say)}"


def _who(review: Review, moment: Moment, seat: Seat, say: Phrasebook) -> str:
    name = review.name(review.first_seat(moment.place, seat))
    return say("replay.named", name=code(name), seat=seat) if name else say.format_field(seat, "")


def _story(review: Review, moment: Moment, say: Phrasebook) -> str:
    seat, source = moment.seats[0], moment.source
    winners = [_who(review, moment, it, say) for it in moment.seats if it is not source]
    win = "tsumo" if source is seat else "ron"
    story = "own_story" if moment.call and source is seat else "story"
    story = moment.reasons[0] if moment.topic is MomentKind.GAME_END else story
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
            why=[say(key) for it in moment.reasons if (key := f"replay.reason.{it}") in say.sentences],
            here=review.house,
            other=_who(review, moment, moment.seats[-1], say),
            target=review.played.rules.target_points,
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
