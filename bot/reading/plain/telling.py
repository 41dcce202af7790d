"""The moves of a plain question, written as the `events` option takes them."""

from collections.abc import Sequence

from bot.reading.hands import hand_of
from bot.reading.plain.facts import Fact
from bot.reading.plain.runs import ROWS
from config.vocabulary import vocabulary
from rules.errors import Ambiguous
from rules.events import Act
from rules.tiles import mpsz

_NOBODYS = (Act.START, Act.WALL_ENDS, Act.GAME_ENDS)
_SPELLINGS = {verb: words[0] for verb, words in vocabulary("events")["act"].items()}
_SAME = {"in_riichi": Act.RIICHI, "double riichi": Act.RIICHI, "chankan": Act.RON} | dict.fromkeys(
    ROWS, Act.DISCARD
)


def can_be_told(fact: Fact) -> bool:
    return _SAME.get(fact.verb, fact.verb) in _SPELLINGS


def tell(moves: Sequence[Fact]) -> str:
    """Seats stay as they were said, since who is on the left depends on the rules."""
    clauses: list[str] = []
    last: Fact | None = None
    for move in moves:
        if not can_be_told(move):
            raise Ambiguous("read.plain.unplaced", spot=move.spot)
        verb = _SPELLINGS[_SAME.get(move.verb, move.verb)]
        what = str(hand_of(move.run.items).hand) if move.run and move.verb == Act.SHOW else mpsz(move.tiles)
        other = move.other and (move.other if move.verb == "deals_in" else f"from {move.other}")
        goes_on = last is not None and not move.named and (last.who or ("me",)) == (move.who or ("me",))
        nobody = move.verb in _NOBODYS or (move.verb == Act.PASS and not move.named)
        who = "" if nobody or (goes_on and verb == Act.RIICHI) else " and ".join(move.who) or "me"
        clauses.append(" ".join(filter(None, (who, verb, what, other))))
        last = move
    return ", ".join(clauses)
