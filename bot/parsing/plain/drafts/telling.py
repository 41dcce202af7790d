"""The moves of a plain question, written as the `events` option takes them."""

from collections.abc import Mapping, Sequence

from bot.parsing.hands import hand_of, print_hand
from bot.parsing.plain import verbs
from bot.parsing.plain.doubts import Doubt, Way
from bot.parsing.plain.grammar.facts import ME, Fact
from bot.parsing.plain.verbs import Verb
from config.vocabulary import vocabulary
from rules.core.errors import Ambiguous
from rules.core.events import Act
from rules.core.tiles import DEFAULT_SEAT, Seat, mpsz
from rules.rulings.questions import Extra

_NOBODYS = (Act.START, Act.WALL_ENDS, Act.GAME_ENDS)
NO_SEAT = frozenset({"someone", "same", "not_dealer"})
_SPELLINGS = (
    {verb: words[0] for verb, words in vocabulary("events")["act"].items()}
    | dict.fromkeys(verbs.DISCARDS, Act.DISCARD)
    | {Verb.IN_RIICHI: Act.RIICHI, Extra.DOUBLE_RIICHI: Act.RIICHI, Extra.CHANKAN: Act.RON}
)


def tell(moves: Sequence[Fact]) -> str:
    """Seats stay as they were said, since who is on the left depends on the rules."""
    clauses: list[str] = []
    for last, move in zip([None, *moves], moves, strict=False):
        if not (verb := _SPELLINGS.get(move.verb)):
            raise Ambiguous("read.plain.unplaced", spot=move.spot)
        shown = move.run and move.verb == Act.SHOW and print_hand(hand_of(move.run.items))
        what = shown or mpsz(move.tiles)
        if not NO_SEAT.isdisjoint(move.who):
            raise Ambiguous("read.which_player", spot=move.spot)
        other = "" if move.other in NO_SEAT else move.other
        other = f"from {other}" if other and move.verb != Verb.DEALS_IN else other
        declares = last and verb == Act.RIICHI and not move.subject and (last.who or ME) == (move.who or ME)
        nobody = move.verb in _NOBODYS or (move.verb == Act.PASS and not move.subject)
        who = "" if nobody or declares else " and ".join(move.who or ME)
        clauses.append(" ".join(filter(None, (who, verb, what, other))))
    return ", ".join(clauses)


def seat_doubts(moves: Sequence[Fact], given: Mapping[str, str]) -> list[Doubt]:
    """The asker sits south unless told, which cannot be where South is somebody else."""
    others = {seat for move in moves for seat in (*move.who, move.other)}
    if "seat" in given or str(DEFAULT_SEAT) not in others:
        return []
    free = [seat for seat in Seat if str(seat) not in others]
    ways = [Way("plain.choice.seat", {"seat": seat}, {"seat": str(seat)}) for seat in free]
    return [Doubt("read.plain.which_seat", "", ways)]


def can_be_told(fact: Fact) -> bool:
    return fact.verb in _SPELLINGS
