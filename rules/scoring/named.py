"""The han of a hand that is known only by the names of its yaku."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import product

from rules.core.errors import Ambiguous, Impossible
from rules.core.events import By
from rules.core.ruleset import Ruleset
from rules.scoring.points import YAKUMAN_HAN
from rules.scoring.yaku import DORA, DOUBLE_YAKUMAN, HAN, Name, han_of

_RIICHI = {"riichi", "double_riichi", "open_riichi", "double_open_riichi", "tsumo_only_riichi"}
_DRAGONS = {"haku", "hatsu", "chun"}
_VALUE_SETS = {*_DRAGONS, "seat_wind", "round_wind", "yakuhai"}
_HONOURS = {*_VALUE_SETS, "shousangen"}
_ONLY_BY = {
    By.TSUMO: {"menzen_tsumo", "haitei", "rinshan", "tenhou", "chiihou", "suuankou", "tsumo_only_riichi"},
    By.RON: {"ron", "houtei", "chankan", "renhou", "tsubame_gaeshi", "super_ippatsu", "open_riichi_ron"},
}
# How many of the four sets a yaku needs as runs, and as triplets.
_RUNS = {"pinfu": 4, "ryanpeikou": 4, "sanshoku": 3, "ittsu": 3, "iipeikou": 2, "chanta": 1, "junchan": 1}
_TRIPLETS = {"toitoi": 4, "sanankou": 3, "sankantsu": 3, "sanshoku_doukou": 3, "shousangen": 2}
_TRIPLETS |= dict.fromkeys(_VALUE_SETS, 1)
_NEVER_TOGETHER: list[tuple[Iterable[str], Iterable[str]]] = [
    (_ONLY_BY[By.TSUMO], _ONLY_BY[By.RON]),
    (["chiitoitsu"], [*_RUNS, *_TRIPLETS, "rinshan", "chankan"]),
    (["tanyao"], [*_HONOURS, "chanta", "junchan", "ittsu", "honroutou", "honitsu"]),
    (["honitsu", "chinitsu"], ["sanshoku", "sanshoku_doukou"]),
    (["chinitsu", "junchan"], [*_HONOURS, "honroutou"]),
    (["junchan"], ["honitsu"]),
    (["shousangen"], ["sanshoku_doukou"]),
    (["ittsu"], ["sanshoku", "chanta", "junchan"]),
    (["ryanpeikou"], ["sanshoku", "ittsu", "chankan"]),
    (["honroutou"], _RUNS),
    (["rinshan"], ["ippatsu", "pinfu", "ryanpeikou", "haitei"]),
    (["chankan"], ["houtei", "toitoi"]),
    (["kokushi", "kokushi_13_sided"], ["suuankou", "suuankou_tanki", "tsuuiisou", "chinroutou", "daisangen"]),
    (["daisangen"], ["shousuushii", "daisuushii", "chinroutou", "ryuuiisou"]),
    (["tenhou"], ["chiihou"]),
    *(([run], [it for it, sets in _TRIPLETS.items() if runs + sets > 4]) for run, runs in _RUNS.items()),
]
_COUNTS_IN_PLACE_OF = {
    "double_open_riichi": ("riichi", "double_riichi", "open_riichi"),
    **dict.fromkeys(("double_riichi", "open_riichi", "tsumo_only_riichi"), ("riichi",)),
    "super_ippatsu": ("ippatsu",),
    "ryanpeikou": ("iipeikou",),
    "junchan": ("chanta",),
    "honroutou": ("chanta",),
    "chinitsu": ("honitsu",),
    **{
        double: (single,)
        for double, single in zip(
            DOUBLE_YAKUMAN, ("kokushi", "chuuren_poutou", "suuankou", "shousuushii"), strict=True
        )
    },
}
# The option that says whether a yaku is played, and what it counts as where it is not.
_OPTIONAL = {
    "open_riichi": ("open_riichi", "riichi"),
    "double_open_riichi": ("open_riichi", "double_riichi"),
    "open_riichi_ron": ("open_riichi", "riichi"),
    "tsumo_only_riichi": ("tsumo_only_riichi", "riichi"),
    "super_ippatsu": ("super_ippatsu", "ippatsu"),
    "tsubame_gaeshi": ("tsubame_gaeshi", ""),
    "renhou": ("renhou", ""),
    "ippatsu": ("ippatsu", ""),
    "ura_dora": ("ura_dora", ""),
    "red_five": ("red_fives", ""),
    "kita": ("players", ""),
}


@dataclass(frozen=True, slots=True)
class NamedHand:
    """`counts` are the yaku and dora that these rules play. `closed` and `by` are None if left open."""

    counts: Counter[str]
    closed: bool | None
    by: By | None
    left_out: tuple[str, ...]
    options: tuple[str, ...]

    def han(self, rules: Ruleset, by: By, *, closed: bool) -> dict[str, int]:
        """By name. A yakuman or a renhou stands alone."""
        counts = self.counts | Counter(menzen_tsumo=int(by is By.TSUMO))
        han = {it: n if it in DORA else n * han_of(it, rules, closed=closed) for it, n in counts.items()}
        if yakuman := Counter({it: n for it, n in han.items() if it in HAN and HAN[it][0] == YAKUMAN_HAN}):
            return dict(yakuman.most_common(None if rules.yakuman_stack else 1))
        if (renhou := han.pop("renhou", 0)) and renhou >= sum(han.values()):
            return {"renhou": renhou}
        return {name: count for name, count in han.items() if count}


def named_hand(names: Collection[str], rules: Ruleset) -> NamedHand:
    """Refuses names that no one hand has."""
    said = Counter(it for it in names if it in HAN or it in DORA)
    if twice := [it for it, count in said.items() if count > 1 and it not in (*DORA, "yakuhai")]:
        raise Ambiguous("points.twice", yaku=Name(twice[0]))
    counts, options = _played(said, rules)
    for better in _COUNTS_IN_PLACE_OF.keys() & counts.keys():
        counts -= Counter(_COUNTS_IN_PLACE_OF[better])
    _check({*counts, *{"ron"} & set(names)})
    if counts["shousangen"]:  # Its two dragon triplets count too.
        counts["yakuhai"] = max(counts["yakuhai"], 2 - len(_DRAGONS & counts.keys()))
    left_out = tuple(it for it in said if not counts[it])
    by = next((by for by, only in _ONLY_BY.items() if only & {*counts, *{"ron"} & set(names)}), None)
    return NamedHand(+counts, _closed(counts, names), by, left_out, options)


def _played(said: Counter[str], rules: Ruleset) -> tuple[Counter[str], tuple[str, ...]]:
    counts: Counter[str] = Counter()
    options = []
    for name, count in said.items():
        while name in _OPTIONAL:
            option, otherwise = _OPTIONAL[name]
            options.append(option)
            if rules.players == 3 if name == "kita" else getattr(rules, option) not in (False, "off"):
                break
            name = otherwise
        counts[name] = count
    del counts[""]
    return counts, tuple(options)


def _check(names: set[str]) -> None:
    for these, those in _NEVER_TOGETHER:
        for one, other in product(sorted(names.intersection(these)), sorted(names.intersection(those))):
            raise Impossible("points.together", one=Name(one), other=Name(other))
    if (needy := sorted(names & {"ippatsu", "super_ippatsu", "ura_dora"})) and not names & _RIICHI:
        raise Impossible("points.needs_riichi", yaku=Name(needy[0]))
    if names >= _DRAGONS and "daisangen" not in names:
        raise Impossible("points.three_dragons")
    if "honroutou" in names and not names & {"toitoi", "chiitoitsu"}:
        raise Ambiguous("points.honroutou")


def _closed(counts: Counter[str], names: Collection[str]) -> bool | None:
    """Beside "open", a tsumo is only the way of winning. So it is beside toitoi, or it would be a yakuman."""
    closed_only = [it for it in +counts if it in HAN and not HAN[it][1] and it != "menzen_tsumo"]
    closed_only += ["closed"] * ("closed" in names)
    if "open" in names and closed_only:
        raise Impossible("points.together", one=Name("open"), other=Name(closed_only[0]))
    if closed_only or "open" in names:
        return bool(closed_only)
    return not counts["toitoi"] if counts["menzen_tsumo"] else None
