"""The figures in an entry's sentences, such as {worth pinfu} or {ron 3/40}, taken from the rules in play."""

import re
from collections.abc import Callable
from functools import partial

from bot.text.phrasebook import Phrasebook
from config.handbook import entries
from config.presets import HouseRules
from rules.core.events import By
from rules.core.ruleset import OPTIONS, Ruleset, spell
from rules.game.results import oka
from rules.scoring.points import LIMIT_BASE, YAKUMAN_HAN, base_points, honba_value, payments
from rules.scoring.yaku import han_of

_PLACEHOLDER = re.compile(r"\{(\w+) ?([\w/]*)\}")
_NOTEN_SHARE = 1000
# Forms of another yaku, which a list need not name beside it.
_FORMS = frozenset({"kokushi_13_sided", "suuankou_tanki", "junsei_chuuren_poutou"})
_LISTS: dict[str, Callable[[int, int], bool]] = {
    "open": lambda closed, opened: 0 < opened < YAKUMAN_HAN,
    "closed": lambda closed, opened: closed < YAKUMAN_HAN and not opened,
    "reduced": lambda closed, opened: 0 < opened < closed,
    "yakuman": lambda closed, opened: closed >= YAKUMAN_HAN,
}


def filled(sentence: str, house: HouseRules, say: Phrasebook) -> str:
    return _PLACEHOLDER.sub(lambda it: say.format_field(_figure(it[1], it[2], house, say), ""), sentence)


def is_played(yaku: str, rules: Ruleset) -> bool:
    """An optional yaku has an option of its own name."""
    return yaku not in OPTIONS or OPTIONS[yaku].of(rules) not in (False, "off")


def yaku_name(yaku: str, say: Phrasebook) -> str:
    """One entry covers the three dragons."""
    return say("handbook.dragons" if yaku == "haku" else f"yaku.{yaku}")


def worth(yaku: str, rules: Ruleset, say: Phrasebook) -> str:
    closed, opened = _han(yaku, rules)
    if closed >= YAKUMAN_HAN:
        size = "double_yakuman" if closed > YAKUMAN_HAN else "yakuman"
        return say(f"handbook.worth.{size}_{'either' if opened else 'closed'}")
    kind = "closed" if not opened else "either" if opened == closed else "reduced"
    return say(f"handbook.worth.{kind}", closed=closed, open=opened)


def _han(yaku: str, rules: Ruleset) -> tuple[int, int]:
    return han_of(yaku, rules, closed=True), han_of(yaku, rules, closed=False)


def _yaku_list(kind: str, rules: Ruleset, say: Phrasebook) -> str:
    belongs = _LISTS.get(kind, lambda closed, opened: closed == int(kind))
    played = (it.yaku for it in entries().values() if it.yaku and is_played(it.yaku, rules))
    listed = [yaku for yaku in played if yaku not in _FORMS and belongs(*_han(yaku, rules))]
    return say.join((yaku_name(yaku, say) for yaku in sorted(listed, key=partial(_han, rules=rules))), "list")


def _aborts(rules: Ruleset, say: Phrasebook) -> str:
    four = rules.players == 4
    played = {
        "nine_terminals": rules.nine_terminals_aborts,
        "four_winds": four and rules.four_winds_abort,
        "four_riichi": four and rules.four_riichi_aborts,
        "four_kans": rules.four_kans_abort,
        "triple_ron": four and rules.multiple_ron == "double",
    }
    return say.join((say(f"handbook.abort.{name}") for name, is_on in played.items() if is_on), "list")


def _payments(name: str, size: str, rules: Ruleset) -> str:
    """The smaller payment first, as players call them."""
    han, _, fu = size.partition("/")
    base = LIMIT_BASE[size] if size in LIMIT_BASE else base_points(int(han), int(fu), rules)
    paid = payments(base, By.RON if name.endswith("ron") else By.TSUMO, rules, dealer="dealer" in name)
    return "/".join(f"{points:,}" for points in sorted(set(paid)))


def _figure(name: str, argument: str, house: HouseRules, say: Phrasebook) -> object:
    rules = house.rules
    match name:
        case "worth":
            return worth(argument, rules, say)
        case "han" | "open_han":
            return han_of(argument, rules, closed=name == "han")
        case "yaku_list":
            return _yaku_list(argument, rules, say)
        case "ron" | "tsumo" | "dealer_ron" | "dealer_tsumo":
            return _payments(name, argument, rules)
        case "rule":
            return say.rule(argument, OPTIONS[argument].of(rules))
        case "rules":
            return house
        case "aborts":
            return _aborts(rules, say)
        case "honba":
            return honba_value(rules)
        case "noten":
            return _NOTEN_SHARE * (rules.players - 1)
        case "oka":
            return int(1000 * oka(rules))
    value = OPTIONS[name].of(rules)
    return (
        say.rule(name, value) if isinstance(value, str) else value if isinstance(value, int) else spell(value)
    )
