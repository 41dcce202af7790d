"""A puzzle's choices as button labels."""

from collections import Counter

from bot.text.phrasebook import Phrasebook
from rules.core.tiles import Seat, parse
from rules.puzzles import Choice, Kind, Puzzle
from rules.puzzles.sticks import FIRST_PLACE


def label(puzzle: Puzzle, choice: Choice, say: Phrasebook) -> str:
    key = f"puzzle.{puzzle.kind}.choice"
    if not choice:
        return say(f"{key}.none")
    match puzzle.kind:
        case Kind.WAITS | Kind.RIICHI | Kind.KAN:
            return say(f"{key}.tiles", tiles=parse("".join(choice)))
        case Kind.FURITEN if choice == ("temporary",):
            return say(f"{key}.temporary.{puzzle.rules.temporary_furiten_ends}")
        case Kind.STICKS if choice != FIRST_PLACE:
            shares = Counter(Seat[seat.upper()] for seat in choice)
            return say.join([say(f"{key}.takes", seat=it, count=shares[it]) for it in shares], "list")
    return " + ".join(say(f"{key}.{part}") for part in choice)
