"""Rules and their changes in words."""

from collections.abc import Iterable

from discord import ui

from bot.admin.editing import Change
from bot.discord.messages import Part
from bot.discord.printed import COMMAND_ID
from bot.parsing.options import print_command
from bot.service.effects import effect
from bot.service.worker import compute
from bot.text.phrasebook import Phrasebook, code
from cogs.referee.rulings import ruling_button
from config.presets import HouseRules
from rules.core.ruleset import Value, differences

FEW = 5  # rules that fit a phone's screen beside the rest of a message


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def capitalised(clause: str) -> str:
    return clause[:1].upper() + clause[1:]


def bullets(clauses: Iterable[str]) -> str:
    return "\n".join(f"- {capitalised(clause)}" for clause in clauses)


def rule_list(say: Phrasebook, values: dict[str, Value]) -> str:
    return bullets(say.rule(name, value) for name, value in values.items())


def place_name(say: Phrasebook, channel_id: int | None) -> str:
    return f"<#{channel_id}>" if channel_id else say("admin.this_server")


def at_most(say: Phrasebook, clauses: list[str], most: int) -> list[str]:
    left = len(clauses) - most
    return [*clauses[:most], say("change.more", count=left)] if left > 1 else clauses


def difference(say: Phrasebook, before: HouseRules, after: HouseRules, most: int = FEW) -> str:
    """The new rules, the weightiest first. If they are few, each comes with the rule that it replaces."""
    options = differences(before.rules, after.rules)
    clauses = [say.rule(it.name, it.of(after.rules)) for it in options]
    if len(options) <= min(most, FEW):
        olds = (say.rule(it.name, it.of(before.rules)) for it in options)
        clauses = [say("change.with_old", new=new, old=old) for new, old in zip(clauses, olds, strict=True)]
    return bullets(at_most(say, clauses, most))


async def example(
    say: Phrasebook, before: HouseRules, after: HouseRules, key: str = "change.effect"
) -> list[Part]:
    """A question whose ruling the change flips. `key` words its two rulings."""
    options = differences(before.rules, after.rules)
    effects = (effect(option.name, before, after, say) for option in options)
    found = await compute(next, filter(None, effects), None)
    if not found:
        return [say("change.no_effect")] if options else []
    command = code(print_command(found.asked))
    return [
        ui.TextDisplay(say(key, command=command, was=found.was, now=found.now), id=COMMAND_ID),
        ui.ActionRow(ruling_button(say("change.see_ruling"))),
    ]


def headline(say: Phrasebook, change: Change) -> str:
    place, before, after = place_name(say, change.place.channel_id), change.before, change.after
    if before == after:
        key = "change.none"
    elif after.follows:
        key = "change.follows"
    else:
        key = "change.parted" if before.follows else "change.made"
    return say(key, place=place, rules=after.house)
