"""The setting of a question, gathered from its words."""

from dataclasses import dataclass, field
from itertools import takewhile

from bot.parsing.lexicon import Token
from bot.parsing.plain.setting.line import Line
from bot.parsing.plain.setting.numbers import take_numbers
from bot.parsing.plain.setting.rules import NamedRules, take_rules
from bot.parsing.plain.setting.winds import take_winds
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import has_role
from rules.core.errors import Ambiguous


@dataclass(slots=True)
class Setting:
    """`options` holds what is given as the commands would take it, and `spots` the words that gave it.

    `vague` has the words that speak of an option without its number.
    `marked_subjects` are seats that the grammar shows to be somebody, as in 親がリーチ.
    """

    rules: NamedRules
    options: dict[str, str] = field(default_factory=dict)
    spots: dict[str, str] = field(default_factory=dict)
    vague: dict[str, str] = field(default_factory=dict)
    conflicts: list[Ambiguous] = field(default_factory=list)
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
    """The setting, and the tokens with gaps where its words stood."""
    line = Line(text, list(tokens))
    setting = Setting(take_rules(line))
    take_winds(line)
    take_numbers(line)
    for name, value, spot in line.taken:
        setting.give(name, value, spot)
    for at, token in enumerate(line.tokens):
        if token.kind == "vague" and token.meaning not in setting.options:
            setting.vague[token.meaning] = token.text
        elif token.means("unit", "wall") and "wall" not in setting.options and _is_described(line, at):
            setting.vague["wall"] = token.text
        elif token.kind == "unit" and has_role(token, "value") and "points" not in setting.options:
            line.tokens[at] = token._replace(kind="act", meaning=Verb.VALUE)
        elif token.kind == "seat" and has_role(line[at + 1], "owner", "subject"):
            setting.marked_subjects.add(token)
    return setting, line.rest()


def _is_described(line: Line, at: int) -> bool:
    """Whether a word that we do not know says something of this one, as in "the wall is thin"."""
    after = takewhile(lambda word: word.kind == "gap", line.tokens[at + 1 : at + 4])
    return line[line.near(at, -1)].kind != "from" and any(word.meaning == "unknown" for word in after)
