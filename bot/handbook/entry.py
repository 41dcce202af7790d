"""One topic as a table plays it, with its example ruled on by the engine."""

from dataclasses import dataclass

from bot.answers import referee
from bot.answers.answer import Answer
from bot.answers.common import alike
from bot.answers.sources import cite, preset_name
from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_command
from bot.text.phrasebook import Phrasebook, code
from bot.text.printing import command_line
from config.handbook import TOPICS, Topic
from config.presets import PRESETS, HouseRules
from rules.core.ruleset import OPTIONS


@dataclass(frozen=True, slots=True)
class Entry:
    """`rule` and `example` are its two blocks of text. `asked` and `answer` belong to the example."""

    topic: Topic
    house: HouseRules
    rule: str
    example: str
    asked: Asked
    answer: Answer

    @property
    def fields(self) -> dict[str, object]:
        example = print_command(self.asked)
        return {"command": "rule", "topic": self.topic.id, "rules": str(self.house), "example": example}

    @property
    def text(self) -> str:
        return f"{self.rule}\n\n{self.example}\n{command_line(print_command(self.asked))}"


@dataclass(frozen=True, slots=True)
class Contents:
    house: HouseRules
    text: str

    @property
    def fields(self) -> dict[str, object]:
        return {"command": "rule", "topic": None, "topics": list(TOPICS)}


def entry(topic: Topic, house: HouseRules, say: Phrasebook) -> Entry:
    asked = read_command(topic.example, house)
    answer = referee.answer(asked, say)
    played = [line for option in topic.options for line in _played(option, house, say)]
    rule = [f"### {title(topic.id, say)}", say(f"topic.{topic.id}.text")]
    if played:
        rule += ["", say("handbook.played", rules=house), *played]
    example = [say("handbook.example", story=say(f"topic.{topic.id}.example")), answer.above_picture]
    return Entry(topic, house, "\n".join(rule), "\n".join(example), asked, answer)


def contents(house: HouseRules, say: Phrasebook) -> Contents:
    lines = (f"- {code(topic)} {title(topic, say)}" for topic in TOPICS)
    return Contents(house, "\n".join([f"### {say('handbook.contents')}", *lines]))


def title(topic: str, say: Phrasebook) -> str:
    return say(f"topic.{topic}.title")


def as_played(option: str, house: HouseRules, say: Phrasebook) -> str:
    """One rule with its source."""
    return say("handbook.no_chombo") if _cannot_arise(option, house) else cite(say, house, option)


def _cannot_arise(option: str, house: HouseRules) -> bool:
    return option == "chombo" and house.is_online


def _played(option: str, house: HouseRules, say: Phrasebook) -> list[str]:
    """The rule here, then in small print the presets for as many players that differ."""

    def rule(of: HouseRules) -> str:
        value = OPTIONS[option].of(of.rules)
        return say("handbook.no_chombo") if _cannot_arise(option, of) else say.rule(option, value)

    theirs = {
        preset_name(say, preset, [option]): rule(HouseRules(preset))
        for preset in PRESETS.values()
        if option == "players" or preset.rules.players == house.rules.players
    }
    differing = (
        f"-# {say('handbook.elsewhere', presets=names, rule=other)}"
        for other, names in alike(theirs).items()
        if other != rule(house)
    )
    return [f"• {as_played(option, house, say)}", *differing]
