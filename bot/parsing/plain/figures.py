"""Questions with no tiles: what so many han are worth, and how a game's scores come out."""

from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import deeds, seat_of
from bot.parsing.plain.words import Word
from rules.core.events import By
from rules.core.tiles import DEFAULT_SEAT, Seat
from rules.scoring.yaku import HAN

_FEWEST_SCORES = 3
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
    players = {who for it in slots.left for who in it.who} - {"me", "dealer", "child", "everyone"}
    if any(it.tiles for it in slots.left) or deeds(slots, "nagashi") or (players and not figures):
        return False
    ways = deeds(slots, "rons", "tsumo", "draws_or_tsumo")
    how = ways or any(it.who for it in named) or slots.values.keys() & {"seat", "dealer", "honba"}
    many = len(sizes) > 1 or any(it.kind == "yaku" and " " in it.meaning for it in named)
    asks = deeds(slots, "points") or slots.find("outcome", "pays") or slots.find("ask", "amount")
    rest = [it for it in slots.unread if it not in named and it not in ways]
    rest += [it for it in slots.left if it.kind in ("ask", "why") or it.has("can", "ok", "why")]
    if figures >= {"han", "fu"} or "yaku" in slots.values:
        return not slots.find("differ") and not slots.find("rules")
    if "han" in figures:
        return bool(asks or not (rest or sizes))
    if asks:
        return bool(many or (sizes and how))
    return many and bool(deeds(slots, "value") or (not rest and (len(sizes) > 2 or deeds(slots, "dora"))))


def read_points(slots: Slots) -> None:
    named, figures = _named(slots), slots.values.keys() & {"han", "fu"}
    sizes = [it for it in named if _NAMES.get(it.meaning) != "menzen_tsumo" and not it.has("not")]
    for word in (it for it in slots.left if it.who in (("dealer",), ("child",))):
        slots.fill("dealer", word.who == ("dealer",), word)
    for word in slots.use(named):
        name = _NAMES.get(word.meaning, word.meaning)
        names = [name.replace(" ", "_")] if word.kind == "extra" else name.split()
        if word.has("not") or (word.kind == "limit" and "han" in figures):
            continue
        if name == "menzen_tsumo":
            slots.fill("by", By.TSUMO, word)
        if word.kind == "extra" and names[0] not in HAN:
            slots.doubted.append(word)
        elif name != "menzen_tsumo" or (sizes and not figures and all(it.kind != "limit" for it in sizes)):
            slots.add("yaku", names * (1 if word.number is None else word.number), word)
    for word in slots.use(deeds(slots, "rons", "deals_in")):
        slots.fill("by", By.RON, word)
    if "seat" in slots.values:
        slots.values["dealer"] = slots.values.pop("seat") is Seat.EAST
    slots.use([*deeds(slots, "points", "value", "wins", "dama"), *slots.find("outcome", "pays", "result")])
    slots.use([*slots.find("closed"), *slots.find("seat", "everyone", "someone", "others")])
    slots.use(it for it in slots.find("amount") if it.has("question"))


def read_final(slots: Slots, usual: bool, players: int) -> bool:
    """Fill the slots of /final, if the words give everybody's score."""
    scores = [it for it in slots.left if it.kind in ("amount", "points") and it.number is not None]
    if len(scores) < _FEWEST_SCORES and not (usual or "scores" in slots.values):
        return False
    numbers = [it.number for it in scores]
    if len(scores) > players and numbers[players] in numbers[:players]:  # "I have the 29000"
        at = numbers.index(slots.use([scores.pop(players)])[0].number)
        scores[at] = scores[at]._replace(who=(*scores[at].who, "me"))
    if len(scores) >= _FEWEST_SCORES:
        seats = [seat_of(it.who[0], DEFAULT_SEAT, players) if it.who else None for it in slots.use(scores)]
        by_seat = {seat: it for seat, it in zip(seats, scores, strict=True) if seat}
        scores = [by_seat[seat] for seat in sorted(by_seat)] if len(by_seat) == len(scores) else scores
        slots.fill("scores", tuple(it.number for it in scores), scores[0])
    mine = [Seat(at) for at, it in enumerate(scores[:players], 1) if "me" in it.who]
    seats_said = [it for it in slots.find("my seat") if seat_of(it.meaning, DEFAULT_SEAT, players)]
    for word in slots.use([*slots.find("outcome", "needs"), *deeds(slots, "waits")]):
        said = [seat_of(it, DEFAULT_SEAT, players) for it in (*word.who, *(it.meaning for it in seats_said))]
        if me := next(filter(None, [*mine, *said]), None):
            slots.fill("me", me, word)
        elif "me" not in slots.values:
            slots.doubted.append(word)
    slots.use([*seats_said, *slots.find("outcome"), *slots.find("round"), *slots.find("umaword")])
    slots.use(it for it in deeds(slots, "points", "value", "wins", "game ends", "rons", "tsumo"))
    slots.use(slots.find("seat", "everyone"))
    return True
