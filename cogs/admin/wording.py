"""Rules and their changes in words."""

from collections.abc import Iterable, Sequence

from discord import ui

from bot.admin.editing import Change
from bot.admin.notes import Draft, only_in
from bot.discord.messages import Part, clip
from bot.discord.printed import COMMAND_ID
from bot.parsing.options import print_command
from bot.service.effects import effect
from bot.service.worker import compute
from bot.text.notes import note_text
from bot.text.phrasebook import Phrasebook, code
from cogs.referee.rulings import ruling_button
from config.presets import HouseRules
from rules.core.ruleset import Option, Value, differences, spell

FEW = 5  # rules that fit a phone's screen beside the rest of a message
LONGEST_QUOTE = 80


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


def menu_label(say: Phrasebook, name: str, value: Value) -> str:
    """A phone cuts a menu's entry off, so a long rule has a short form that holds its deciding words."""
    keys = (f"menu.{name}.{spell(value)}", f"menu.{name}.any")
    key = next((key for key in keys if key in say.sentences), None)
    return say(key, value=value) if key else capitalised(say.rule(name, value))


def with_old(say: Phrasebook, option: Option, before: HouseRules, after: HouseRules) -> str:
    old, new = (say.rule(option.name, option.of(house.rules)) for house in (before, after))
    return say("change.with_old", new=new, old=old)


def note_changes(
    say: Phrasebook, before: Sequence[Draft], after: Sequence[Draft], quoting: bool = True
) -> list[str]:
    changed = {"removed": only_in(before, after), "added": only_in(after, before)}
    if not quoting:
        return [say(f"notes.{how}_count", count=len(notes)) for how, notes in changed.items() if notes]
    return [
        say(f"notes.{how}", note=note_text(clip(note.text, LONGEST_QUOTE)))
        for how, notes in changed.items()
        for note in notes
    ]


def difference(say: Phrasebook, before: HouseRules, after: HouseRules, most: int = FEW) -> str:
    """The new rules, the weightiest first. If they are few, each comes with the rule that it replaces."""
    options = differences(before.rules, after.rules)
    clauses = [say.rule(it.name, it.of(after.rules)) for it in options]
    if len(options) <= min(most, FEW):
        clauses = [with_old(say, option, before, after) for option in options]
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
        notes_changed = change.removed_notes or change.added_notes
        key = "change.notes" if notes_changed else "change.none_follows" if after.follows else "change.none"
    elif after.follows:
        key = "change.follows"
    else:
        key = "change.parted" if before.follows else "change.made"
    return say(key, place=place, rules=after.house)
