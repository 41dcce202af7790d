"""Yaku and fu: the one adapter around the `mahjong` package."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.hand_calculating.scores import ScoresCalculator, ScoresResult
from mahjong.hand_calculating.yaku_config import YakuConfig
from mahjong.meld import Meld as TheirMeld

from rules.core.events import Act, By
from rules.core.hand import Hand
from rules.core.reuse import by_options_read
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_ROUND, DEFAULT_SEAT, Seat, Tile, Tiles
from rules.scoring.points import LIMIT_HAN, YAKUMAN_BASE, YAKUMAN_HAN, base_points, limit_of, payments

# Our names, where they are not the attribute names of the package's YakuConfig.
_NAMES = {
    "tsumo": "menzen_tsumo",
    "daburu_riichi": "double_riichi",
    "daburu_open_riichi": "double_open_riichi",
    "sashikomi": "open_riichi_ron",
    "iipeiko": "iipeikou",
    "ryanpeiko": "ryanpeikou",
    "chantai": "chanta",
    "honroto": "honroutou",
    "sanshoku_douko": "sanshoku_doukou",
    "shosangen": "shousangen",
    "shosuushi": "shousuushii",
    "daisuushi": "daisuushii",
    "ryuisou": "ryuuiisou",
    "tsuisou": "tsuuiisou",
    "chinroto": "chinroutou",
    "daburu_kokushi": "kokushi_13_sided",
    "daburu_chuuren_poutou": "junsei_chuuren_poutou",
    **{f"{kind}_{seat}": kind for kind in ("seat_wind", "round_wind") for seat in Seat},
}
_NAME_OF = {type(yaku): _NAMES.get(name, name) for name, yaku in vars(YakuConfig()).items()}


@dataclass(frozen=True, slots=True)
class Win:
    """A resting hand, the tile that completes it, and all else that bears on its value."""

    hand: Hand
    tile: Tile
    by: By
    seat: Seat = DEFAULT_SEAT
    round: Seat = DEFAULT_ROUND
    riichi: Act | None = None
    double_riichi: bool = False
    ippatsu: bool = False
    chankan: bool = False
    rinshan: bool = False
    last_tile: bool = False
    first_turn: bool = False
    from_next_player: bool = False
    from_riichi_player: bool = False
    on_declaration_tile: bool = False
    dora: Tiles = ()
    ura: Tiles = ()


@dataclass(frozen=True, slots=True)
class Score:
    """`payments` has what the discarder pays or, for a tsumo, the dealer first and then each other player."""

    yaku: dict[str, int]
    fu: int
    fu_items: tuple[tuple[str, int], ...]
    payments: tuple[int, ...]
    base: int

    @property
    def limit(self) -> str:
        return limit_of(self.base)

    @property
    def yakuman(self) -> int:
        return self.base // YAKUMAN_BASE

    @property
    def han(self) -> int:
        return sum(self.yaku.values())

    @property
    def points(self) -> int:
        return sum(self.payments)


@by_options_read
def score(win: Win, rules: Ruleset) -> Score | None:
    """The value of a complete hand, or None if it has no yaku.

    An option is read only where it can matter, so that rulesets share a result.
    """
    if win.first_turn and win.by is By.TSUMO and win.seat is Seat.EAST and rules.double_yakuman:
        return _blessing_of_heaven(win, rules)
    own = _score(win, rules, renhou=False)
    if not (win.first_turn and win.by is By.RON and win.seat is not Seat.EAST and rules.renhou):
        return own
    # Renhou is a limit that stacks with nothing, unless the hand is worth more without it.
    renhou = _score(win, rules, renhou=True)
    return own if own and renhou and own.points > renhou.points else renhou


def _blessing_of_heaven(win: Win, rules: Ruleset) -> Score | None:
    """The dealer is dealt all 14 tiles at once, so any that doubles a yakuman counts as the winning one."""
    whole = win.hand.plus(win.tile)
    wins = (replace(win, hand=whole.minus(it), tile=it) for it in dict.fromkeys((win.tile, *whole.concealed)))
    scores = (_score(it, rules, renhou=False) for it in wins)
    return max(filter(None, scores), key=lambda it: it.base, default=None)


def _score(win: Win, rules: Ruleset, *, renhou: bool) -> Score | None:
    bonuses = _bonuses(win, rules)
    result = _estimate(win, rules, _config(win, rules, renhou), sum(bonuses.values()))
    if result.yaku and result.yaku[0].is_yakuman and rules.double_yakuman:
        result = _estimate(win, rules, _config(win, rules, renhou, doubles=True), sum(bonuses.values()))
    if not result.yaku or result.fu is None:
        return None
    closed = win.hand.is_closed
    yaku = {_NAME_OF[type(it)]: it.han_closed if closed else it.han_open for it in result.yaku}
    is_yakuman = result.yaku[0].is_yakuman and not renhou
    if renhou:
        yaku = {"renhou": LIMIT_HAN[rules.renhou_value]}
    elif not is_yakuman:
        yaku = _with_bonuses(yaku, bonuses, win, rules)
    elif not rules.yakuman_stack:
        yaku = dict([max(yaku.items(), key=lambda item: item[1])])

    is_yakuman = is_yakuman or yaku.get("renhou") == YAKUMAN_HAN
    base = base_points(sum(yaku.values()), result.fu, rules, yakuman=is_yakuman)
    base_first = sorted(result.fu_details or (), key=lambda item: item["reason"] != "base")
    fu_items = tuple((item["reason"], item["fu"]) for item in base_first)
    paid = payments(base, win.by, rules, dealer=win.seat is Seat.EAST)
    return Score(yaku, result.fu, fu_items, paid, base)


def _is_tsubame_gaeshi(win: Win, rules: Ruleset) -> bool:
    return rules.tsubame_gaeshi and win.on_declaration_tile


def _config(win: Win, rules: Ruleset, renhou: bool, *, doubles: bool = False) -> HandConfig:
    tsumo, dealer = win.by is By.TSUMO, win.seat is Seat.EAST
    wind_pair = win.seat is win.round and len(win.hand.plus(win.tile).copies(win.seat.tile)) == 2
    return HandConfig(
        is_tsumo=tsumo,
        is_riichi=bool(win.riichi),
        is_daburu_riichi=win.double_riichi,
        is_open_riichi=win.riichi is Act.OPEN_RIICHI and rules.open_riichi,
        is_ippatsu=win.ippatsu and rules.ippatsu,
        is_chankan=win.chankan,
        is_rinshan=win.rinshan,
        is_haitei=win.last_tile and tsumo,
        # Houtei stands in for tsubame gaeshi, which the package lacks, so that the hand has a yaku.
        is_houtei=not tsumo and (win.last_tile or _is_tsubame_gaeshi(win, rules)),
        is_tenhou=win.first_turn and tsumo and dealer,
        is_chiihou=win.first_turn and tsumo and not dealer,
        is_renhou=renhou,
        player_wind=win.seat.tile.index,
        round_wind=None if wind_pair and rules.double_wind_fu == 2 else win.round.tile.index,
        num_nuki_dora=win.hand.kita,
        options=OptionalRules(
            has_open_tanyao=rules.open_tanyao,
            has_double_yakuman=doubles,
            has_sashikomi_yakuman=not win.from_riichi_player,
            is_three_player=rules.players == 3,
        ),
    )


def _bonuses(win: Win, rules: Ruleset) -> dict[str, int]:
    """The han that the package does not count. It would see a red five among any four plain ones."""
    tsumo_only = rules.tsumo_only_riichi if win.riichi is Act.TSUMO_ONLY_RIICHI else "off"
    return {
        "tsumo_only_riichi": 0 if tsumo_only == "off" else tsumo_only - 1,
        "super_ippatsu": win.ippatsu and win.from_next_player and rules.super_ippatsu and rules.ippatsu,
        "tsubame_gaeshi": _is_tsubame_gaeshi(win, rules) and win.last_tile,
        "red_five": sum(tile.red and rules.red_fives for tile in (*win.hand.tiles, win.tile)),
    }


def _with_bonuses(yaku: dict[str, int], bonuses: dict[str, int], win: Win, rules: Ruleset) -> dict[str, int]:
    """Add the bonuses, and move han to the house yaku that take an ordinary one's place."""
    yaku = defaultdict(int, yaku | bonuses)
    if bonuses["tsumo_only_riichi"]:
        yaku["tsumo_only_riichi"] += yaku.pop("riichi", 0) + yaku.pop("double_riichi", 0)
    if bonuses["super_ippatsu"]:
        yaku["super_ippatsu"] += yaku.pop("ippatsu")
    if _is_tsubame_gaeshi(win, rules) and not win.last_tile:
        yaku["tsubame_gaeshi"] += yaku.pop("houtei")
    yaku["dora"] -= win.hand.kita
    yaku["kita"] = win.hand.kita
    return {name: int(han) for name, han in yaku.items() if han}


@cache
def _calculator(bonus: int) -> type[ScoresCalculator]:
    class WithBonus(ScoresCalculator):
        """Which reading pays best can depend on the han that we add afterwards."""

        @staticmethod
        def calculate_scores(han: int, fu: int, config: HandConfig, is_yakuman: bool = False) -> ScoresResult:
            return ScoresCalculator.calculate_scores(
                han if is_yakuman else han + bonus, fu, config, is_yakuman
            )

    return WithBonus


def _estimate(win: Win, rules: Ruleset, config: HandConfig, bonus: int) -> HandResponse:
    def ids(tiles: Tiles) -> list[int]:
        return [tile.index * 4 for tile in tiles]

    melds = [
        TheirMeld("kan" if meld.is_kan else "chi" if meld.is_chi else "pon", ids(meld.tiles), not meld.closed)
        for meld in win.hand.melds
    ]
    counted = 1 if max(len(win.dora), len(win.ura)) > 1 and not rules.kan_dora else None
    return HandCalculator.estimate_hand_value(
        ids((*win.hand.concealed, *(tile for meld in win.hand.melds for tile in meld.tiles), win.tile)),
        win.tile.index * 4,
        melds,
        ids(win.dora[:counted]),
        config,
        _calculator(bonus),
        ids(win.ura[:counted] if win.ura and rules.ura_dora else ()),
    )
