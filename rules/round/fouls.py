"""Moves that can happen at a real table but break the rules, and what they cost."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.core.reasons import Reason
from rules.core.tiles import Seat, Tiles


class Offence(StrEnum):
    FALSE_WIN = "false_win"
    NOTEN_RIICHI = "noten_riichi"
    ILLEGAL_KAN = "illegal_kan"
    FURITEN_RIICHI = "furiten_riichi"
    SKIPPED_WIN = "skipped_win"
    CALL_IN_RIICHI = "call_in_riichi"
    PLAYED_ON_CALL_IN_RIICHI = "played_on_call_in_riichi"
    CHANGED_HAND = "changed_hand"
    MISSED_KAN = "missed_kan"
    OPEN_HAND_RIICHI = "open_hand_riichi"
    LATE_RIICHI = "late_riichi"
    SWAP_CALL = "swap_call"
    WRONG_CHI = "wrong_chi"
    CHI_WITH_THREE = "chi_with_three"
    LATE_CALL = "late_call"
    KAN_AFTER_CALL = "kan_after_call"
    FIFTH_KAN = "fifth_kan"


class Penalty(StrEnum):
    CHOMBO = "chombo"
    DEAD_HAND = "dead_hand"
    NONE = "none"
    WARNING = "warning"
    POINTS = "points"
    VOID = "void"  # a chombo that falls away because another player wins on the same tile
    REFEREE = "referee"
    NOT_OFFERED = "not_offered"  # an online client would not have let the move happen


Penalties = Mapping[Offence, Penalty]

# Chombo under every ruleset. What the other offences cost is for a rulebook or the referee to say.
CHOMBO_OFFENCES = frozenset(
    {
        Offence.FALSE_WIN,
        Offence.NOTEN_RIICHI,
        Offence.ILLEGAL_KAN,
        Offence.FURITEN_RIICHI,
        Offence.SKIPPED_WIN,
    }
)


_DECIDED_BY: dict[str, str] = {
    Offence.ILLEGAL_KAN: "kan_in_riichi",
    Offence.FURITEN_RIICHI: "furiten_riichi",
    Offence.SKIPPED_WIN: "riichi_skipped_win",
    Offence.MISSED_KAN: "kan_in_riichi_required",
    Offence.LATE_RIICHI: "riichi_min_wall",
    Offence.SWAP_CALL: "swap_calling",
    Reason.MIN_HAN: "min_han",
    Reason.FIFTH_TILE: "fifth_tile",
    Reason.CLOSED_KAN: "kokushi_robs_closed_kan",
    Reason.TSUMO_ONLY: "tsumo_only_riichi",
}


@dataclass(frozen=True, slots=True)
class Foul:
    """`reasons` are the reason codes of the ruling that the move ran against, if there is one."""

    seat: Seat
    offence: Offence
    tiles: Tiles = ()
    reasons: tuple[str, ...] = ()

    @property
    def options(self) -> tuple[str, ...]:
        """The ruleset options that make this a foul."""
        return tuple(_DECIDED_BY[it] for it in (self.offence, *self.reasons) if it in _DECIDED_BY)
