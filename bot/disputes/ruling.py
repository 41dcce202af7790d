"""The replies of /dispute: what to do now, the penalty and its section, or the menu that leads there."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.disputes import wording
from bot.disputes.facts import case_meant, minutes_in
from bot.text.phrasebook import Phrasebook, code
from bot.text.printing import command_line, written
from config.disputes import BOOKS, TOPICS, Case, Mistake, question
from config.presets import HouseRules
from rules.round.fouls import Penalty


@dataclass(frozen=True, slots=True)
class Dispute:
    """With no `topic` it is the menu. `choices` leads from another `what` to its label.

    `penalty` is None while it hangs on a fact that was not told.
    """

    house: HouseRules
    body: str
    choices: dict[str, str] = field(default_factory=dict)
    topic: Mistake | None = None
    case: Case | None = None
    penalty: Penalty | None = None

    @property
    def command(self) -> str:
        what = _what(self.case) if self.case else self.topic.id if self.topic else ""
        return self._asking(what)

    def _asking(self, what: str) -> str:
        return written("dispute", {"what": what, "rules": self.house})

    @property
    def fields(self) -> dict[str, object]:
        return {
            "command": "dispute",
            "topic": self.topic.id if self.topic else None,
            "case": self.case.name if self.case else None,
            "penalty": self.penalty,
            "choices": list(self.choices),
            "understood": self.command,
        }

    @property
    def text(self) -> str:
        choices = (f"- {label} {code(self._asking(what))}" for what, label in self.choices.items())
        return "\n".join([self.body, *choices, command_line(self.command)])


def _what(case: Case) -> str:
    return f"{case.topic}/{case.name}" if len(TOPICS[case.topic].cases) > 1 else case.topic


def is_listed(what: str) -> bool:
    """Whether this is a topic's id, `topic/case` or nothing, as opposed to somebody's own words."""
    topic, _, case = what.partition("/")
    return not what or (topic in TOPICS and (not case or case in TOPICS[topic].cases))


def menu(
    house: HouseRules, say: Phrasebook, offers: Iterable[str] = (), words: str = "", *, lost: bool = False
) -> Dispute:
    """`lost` marks words that led to no one topic, and `offers` are those that they may mean."""
    cases = {topic: case_meant(TOPICS[topic], words) for topic in offers}
    choices = {_what(case) if case else topic: question(topic, say.language) for topic, case in cases.items()}
    lead = "unsure" if choices else "not_found" if lost else "pick"
    return Dispute(house, f"### {say('dispute.title')}\n{say(f'dispute.{lead}')}", choices)


def rule_on(what: str, house: HouseRules, say: Phrasebook, words: str = "") -> Dispute:
    """`what` must be listed. The asker's `words`, if there are any, pick the case."""
    if not what:
        return menu(house, say)
    name, _, picked = what.partition("/")
    topic = TOPICS[name]
    case = topic.cases[picked] if picked else case_meant(topic, words)
    books: list[str] = [book for book in BOOKS if book == house.rules.penalties] or list(BOOKS)
    if case:
        lines = wording.ruling(case, books, house, say, minutes_in(words))
    else:
        lines = wording.each_case(topic, books, say)
    penalties = {wording.penalty(it, books) for it in ([case] if case else topic.cases.values())}
    if case and (rule := case.overruled_by(house.rules)):
        penalties = {rule.penalty}
    return Dispute(
        house,
        "\n".join([f"### {question(name, say.language)}", *lines, *wording.notes(books, house, say)]),
        {_what(it): wording.when(it, say) for it in topic.cases.values() if it is not case},
        topic,
        case,
        penalties.pop() if len(penalties) == 1 else None,
    )
