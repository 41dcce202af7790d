"""A puzzle as JSON that keeps its answer and its rules, whatever changes later."""

import json
from typing import Any

from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_command
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import OPTIONS, differences, spell
from rules.puzzles import Kind, Level, Puzzle
from rules.puzzles.model import MistakeQuestion, NeedQuestion, PuzzleQuestion
from rules.round.fouls import Penalty
from rules.rulings.questions import FinalQuestion

FORMAT = 1


def dump(puzzle: Puzzle, house: HouseRules) -> str:
    """`house` only names the rules. Their values are the puzzle's own."""
    values = {name: option.of(puzzle.rules) for name, option in OPTIONS.items()}
    stored = {
        "format": FORMAT,
        "kind": puzzle.kind,
        "level": puzzle.level,
        "trap": puzzle.trap,
        **_written(puzzle.question, house.changed(values)),
        "choices": puzzle.choices,
        "right": puzzle.right,
        "preset": house.preset.name,
        "rules": {name: spell(value) for name, value in values.items()},
        "rules_shown": puzzle.options,
        "supposed_for": {it.name: spell(it.of(house.rules)) for it in differences(house.rules, puzzle.rules)},
    }
    return json.dumps(stored, separators=(",", ":"))


def load(text: str) -> tuple[Puzzle, HouseRules]:
    """Where the preset has changed since, the stored values come back as house changes."""
    stored = json.loads(text)
    values = {name: OPTIONS[name].parse(value) for name, value in stored["rules"].items() if name in OPTIONS}
    house = HouseRules(PRESETS.get(stored["preset"], GENERAL.preset)).changed(values)
    puzzle = Puzzle(
        kind=Kind(stored["kind"]),
        level=Level(stored["level"]),
        trap=stored["trap"],
        question=_read(stored, house),
        choices=tuple(map(tuple, stored["choices"])),
        right=stored["right"],
        rules=house.rules,
        options=tuple(name for name in stored["rules_shown"] if name in OPTIONS),
    )
    return puzzle, house


def channel_rules(text: str, house: HouseRules) -> HouseRules:
    """The rules for which it was made, from those that `load` gave: without any that it only supposes."""
    own = json.loads(text).get("supposed_for", {})
    return house.changed({name: OPTIONS[name].parse(it) for name, it in own.items() if name in OPTIONS})


def _written(question: PuzzleQuestion, house: HouseRules) -> dict[str, object]:
    match question:
        case MistakeQuestion(penalty, cases):
            return {"penalty": penalty, "cases": cases}
        case NeedQuestion(final, way):
            return _written(final, house) | {"way": way}
    return {"question": print_command(Asked(question, house))}


def _read(stored: dict[str, Any], house: HouseRules) -> PuzzleQuestion:
    if "cases" in stored:
        return MistakeQuestion(Penalty(stored["penalty"]), tuple(stored["cases"]))
    question = read_command(stored["question"], house, {"rules": ""}).question
    return NeedQuestion(question, stored["way"]) if isinstance(question, FinalQuestion) else question
