"""The ruleset: every point on which tables differ. The defaults are the `general` preset."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, get_args, get_type_hints

Value = bool | int | str


class Group(StrEnum):
    TABLE = "table"
    RIICHI = "riichi"
    KAN = "kan"
    FURITEN = "furiten"
    STICKS = "sticks"
    SCORING = "scoring"
    HOUSE_YAKU = "house_yaku"


KanTest = Literal["readings", "waits", "shapes", "readings_with_fifth", "never"]


@dataclass(frozen=True, slots=True)
class Ruleset:
    """The fields stand in the order in which they matter at the table."""

    players: Annotated[Literal[4, 3], Group.TABLE] = 4
    red_fives: Annotated[bool, Group.SCORING] = True
    open_tanyao: Annotated[bool, Group.SCORING] = True
    ippatsu: Annotated[bool, Group.RIICHI] = True
    ura_dora: Annotated[bool, Group.RIICHI] = True
    kan_dora: Annotated[bool, Group.KAN] = True
    multiple_ron: Annotated[Literal["double", "all", "head_bump"], Group.TABLE] = "double"
    kan_in_riichi: Annotated[KanTest, Group.KAN] = "readings"
    riichi_min_wall: Annotated[Literal["full_round", "one_tile", "none"], Group.RIICHI] = "full_round"
    riichi_min_points: Annotated[Literal[1000, 1100, "none"], Group.RIICHI] = 1000
    kiriage: Annotated[bool, Group.SCORING] = False
    furiten_riichi: Annotated[Literal["allowed", "forbidden", "penalised_at_draw"], Group.FURITEN] = "allowed"
    riichi_skipped_win: Annotated[Literal["furiten", "forbidden", "no_win"], Group.FURITEN] = "furiten"
    temporary_furiten_ends: Annotated[Literal["own_turn", "own_draw", "any_call"], Group.FURITEN] = "own_turn"
    open_kan_dora: Annotated[Literal["after_discard", "at_once"], Group.KAN] = "after_discard"
    chombo: Annotated[Literal["reverse_mangan", "minus_20", "minus_30"], Group.TABLE] = "reverse_mangan"
    four_riichi_aborts: Annotated[bool, Group.TABLE] = True
    four_kans_abort: Annotated[bool, Group.TABLE] = True
    open_riichi: Annotated[bool, Group.HOUSE_YAKU] = False
    tsumo_only_riichi: Annotated[Literal["off", 2, 3], Group.HOUSE_YAKU] = "off"
    super_ippatsu: Annotated[bool, Group.HOUSE_YAKU] = False
    tsubame_gaeshi: Annotated[bool, Group.HOUSE_YAKU] = False
    kan_in_riichi_required: Annotated[bool, Group.KAN] = False
    sticks_go_to: Annotated[Literal["any_winner", "riichi_winner"], Group.STICKS] = "any_winner"
    multiple_ron_sticks: Annotated[Literal["nearest", "own_back"], Group.STICKS] = "nearest"
    leftover_sticks: Annotated[Literal["first_place", "nobody"], Group.STICKS] = "first_place"
    stick_paid: Annotated[Literal["on_pass", "at_once_refunded", "at_once_kept"], Group.STICKS] = "on_pass"
    riichi_check: Annotated[Literal["at_draw", "always"], Group.RIICHI] = "at_draw"
    fifth_tile: Annotated[Literal["concealed", "concealed_and_melds"], Group.RIICHI] = "concealed"
    double_wind_fu: Annotated[Literal[4, 2], Group.SCORING] = 4
    renhou: Annotated[bool, Group.HOUSE_YAKU] = False
    counted_yakuman: Annotated[bool, Group.SCORING] = True
    yakuman_stack: Annotated[bool, Group.SCORING] = True
    double_yakuman: Annotated[bool, Group.SCORING] = False
    kokushi_robs_closed_kan: Annotated[bool, Group.KAN] = False


def spell(value: Value) -> str:
    """A value as it is typed, stored and keyed in the catalogues."""
    return str(value).lower()


@dataclass(frozen=True, slots=True)
class Option:
    """One field of the ruleset, described. `values` maps each spelling to its value."""

    name: str
    group: Group
    values: dict[str, Value]

    def of(self, rules: Ruleset) -> Value:
        value: Value = getattr(rules, self.name)
        return value


def _describe(name: str, hint: object) -> Option:
    kind, group = get_args(hint)
    return Option(name, group, {spell(value): value for value in get_args(kind) or (True, False)})


OPTIONS = {name: _describe(name, hint) for name, hint in get_type_hints(Ruleset, include_extras=True).items()}


def differences(one: Ruleset, other: Ruleset) -> list[Option]:
    """The options on which two rulesets differ, the weightiest first."""
    return [option for option in OPTIONS.values() if option.of(one) != option.of(other)]
