"""What an engine says about one hand of play, in terms that both engines and our rules share.

Players are numbers, as in mjai. A turn is a player's choice of a discard, a kan or a kita.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.events import DISCARD_ACTS, Act
from rules.core.tiles import Tile

OFFER_ACTS = DISCARD_ACTS | {Act.CLOSED_KAN, Act.ADDED_KAN, Act.KITA}
BONUSES = ("dora", "ura_dora", "red_five", "kita")


class Choice(NamedTuple):
    """A legal move. `tile` is the kind that it discards or makes a kan of; `action` is the engine's own."""

    act: Act
    tile: Tile | None
    action: object


class Value(NamedTuple):
    """`yaku` leaves out the BONUSES, and `gain` has the honba and sticks in it. A yakuman has 0 fu."""

    yaku: frozenset[str]
    han: int
    fu: int
    gain: int


@dataclass
class Record:
    """`menus` has, by turn and player, the choices in that turn or in answer to it.

    `following` is whether the dealer repeats, and the next hand's honba, if the engine tells.
    """

    messages: list[dict] = field(default_factory=list)
    menus: dict[tuple[int, int], list[Choice]] = field(default_factory=lambda: defaultdict(list))
    claimants: list[int] = field(default_factory=list)
    values: dict[int, Value] = field(default_factory=dict)
    ending: str | None = None
    turns: int = 0
    changes: list[int] = field(default_factory=list)
    following: tuple[bool, int] | None = None

    def note(self, player, menu, chosen):
        answering = any(choice.act is Act.PASS for choice in menu)
        self.menus[self.turns - answering, player] = menu
        self.turns += chosen.act in OFFER_ACTS
        if chosen.act is Act.RON:
            self.claimants.append(player)

    def add_robbed(self, message):
        """Engines leave a robbed kan out of their logs, where the ron on it then has no tile."""
        at = next(at for at, it in enumerate(self.messages) if it["type"] in ("hora", "ryukyoku"))
        self.messages.insert(at, message)
