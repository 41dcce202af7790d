"""From han and fu to points."""

from rules.core.events import By
from rules.core.ruleset import Ruleset

STICK = 1000
# Each limit's base points, and the han from which a hand has it whatever its fu.
LIMIT_BASE = {"mangan": 2000, "haneman": 3000, "baiman": 4000, "sanbaiman": 6000, "yakuman": 8000}
LIMIT_HAN = {"mangan": 5, "haneman": 6, "baiman": 8, "sanbaiman": 11, "yakuman": 13}
MANGAN_BASE, YAKUMAN_BASE, YAKUMAN_HAN = LIMIT_BASE["mangan"], LIMIT_BASE["yakuman"], LIMIT_HAN["yakuman"]
KIRIAGE_BASE = 1920


def raw_base(han: int, fu: int) -> int:
    """The base points before any limit."""
    return fu << (han + 2)


def base_points(han: int, fu: int, rules: Ruleset, *, yakuman: bool = False) -> int:
    """`yakuman` says that the han are those of true yakuman, 13 for each."""
    if yakuman:
        return han // YAKUMAN_HAN * YAKUMAN_BASE
    counted = han if han < YAKUMAN_HAN or rules.counted_yakuman else YAKUMAN_HAN - 1
    if reached := [LIMIT_BASE[limit] for limit, least in LIMIT_HAN.items() if counted >= least]:
        return reached[-1]
    base = raw_base(han, fu)
    return MANGAN_BASE if base >= MANGAN_BASE or (base >= KIRIAGE_BASE and rules.kiriage) else base


def limit_of(base: int) -> str:
    """The name of the limit that these base points are, if any."""
    return next((limit for limit, least in reversed(LIMIT_BASE.items()) if base >= least), "")


def shares(by: By, rules: Ruleset, *, dealer: bool) -> tuple[int, ...]:
    """How many bases the discarder pays or, for a tsumo, the dealer first and then each other player."""
    if by is By.RON:
        return (6 if dealer else 4,)
    return (2, *(2 if dealer else 1,) * (rules.players - 2))


def payments(base: int, by: By, rules: Ruleset, *, dealer: bool) -> tuple[int, ...]:
    """Each of `shares` in points."""
    return tuple([rounded_up(base * share, 100) for share in shares(by, rules, dealer=dealer)])


def rounded_up(number: int, step: int) -> int:
    return -(-number // step) * step


def honba_value(rules: Ruleset) -> int:
    """100 from each other player, or all of it from the discarder."""
    return 100 * (rules.players - 1)


def cannot_happen(han: int, fu: int, by: By) -> str | None:
    """Why no hand has these han and fu, if none does. Only a pinfu tsumo has 20 fu, and seven pairs 25."""
    if fu < 20:
        return "under_20"
    if han == 1 and fu in (20, 25):
        return "one_han"
    if fu == 20 and by is By.RON:
        return "ron_20"
    return f"tsumo_{fu}" if (han, fu) in ((2, 25), (1, 110)) and by is By.TSUMO else None
