"""Why the order of events gave a win its ippatsu, double riichi or chankan, or ended its furiten."""

from bot.answers.timeline import describe
from bot.answers.value import is_yakuman
from bot.text.phrasebook import Phrasebook
from rules.core.events import CALL_ACTS, RIICHI_ACTS, SET_ASIDE_ACTS, Act, By
from rules.rulings.win import WinRuling

_INTERRUPTIONS = CALL_ACTS | SET_ASIDE_ACTS


def timing_lines(ruling: WinRuling, say: Phrasebook) -> list[str]:
    """For a legal win that was told in events."""
    win, history, rules = ruling.claim.win, ruling.table.history, ruling.table.rules
    mine = [at for at, event in enumerate(history) if event.seat is win.seat]
    breaks = [
        at
        for at, event in enumerate(history)
        if event.act in _INTERRUPTIONS or (event.seat is win.seat and event.act is Act.DISCARD)
    ]
    acts, lines = [event.act for event in history], []

    def because(key: str, steps: list[int]) -> list[str]:
        return [say(f"win.timing.{key}", event=describe(say, history, at, win.seat)) for at in steps[:1]]

    riichi_counts = win.riichi and ruling.claim.score and not is_yakuman(ruling.claim.score)
    for declared in (at for at in mine if acts[at] in RIICHI_ACTS and riichi_counts):
        if Act.START in acts and not win.double_riichi:
            lines += because("no_double", [at for at in breaks if at < declared])
        if rules.ippatsu and not win.ippatsu:
            lines += because("no_ippatsu", [at for at in breaks if at > declared])
        elif rules.ippatsu:
            lines.append(
                say("win.timing.robbed" if breaks and breaks[-1] > declared else "win.timing.ippatsu")
            )
    if win.by is By.RON:
        last = acts[: offer.step + 1][-3:] if (offer := ruling.table.offer) else []
        if last[-1:] == [Act.KITA]:
            lines.append(say("win.timing.kita"))
        elif Act.ADDED_KAN in last and not win.chankan:
            lines.append(say("win.timing.kan_completed"))
        lines += because("furiten_over", [it.step for it in reversed(ruling.player.missed)])
    return lines
