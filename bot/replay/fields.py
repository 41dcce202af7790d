"""A review as JSON."""

from bot.answers.common import spelled
from bot.parsing.options import print_command
from bot.replay.reviews import Review
from bot.replay.wording import describe
from bot.text.phrasebook import Phrasebook
from rules.core.tiles import Seat
from rules.logs.ledger import Entry
from rules.logs.model import Position
from rules.logs.moments import Moment

Fields = dict[str, object]


def review_fields(review: Review, first_seat: Seat | None, say: Phrasebook) -> Fields:
    moments, results = review.moments_of(first_seat), review.ledger.results
    return {
        "players": review.names,
        "rules": str(review.played),
        "compared_with": str(review.here),
        "moments": [{"number": number, **_moment(review, it, say)} for number, it in moments.items()],
        "wins": [
            {**_where(review, win.place, win.seat), "legal": win.legal, "points": win.points}
            for win in review.wins
        ],
        "hands": [_hand(entry) for entry in review.ledger.entries],
        "places": results and [result.place for result in results],
        "results": results and [float(result.total) for result in results],
        "agrees_with_log": review.ledger.agrees,
        "stops": review.stops and _position(review.stops.place),
    }


def _position(place: Position) -> Fields:
    return {"round": str(place.wind), "hand": place.number, "honba": place.honba}


def _hand(entry: Entry) -> Fields:
    """`next` is left out where it is not known, since null says that the game ends."""
    fields = {
        **_position(entry.place),
        "ending": entry.ending,
        "changes": entry.changes,
        "scores": entry.after,
    }
    if entry.sequel:
        following = entry.sequel.next
        fields["next"] = following and _position(
            Position(following.round, following.hand, following.honba, 0)
        )
    return fields


def _where(review: Review, place: Position, seat: Seat | None) -> Fields:
    return {
        **_position(place),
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
