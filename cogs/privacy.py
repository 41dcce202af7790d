"""/privacy: what is stored about the asker, and its deletion."""

from discord import ButtonStyle, app_commands, ui

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import update
from bot.discord.tree import Command
from bot.storage import choices, personal
from bot.text.phrasebook import code


async def _show(interaction: Interaction) -> None:
    db, user_id = interaction.client.db, interaction.user.id
    say, counts = (await interaction.client.context(interaction)).say, await personal.counts(db, user_id)
    if not counts:
        return await update(interaction, say("privacy.nothing"), say("privacy.never"))
    own, names = await choices.load(db, None, None, user_id), [*map(code, await personal.names(db, user_id))]
    kept = [
        say(f"privacy.kept.{it}", count=count, rules=own.house, names=names) for it, count in counts.items()
    ]
    if own.user_language:
        kept.insert(1, say("privacy.language", language=say(f"language.name.{own.user_language}")))
    listing = "\n- ".join([say("privacy.title"), *kept])
    delete = _confirm.button(say("privacy.delete"), style=ButtonStyle.danger)
    return await update(interaction, listing, say("privacy.never"), ui.ActionRow(delete))


_back = action("privacy.show")(_show)
privacy: Command = app_commands.command(name="privacy")(_show)


@action("privacy.confirm")
async def _confirm(interaction: Interaction) -> None:
    say = (await interaction.client.context(interaction)).say
    buttons = _delete.button(say("privacy.yes"), style=ButtonStyle.danger), _back.button(say("privacy.no"))
    await update(interaction, say("privacy.sure"), ui.ActionRow(*buttons))


@action("privacy.delete")
async def _delete(interaction: Interaction) -> None:
    say = (await interaction.client.context(interaction)).say  # while their language is still known
    async with interaction.client.db.transaction() as tx:
        await personal.forget(tx, interaction.user.id)
    await update(interaction, say("privacy.deleted"))


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(privacy)
