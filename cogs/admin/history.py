"""Who changed which rules and notes, and when."""

from collections.abc import Iterator

from bot.admin.notes import drafts
from bot.discord.actions import action
from bot.discord.context import Interaction
from bot.discord.messages import Part, button_rows, send, update
from bot.discord.pager import Page
from bot.discord.permissions import is_manager
from bot.storage import rule_history
from bot.storage.rule_history import Entry
from bot.text.phrasebook import Phrasebook
from cogs.admin.wording import FEW, at_most, bullets, lines, note_changes, place_name, with_old
from config.presets import HouseRules
from rules.core.ruleset import differences

ENTRIES_A_PAGE = 5


def _rule_changes(say: Phrasebook, old: HouseRules | None, new: HouseRules | None) -> Iterator[str]:
    if not new:
        yield say("change.with_old", new=say("history.follows"), old=old) if old else say("history.follows")
    elif not old:
        yield say("history.own", preset=new.preset)
        yield from (say.rule(name, value) for name, value in new.changes.items())
    else:
        if old.preset is not new.preset:
            yield say("history.preset", old=old, new=new.preset)
        chosen = old.changes | new.changes  # What the presets say can be looked up, so these come first.
        for option in sorted(differences(old.rules, new.rules), key=lambda it: it.name not in chosen):
            yield with_old(say, option, old, new)


def _entry_text(say: Phrasebook, entry: Entry, quoting: bool) -> str:
    heading = say(
        "history.undid" if entry.undoes else "history.changed",
        when=f"<t:{entry.made_at}:f>",
        who=f"<@{entry.user_id}>" if entry.user_id else say("history.somebody"),
        place=place_name(say, entry.channel_id),
    )
    notes = note_changes(say, drafts(entry.removed_notes), drafts(entry.added_notes), quoting)
    return lines(heading, bullets(at_most(say, [*_rule_changes(say, entry.old, entry.new), *notes], FEW)))


async def history_page(interaction: Interaction, skip: int = 0) -> list[Part]:
    context, db = await interaction.client.context(interaction), interaction.client.db
    say = context.say
    page = Page(skip // ENTRIES_A_PAGE, ENTRIES_A_PAGE, await rule_history.count(db, context.server_id))
    entries = await rule_history.newest(db, context.server_id, page.size, page.start)
    buttons = page.buttons(
        say, lambda label, to: turn_history.button(label, to * page.size), ("history.newer", "history.older")
    )
    quoting = await is_manager(interaction)  # A note may have been removed so that members cannot read it.
    texts = [_entry_text(say, entry, quoting) for entry in entries] or [say("history.empty")]
    return [say("history.title"), *texts, *button_rows(buttons)]


@action("rules.history")
async def open_history(interaction: Interaction) -> None:
    await send(interaction, *await history_page(interaction), private=True)


@action("rules.history.page")
async def turn_history(interaction: Interaction, skip: str) -> None:
    await update(interaction, *await history_page(interaction, int(skip)))
