"""A settlement in words: who pays whom, who is liable, and what comes next."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.answers.common import alike
from bot.text.phrasebook import Phrasebook
from rules.core.tiles import Seat
from rules.game.settlement import Payment
from rules.round.liability import Feeding
from rules.round.state import Round
from rules.rulings.accounts import Accounts


def payment_lines(
    say: Phrasebook, payments: Iterable[Payment], me: Seat | None = None, unnamed: Seat | None = None
) -> list[str]:
    """What players pay each other, sticks aside. `unnamed` stands in for a discarder whom nobody named."""
    received: dict[Seat, Counter[Seat]] = {}
    for payment in payments:
        if payment.payer:
            received.setdefault(payment.payee, Counter())[payment.payer] += payment.points

    def parts(paid: Counter[Seat]) -> str:
        names = {say("pay.discarder") if seat is unnamed else seat: paid[seat] for seat in sorted(paid)}
        shares = alike({name: say.format_field(points, "") for name, points in names.items()})
        return say("pay.separator").join(
            say("pay.from", points=points, seats=payers, count=len(payers))
            for points, payers in shares.items()
        )

    return [
        say("pay.you" if payees == [me] else "pay.gets", seats=payees, parts=text, count=len(payees))
        for text, payees in alike({payee: parts(paid) for payee, paid in received.items()}).items()
    ]


def liability_line(say: Phrasebook, feeding: Feeding, who: object, *, won: bool = True) -> str:
    key = "liability.unknown" if not feeding.seat else "liability.pays" if won else "liability.would_pay"
    return say(key, seat=feeding.seat, fed=say(f"liability.fed.{feeding.yaku}"), who=who)


def next_hand_line(say: Phrasebook, dealer_repeats: bool | None, honba: int) -> str:
    deal = "depends" if dealer_repeats is None else "stays" if dealer_repeats else "passes"
    return say(f"next.{deal}", honba=say("next.honba" if honba else "next.no_honba", count=honba))


def stick_count_lines(say: Phrasebook, table: Round, accounts: Accounts) -> list[str]:
    """How the sticks that were told and the riichi that were told add up."""
    lines = []
    if table.sticks and accounts.sticks_added:
        added = accounts.sticks_added
        lines.append(say("table.sticks.sum", count=table.sticks + added, before=table.sticks, added=added))
    if 0 < len(accounts.sticks_counted_in) < table.sticks:
        lines.append(say("table.sticks.counted_in", count=table.sticks, seats=accounts.sticks_counted_in))
    return lines


def changes_in_brief(say: Phrasebook, changes: Mapping[Seat, int]) -> str:
    moved = [say("summary.change", seat=seat, points=f"{it:+,}") for seat, it in changes.items() if it]
    return say.join(moved, "list") if moved else say("summary.nobody_pays")


def spelled_changes(changes: Mapping[Seat, int] | None) -> dict[str, int] | None:
    return None if changes is None else {str(seat): points for seat, points in changes.items()}
