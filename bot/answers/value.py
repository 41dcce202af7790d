"""A win's value in words: yaku and fu."""

from bot.text.phrasebook import Phrasebook
from rules.scoring.adapter import Score
from rules.scoring.fu import itemised


def size(say: Phrasebook, score: Score) -> str:
    """Such as "3 han 40 fu" or "6 han, haneman"."""
    if score.yakuman > 1:
        return say("value.yakuman_times", count=score.yakuman)
    key = "value.limit" if score.limit else "value.han_fu"
    limit = say(f"limit.{score.limit}") if score.limit else ""
    return limit if is_yakuman(score) else say(key, han=score.han, fu=score.fu, limit=limit)


def is_yakuman(score: Score) -> bool:
    return bool(score.yakuman) and min(score.yaku.values()) >= 13


def breakdown(say: Phrasebook, score: Score) -> list[str]:
    if is_yakuman(score):
        return [say("value.yaku", yaku=[say(f"yaku.{name}") for name in score.yaku])]
    yaku = [say("value.han_item", name=say(f"yaku.{name}"), number=han) for name, han in score.yaku.items()]
    fu = [say("value.fu_item", name=say(f"fu.{name}"), number=fu) for name, fu in itemised(score)]
    exact = sum(fu for _, fu in itemised(score)) == score.fu
    return [
        say("value.yaku", yaku=yaku),
        say("value.fu" if exact else "value.fu_rounded", items=fu, fu=score.fu),
    ]
