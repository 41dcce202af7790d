"""The facts that stand on their own: numbers with their units, the winds and the rules."""

from dataclasses import dataclass, field

from bot.reading.lexicon import Token
from bot.reading.plain.numbers import take_numbers
from bot.reading.plain.verbs import Verb
from bot.reading.plain.winds import take_winds
from bot.reading.plain.words import Line, has_role
from rules.errors import Ambiguous


@dataclass(slots=True)
class Setting:
    """`options` holds what is given as the commands would take it, and `spots` the words that gave it.

    `vague` has the words that speak of an option without its number.
    `marked_subjects` are seats that the grammar shows to be somebody, as in 親がリーチ.
    `strange_rules` are words that name rules for which we have no preset.
    """

    options: dict[str, str] = field(default_factory=dict)
    spots: dict[str, str] = field(default_factory=dict)
    vague: dict[str, str] = field(default_factory=dict)
    conflicts: list[Ambiguous] = field(default_factory=list)
    rulesets: list[str] = field(default_factory=list)
    strange_rules: str = ""
    players: str = ""
    changes: list[str] = field(default_factory=list)
    marked_subjects: set[Token] = field(default_factory=set)

    def give(self, name: str, value: object, spot: str) -> None:
        if self.options.setdefault(name, str(value)) != str(value):
            key = "read.plain.riichi_or_not" if name == "riichi" else "read.plain.told_twice"
            self.conflicts.append(Ambiguous(key, one=self.spots[name], other=spot))
        self.spots[name] = spot

    def refuse_conflicts(self) -> None:
        """Only a question about a hand or a table need agree with itself."""
        if self.conflicts:
            raise self.conflicts[0]


def read_setting(text: str, tokens: list[Token]) -> tuple[Setting, list[Token]]:
    """Those facts, and the tokens with gaps in their places."""
    setting, line = Setting(), Line(text, list(tokens))
    take_winds(line)
    take_numbers(line)
    for name, value, spot in line.taken:
        setting.give(name, value, spot)
    for at, token in enumerate(line.tokens):
        # Sanma is a preset's alias, but beside another preset it only gives the number of players.
        if token.kind == "players" or (token.kind == "ruleset" and has_role(token, "sanma")):
            setting.players = token.text
        elif token.kind == "ruleset" and line[at - 1][:2] == ("not", "next"):
            setting.strange_rules = line.spot(at - 1, at)
            line.blank(at - 1, at)
        elif token.kind == "ruleset" and token.meaning not in setting.rulesets:
            setting.rulesets.append(token.meaning)
        elif token.kind == "change":
            setting.changes.append(token.meaning)
            line.blank(at, at)
        elif token.kind == "vague" and token.meaning not in setting.options:
            setting.vague[token.meaning] = token.text
        elif token.kind == "rules":
            if token.meaning == "strange" or line[at - 1].meaning == "unknown":
                setting.strange_rules = setting.strange_rules or line.spot(
                    at - (token.meaning != "strange"), at
                )
            line.blank(at, at)
        elif token.kind == "unit" and has_role(token, "value") and "points" not in setting.options:
            line.tokens[at] = token._replace(kind="act", meaning=Verb.VALUE)
        elif token.kind == "seat" and has_role(line[at + 1], "owner", "subject"):
            setting.marked_subjects.add(token)
    return setting, line.rest()
