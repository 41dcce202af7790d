"""The presets, one TOML file each, and house rules: a preset plus changes."""

import tomllib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from config.disputes import foul_clauses
from rules.core.ruleset import OPTIONS, USUAL_FOR, Ruleset, Value, check, spell, suits
from rules.round.fouls import Offence, Penalty


@dataclass(frozen=True, slots=True)
class Basis:
    """Why a preset has a value: the rulebook's section, if any, and the catalogue's `footnote`."""

    section: str = ""
    confirmed: bool = True
    footnote: str = ""


@dataclass(frozen=True, eq=False)
class Preset:
    """`online` marks a client that never offers an illegal move. Titles are in the catalogues."""

    name: str
    order: int
    aliases: tuple[str, ...]
    source: str
    online: bool
    rules: Ruleset
    bases: dict[str, Basis]

    def basis(self, option: str) -> Basis:
        return self.bases.get(option, Basis())

    def rules_for(self, players: int) -> Ruleset:
        """At a table of another size, the points and uma are those of its preset for it, or the usual."""
        if players == self.rules.players:
            return self.rules
        sibling = PRESETS.get(self.name.removesuffix("3") if players == 4 else f"{self.name}3")
        sized: dict[str, Any] = {"players": players} | {
            name: OPTIONS[name].of(sibling.rules) if sibling else usual
            for name, usual in USUAL_FOR[players].items()
            if OPTIONS[name].of(self.rules) != "none"
        }
        return replace(self.rules, **sized)


def _read(name: str) -> dict[str, Any]:
    data = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
    if "parent" not in data:
        return data
    parent = _read(data["parent"])
    return parent | data | {"options": parent["options"] | data["options"]}


def _load(name: str) -> Preset:
    data = _read(name)
    options = data["options"]
    values: dict[str, Any] = {
        key: OPTIONS[key].parse(spell(row.pop("value"))) for key, row in options.items()
    }
    return Preset(
        name=name,
        order=data["order"],
        aliases=tuple(data["aliases"]),
        source=data["source"],
        online=data.get("online", False),
        rules=Ruleset(**values),
        bases={key: Basis(**row) for key, row in options.items()},
    )


_LOADED = (_load(path.stem) for path in Path(__file__).parent.glob("*.toml"))
PRESETS = {preset.name: preset for preset in sorted(_LOADED, key=lambda preset: preset.order)}


def _players(preset: Preset, changes: dict[str, Value]) -> int:
    return 3 if changes.get("players", preset.rules.players) == 3 else 4


@dataclass(frozen=True)
class HouseRules:
    """A preset plus changes, so that a corrected preset reaches everyone who plays it."""

    preset: Preset
    changes: dict[str, Value] = field(default_factory=dict, hash=False)

    @cached_property
    def base(self) -> Ruleset:
        """What the changes are made to: the preset, for as many players as sit here."""
        return self.preset.rules_for(_players(self.preset, self.changes))

    @cached_property
    def rules(self) -> Ruleset:
        changes: dict[str, Any] = self.changes
        return replace(self.base, **changes) if changes else self.base

    def basis(self, option: str) -> Basis:
        """No rulebook stands behind the points and uma of a table that it was not written for."""
        resized = OPTIONS[option].of(self.base) != OPTIONS[option].of(self.preset.rules)
        return Basis(confirmed=self.preset.name == "general") if resized else self.preset.basis(option)

    @property
    def is_online(self) -> bool:
        """With house changes, even an online client's rules are being played at a real table."""
        return self.preset.online and not self.changes

    @property
    def penalty_book(self) -> Preset:
        """The preset whose table of penalties applies. EMA 2016 has a few clauses of its own."""
        own = self.preset if self.preset.rules.penalties == "referee" else PRESETS["general"]
        return PRESETS.get(self.rules.penalties, own)

    @property
    def penalties(self) -> dict[Offence, Penalty]:
        if self.is_online:
            return dict.fromkeys(Offence, Penalty.NOT_OFFERED)
        return {offence: it.penalty for offence, it in foul_clauses(self.penalty_book.name).items()}

    def changed(self, changes: dict[str, Value]) -> "HouseRules":
        """With further changes. Setting an option to the preset's own value undoes its change.

        An earlier uma is left behind when the number of players changes.
        """
        players = _players(self.preset, self.changes | changes)
        wanted = {name: value for name, value in self.changes.items() if suits(value, players)} | changes
        base = replace(self.preset.rules_for(players), players=self.preset.rules.players)
        kept = (
            name for name, option in OPTIONS.items() if wanted.get(name, option.of(base)) != option.of(base)
        )
        return HouseRules(self.preset, {name: wanted[name] for name in kept})

    def without(self, option: str) -> "HouseRules":
        """With the preset's value for this option again."""
        return self.changed(
            {option: OPTIONS[option].of(self.preset.rules if option == "players" else self.base)}
        )

    def checked(self) -> "HouseRules":
        """The same rules, unless no table could play them. Whatever takes rules from a person asks this."""
        check(self.rules)
        return self

    def __str__(self) -> str:
        """As the `rules` option takes it."""
        return " ".join(
            [self.preset.name, *(f"{name}={spell(value)}" for name, value in self.changes.items())]
        )


GENERAL = HouseRules(PRESETS["general"])
