"""The rules that a question names."""

from dataclasses import dataclass, field

from bot.reading.plain.doubts import Doubt, Way, way
from bot.reading.plain.setting.line import Line
from bot.reading.plain.words import has_role
from config.presets import PRESETS


@dataclass(slots=True)
class NamedRules:
    """`changes` are written as option=value. `unknown` names rules for which we have no preset."""

    presets: list[str] = field(default_factory=list)
    players: str = ""
    changes: list[str] = field(default_factory=list)
    unknown: str = ""

    def over(self, preset: str) -> str:
        """The `rules` option for this preset, or for the place's own rules if it is empty."""
        return " ".join(filter(None, (preset, self.players, *self.changes)))

    @property
    def option(self) -> str:
        return self.over(self.presets[0] if len(self.presets) == 1 else "")

    @property
    def doubts(self) -> list[Doubt]:
        if len(self.presets) > 1:
            ways = [
                Way("plain.choice.rules", {"preset": PRESETS[name]}, {"rules": self.over(name)})
                for name in self.presets
            ]
            return [Doubt("read.plain.which_rules", "", ways)]
        if self.unknown and not self.presets:
            return [Doubt("read.plain.strange_rules", self.unknown, [way("usual_rules")])]
        return []


def take_rules(line: Line) -> NamedRules:
    rules = NamedRules()
    for at, token in enumerate(line.tokens):
        # Sanma is a preset's alias, but beside another preset it only gives the number of players.
        if token.kind == "players" or (token.kind == "ruleset" and has_role(token, "sanma")):
            rules.players = token.text
        elif token.kind == "ruleset" and line[at - 1].means("not", "next"):
            rules.unknown = line.spot(at - 1, at)
            line.blank(at - 1, at)
        elif token.kind == "ruleset" and token.meaning not in rules.presets:
            rules.presets.append(token.meaning)
        elif token.kind == "change":
            rules.changes.append(token.meaning)
            line.blank(at, at)
        elif token.kind == "rules":
            if token.meaning == "strange":
                rules.unknown = rules.unknown or token.text
            elif line[at - 1].meaning == "unknown":
                rules.unknown = rules.unknown or line.spot(at - 1, at)
            line.blank(at, at)
    return rules
