"""A kan in full: in riichi and out of it, if the player did not say which, and what follows from it."""

from dataclasses import dataclass, replace

from rules.core.hand import KanKind
from rules.core.readings import waits
from rules.core.reasons import those_that_hold
from rules.core.ruleset import Ruleset
from rules.round.kans import four_kans_shared
from rules.rulings.kan import Kan, KanRuling, rule_kan
from rules.rulings.questions import KanQuestion


@dataclass(frozen=True, slots=True)
class KanOutcome:
    """The ruling as asked and, if the player did not say but could be in riichi, the one for riichi."""

    asked: KanRuling
    in_riichi: KanRuling | None
    is_shared_fourth: bool
    rules: Ruleset

    @property
    def aborts(self) -> bool:
        return self.is_shared_fourth and self.rules.four_kans_abort

    def could_win_instead(self, kan: Kan) -> bool:
        return bool(kan.taken and kan.taken.plain in waits(kan.hand, self.rules))

    def dora_timing(self, kan: Kan) -> str:
        if not self.rules.kan_dora:
            return "none"
        return "at_once" if kan.kind is KanKind.CLOSED else self.rules.open_kan_dora

    def robbers(self, kan: Kan) -> str:
        orphans = kan.kind is KanKind.CLOSED and self.rules.kokushi_robs_closed_kan and kan.tile.is_orphan
        return "orphans" if orphans else str(kan.kind)

    @property
    def options(self) -> tuple[str, ...]:
        if not (kan := self.asked.best) or not kan.legal:
            return self.asked.options
        follows = {
            "four_kans_abort": self.is_shared_fourth,
            "kan_dora": not self.rules.kan_dora,
            "open_kan_dora": kan.kind is not KanKind.CLOSED,
            "kokushi_robs_closed_kan": self.robbers(kan) == "orphans",
        }
        return (self.in_riichi or self.asked).options + those_that_hold(follows)


def kan_outcome(question: KanQuestion, rules: Ruleset) -> KanOutcome:
    asked = rule_kan(question, rules)
    if not (kan := asked.best) or not kan.legal:
        return KanOutcome(asked, None, False, rules)
    unsaid = question.riichi is None and all(it.hand.is_closed and waits(it.hand, rules) for it in asked.kans)
    in_riichi = rule_kan(replace(question, riichi=True), rules) if unsaid else None
    return KanOutcome(asked, in_riichi, four_kans_shared((question.kans or 0) + 1, kan.hand.kans + 1), rules)
