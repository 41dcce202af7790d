"""Questions with no tiles: what so many han are worth, and how a game's scores come out."""

from itertools import pairwise

from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import WINS, deeds, seat_of
from bot.parsing.plain.words import Word
from rules.core.events import By
from rules.core.tiles import DEFAULT_SEAT, Seat, Tile, seats
from rules.scoring.yaku import DORA, HAN

_FEWEST_SCORES = 3
_DRAGONS = {Tile.Z5: "haku", Tile.Z6: "hatsu", Tile.Z7: "chun"}
_NAMES = {
    "riichi": "riichi",
    "in riichi": "riichi",
    "tsumo": "menzen_tsumo",
    "draws_or_tsumo": "menzen_tsumo",
}
_NAMES |= {"dora": "dora", "ura": "ura_dora", "aka": "red_five", "kita": "kita", "melded": "open"}


def _named(slots: Slots) -> list[Word]:
    return [
        it
        for it in slots.left
        if it.kind in ("yaku", "limit", "extra") or (it.kind in ("act", "deed") and it.meaning in _NAMES)
    ]


def asks_points(slots: Slots) -> bool:
    """Whether the words give the size of a hand, and either ask what it pays or say nothing else."""
    named, figures = _named(slots), slots.values.keys() & {"han", "fu"}
    sizes = {it.meaning for it in named if _NAMES.get(it.meaning) not in ("menzen_tsumo", "open")}
    sizes -= {it.meaning for it in deeds(slots, "dora", "ura") if it.number is None}
    players = {who for it in slots.left for who in it.who} - {"me", "dealer", "child", "everyone"}
    if (
        any(it.tiles and it.tiles[0] not in _DRAGONS for it in slots.left)
        or deeds(slots, "nagashi")
        or (not figures and (players or len({it.meaning for it in slots.find("limit")}) > 1))
    ):
        return False
    ways = deeds(slots, "rons", "tsumo", "draws_or_tsumo")
    how = ways or any(it.who for it in named) or slots.values.keys() & {"seat", "dealer", "honba"}
    many = len(sizes) > 1 or any(it.kind == "yaku" and " " in it.meaning for it in named)
    asks = deeds(slots, "points") or slots.find("outcome", "pays") or slots.find("ask", "amount")
    rest = [it for it in slots.unread if it not in named and it not in ways]
    rest += [it for it in slots.left if it.kind in ("ask", "why") or it.has("can", "ok", "why")]
    if figures >= {"han", "fu"} or "yaku" in slots.values:
        return bool(how) or not any(
            it.kind in ("differ", "rules", "why") or it.has("why") for it in slots.left
        )
    if "han" in figures or (figures and sizes):
        return bool(asks or how or not (rest or sizes))
    if slots.find("limit") and how and not rest:
        return True
    if asks:
        return bool(many or (sizes and how)) and not any(
            it.meaning in ("rinshan", "chankan") for it in named if not many
        )
    return len(sizes) > 1 and bool(
        deeds(slots, "value") or (not rest and (len(sizes) > 2 or deeds(slots, "dora")))
    )


def read_points(slots: Slots) -> None:
    named, figures = _named(slots), slots.values.keys() & {"han", "fu"}
    sizes = [it for it in named if _NAMES.get(it.meaning) != "menzen_tsumo" and not it.has("not")]
    for word in slots.left:  # The dealer who deals in, or is ronned, is not the winner.
        winner, payer = ("".join(word.who), word.source)[:: -1 if word.meaning == "deals_in" else 1]
        if winner in ("dealer", "east", "child") or payer in ("dealer", "east"):
            slots.fill("dealer", winner in ("dealer", "east"), word)
    by_names = sizes and "han" not in figures and all(it.kind != "limit" for it in sizes)
    row = [it for it in slots.left if it.kind not in ("break", "and", "plus")]
    listed = {it for pair in pairwise(row) if all(it in named for it in pair) for it in pair}
    closed = (
        slots.find("closed") or deeds(slots, "riichi", "in riichi", "dama") or slots.find("yaku", "pinfu")
    )
    for word in slots.use(named):
        name = _NAMES.get(word.meaning, word.meaning)
        names = [name.replace(" ", "_")] if word.kind == "extra" else name.split()
        if word.has("not") or (word.kind == "limit" and "han" in figures):
            continue
        if "menzen_tsumo" in names:
            slots.fill("by", By.TSUMO, word)
        twice = name in slots.values.get("yaku", ()) and name not in (*DORA, "yakuhai")
        if (
            twice
            or ("han" in figures and name != "menzen_tsumo")
            or (word.kind == "extra" and names[0] not in HAN)
        ):
            slots.doubted.append(word)
        elif name != "menzen_tsumo" or (by_names and (closed or (word in listed and not word.who))):
            slots.add("yaku", names * (1 if word.number is None else word.number), word)
        elif by_names and "open" not in slots.values.get("yaku", ()):
            slots.doubted.append(word)  # Is the tsumo one of the yaku, or only how the hand was won?
    for word in slots.use(it for it in slots.find("tiles", "one") if it.tiles[0] in _DRAGONS):
        slots.add("yaku", [_DRAGONS[word.tiles[0]]], word)
    for word in slots.use(it for it in deeds(slots, "rons", "deals_in", "offered") if not it.has("not")):
        slots.fill("by", By.RON, word)
    if "seat" in slots.values:
        slots.values["dealer"] = slots.values.pop("seat") is Seat.EAST
    slots.use([*deeds(slots, "points", "value", "wins", "dama"), *slots.find("outcome", "pays", "result")])
    slots.use([*slots.find("closed"), *slots.find("seat", "everyone", "someone", "others", "he")])
    slots.use(it for it in slots.find("amount") if it.has("question"))


def read_final(slots: Slots, usual: bool, players: int) -> bool:
    """Fill the slots of /final, if the words give everybody's score."""
    scores = _scores(slots)
    if len(scores) == 1 and scores[0].who == ("everyone",):
        scores = [scores[0]._replace(who=(str(seat),)) for seat in seats(players)]
    if len(scores) < _FEWEST_SCORES and not (usual or "scores" in slots.values):
        return False
    own = sorted(slots.take("my seat"), key=lambda it: it.has("bare"))
    said = [seat_of(it.meaning, DEFAULT_SEAT, players) for it in own]
    slots.doubted += [
        *slots.find("ok"),
        *(it for it in own if it.has("bare") and not slots.find("outcome", "needs")),
    ]
    slots.doubted += own[1:] * (len(set(said)) > 1)
    if len(scores) >= _FEWEST_SCORES:
        scores = _in_seat_order(slots.use(scores), next(filter(None, said), None), slots)
        slots.fill("scores", tuple(it.number for it in scores), scores[0])
        said += [seat for seat, it in zip(Seat, scores, strict=False) if "me" in it.who]
    for word in slots.use([*slots.find("outcome", "needs"), *deeds(slots, "waits")]):
        named = [seat_of(it, DEFAULT_SEAT, players) for it in word.who]
        if me := next(filter(None, [*said, *named]), None):
            slots.fill("me", me, word)
        elif "me" not in slots.values:
            slots.doubted.append(word)
    if "me" not in slots.values:  # The needs that we work out are those for first place.
        slots.take("outcome", "place")
    slots.use(
        [*slots.find("outcome", "pays", "result", "table"), *slots.find("round"), *slots.find("umaword")]
    )
    slots.use(
        [*deeds(slots, "points", "value", "game ends", *WINS), *slots.find("seat", "everyone", "someone")]
    )
    return True


def _scores(slots: Slots) -> list[Word]:
    """A score that follows the asker's seat is theirs, unless it only begins a row of everybody's."""
    words = (it for it in slots.left if it.kind not in ("with", "have", "on"))
    pairs = [(before, it) for before, it in pairwise(words) if it.kind in ("amount", "points")]
    scores = [it for _, it in pairs]
    gaps = {slots.text[one.end : other.start] for one, other in pairwise(scores)}
    is_row = not any(it.who for it in scores) and not any(map(str.isalpha, "".join(gaps)))
    if is_row and len(scores) >= _FEWEST_SCORES and (seat := pairs[0][0]).kind == "my seat":
        lead = slots.text[seat.end : scores[0].start]
        tied = not lead or any(map(str.isalpha, lead)) or len(gaps) > 1
        slots.doubted += [scores[0]] * (tied and seat.meaning not in ("east", "dealer"))
        if not tied:
            return scores
    return [
        it._replace(who=(*before.who, "me")) if before.kind == "my seat" and not it.who else it
        for before, it in pairs
    ]


def _in_seat_order(scores: list[Word], me: Seat | None, slots: Slots) -> list[Word]:
    """Scores with no seat take those that are free, in the order given."""
    *others, last = scores
    numbers = [it.number for it in others]
    if len(others) >= len(Seat) and last.number in numbers:  # "…, and I have the 29000"
        scores = [it._replace(who=(*it.who, "me")) if it.number == last.number else it for it in others]
    seated: dict[Seat, Word] = {}
    for score in scores:
        places = (me if it == "me" else seat_of(it, me or DEFAULT_SEAT, len(scores)) for it in score.who)
        if (seat := next(filter(None, places), None)) and seated.setdefault(seat, score) is not score:
            slots.doubted.append(score)
    free = [it for it in scores if it not in seated.values()]
    return [*(seated.get(seat) or free.pop(0) for seat in Seat if seat in seated or free), *free]
