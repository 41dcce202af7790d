"""The known ways in which an engine departs from the rules that it and we both claim to play.

Each is recognised by its cause, so that it cannot hide another difference. Its docstring has the rule.
"""

from dataclasses import replace

from rules.core.events import CALL_ACTS, Act
from rules.core.readings import waits
from rules.core.reasons import Reason
from rules.core.tiles import Seat
from rules.game.settlement import settle_draw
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


def _draw_in_jansou(comparison):
    """Its changes and next hand after an exhaustive draw, and who is tenpai by its count."""
    table, rules = comparison.table, replace(comparison.rules, fifth_tile="concealed_and_melds")
    tenpai = [seat for seat, player in table.players.items() if waits(player.hand, rules)]
    settled, scale = settle_draw(rules, tenpai, table.honba), 1.5 if rules.players == 3 else 1
    changes = [
        scale * settled.changes[seat] for seat in sorted(comparison.numbers, key=comparison.numbers.get)
    ]
    return (changes, (settled.dealer_repeats, settled.next_honba)), tenpai


def _is_draw_in_jansou(difference, comparison, *, same_tenpai):
    if difference.topic not in ("payments", "next hand") or difference.ruling.ending is not Ending.EXHAUSTIVE:
        return False
    theirs, tenpai = _draw_in_jansou(comparison)
    ours = [seat for seat, player in comparison.table.players.items() if waits(player.hand, comparison.rules)]
    return difference.theirs in theirs and (tenpai == ours) == same_tenpai


def noten_payments_of_3000_with_three(difference, comparison):
    """With three players it shares out 3,000 at a draw. Tenhou's own logs show 2,000."""
    return comparison.rules.players == 3 and _is_draw_in_jansou(difference, comparison, same_tenpai=True)


def noten_for_a_fifth_tile_in_a_meld(difference, comparison):
    """At a draw it counts a hand as noten if it holds all four of its wait, melds included.
    Online, only four concealed copies undo a wait (`fifth_tile=concealed`)."""
    return _is_draw_in_jansou(difference, comparison, same_tenpai=False)


def last_dealt_tile_wins(difference, comparison):
    """It takes the dealer's last tile as the winning one of a blessing of heaven. Mahjong Soul deals
    all 14 at once, so the best of them counts, with its double yakuman."""
    claim = comparison.claims.get((comparison.step - 1, Seat.EAST))
    if difference.topic not in ("value", "payments") or not (
        claim and claim.score and "tenhou" in claim.score.yaku
    ):
        return False
    theirs = comparison.record.values[comparison.numbers[Seat.EAST]]
    return comparison.rules.double_yakuman and theirs.han == claim.score.han - 13


CAUSES = {
    "jansou": (
        passed_tile_without_yaku,
        fifth_tile_in_a_meld,
        call_after_fourth_kan,
        noten_payments_of_3000_with_three,
        noten_for_a_fifth_tile_in_a_meld,
        last_dealt_tile_wins,
    ),
    "riichienv": (indicator_before_robbery, counted_before_real_yakuman, last_dealt_tile_wins),
}


def cause_of(engine, difference, comparison):
    return next((cause for cause in CAUSES[engine] if cause(difference, comparison)), None)
