"""What a race asks, and what an answer is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.quiz import dealing
from bot.service.worker import compute
from bot.storage import questions
from bot.storage.database import Reader
from bot.storage.puzzles import OWN, Draft
from config.presets import HouseRules
from rules.puzzles import Level

WORTH, SPEED_BONUS = 0.2, 0.5  # of a daily puzzle's points; of that, for an instant answer


def worth(taken: float, seconds: int) -> float:
    return WORTH * (1 + SPEED_BONUS * min(max(1 - taken / seconds, 0), 1))


@dataclass(frozen=True, slots=True)
class Plan:
    """`subject` is a topic, OWN or ANY. Without a level, the rounds rise from easy to hard."""

    rounds: int
    seconds: int
    subject: str
    level: Level | None
    house: HouseRules

    async def deal(self, db: Reader, server_id: int, position: int, asked: Sequence[str]) -> Draft:
        """`asked` are the kinds so far. Any topic stands in for own questions that are deleted meanwhile."""
        level = self.level or dealing.rising(position, self.rounds)
        if self.subject == OWN and (written := await questions.not_in_the_daily(db, server_id)):
            return dealing.deal_own(*next(iter(written.items())), level)
        return await compute(dealing.deal_on, self.subject, level, self.house, asked)
