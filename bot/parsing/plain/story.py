"""The moves that a sentence tells, put through the event grammar, and the question about a whole table."""

from collections.abc import Iterator, Sequence

from bot.parsing.events import events_of
from bot.parsing.lexicon import Token
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.words import Word
from bot.parsing.tiles import Group, Item
from config.vocabulary import vocabulary
from rules.core.events import Act, Events
from rules.core.tiles import DEFAULT_SEAT, Seat, seats

STRANGERS = frozenset({"someone", "he", "child"})
WINS = ("rons", "tsumo", "wins", "draws_or_tsumo")
KANS = ("kans", "minkan", "ankan", "kakan")
CALLS = ("chis", "pons", "melded", *KANS)
RIICHIS = ("riichi", "in riichi", "open riichi", "tsumo-only riichi")
DISCARDS = ("discards", "discarded", "offered")
_ACTS: dict[str, str] = {name: name for name in vocabulary("events")["act"]}
_ACTS |= dict.fromkeys(DISCARDS, Act.DISCARD) | {"minkan": Act.OPEN_KAN, "riichi tile": Act.RIICHI}
_NOBODYS = ("pass", "wall ends", "game ends", "start")
_ANSWERS = ("rons", "wins", "chis", "pons", "kans", "minkan", "melded", "lets_pass")
_OWN_MOVES = (*DISCARDS, *RIICHIS, "draws", *_ANSWERS)
_TOLD_ONCE = ("pass", *RIICHIS, *WINS, "riichi tile")
_DENIED = dict.fromkeys(WINS, "lets_pass") | {"tenpai": "noten", "pass": "pass"}
_IN_THE_QUESTION = ("outcome", "seat", "source", "seatword", "my seat", "not", "held")
_WINDS = tuple(map(str, Seat))
_STICK = 1000


def deeds(slots: Slots, *meanings: str) -> list[Word]:
    return [
        it for it in slots.left if it.kind in ("act", "deed") and (not meanings or it.meaning in meanings)
    ]


def events_from(moves: Sequence[Word], slots: Slots, players: int) -> Events:
    items = [item for move in moves for item in _items(move, slots.spot(move))]
    return events_of(items, slots.values.get("seat", DEFAULT_SEAT), players)


def _items(move: Word, spot: str) -> Iterator[Item]:
    def token(kind: str, meaning: str) -> Token:
        return Token(kind, "east" if meaning == "dealer" else meaning, spot, move.start, True)

    for at, who in enumerate(move.who):
        yield from [token("and", "and")] * bool(at)
        yield token("seat", who)
    yield token("act", _ACTS[move.meaning])
    for item in move.items if move.kind == "deed" else ():
        yield item._replace(token=item.token._replace(kind="tile")) if isinstance(item, Group) else item
        yield from [token("filler", "")] * (move.meaning in CALLS and len(move.items) == 2)
    if move.source and move.source not in STRANGERS:
        yield from [token("from", "before")] * (move.meaning != "deals_in")
        yield token("seat", move.source)
    yield token("break", "")


def read_table(slots: Slots, players: int) -> bool:
    """Fill the slots of /table, if the words tell of a game between players who are named."""
    moves, spoken_of = list[Word](), list[Word]()
    for word in (
        it for it in slots.left if it.kind in ("act", "deed") or (it.meaning == "chankan" and it.who)
    ):
        if word.meaning == "chankan" or (word.meaning in WINS and word.has("not") and not word.who and moves):
            word = word._replace(meaning="pass" if word.has("not") else "rons", marks=word.marks - {"not"})
        if word.meaning == "melded" and word.who and not word.has("question"):
            slots.doubted.append(word := word._replace(meaning="pons"))
        if word.meaning == "waits" and word.who and not word.tiles and deeds(slots, "wall ends"):
            word = word._replace(meaning="tenpai")
        if word.has("not") and word.meaning in _DENIED and (word.who or word.meaning not in WINS):
            word = word._replace(meaning=_DENIED[word.meaning], marks=word.marks - {"not"})
        if _is_move(word, moves):
            moves.append(_with_actor(word, moves, slots, players))
        elif not word.tiles or word.tiles in (move.tiles for move in moves):
            spoken_of.append(word)
    for word in spoken_of:  # In "may North chi it?", the move that is asked about was never told.
        family = WINS if word.meaning in WINS else CALLS
        if word.meaning in family and not any(it.meaning in family for it in moves):
            slots.doubted.append(word)
            if word.who and word.who[0] in _WINDS and any(it.tiles for it in moves):
                moves.append(_with_actor(word, moves, slots, players))
    if not _is_a_game(moves, slots) or _needs_a_hand(spoken_of, moves, slots):
        return "events" in slots.values
    if "seat" not in slots.values and {"me", str(DEFAULT_SEAT)} <= {who for it in moves for who in it.who}:
        slots.doubted += [it for it in moves if "me" in it.who]
    # In "East rons West", the wind may be a player or a tile.
    slots.doubted += [
        it
        for it in moves
        if it.meaning in WINS and slots.spot(it).lower().endswith(_WINDS) and it.tiles and not it.source
    ]
    slots.doubted += [*slots.find("outcome", "needs"), *(it for it in spoken_of if it.meaning == "game ends")]
    slots.doubted += [it for it in slots.filled_by.values() if it.has("bare")]
    declared = [it for it in moves if it.meaning == "riichi" for _ in it.who]
    if declared and "sticks" in slots.values and slots.filled_by["sticks"].start > declared[0].start:
        # "Who gets the 2 sticks?" may count those of the riichi that were told.
        slots.rivals.append({"sticks": slots.values["sticks"]})
        slots.values["sticks"] -= len(declared) * (slots.values["sticks"] >= len(declared))
    slots.use([*moves, *(it for it in spoken_of if it.has("question") or it.meaning in _TOLD_ONCE)])
    slots.use(it for it in slots.left if it.kind in _IN_THE_QUESTION and it.has("question"))
    slots.use([*slots.find("outcome"), *slots.find("extra", "ippatsu", "chankan")])
    slots.use(it for it in slots.find("amount") if it.number == _STICK)
    if slots.values.get("points") == _STICK:
        del slots.values["points"]
    slots.fill("events", events_from(_in_order(moves), slots, players), moves[0])
    return True


def _with_actor(move: Word, before: Sequence[Word], slots: Slots, players: int) -> Word:
    """A move with no subject goes on from the last one. Whoever answers a tile must be named."""
    if move.meaning == "riichi" and move.has("earlier") and not move.tiles:
        move = move._replace(meaning="in riichi")
    last = next((it.who for it in reversed(before) if it.who and it.meaning not in _ANSWERS), ())
    offerer, me = move.source or next(iter(last), ""), slots.values.get("seat", DEFAULT_SEAT)
    offer = next((it for it in reversed(before) if it.meaning not in (*_ANSWERS, "in riichi")), None)
    one_call = sum(it.meaning in CALLS for it in before[-1:]) == 0 or move.has("it")
    if (
        move.meaning in CALLS[:5]
        and offer
        and one_call
        and not (move.tiles or move.source or move.has("then"))
    ):
        move = (
            move._replace(kind="deed", items=offer.items)
            if len(offer.tiles) == 1 and offer.meaning != "draws"
            else move
        )
    if move.meaning in _ANSWERS and move.who in (("everyone",), ("others",)) and offerer:
        others = (it for it in seats(players) if it is not (seat_of(offerer, me, players) or me))
        return move._replace(who=tuple(map(str, others)))
    if move.meaning in _NOBODYS or (move.who and not (move.has("self") and last)):
        return move
    if move.meaning in _ANSWERS or not last or (move.meaning in DISCARDS and not move.tiles):
        slots.doubted.append(move)
        return move._replace(who=last) if move.source not in ("", *last) else move
    return move._replace(who=next(it.who for it in reversed(before) if it.who))


def _is_a_game(moves: Sequence[Word], slots: Slots) -> bool:
    """As opposed to a question about the rules that has a player or two in it."""
    named = {seat for move in moves for seat in (*move.who, move.source)} - {"me", ""}
    seated = named & {"dealer", "others", *_WINDS}
    ends = any(it.meaning in ("wall ends", "game ends") for it in moves)
    if named & STRANGERS or any(it.who == ("everyone",) and it.meaning in _OWN_MOVES for it in moves):
        return False
    drawn = bool(named) and moves[0].meaning == "wall ends"
    if (
        drawn
        or slots.find("deed", "shows")
        or ((seated or ends) and slots.values.keys() & {"sticks", "honba"})
    ):
        return True
    if any(it.tiles or it.meaning in RIICHIS or it.has("only") for it in moves):
        return bool(named) and (len(moves) > 1 or any(it.who[1:] or it.source or it.tiles for it in moves))
    return len(seated) > 1


def show_at_table(slots: Slots, hand: Word) -> bool:
    """Whether the hand is one that a player had to show, for a win or for a riichi at the draw."""
    shown = deeds(slots, "shows")
    won = any(it.who not in ((), ("me",)) for it in deeds(slots, *WINS))
    if shown and (won or (deeds(slots, "wall ends") and deeds(slots, *RIICHIS))):
        slots.left[slots.left.index(shown[0])] = shown[0]._replace(kind="deed", items=hand.items)
        return True
    return False


def _is_move(word: Word, moves: Sequence[Word]) -> bool:
    """A verb in the question itself, as in "does East lose the stick if he wins?", tells nothing new."""
    if word.meaning not in _ACTS or word.has("not", "can", "inside"):
        return False
    for same in (RIICHIS, WINS):
        done = {who for move in moves if move.meaning in same for who in move.who}
        if word.meaning in same and done and done.issuperset(word.who) and not word.tiles:
            return False
    if word.meaning == "pass" and moves and moves[-1].meaning == "wall ends":
        return False
    if word.meaning == "wall ends":
        return not any(it.meaning in WINS for it in moves) and not (word.has("question") and moves[2:])
    if word.meaning == "riichi tile" and any(it.meaning == "riichi" for it in moves):
        return False
    return bool(word.who or word.tiles or not word.has("question"))


def _in_order(moves: list[Word]) -> list[Word]:
    """People say "noten at the draw", but the draw comes first."""
    for alone in [it for it in moves if it.has("only") and it.meaning in ("tenpai", "noten")]:
        moves.append(
            alone._replace(who=("others",), meaning="noten" if alone.meaning == "tenpai" else "tenpai")
        )
    ends = [it for it in moves if it.meaning == "wall ends"]
    at = next((at for at, it in enumerate(moves) if it.meaning in ("noten", "tenpai", "nagashi")), None)
    if at is None or (ends and moves.index(ends[0]) < at):
        return moves
    draw = moves[at]._replace(kind="act", meaning="wall ends", who=())
    return [
        *(it for it in moves[:at] if it.tiles or it.meaning not in ("pass", "draws")),
        draw,
        *(it for it in moves[at:] if it not in ends),
    ]


def _needs_a_hand(spoken_of: Sequence[Word], moves: Sequence[Word], slots: Slots) -> bool:
    """Whether one player may win, or is furiten, is not settled by moves alone."""
    may_win = any(it.meaning in WINS and it.has("can", "ok") for it in deeds(slots))
    won = any(it.meaning in WINS for it in moves)
    return any(it.meaning == "furiten" for it in spoken_of) or (may_win and not won)


def seat_of(name: str, me: Seat, players: int) -> Seat | None:
    if turns := {"right": 1, "across": 2, "left": -1}.get(name):
        return me.after(players, turns)
    return Seat.EAST if name == "dealer" else Seat.__members__.get(name.upper())
