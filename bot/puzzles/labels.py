"""A puzzle's choices as button labels."""

from collections import Counter
from collections.abc import Sequence

from bot.answers.common import alike
from bot.text.phrasebook import Phrasebook
from rules.core.tiles import Seat, parse
from rules.puzzles import Choice, Kind, Puzzle
from rules.puzzles.fourth_tile import BARRED
from rules.puzzles.payment import paid_in
from rules.puzzles.sticks import FIRST_PLACE
from rules.scoring.yaku import Name

LETTERS = "ABCD"


def label(puzzle: Puzzle, choice: Choice, say: Phrasebook) -> str:
    key = f"puzzle.{puzzle.kind}.choice"
    if not choice:
        return say(f"{key}.none")
    match puzzle.kind:
        case Kind.WAITS | Kind.RIICHI | Kind.KAN | Kind.DISCARD | Kind.FOURTH_TILE if choice != BARRED:
            return say(f"{key}.tiles", tiles=parse("".join(choice)))
        case Kind.FURITEN if choice == ("temporary",):
            return say(f"{key}.temporary.{puzzle.rules.temporary_furiten_ends}")
        case Kind.STICKS if choice != FIRST_PLACE:
            shares = alike({seat: str(count) for seat, count in Counter(choice).items()})
            return say.join([_share(seats, count, say) for count, seats in shares.items()], "list")
        case Kind.FU:
            return say(f"{key}.fu", fu=choice[0])
        case Kind.POINTS | Kind.NEED:
            return paid([int(points) for points in choice], say)
        case Kind.PAYMENT:
            payers = alike({seat: say.format_field(it, "") for seat, it in paid_in(choice).items()})
            return say.join(
                [say(f"{key}.pays", seats=payers[it], points=it, count=len(payers[it])) for it in payers],
                "list",
            )
        case Kind.YAKU:
            return say(f"{key}.only" if len(choice) == 1 else f"{key}.both", yaku=Name(choice[0]))
        case Kind.MISTAKE:
            return LETTERS[puzzle.choices.index(choice)]
    return " + ".join(say(f"{key}.{part}") for part in choice)


def _share(takers: list[str], count: str, say: Phrasebook) -> str:
    seats = [Seat[it.upper()] for it in takers]
    key = "each" if seats[1:] else "takes"
    return say(f"puzzle.sticks.choice.{key}", seat=seats[0], seats=seats, count=count)


def paid(payments: Sequence[int], say: Phrasebook) -> str:
    """As a win is called out: 3,900, or 1,000/2,000, or 2,000 each."""
    way = "ron" if len(payments) == 1 else "all" if len(set(payments)) == 1 else "tsumo"
    return say(f"points.paid.{way}", first=payments[0], each=payments[-1])
