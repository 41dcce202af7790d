"""Where two rulesets differ, in plain words."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.handbook.entry import as_played
from bot.parsing.rulesets import read_rules
from bot.text.phrasebook import Phrasebook
from bot.text.printing import command_line
from config.presets import HouseRules
from rules.core.errors import Unreadable
from rules.core.ruleset import differences, spell


@dataclass(frozen=True, slots=True)
class Comparison:
    """`points` has a few lines for each difference, the weightiest first."""

    one: HouseRules
    other: HouseRules
    heading: str
    points: list[str]

    @property
    def command(self) -> str:
        return f"/compare other:{self.other} rules:{self.one}"

    @property
    def fields(self) -> dict[str, object]:
        one, other = self.one.rules, self.other.rules
        values = {it.name: [spell(it.of(one)), spell(it.of(other))] for it in differences(one, other)}
        return {"command": "compare", "rules": str(self.one), "other": str(self.other), "differences": values}

    @property
    def text(self) -> str:
        return "\n".join([self.heading, *self.points, command_line(self.command)])


def compare_rules(options: Mapping[str, str], house: HouseRules, say: Phrasebook) -> Comparison:
    """`rules` against `other`. If only one of them is given, it is compared with `house`."""
    given = [read_rules(options[name], house) for name in ("rules", "other") if options.get(name, "").strip()]
    if not given:
        raise Unreadable("read.missing_option", option="other", command="compare")
    one, other = sides = [house, *given][-2:]
    names = [say("compare.here") if it == house and it.changes else say.format_field(it, "") for it in sides]
    if names[0] == names[1] and one != other:
        names = [f"{name} ({number})" for number, name in enumerate(names, 1)]

    def point(option: str) -> str:
        rules = (as_played(option, side, say) for side in sides)
        lines = (say("compare.side", name=name, rule=rule) for name, rule in zip(names, rules, strict=True))
        return "\n".join([f"**{say.option(option)}**", *lines])

    points = [point(option.name) for option in differences(one.rules, other.rules)]
    summary = say("compare.count", count=len(points)) if points else say("compare.same")
    return Comparison(one, other, f"{say('compare.heading', one=one, other=other)}\n{summary}", points)
