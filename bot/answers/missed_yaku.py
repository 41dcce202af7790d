"""Why a hand has or lacks the yaku that was asked about, and the near misses of a hand with none."""

from collections.abc import Iterable, Iterator

from bot.answers.answer import Answer, Mark
from bot.answers.rows import describe_shape
from bot.pictures.model import Face, Look, Row
from bot.text.phrasebook import Phrasebook
from rules.core.ruleset import OPTIONS
from rules.core.tiles import Tile, Tiles, mpsz
from rules.rulings.asked_yaku import AskedYaku
from rules.scoring.adapter import Win
from rules.scoring.conditions import Fault
from rules.scoring.layouts import Group
from rules.scoring.missed import Miss

MOST_FAULTS = 3
MOST_NEAR_MISSES = 2


def lead_with_yaku(answer: Answer, asked: AskedYaku, win: Win, say: Phrasebook) -> None:
    """The yaku were the question, so they become the verdict, and the ruling on the win follows."""
    misses, held = asked.misses, _names(asked.held, say)
    lacking = [miss.yaku for miss in misses]
    assumed = (f"by_{win.by}" if option == "by" else option for option in asked.assumed)
    doubts = [say(f"missed.assuming.{it}", seat=win.seat.tile, round=win.round.tile) for it in assumed]
    reasons = [line for miss in misses for line in _why(miss, say)]
    if misses:
        mark, verdict = Mark.NO, say("missed.no", yaku=_names(lacking, say))
        reasons += [*([say("missed.but_has", yaku=held)] if held else []), answer.verdict]
    else:  # Whoever only named the yaku wants the value, so one line gives both.
        mark = Mark.CATCH if answer.mark is Mark.NO else Mark.YES
        verdict = say("join.sentences").join([say("missed.yes", yaku=held), answer.verdict])
    answer.reasons = [*doubts, *reasons, *answer.reasons]
    answer.mark, answer.verdict = Mark.CATCH if doubts else mark, verdict
    answer.cited += [fault.option for miss in misses for fault in miss.faults.values() if fault.option]
    answer.fields["missed"] = lacking
    _draw(answer, misses, say)


def add_near_misses(answer: Answer, near: list[Miss], say: Phrasebook) -> None:
    """For a complete hand that has no yaku."""
    misses = near[:MOST_NEAR_MISSES]
    answer.reasons += [say("missed.near", yaku=_name(it.yaku, say), why=_why(it, say)[0]) for it in misses]
    _draw(answer, misses[:1], say)


def _name(yaku: str, say: Phrasebook) -> str:
    return say("missed.yakuhai" if yaku == "yakuhai" else f"yaku.{yaku}")


def _names(yaku: Iterable[str], say: Phrasebook) -> list[str]:
    return [_name(it, say) for it in yaku]


def _why(miss: Miss, say: Phrasebook) -> list[str]:
    if miss.because:
        return [say(f"missed.because.{miss.because}", instead=_names(miss.instead, say))]
    return [_fault(miss, name, fault, say) for name, fault in miss.faults.items()][:MOST_FAULTS]


def _fault(miss: Miss, name: str, fault: Fault, say: Phrasebook) -> str:
    layout, win = miss.layout, miss.layout.win
    if name == "played":
        return say("missed.needs.played", rule=say.rule(fault.option, OPTIONS[fault.option].of(layout.rules)))
    if name == "value_triplet" and fault.groups:
        name = "guest_wind" if fault.groups[0].is_triplet else "value_pair"
    if name == "concealed_triplets" and not all(group.called for group in fault.groups):
        name = "ronned_triplet"
    return say(
        f"missed.needs.{name}",
        tiles=_at_fault(fault),
        wanted=[_wanted(tiles, name, say) for tiles in fault.wanted],
        wait=describe_shape(say, layout.reading) if layout.reading else "",
        won=win.tile,
        seat=win.seat.tile,
        round=win.round.tile,
    )


def _at_fault(fault: Fault) -> list[Tile | str]:
    return list(dict.fromkeys(mpsz(group.tiles) if group.is_run else group.kind for group in fault.groups))


def _wanted(tiles: Tiles, condition: str, say: Phrasebook) -> str:
    if condition in ("every_orphan", "gates"):
        return say.join(tiles)
    if tiles[0] is not tiles[-1]:
        return mpsz(tiles)
    return say("missed.pair" if len(tiles) == 2 else "missed.triplet", tile=tiles[0])


def _draw(answer: Answer, misses: list[Miss], say: Phrasebook) -> None:
    """The hand in its groups, with the tiles at fault marked, takes the place of the plain one."""
    if marked := [miss for miss in misses if any(fault.groups for fault in miss.faults.values())]:
        answer.rows[:1] = [_row(miss, say) for miss in marked]


def _row(miss: Miss, say: Phrasebook) -> Row:
    win, faults = miss.layout.win, miss.faults.values()
    bad = {(group.place, tile) for fault in faults for group in fault.groups for tile in group.tiles}
    reds = [tile for tile in (*win.hand.concealed, win.tile) if tile.red]
    concealed = len(miss.layout.groups) - len(win.hand.melds)

    def coloured(group: Group) -> Tiles:
        """Layouts know only plain fives."""
        if group.place >= concealed:
            return win.hand.melds[group.place - concealed].tiles
        return tuple(
            next((reds.pop(at) for at, it in enumerate(reds) if it.plain is tile), tile)
            for tile in group.tiles
        )

    def faces(group: Group) -> Iterator[Face]:
        for at, tile in enumerate(coloured(group)):
            look = Look.BAD if (group.place, tile.plain) in bad else Look.PLAIN
            yield Face(tile, look, sideways=group.called and not at)

    yaku, spoilers = _name(miss.yaku, say), dict.fromkeys(it for fault in faults for it in _at_fault(fault))
    return Row(
        tuple(tuple(faces(group)) for group in miss.layout.groups),
        say("missed.alt", hand=str(win.hand.plus(win.tile)), tiles=spoilers, yaku=yaku),
        label=say("missed.label", yaku=yaku),
    )
