"""The rules that a question names."""

from dataclasses import dataclass, field

from bot.parsing.lexicon import meanings, squash
from bot.parsing.plain import verbs
from bot.parsing.plain.doubts import Doubt, Way, way
from bot.parsing.plain.setting.customs import take_customs
from bot.parsing.plain.setting.line import Line
from bot.parsing.plain.words import TILE_KINDS, has_role
from bot.parsing.tiles import NUMBERS
from config.presets import PRESETS
from config.vocabulary import vocabulary
from rules.core.events import Act

_PLAYERS = meanings(vocabulary("rulesets")["players"])


@dataclass(slots=True)
class NamedRules:
    """`changes` are written as option=value. `unknown` names rules for which we have no preset, and
    `unread` are the words of house rules that could not be made into changes.
    """

    presets: list[str] = field(default_factory=list)
    players: str = ""
    changes: list[str] = field(default_factory=list)
    unknown: str = ""
    unread: list[str] = field(default_factory=list)

    def over(self, preset: str) -> str:
        """The `rules` option for this preset, or for the place's own rules if it is empty."""
        return " ".join(filter(None, (preset, self.players, *self.changes)))

    @property
    def option(self) -> str:
        return self.over(self.presets[0] if len(self.presets) == 1 else "")

    @property
    def doubts(self) -> list[Doubt]:
        doubts = []
        if len(self.presets) > 1:
            ways = [
                Way("plain.choice.rules", {"preset": PRESETS[name]}, {"rules": self.over(name)})
                for name in self.presets
            ]
            doubts.append(Doubt("read.plain.which_rules", "", ways))
        if self.unread:
            doubts.append(Doubt("read.plain.unread_rule", ", ".join(self.unread), [way("without")]))
        elif self.unknown and not self.presets:
            doubts.append(Doubt("read.plain.strange_rules", self.unknown, [way("usual_rules")]))
        return doubts


def take_rules(line: Line) -> NamedRules:
    _join_players(line)
    rules = NamedRules(unread=take_customs(line))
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


def _join_players(line: Line) -> None:
    """In "Majsoul 3p" and 雀魂三人, the number beside a preset is that of its players."""
    for at, preset in enumerate(line.tokens):
        for first in (at + 1, at - 2) if preset.kind == "ruleset" else ():
            count = _PLAYERS.get(squash(line[first].text + line[first + 1].text))
            if not count or line[first].kind not in NUMBERS or _may_be_tile(line, first, at):
                continue
            spot = line.spot(first, first + 1)
            line.blank(first, first + 1)
            if (own := f"{preset.meaning}{count}") in PRESETS:
                line.tokens[at] = preset._replace(meaning=own)
            elif PRESETS[preset.meaning].rules.players != int(count):
                line.tokens[first] = line[first]._replace(kind="players", text=spot)


def _may_be_tile(line: Line, first: int, preset: int) -> bool:
    """As in "on Tenhou 3p was discarded" and "I drew 3p Tenhou rules". 三人 may be the ones who ron."""
    if first < preset:
        return line[line.near(first, -1)].kind in (*TILE_KINDS, "act")
    after = line[line.near(first + 1, 1)]
    if line[first + 1].kind != "suit":
        return after.meaning in (Act.RON, Act.RIICHI)
    if after.kind in TILE_KINDS:
        return not after.spaced or (after.kind in NUMBERS and len(after.text) == 1)
    return after.meaning in verbs.WITH_TILES or (
        after.kind in ("modal", "object") and not after.text.isascii()
    )
