"""The rules that a sentence names."""

import re
from dataclasses import dataclass

from bot.parsing.plain.slots import Slots


@dataclass(frozen=True, slots=True)
class NamedRules:
    """`changes` are written as option=value. `unknown` names rules for which we have no preset."""

    presets: tuple[str, ...] = ()
    players: str = ""
    changes: tuple[str, ...] = ()
    unknown: str = ""

    def over(self, preset: str) -> str:
        """The `rules` option for this preset, or for the place's own rules if it is empty."""
        return " ".join(filter(None, (preset, self.players, *self.changes)))

    @property
    def option(self) -> str:
        return self.over(self.presets[0] if len(self.presets) == 1 else "")


def take_rules(slots: Slots, written: list[str]) -> NamedRules:
    presets = list(dict.fromkeys(it.meaning for it in slots.take("ruleset") if it.fits("-not")))
    players = next((f"{it.meaning} players" for it in slots.take("players")), "")
    if slots.told("ruleset +three") or (presets[1:] and "tenhou3" in presets):
        # Beside another name, "sanma" only counts the players.
        presets, players = [it for it in presets if it != "tenhou3"], "3 players"
    changes = [*written, *(word.meaning for word in slots.take("change"))]
    for word in slots.take("rule"):
        value = word.fits("-not") if word.number is None else word.number
        changes.append(f"{word.meaning.replace(' ', '_')}={str(value).lower()}")
    changes += ["uma=" + "/".join(re.findall("[0-9]+", slots.spot(it))[:2]) for it in slots.take("uma")[:1]]
    return NamedRules(
        tuple(presets), players, tuple(changes), next(map(slots.spot, slots.find("strange")), "")
    )
