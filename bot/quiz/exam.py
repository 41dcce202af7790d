"""An exam: twenty puzzles under one set of rules, marked only at the end."""

from dataclasses import dataclass

from bot.parsing.rulesets import read_rules
from bot.quiz import dealing
from bot.service.worker import compute
from bot.storage import exams, puzzles
from bot.storage.database import Database, Reader
from bot.storage.puzzles import Draft, Given, Stored
from config.presets import GENERAL, HouseRules
from rules.core.errors import Impossible
from rules.puzzles import Topic

QUESTIONS, PASS_MARK = 20, 16


@dataclass(frozen=True, slots=True)
class Paper:
    """The puzzles dealt so far, and the answers by puzzle."""

    topic: str
    rules: str
    puzzles: list[Stored]
    given: dict[int, Given]

    @property
    def misses(self) -> list[Stored]:
        return [it for it in self.puzzles if it.id in self.given and not self.given[it.id].correct]


def _deal(wanted: str, earlier: list[Stored], house: HouseRules) -> Draft:
    """A mixed exam takes a topic that it has asked least."""
    kinds = [dealing.ruled(it.content)[0].kind for it in earlier]
    asked = [kind.topic for kind in kinds]
    topics = list(dict.fromkeys(kind.topic for kind in dealing.kinds_in(wanted, house)))
    topic: Topic = min(dealing.secret_random().sample(topics, len(topics)), key=asked.count)
    return dealing.deal_on(topic, dealing.rising(len(earlier) + 1, QUESTIONS), house, kinds)


async def begin(db: Database, user_id: int, topic: str, house: HouseRules) -> int:
    """The user's unfinished exam on this topic under these rules, or else a new one."""
    if exam_id := await exams.unfinished(db, user_id, topic, str(house)):
        return exam_id
    draft = await compute(_deal, topic, list[Stored](), house)
    async with db.transaction() as tx:
        exam_id = await exams.start(tx, user_id, topic, str(house))
        await puzzles.add(tx, draft, user_id=user_id, exam_id=exam_id)
    return exam_id


async def paper_of(db: Reader, exam_id: int, user_id: int) -> Paper:
    terms, dealt = await exams.terms(db, exam_id), await puzzles.of_exam(db, exam_id)
    if not terms:
        raise Impossible("quiz.gone")
    return Paper(*terms, dealt, await puzzles.answers_of(db, user_id, *(it.id for it in dealt)))


async def next_puzzle(db: Database, exam_id: int, user_id: int) -> Stored | None:
    """The one to answer now, unless all are answered."""
    paper = await paper_of(db, exam_id, user_id)
    dealt = paper.puzzles
    if dealt[-1].id not in paper.given:
        return dealt[-1]
    if len(dealt) == QUESTIONS:
        return None
    draft = await compute(lambda: _deal(paper.topic, dealt, read_rules(paper.rules, GENERAL)))
    async with db.transaction() as tx:
        if len(await puzzles.of_exam(tx, exam_id)) == len(dealt):
            await puzzles.add(tx, draft, len(dealt) + 1, user_id=user_id, exam_id=exam_id)
    return await next_puzzle(db, exam_id, user_id)
