"""A puzzle as JSON that keeps its answer and its rules, whatever changes later."""

import json

from bot.parsing.asked import Asked
from bot.parsing.options import print_command, read_command
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import OPTIONS, spell
from rules.puzzles import Kind, Level, Puzzle

FORMAT = 1


def dump(puzzle: Puzzle, house: HouseRules) -> str:
    """`house` only names the rules. Their values are the puzzle's own."""
    stored = {
        "format": FORMAT,
        "kind": puzzle.kind,
        "level": puzzle.level,
        "trap": puzzle.trap,
        "question": print_command(Asked(puzzle.question, house)),
        "choices": puzzle.choices,
        "right": puzzle.right,
        "preset": house.preset.name,
        "rules": {name: spell(option.of(puzzle.rules)) for name, option in OPTIONS.items()},
        "rules_shown": puzzle.options,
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
        question=read_command(stored["question"], house, {"rules": ""}).question,
        choices=tuple(map(tuple, stored["choices"])),
        right=stored["right"],
        rules=house.rules,
        options=tuple(name for name in stored["rules_shown"] if name in OPTIONS),
    )
    return puzzle, house
