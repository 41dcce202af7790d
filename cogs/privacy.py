"""/privacy: what is stored about the asker, its deletion, the policy, and whom to tell of a problem."""

from functools import lru_cache

from discord import ButtonStyle, app_commands, ui

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, update
from bot.discord.tree import Command
from bot.storage import choices, personal
from bot.text.phrasebook import Phrasebook, code
from config.settings import load_settings


@lru_cache(1)
def _host(bot: Shinpan) -> tuple[str, str | None]:
    """The contact and the policy's address: from the settings, or else as Discord knows them."""
    settings, application = load_settings(), bot.application
    assert application, "known once logged in"
    owner = (application.team and application.team.owner) or application.owner
    return settings.contact or code(f"@{owner.name}"), settings.privacy_url or application.privacy_policy_url


def _footer(bot: Shinpan, say: Phrasebook) -> list[Part]:
    contact, address = _host(bot)
    published = say("privacy.published", address=address) if address else ""
    return [say("privacy.contact", contact=contact), published]


async def _show(interaction: Interaction) -> None:
    db, user_id = interaction.client.db, interaction.user.id
    say, counts = (await interaction.client.context(interaction)).say, await personal.counts(db, user_id)
    footer = [say("privacy.never"), *_footer(interaction.client, say)]
    policy = _policy.button(say("privacy.read"))
    if not counts:
        return await update(interaction, say("privacy.nothing"), *footer, ui.ActionRow(policy))
    own, names = await choices.load(db, None, None, user_id), [*map(code, await personal.names(db, user_id))]
    kept = [
        say(f"privacy.kept.{it}", count=count, rules=own.house, names=names) for it, count in counts.items()
    ]
    if own.user_language:
        kept.insert(1, say("privacy.language", language=say(f"language.name.{own.user_language}")))
    listing = "\n- ".join([say("privacy.title"), *kept])
    delete = _confirm.button(say("privacy.delete"), style=ButtonStyle.danger)
    return await update(interaction, listing, *footer, ui.ActionRow(policy, delete))


_back = action("privacy.show")(_show)
privacy: Command = app_commands.command(name="privacy")(_show)


@action("privacy.policy")
async def _policy(interaction: Interaction) -> None:
    say = (await interaction.client.context(interaction)).say
    back = ui.ActionRow(_back.button(say("privacy.back")))
    await update(interaction, say("privacy.policy"), *_footer(interaction.client, say), back)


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
    _host(bot)  # reads the settings now, not while somebody waits
    bot.tree.add_command(privacy)
