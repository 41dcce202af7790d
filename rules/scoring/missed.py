"""Why a win does not have a yaku, and the yaku that a hand with none came close to."""

from dataclasses import dataclass

from rules.core.errors import Impossible
from rules.core.ruleset import Ruleset
from rules.scoring.adapter import Score, Win, score
from rules.scoring.conditions import YAKU, Fault
from rules.scoring.layouts import Layout, layouts
from rules.scoring.points import YAKUMAN_HAN

# Other names under which the score lists the same yaku.
_FORMS = {
    "yakuhai": ("haku", "hatsu", "chun", "seat_wind", "round_wind"),
    "kokushi": ("kokushi_13_sided",),
    "chuuren_poutou": ("junsei_chuuren_poutou",),
    "suuankou": ("suuankou_tanki",),
}
_REPLACED_BY = {
    "riichi": ("double_riichi", "open_riichi", "double_open_riichi", "tsumo_only_riichi"),
    "double_riichi": ("double_open_riichi", "tsumo_only_riichi"),
    "open_riichi": ("double_open_riichi",),
    "ippatsu": ("super_ippatsu",),
    "iipeikou": ("ryanpeikou",),
    "chiitoitsu": ("ryanpeikou",),
    "chanta": ("junchan", "honroutou"),
    "honitsu": ("chinitsu",),
    "shousangen": ("daisangen",),
    "shousuushii": ("daisuushii",),
}
# Those that players count on and then lack, the likeliest first.
_EXPECTED = (
    *("yakuhai", "tanyao", "iipeikou", "sanankou", "pinfu", "menzen_tsumo"),
    *("sanshoku", "ittsu", "toitoi", "honitsu", "chanta"),
)
_ONE_SLIP = ("closed", "open_simples", "concealed_triplets")


@dataclass(frozen=True, slots=True)
class Miss:
    """`faults` are by the names of the conditions that fail on the closest `layout`.

    With none, the yaku's conditions are met, and `because` says why it is not counted:
    `replaced` or `outranked` by the yaku in `instead`, or `other_reading`, which scores those.
    """

    yaku: str
    layout: Layout
    faults: dict[str, Fault]
    because: str = ""
    instead: tuple[str, ...] = ()


def scored_as(value: Score | None, yaku: str) -> list[str]:
    """The names under which a score has this yaku."""
    return [name for name in (yaku, *_FORMS.get(yaku, ())) if value and name in value.yaku]


def faults_of(layout: Layout, yaku: str) -> dict[str, Fault]:
    faults = {}
    for condition in YAKU[yaku]:
        if fault := condition.test(layout):
            faults[condition.name] = fault
            if condition.gate:
                break
    return faults


def _closest(found: list[Layout], yaku: str) -> Miss:
    def distance(miss: Miss) -> tuple[bool, int, int]:
        faults = miss.faults
        return "four_sets" in faults, len(faults), sum(fault.size for fault in faults.values())

    return min((Miss(yaku, layout, faults_of(layout, yaku)) for layout in found), key=distance)


def missed(win: Win, yaku: str, rules: Ruleset) -> Miss | None:
    """None if the win has that yaku. The hand need not be complete, but all of it must be known."""
    if win.hand.is_shape:
        raise Impossible("value_needs_whole_hand", count=win.hand.size)
    miss = _closest(layouts(win, rules), yaku)
    value = score(win, rules) if miss.layout.reading else None
    if scored_as(value, yaku):
        return None
    scored = value.yaku if value else {}
    if higher := tuple(name for name in _REPLACED_BY.get(yaku, ()) if name in scored):
        return Miss(yaku, miss.layout, {}, "replaced", higher)
    if miss.faults:
        return miss
    if limits := tuple(name for name, han in scored.items() if han >= YAKUMAN_HAN or name == "renhou"):
        return Miss(yaku, miss.layout, {}, "outranked", limits)
    because = "outranked" if yaku == "renhou" else "other_reading"
    return Miss(yaku, miss.layout, {}, because, tuple(name for name in scored if name in YAKU))


def near_misses(win: Win, rules: Ruleset) -> list[Miss]:
    """The yaku that one call, one group or one tile keeps from this win."""
    found = layouts(win, rules)
    return [miss for yaku in _EXPECTED if _is_near(miss := _closest(found, yaku))]


def _is_near(miss: Miss) -> bool:
    if len(miss.faults) != 1:
        return False
    [(name, fault)] = miss.faults.items()
    if name == "value_triplet":
        return bool(fault.groups)
    return name in _ONE_SLIP or (bool(fault.groups) and fault.size == 1)
