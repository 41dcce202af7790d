"""The scores over a game, hand by hand, and its results. All are computed from the moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.core.ruleset import Ruleset
from rules.core.tiles import seats
from rules.game import progress
from rules.game.progress import Cause, Sequel
from rules.game.results import Result, results
from rules.game.settlement import Settlement
from rules.logs.endings import HandEnd
from rules.logs.model import LoggedHand, Position, seat_of
from rules.logs.moments import Moment, MomentKind
from rules.scoring.points import STICK

Scores = tuple[int, ...]  # by player


@dataclass(frozen=True, slots=True)
class Entry:
    """One hand. What a hidden hand or a foul leaves unknown is None."""

    place: Position
    ending: str
    before: Scores | None
    settlement: Settlement | None = None
    changes: Scores | None = None
    after: Scores | None = None
    sequel: Sequel | None = None


@dataclass(slots=True)
class Ledger:
    """It `agrees` with the log as long as each hand begins as the one before it was computed to end."""

    rules: Ruleset
    entries: list[Entry] = field(default_factory=list)
    agrees: bool = True

    def enter(self, hand: LoggedHand, end: HandEnd) -> None:
        players = self.rules.players
        seated = [seat_of(player, hand.dealer, players) for player in range(players)]
        played = progress.Position(hand.wind, hand.dealer + 1, hand.honba)
        logged = tuple(hand.points[seat] for seat in seated) if len(hand.points) == players else None
        before = logged or self._carried(played)
        last = self.entries[-1] if self.entries else None
        if (
            last
            and last.sequel
            and (not last.sequel.next or (last.sequel.next == played and last.after != before))
        ):
            self.agrees = False
        changes = after = following = None
        if settled := end.settlement:
            changes = tuple(settled.changes[seat] for seat in seated)
        if settled and changes and before:
            paid = [STICK * (seat in end.deposits) for seat in seated]
            after = tuple(before[it] + changes[it] - paid[it] for it in range(players))
            following = progress.sequel(self.rules, played, settled, after)
        place = hand.place(len(hand.events) - 1)
        self.entries.append(Entry(place, end.ending, before, settled, changes, after, following))

    def _carried(self, played: progress.Position) -> Scores | None:
        """For a log that gives no scores."""
        if self.entries:
            return self.entries[-1].after
        first = (played.round, played.hand, played.honba) == (1, 1, 0)
        return (self.rules.starting_points,) * self.rules.players if first else None

    @property
    def is_over(self) -> bool:
        return bool((sequel := self.entries[-1].sequel) and not sequel.next)

    @property
    def results(self) -> tuple[Result, ...] | None:
        """None unless the game is over, and was played for the points of these rules."""
        last, rules = self.entries[-1], self.rules
        if not (self.is_over and last.after and last.settlement):
            return None
        sticks = last.settlement.sticks_left
        adds_up = sum(last.after) + sticks * STICK == rules.starting_points * rules.players
        return results(rules, last.after, sticks) if adds_up else None

    def check_against(self, announced: Sequence[float]) -> None:
        """Until 2022 Tenhou rounded each result, and gave first place what that left over."""
        for result, theirs in zip(self.results or (), announced, strict=False):
            self.agrees &= abs(result.total - theirs) <= (2 if result.place == 1 else 1)

    @property
    def moments(self) -> Sequence[Moment]:
        """Why the game went into a further round, and why it ended."""
        last_hand, everyone = progress.last_hand(self.rules), seats(self.rules.players)
        found = [
            Moment(MomentKind.EXTRA_ROUND, it.place, everyone, None, reasons=(Cause.BELOW_TARGET,))
            for it in self.entries
            if it.sequel and it.sequel.cause is Cause.BELOW_TARGET and it.place.wind is last_hand.round
        ]
        last = self.entries[-1]
        if self.is_over and last.sequel and last.sequel.cause:
            found.append(
                Moment(MomentKind.GAME_END, last.place, everyone, None, reasons=(last.sequel.cause,))
            )
        return found
