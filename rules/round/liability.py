"""Who fed the set that made a hand's value plain to see, and so answers for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.core.events import CALL_ACTS, KAN_ACTS, Act
from rules.core.hand import Meld
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, Tile
from rules.round.player import Player

RINSHAN = "rinshan"
# Adding to a pon makes a kan, but no further set of dragons or winds.
_TRIPLETS = frozenset({Act.PON, Act.OPEN_KAN, Act.CLOSED_KAN})
# By the yaku's id: which sets count, how many it takes, and the moves that make one.
_SETS: dict[str, tuple[Callable[[Meld], bool], int, frozenset[Act]]] = {
    "daisangen": (lambda meld: meld.kind >= Tile.Z5, 3, _TRIPLETS),
    "daisuushii": (lambda meld: Tile.Z1 <= meld.kind <= Tile.Z4, 4, _TRIPLETS),
    "suukantsu": (lambda meld: meld.is_kan, 4, KAN_ACTS),
}


@dataclass(frozen=True, slots=True)
class Feeding:
    """`seat` is None where nobody told who fed the last set. `maybe_nobody` then says that it may have
    been made without a call."""

    yaku: str
    seat: Seat | None
    maybe_nobody: bool = False

    def applies(self, rules: Ruleset) -> bool:
        if self.yaku == RINSHAN:
            return rules.rinshan_liability
        return rules.liability == "with_four_kans" if self.yaku == "suukantsu" else rules.liability != "none"

    @property
    def option(self) -> str:
        return "rinshan_liability" if self.yaku == RINSHAN else "liability"


def feedings(player: Player, *, rinshan: bool = False) -> Iterator[Feeding]:
    """Those for which some ruleset holds the feeder liable. `rinshan` is for a win on a replacement tile."""
    hand = player.hand or player.shown
    melds = hand.melds if hand else player.melds
    for yaku, (counts, needed, acts) in _SETS.items():
        if len(melds) < needed:
            continue
        sets = [meld for meld in melds if counts(meld)]
        if len(sets) < needed or all(meld.closed for meld in sets):
            continue
        made = [(act, meld) for act, meld in player.sets_made if act in acts and (not meld or counts(meld))]
        act, last = made[-1] if made else (None, None)
        if not last:
            yield Feeding(yaku, None, acts is KAN_ACTS or any(meld.closed for meld in sets))
        elif act in CALL_ACTS:
            yield Feeding(yaku, last.source)
    if rinshan and player.sets_made:
        act, last = player.sets_made[-1]
        if act is Act.OPEN_KAN:
            yield Feeding(RINSHAN, last.source if last else None)
    elif rinshan and any(meld.is_kan and not meld.closed for meld in melds):
        yield Feeding(RINSHAN, None, maybe_nobody=True)
