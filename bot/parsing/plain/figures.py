"""Questions with no tiles: what so many han are worth, and how a game's scores come out."""

from itertools import pairwise

from bot.parsing.plain.filling import apply, outcomes, seat_of
from bot.parsing.plain.holding import settle_holder
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.word import Word
from rules.core.errors import Unreadable
from rules.core.tiles import Seat, seats
from rules.scoring.points import STICK

_FEWEST_SCORES = 3


def read_points(slots: Slots, usual: str | None) -> bool:
    """Fill the slots of /points, if the words give the size of a hand and ask what it pays."""
    settle_holder(slots)
    apply("setting", slots)
    apply("size", slots)
    if usual != "points" and (usual == "table" or next(outcomes("asks_points", slots))[0] == "no"):
        return False
    apply("/points", slots)
    apply("guess", slots)
    return True


def read_final(slots: Slots, usual: str | None) -> bool:
    """Fill the slots of /final, if the words give everybody's score."""
    scores = _scores(slots)
    if len(scores) > len(Seat):  # "Lost by 100"
        scores = [it for it in scores if abs(it.number or 0) >= STICK]
    if len(scores) == 1 and scores[0].who == ("everyone",):
        scores = [scores[0].but(who=(str(seat),)) for seat in seats(slots.players)]
    if len(scores) < _FEWEST_SCORES and not (usual == "final" or "scores" in slots.values):
        return False
    own = [
        seat_of(it.meaning, slots.me, slots.players)
        for it in slots.find("my_seat -bare") or slots.find("my_seat")
    ]
    if len(scores) >= _FEWEST_SCORES:
        scores = _in_seat_order(slots.use(scores), next(filter(None, own), None), slots)
        if len(scores) > len(Seat):
            raise Unreadable("read.scores", spot=slots.text[scores[0].start : max(it.end for it in scores)])
        slots.fill("scores", tuple(it.number for it in scores), scores[0])
        own += [seat for seat, it in zip(Seat, scores, strict=False) if "me" in it.who]
        if own and not (slots.told("my_seat") or slots.told("+SEATED")):  # The asker has no seat.
            slots.doubted += slots.told("NEEDS")
    if me := next(filter(None, own), None):
        for word in slots.take("NEEDS -SEATED") + slots.take("CLAIM +can -SEATED"):
            slots.fill("me", me, word)
        slots.spares.append({"me": None if "me" in slots.values else me})
    apply("/final", slots)
    if slots.values.keys() >= {"me", "scores"} and (
        dealer := slots.told("+by.dealer") + slots.told("my_seat.dealer")
    ):
        # The last hand's dealer is the first hand's North.
        slots.doubted += dealer
        first, *rest = slots.values["scores"]
        slots.spares.insert(0, {"scores": (*rest, first), "me": slots.values["me"].after(len(rest) + 1, -1)})
    apply("setting", slots)
    return True


def _scores(slots: Slots) -> list[Word]:
    """A score that follows the asker's seat is theirs, unless it only begins a row of everybody's."""
    pairs = [(before, it) for before, it in pairwise(slots.find("!with|have|on")) if it.fits("amount|points")]
    scores = [it for _, it in pairs]
    gaps = {slots.text[one.end : other.start] for one, other in pairwise(scores)}
    is_row = not any(it.who for it in scores) and not any(map(str.isalpha, "".join(gaps)))
    if (
        is_row
        and len(scores) >= _FEWEST_SCORES
        and (seat := pairs[0][0]).fits("my_seat !my_seat.east|my_seat.dealer")
    ):
        lead = slots.text[seat.end : scores[0].start]
        if lead and not any(map(str.isalpha, lead)) and len(gaps) == 1:
            return scores
        slots.doubted.append(scores[0])
        slots.spares.append({"scores": tuple(it.number for it in scores)})
    return [
        it.but(who=(*before.who, "me")) if before.fits("my_seat") and not it.who else it
        for before, it in pairs
    ]


def _in_seat_order(scores: list[Word], me: Seat | None, slots: Slots) -> list[Word]:
    """Scores with no seat take those that are free, in the order given."""
    *others, last = scores
    if len(others) >= len(Seat) and last.number in (it.number for it in others):  # "…, and I have the 29000"
        scores = [it.but(who=(*it.who, "me")) if it.number == last.number else it for it in others]
    seated: dict[Seat, Word] = {}
    for score in scores:
        places = (me if it == "me" else seat_of(it, me or slots.me, len(scores)) for it in score.who)
        if (seat := next(filter(None, places), None)) and seated.setdefault(seat, score) is not score:
            slots.doubted.append(score)
    free = [it for it in scores if it not in seated.values()]
    return [*(seated.get(seat) or free.pop(0) for seat in Seat if seat in seated or free), *free]
