"""The moves that a sentence tells, put through the event grammar, and the question about a whole table."""

from collections.abc import Iterator, Sequence

from bot.parsing.events import events_of
from bot.parsing.lexicon import Token
from bot.parsing.plain.filling import apply, outcomes, seat_of
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.word import Word
from bot.parsing.tiles import Group, Item
from rules.core.events import Act, Events
from rules.core.tiles import Seat, seats

_ACTS = {"discarded": Act.DISCARD, "offered": Act.DISCARD, "minkan": Act.OPEN_KAN, "riichi tile": Act.RIICHI}
_ACTS |= {"melded": Act.PON} | {act.replace(" ", "_"): act for act in Act}


def events_from(moves: Sequence[Word], slots: Slots) -> Events:
    items = [item for move in moves for item in _items(move, slots.spot(move))]
    return events_of(items, slots.me, slots.players)


def _items(move: Word, spot: str) -> Iterator[Item]:
    def token(kind: str, meaning: str) -> Token:
        return Token(kind, "east" if meaning == "dealer" else meaning, spot, move.start, True)

    for who in move.who:
        yield from (token("and", "and"), token("seat", who))
    yield token("act", _ACTS.get(move.meaning, move.meaning))
    for item in move.items if move.kind == "deed" else ():
        yield item._replace(token=item.token._replace(kind="tile")) if isinstance(item, Group) else item
        if move.fits("CALL") and len(move.items) == 2:  # The tile that was taken, and those that it joined.
            yield token("filler", "")
    if move.fits("+FROM_PLAYER|from.me"):
        yield from [token("from", "before")] * (move.meaning != "deals_in")
        yield token("seat", move.source)
    yield token("break", "")


def read_table(slots: Slots, usual: str | None) -> bool:
    """Fill the slots of /table, if the words tell of a game between players who are named."""
    apply("setting", slots)
    apply("table_moves", slots)
    moves: list[Word] = []
    for move in slots.find("+move"):
        moves.append(_with_actor(move, moves, slots))
    slots.rewrite(moves)
    if not moves or next(outcomes("is_a_game", slots), ("no",))[0] == "no":
        return "events" in slots.values or usual == "table"
    # In "East rons West", the wind may be a player or a tile.
    claims = slots.find("CLAIM +tiles -source")
    slots.doubted += [it for it in claims if slots.spot(it).lower().endswith(tuple(map(str, Seat)))]
    declared = [it for it in slots.find("riichi +move") for _ in it.who]
    if declared and "sticks" in slots.values and slots.filled_by["sticks"].start > declared[0].start:
        # "Who gets the 2 sticks?" may count those of the riichi that were told.
        slots.rivals.append({"sticks": (sticks := slots.values["sticks"])})
        slots.values["sticks"] = sticks - len(declared) if sticks >= len(declared) else sticks
    apply("/table", slots)
    slots.fill("events", events_from(_in_order(moves), slots), moves[0])
    return True


def _with_actor(move: Word, before: Sequence[Word], slots: Slots) -> Word:
    """A move with no subject goes on from the last one. Whoever answers a tile must be named."""
    offer = next((it for it in reversed(before) if it.fits("!ANSWER|in_riichi")), None)
    last = next((it.who for it in reversed(before) if it.fits("+who !ANSWER")), ())
    takes_it = move.fits("TAKING -tiles|source|then") and offer and offer.fits("!draws +tiles -several")
    if offer and takes_it and (move.fits("+it") or before[-1].fits("!CALL")):
        move = move.but(kind="deed", items=offer.items)
    if move.fits("ANSWER +by.everyone|by.others") and (offerer := move.source or next(iter(last), "")):
        gave = seat_of(offerer, slots.me, slots.players) or slots.me
        return move.but(who=tuple(str(it) for it in seats(slots.players) if it is not gave))
    other = next((it.who for it in reversed(before) if it.who not in ((), move.who or last)), ())
    if move.fits("deals_in -source") and other:
        move = move.but(source=other[0])
    if move.fits("NOBODYS") or (move.who and not (move.fits("+self") and last)):
        return move
    if move.fits("ANSWER") or not last or move.fits("DISCARD -tiles"):
        slots.doubted.append(move)
        return move.but(who=last if move.source not in ("", *last) else other if move.fits("CALL") else ())
    return move.but(who=next((it.who for it in reversed(before) if it.fits("+who -passive")), last))


def show_at_table(slots: Slots, hand: Word) -> bool:
    """Whether the hand is one that a player had to show, for a win or for a riichi at the draw."""
    shown = [word.but(kind="deed", items=hand.items) for _, word in outcomes("shown", slots)][:1]
    slots.rewrite(shown)
    return bool(shown)


def _in_order(moves: list[Word]) -> list[Word]:
    """People say "noten at the draw", but the draw comes first."""
    for alone in [it for it in moves if it.fits("tenpai|noten +only")]:
        moves.append(alone.but(who=("others",), meaning="noten" if alone.fits("tenpai") else "tenpai"))
    at = next((at for at, it in enumerate(moves) if it.fits("noten|tenpai|nagashi|wall_ends")), None)
    if at is None or moves[at].fits("wall_ends"):
        return moves
    draw = moves[at].but(kind="act", meaning="wall ends", who=())
    before = (it for it in moves[:at] if not it.fits("pass|draws -tiles"))
    return [*before, draw, *(it for it in moves[at:] if it.fits("!wall_ends"))]
