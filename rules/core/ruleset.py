"""The ruleset: every point on which tables differ. The defaults are the `general` preset."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, get_args, get_type_hints

from rules.core.errors import Impossible

Uma = tuple[int, ...]  # thousands, by place
Value = bool | int | str | Uma


class Group(StrEnum):
    TABLE = "table"
    GAME = "game"
    DRAWS = "draws"
    RIICHI = "riichi"
    KAN = "kan"
    FURITEN = "furiten"
    STICKS = "sticks"
    SCORING = "scoring"
    LIABILITY = "liability"
    HOUSE_YAKU = "house_yaku"


KanTest = Literal["readings", "waits", "shapes", "readings_with_fifth", "never"]

# The usual values of the options that depend on how many play.
USUAL_FOR: dict[int, dict[str, Value]] = {
    4: {"starting_points": 25000, "return_points": 30000, "target_points": 30000, "uma": (20, 10, -10, -20)},
    3: {"starting_points": 35000, "return_points": 40000, "target_points": 40000, "uma": (20, 0, -20)},
}
_POINTS = (25000, 30000, 35000, 40000)
_UMAS = (
    *((high, low, -low, -high) for high, low in ((20, 10), (30, 10), (15, 5), (10, 5), (30, 20))),
    *((high, 0, -high) for high in (20, 30, 15, 10)),
)


@dataclass(frozen=True, slots=True)
class Ruleset:
    """The fields stand in the order in which they matter at the table.

    An option that takes any number lists the common ones. Left out, it takes its value from `USUAL_FOR`.
    """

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
    four_riichi_aborts: Annotated[bool, Group.DRAWS] = True
    four_kans_abort: Annotated[bool, Group.DRAWS] = True
    four_winds_abort: Annotated[bool, Group.DRAWS] = True
    nine_terminals_aborts: Annotated[bool, Group.DRAWS] = True
    nagashi_mangan: Annotated[bool, Group.DRAWS] = True
    dealer_repeats: Annotated[Literal["tenpai", "win"], Group.DRAWS] = "tenpai"
    noten_payments: Annotated[bool, Group.DRAWS] = True
    length: Annotated[Literal["south", "east"], Group.GAME] = "south"
    starting_points: Annotated[int, Group.GAME, _POINTS] = 0
    return_points: Annotated[int, Group.GAME, _POINTS] = 0
    uma: Annotated[Uma | Literal["floating", "none"], Group.GAME, (*_UMAS, "floating", "none")] = ()
    bust: Annotated[Literal["below_zero", "at_zero", "never"], Group.GAME] = "below_zero"
    target_points: Annotated[int | Literal["none"], Group.GAME, (*_POINTS[1:], "none")] = 0
    last_dealer_stops: Annotated[bool, Group.GAME] = True
    ties: Annotated[Literal["seat_order", "split"], Group.GAME] = "seat_order"
    min_han: Annotated[Literal[1, 2, 4], Group.SCORING] = 1
    swap_calling: Annotated[bool, Group.TABLE] = False
    penalties: Annotated[Literal["referee", "ema2025", "wrc2025"], Group.TABLE] = "referee"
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
    renhou_value: Annotated[Literal["mangan", "baiman", "yakuman"], Group.HOUSE_YAKU] = "mangan"
    counted_yakuman: Annotated[bool, Group.SCORING] = True
    yakuman_stack: Annotated[bool, Group.SCORING] = True
    double_yakuman: Annotated[bool, Group.SCORING] = False
    kokushi_robs_closed_kan: Annotated[bool, Group.KAN] = False
    liability: Annotated[Literal["dragons_winds", "with_four_kans", "none"], Group.LIABILITY] = (
        "dragons_winds"
    )
    liability_covers: Annotated[Literal["whole_hand", "that_yakuman"], Group.LIABILITY] = "whole_hand"
    liability_honba: Annotated[Literal["liable", "discarder"], Group.LIABILITY] = "liable"
    rinshan_liability: Annotated[bool, Group.LIABILITY] = False

    def __post_init__(self) -> None:
        for name, usual in USUAL_FOR[self.players].items():
            if not getattr(self, name):
                object.__setattr__(self, name, usual)


def suits(value: Value, players: int) -> bool:
    """Only an uma can be meant for another number of players."""
    return len(value) == players if isinstance(value, tuple) else value != "floating" or players == 4


def check(rules: Ruleset) -> None:
    """Refuses a mix of values that no table could play."""
    if not suits(rules.uma, rules.players):
        raise Impossible("ruleset.uma_players", uma=spell(rules.uma), players=rules.players)
    if rules.return_points < rules.starting_points:
        raise Impossible("ruleset.return_below_start", start=rules.starting_points, back=rules.return_points)


def spell(value: Value) -> str:
    """A value as it is typed, stored and keyed in the catalogues."""
    return "/".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


@dataclass(frozen=True, slots=True)
class Option:
    """One field of the ruleset, described. `values` maps each spelling to its value.

    A `free` option also takes other numbers than those among its `values`.
    """

    name: str
    group: Group
    values: dict[str, Value]
    free: bool = False

    def of(self, rules: Ruleset) -> Value:
        value: Value = getattr(rules, self.name)
        return value

    def parse(self, spelling: str) -> Value:
        """The reverse of `spell`. What people type goes through `bot.parsing.rulesets`."""
        if spelling in self.values or not self.free:
            return self.values[spelling]
        return tuple(map(int, spelling.split("/"))) if "/" in spelling else int(spelling)

    def offered(self, rules: Ruleset) -> dict[str, Value]:
        """What a menu shows at this table: the values that suit it, its own among them."""
        fitting = {key: value for key, value in self.values.items() if suits(value, rules.players)}
        return fitting | {spell(self.of(rules)): self.of(rules)}


def _describe(name: str, hint: object) -> Option:
    kind, group, *common = get_args(hint)
    values = common[0] if common else get_args(kind) or (True, False)
    return Option(name, group, {spell(value): value for value in values}, free=bool(common))


OPTIONS = {name: _describe(name, hint) for name, hint in get_type_hints(Ruleset, include_extras=True).items()}


def differences(one: Ruleset, other: Ruleset) -> list[Option]:
    """The options on which two rulesets differ, the weightiest first."""
    return [option for option in OPTIONS.values() if option.of(one) != option.of(other)]
