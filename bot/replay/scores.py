"""A game's payments and results, in words and as a chart."""

from itertools import pairwise

from bot.answers.final import result_lines
from bot.pictures.score_chart import score_chart
from bot.replay.reviews import Review, hand_name
from bot.text.phrasebook import Phrasebook, code
from rules.core.tiles import Seat, seats
from rules.logs.ledger import Entry


def player_name(review: Review, first_seat: Seat, say: Phrasebook) -> str:
    name = review.name(first_seat)
    return say("replay.named", name=code(name), seat=first_seat) if name else say.format_field(first_seat, "")


def standings(review: Review, say: Phrasebook) -> list[str]:
    """The results, or else the scores as the log leaves them. Players go by their first seats."""
    names = [player_name(review, seat, say) for seat in seats(len(review.names))]
    if results := review.ledger.results:
        doubt = [] if review.ledger.agrees else [f"-# {say('replay.disagrees')}"]
        return [*result_lines(say, dict(zip(names, results, strict=True))), *doubt]
    scores = review.ledger.entries[-1].after or ()
    return [say("replay.standing", who=name, score=score) for name, score in zip(names, scores, strict=False)]


def chart(review: Review, say: Phrasebook) -> bytes | None:
    """None for a single hand, and where some scores are not known."""
    entries = review.ledger.entries
    scores = [
        entries[0].before,
        *(it.after or later.before for it, later in pairwise(entries)),
        entries[-1].after,
    ]
    known = [row for row in scores if row]
    if len(entries) < 2 or len(known) < len(scores):
        return None
    hands = [say(f"replay.short.{it.place.wind}", number=it.place.number) for it in entries]
    return score_chart(known, hands, [say.format_field(seat, "") for seat in seats(len(review.names))])


def hand_lines(review: Review, say: Phrasebook) -> list[str]:
    return [_hand_line(review, entry, say) for entry in review.ledger.entries]


def _hand_line(review: Review, entry: Entry, say: Phrasebook) -> str:
    moved = [
        f"{code(name) if (name := review.name(seat)) else say('replay.began', seat=seat)} {change:+,}"
        for seat, change in zip(seats(len(review.names)), entry.changes or (), strict=False)
        if change
    ]
    paid = (
        say.join(moved, "list")
        if moved
        else say("replay.no_payment" if entry.changes else "replay.unknown_payment")
    )
    aborted = f"replay.topic.{entry.ending}.title"
    ending = say(aborted if aborted in say.sentences else f"replay.ending.{entry.ending}")
    return say("replay.hand_line", hand=hand_name(say, entry.place), ending=ending, paid=paid)
