"""A question about a hand: the commands that it may be, and the moves that it tells."""

from bot.parsing.plain.filling import apply
from bot.parsing.plain.holding import settle_holder, take_melds
from bot.parsing.plain.intent import commands_asked
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import events_from
from bot.parsing.plain.word import ME, Word
from rules.core.hand import RESTING_SIZE, GivenHand
from rules.core.tiles import Seat

_A_STORY = 100  # phrases. No other command is tried on so long a text.


def read_hand(slots: Slots, usual: str | None) -> list[Slots]:
    """The slots of each command that may be meant, the likeliest first."""
    settle_holder(slots)
    apply("setting", slots)
    take_melds(slots)
    usual = None if usual in ("table", "points", "final") else usual
    about_mine = slots.find("OF_A_HAND +mine") and not slots.told("amount|points")[2:]
    if slots.hand.size < RESTING_SIZE - 3 and slots.unread and not (usual or about_mine):
        return []  # A few tiles in a story, among scores, or in a question about the rules.
    commands, asked = commands_asked(slots, usual)
    ways = [_filled(slots.asking(it)) for it in commands[: asked or 1]]
    if len(slots.by_start) < _A_STORY and (ways[0].unread or (slots.find("can") and not asked)):
        ways += [_filled(slots.asking(it)) for it in commands[len(ways) :]]
    return ways if asked else sorted(ways, key=lambda way: way.cost)


def _filled(slots: Slots) -> Slots:
    for stage in ("pond", "riichi", "circumstances", "moves", f"/{slots.command}", "guess"):
        apply(stage, slots)
    if slots.command in ("win", "furiten") and (moves := slots.take("+move")):
        _tell(slots, _with_passed_tiles([_with_mover(it) for it in moves], slots))
    apply("rest", slots)
    slots.fit()
    return slots


def _with_mover(move: Word) -> Word:
    if move.fits("offered +source"):
        return move.but(who=(move.source,), source="")
    move = move.but(meaning="discards", source="") if move.fits("deals_in") and move.who else move
    return move if move.who else move.but(who=ME if move.fits("+mine") else ("someone",))


def _with_passed_tiles(moves: list[Word], slots: Slots) -> list[Word]:
    """A tile that the asker passed is another's discard, and then a pass."""
    if moves[0].fits("lets_pass +mine -tiles") and moves[1:]:  # "I pressed skip on left's 3p"
        slots.doubted.append(moves[0])
        moves = [moves[1], moves[0], *moves[2:]]
    told: list[Word] = []
    for move in moves:
        if move.fits("lets_pass +mine +tiles"):
            last = told[-1] if told else move
            if last.who != ME and last.tiles in ((), move.tiles) and move.source in ("", *last.who):
                told[-1] = last.but(kind="deed", items=move.items)
            else:
                told.append(move.but(meaning="discards", who=(move.source or "someone",), source=""))
        told.append(move.but(kind="act", items=(), source="") if move.fits("lets_pass +mine") else move)
    return told


def _tell(slots: Slots, moves: list[Word]) -> None:
    others = [it for it in moves if it.who != ME]
    for at, move in enumerate(moves):
        if move.fits("+STRANGER"):  # Seated so that no turn of the asker's comes between two discards.
            moves[at] = move.but(who=("right",) if move is others[0] else ("left",))
            would_pay = at == len(moves) - 1 and slots.told("PAYMENT")
            if would_pay or (len(others) > 2 and not slots.values.get("riichi")):
                slots.doubted.append(move)
        if move.who == ("south",) and "seat" not in slots.values:
            slots.doubted.append(move)
            slots.fill("seat", Seat.NORTH if slots.told("+move +by.east") else Seat.EAST, move)
    brought = (moves[0] if moves[0].who == ME else moves[-1]).tiles[:1]
    if brought and not slots.hand.is_resting and (moves[0].who != ME or moves[0].fits("draws")):
        slots.values["hand"] = GivenHand(slots.hand.minus(*brought))
    slots.fill("events", events_from(moves, slots), moves[0])
