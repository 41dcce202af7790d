"""The small print of an answer: the rules used, and the options that decided it with their sources."""

from collections.abc import Iterable

from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules, Preset
from rules.core.ruleset import OPTIONS

MOST_CITED = 3


def cite(say: Phrasebook, house: HouseRules, option: str) -> str:
    """One rule as this house plays it, with its section and any doubt about it."""
    rule = say.rule(option, OPTIONS[option].of(house.rules))
    if option in house.changes:
        return say("source.house", rule=rule)
    basis = house.basis(option)
    text = say("source.section", section=basis.section, rule=rule) if basis.section else rule
    remarks = [say(f"source.footnote.{basis.footnote}")] if basis.footnote else []
    remarks += [] if basis.confirmed else [say("source.unconfirmed")]
    return say("source.remarked", rule=text, remarks=remarks) if remarks else text


def sources(say: Phrasebook, house: HouseRules, options: Iterable[str]) -> str:
    return " · ".join(cited(say, house, options))


def cited(say: Phrasebook, house: HouseRules, options: Iterable[str]) -> list[str]:
    surest_last = sorted(dict.fromkeys(options), key=lambda option: house.basis(option).confirmed)
    name = (
        say("source.general", rules=house) if house.preset.name == "general" else say.format_field(house, "")
    )
    return [name, *(cite(say, house, option) for option in surest_last[:MOST_CITED])]


def preset_name(say: Phrasebook, preset: Preset, options: Iterable[str]) -> str:
    """A preset's name, marked if its answer rests on a value that no source confirms."""
    sure = all(preset.basis(option).confirmed for option in options)
    return say.format_field(preset, "") if sure else say("source.unsure_preset", preset=preset)
