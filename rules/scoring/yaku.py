"""Every yaku's han, and the other names by which people say what a hand is worth."""

from rules.core.ruleset import Ruleset
from rules.scoring.points import LIMIT_HAN, YAKUMAN_HAN


class Name(str):
    """One of `NAMES` among an error's details, which a sentence gives in its own language."""


def _each(names: str, closed: int, opened: int) -> dict[str, tuple[int, int]]:
    return dict.fromkeys(names.split(), (closed, opened))


DOUBLE_YAKUMAN = ("kokushi_13_sided", "junsei_chuuren_poutou", "suuankou_tanki", "daisuushii")
# Han in a closed hand and in an open one. `yakuhai` is any value triplet, where nobody said which.
HAN = {
    **_each("riichi ippatsu menzen_tsumo pinfu iipeikou", 1, 0),
    **_each("tanyao haku hatsu chun seat_wind round_wind yakuhai", 1, 1),
    **_each("chankan rinshan haitei houtei tsubame_gaeshi", 1, 1),
    **_each("double_riichi open_riichi tsumo_only_riichi super_ippatsu chiitoitsu", 2, 0),
    **_each("sanshoku ittsu chanta", 2, 1),
    **_each("toitoi sanankou sankantsu sanshoku_doukou honroutou shousangen", 2, 2),
    **_each("double_open_riichi ryanpeikou", 3, 0),
    **_each("honitsu junchan", 3, 2),
    **_each("renhou", 5, 0),
    **_each("chinitsu", 6, 5),
    **_each("tenhou chiihou open_riichi_ron kokushi kokushi_13_sided", YAKUMAN_HAN, 0),
    **_each("suuankou suuankou_tanki chuuren_poutou junsei_chuuren_poutou", YAKUMAN_HAN, 0),
    **_each("daisangen shousuushii daisuushii suukantsu", YAKUMAN_HAN, YAKUMAN_HAN),
    **_each("tsuuiisou ryuuiisou chinroutou", YAKUMAN_HAN, YAKUMAN_HAN),
}
DORA = ("dora", "ura_dora", "red_five", "kita")
# How the hand was won, where a list of yaku says so. A tsumo is `menzen_tsumo`.
CIRCUMSTANCES = ("open", "closed", "ron")
NAMES = (*HAN, *DORA, *LIMIT_HAN, *CIRCUMSTANCES)


def han_of(name: str, rules: Ruleset, *, closed: bool) -> int:
    """0 if the hand would have to be closed."""
    if name == "renhou":
        return closed * LIMIT_HAN[rules.renhou_value]
    if name == "tsumo_only_riichi" and rules.tsumo_only_riichi != "off":
        return closed * rules.tsumo_only_riichi
    if name == "tanyao" and not (closed or rules.open_tanyao):
        return 0
    return HAN[name][not closed] * (2 if rules.double_yakuman and name in DOUBLE_YAKUMAN else 1)
