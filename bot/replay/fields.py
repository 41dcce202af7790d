"""A review as JSON."""

from bot.answers.common import spelled
from bot.parsing.options import print_command
from bot.replay.reviews import Review
from bot.replay.wording import describe
from bot.text.phrasebook import Phrasebook
from rules.core.tiles import Seat
from rules.logs.model import Position
from rules.logs.moments import Moment

Fields = dict[str, object]


def review_fields(review: Review, first_seat: Seat | None, say: Phrasebook) -> Fields:
    moments = review.moments_of(first_seat)
    return {
        "players": review.names,
        "rules": str(review.played),
        "compared_with": str(review.here),
        "moments": [{"number": number, **_moment(review, it, say)} for number, it in moments.items()],
        "wins": [
            {**_where(review, win.place, win.seat), "legal": win.legal, "points": win.points}
            for win in review.wins
        ],
    }


def _where(review: Review, place: Position, seat: Seat | None) -> Fields:
    return {
        "round": str(place.wind),
        "hand": place.number,
        "honba": place.honba,
        "turn": place.turn,
        "seat": seat and str(seat),
        "player": seat and review.first_seat(place, seat) - 1,
    }


def _moment(review: Review, moment: Moment, say: Phrasebook) -> Fields:
    asked, cost = review.asked(moment), moment.cost
    return {
        "kind": moment.topic,
        **_where(review, moment.place, moment.seats[0]),
        "seats": spelled(moment.seats),
        "tile": moment.tile and str(moment.tile),
        "from": moment.source and str(moment.source),
        "reasons": moment.reasons,
        "furiten": [
            {"kind": it.kind, "tile": str(it.tile), "seat": str(it.seat), "turn": it.turn}
            for it in moment.causes
        ],
        "points": moment.points,
        "cost": cost and {"furiten": cost.furiten, "won_later": cost.won_later},
        "sticks_won": {str(seat): count for seat, count in moment.sticks},
        "question": asked and print_command(asked),
        "text": describe(review, moment, say),
    }
