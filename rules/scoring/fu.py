"""Fu as players count them: a base of 20, then the way of winning, the sets, the pair and the wait."""

from rules.scoring.adapter import Score

BASE_FU = 20
SEVEN_PAIRS_FU = 25

_ORDER = ("base", "closed_ron", "tsumo", "_pon", "_kan", "valued_pair", "chan", "pair_wait", "without_fu")


def itemised(score: Score) -> list[tuple[str, int]]:
    """The package folds a closed ron's 10 fu into its base, and calls the 25 of seven pairs a base too."""
    items = []
    for name, fu in score.fu_items:
        if name != "base":
            items.append((name, fu))
        elif fu == SEVEN_PAIRS_FU:
            items.append(("seven_pairs", fu))
        else:
            items += [(name, BASE_FU), *([("closed_ron", fu - BASE_FU)] if fu > BASE_FU else [])]
    return sorted(
        items, key=lambda item: next((at for at, end in enumerate(_ORDER) if item[0].endswith(end)), 0)
    )
