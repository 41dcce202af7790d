"""One entry as a table plays it, with its example ruled on by the engine."""

from dataclasses import dataclass, field

from bot.answers import referee
from bot.answers.answer import Answer
from bot.answers.common import alike
from bot.answers.rows import group
from bot.answers.sources import cite, preset_name
from bot.handbook.figures import filled
from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_question, split_command
from bot.pictures.model import Row
from bot.text.notes import note_text
from bot.text.phrasebook import Phrasebook, code
from bot.text.printing import command_line
from config.handbook import OTHERWISE, Entry, entries, subjects
from config.presets import PRESETS, HouseRules
from rules.core.errors import Impossible
from rules.core.ruleset import OPTIONS, spell
from rules.core.tiles import parse
from rules.rulings.questions import QUESTIONS

EXAMPLE_ROWS = 2


@dataclass(frozen=True, slots=True)
class Example:
    caption: str
    asked: Asked
    answer: Answer


@dataclass(frozen=True, slots=True)
class Article:
    """An answer of the handbook. `question` and `answer` are the entry's, unless they were worked out.

    `notes` are the server's own that speak of the question, and `near` other entries that it may have meant.
    """

    entry: Entry
    house: HouseRules
    say: Phrasebook
    question: str
    answer: str
    why: str
    rows: list[Row] = field(default_factory=list)
    example: Example | None = None
    options: tuple[str, ...] = ()
    variants: str = ""
    notes: tuple[str, ...] = ()
    near: tuple[str, ...] = ()

    @property
    def opening(self) -> str:
        notes = (note_line(note, self.say) for note in self.notes)
        return "\n".join(filter(None, [f"### {self.question}", *notes, f"**{self.answer}**", self.why]))

    def other_rules(self, most_options: int | None = None) -> str:
        """Each option as it is played here and elsewhere, and then the variants that no option covers."""
        lines = [line for it in self.options[:most_options] for line in _played(it, self.house, self.say)]
        return "\n".join([*lines, *([f"-# {self.variants}"] if self.variants else [])])

    @property
    def fields(self) -> dict[str, object]:
        return {
            "command": "rule",
            "topic": self.entry.topic,
            "entry": self.entry.id,
            "question": self.question,
            "answer": self.answer,
            "rules": str(self.house),
            "example": print_command(self.example.asked) if self.example else None,
        }

    @property
    def text(self) -> str:
        blocks = [self.opening, self.other_rules()]
        if example := self.example:
            command = command_line(print_command(example.asked))
            blocks.append(f"{example.caption}\n{example.answer.above_picture}\n{command}")
        return "\n\n".join(filter(None, blocks))


@dataclass(frozen=True, slots=True)
class Contents:
    house: HouseRules
    text: str

    @property
    def fields(self) -> dict[str, object]:
        topics = dict.fromkeys(entry.topic for entry in entries().values())
        return {"command": "rule", "topic": None, "topics": list(topics), "entries": list(entries())}


def answer_of(entry: Entry, house: HouseRules, say: Phrasebook) -> str:
    answers = entry.wordings[say.language].answers
    value = spell(OPTIONS[entry.decided_by].of(house.rules)) if entry.decided_by else OTHERWISE
    return filled(answers.get(value) or answers[OTHERWISE], house, say)


def article(entry: Entry, house: HouseRules, say: Phrasebook) -> Article:
    wording = entry.wordings[say.language]
    example = _example(entry, house, say) if entry.example else None
    return Article(
        entry,
        house,
        say,
        wording.question,
        answer_of(entry, house, say),
        filled(wording.why, house, say) or answer_of(entries()[entry.see[0]], house, say),
        example.answer.rows[:EXAMPLE_ROWS] if example else _tile_rows(entry.tiles, say),
        example,
        tuple(dict.fromkeys(filter(None, [entry.decided_by, *entry.options]))),
        filled(wording.variants, house, say),
    )


def _example(entry: Entry, house: HouseRules, say: Phrasebook) -> Example:
    command, options = split_command(entry.example)
    try:
        asked = read_question(QUESTIONS[command], options, house)
    except Impossible:  # Its own number of players does not go with this house's points or uma.
        asked = read_question(QUESTIONS[command], options, HouseRules(house.preset))
    story = entry.wordings[say.language].story
    return Example(say("handbook.example", story=story).rstrip(), asked, referee.own_answer(asked, say))


def _tile_rows(tiles: str, say: Phrasebook) -> list[Row]:
    rows = filter(None, map(str.split, tiles.split("|")))
    label = say("handbook.tiles")
    return [Row(tuple(group(parse(it)) for it in row), " ".join(row), label=label) for row in rows]


def contents(house: HouseRules, say: Phrasebook) -> Contents:
    lines = [f"### {say('handbook.contents')}"]
    for subject in subjects().values():
        lines.append(f"\n**{subject.titles[say.language]}**")
        lines += (f"- {code(entry.id)} {title(entry.id, say)}" for entry in subject.entries)
    return Contents(house, "\n".join(lines))


def title(entry: str, say: Phrasebook) -> str:
    return entries()[entry].wordings[say.language].question


def note_line(note: str, say: Phrasebook) -> str:
    return say("handbook.note", note=note_text(note))


def as_played(option: str, house: HouseRules, say: Phrasebook) -> str:
    """One rule with its source."""
    return say("handbook.no_chombo") if _cannot_arise(option, house) else cite(say, house, option)


def _cannot_arise(option: str, house: HouseRules) -> bool:
    return option == "chombo" and house.is_online


def _played(option: str, house: HouseRules, say: Phrasebook) -> list[str]:
    """The rule here, then the presets for as many players that differ."""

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
    return [f"-# {say('handbook.played', rules=house, rule=as_played(option, house, say))}", *differing]
