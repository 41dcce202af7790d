"""The known ways in which an engine departs from the rules that it and we both claim to play.

Each is recognised by its cause, so that it cannot hide another difference. Its docstring has the rule.
"""

from dataclasses import replace

from rules.core.events import CALL_ACTS, Act
from rules.core.reasons import Reason
from rules.round.kans import riichi_test
from rules.round.state import Ending


def passed_tile_without_yaku(difference, comparison):
    """It offers a ron after a winning tile with no yaku went by. Any winning tile that passes
    gives temporary furiten, whether or not the player could have won on it."""
    if difference.topic != "ron" or difference.ruling.reasons != (Reason.FURITEN,):
        return False
    furiten = difference.ruling.furiten
    passed = (comparison.claims[offer.step, difference.player.seat] for offer in furiten.temporary)
    return not (furiten.discarded or furiten.riichi) and all(Reason.NO_YAKU in it.reasons for it in passed)


def fifth_tile_in_a_meld(difference, comparison):
    """In testing a kan in riichi, it drops a wait whose four tiles the player holds, melds included.
    Online, only four concealed copies undo a wait (`fifth_tile=concealed`)."""
    if difference.topic != "kan" or not (tested := [kan for kan in difference.ruling if kan.test]):
        return False
    (kan,), theirs = tested, replace(comparison.rules, fifth_tile="concealed_and_melds")
    if set(kan.reasons) - {Reason.WAITS_CHANGE}:
        return False
    return difference.theirs == (set() if riichi_test(kan.hand, kan.tile, theirs).failed else {kan.tile})


def call_after_fourth_kan(difference, comparison):
    """It plays on if the discard after the fourth kan is called. The hand is aborted
    as soon as that discard passes without a ron (`four_kans_abort`)."""
    following = comparison.log.events[comparison.step]
    return difference.ours is Ending.FOUR_KANS and following.act in CALL_ACTS


def indicator_before_robbery(difference, comparison):
    """After two kans in a row, or a kan and a kita, it turns the first one's indicator although the second
    is robbed. It is turned at the discard or just before the next replacement tile, and neither comes."""
    table = comparison.table
    robbed = comparison.record.claimants and table.offer and table.offer.act in (Act.ADDED_KAN, Act.KITA)
    if difference.topic != "indicators" or not robbed:
        return False
    return table.indicator_due and difference.theirs == difference.ours + 1


def counted_before_real_yakuman(difference, comparison):
    """It reads a yakuman another way if that has more than 13 han, for the same payment.
    A hand that holds a yakuman is scored as that yakuman."""
    if difference.topic != "value" or not difference.ruling.legal:
        return False
    ours, theirs = difference.ours, difference.theirs
    return not ours.fu and theirs.fu and theirs.han > ours.han and theirs.gain == ours.gain


CAUSES = {
    "jansou": (passed_tile_without_yaku, fifth_tile_in_a_meld, call_after_fourth_kan),
    "riichienv": (indicator_before_robbery, counted_before_real_yakuman),
}


def cause_of(engine, difference, comparison):
    return next((cause for cause in CAUSES[engine] if cause(difference, comparison)), None)
