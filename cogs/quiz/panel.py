"""The daily challenge as its admin sees it."""

from discord import ButtonStyle, SelectOption, TextChannel, Thread, ui
from discord.abc import GuildChannel

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, send
from bot.discord.permissions import missing_permissions, require_manager
from bot.discord.requests import Refusal
from bot.quiz.dealing import SUBJECTS, USUAL_TOPICS
from bot.quiz.wording import subject_name
from bot.storage import dailies, questions
from bot.storage.dailies import Schedule, Stop
from bot.storage.puzzles import OWN
from bot.text.phrasebook import Phrasebook, code
from cogs.quiz.daily import when_next


async def daily_status(bot: Shinpan, server_id: int, say: Phrasebook) -> list[Part]:
    """Its state, why it stopped if it did, a menu of its topics, and a button to pause or resume it."""
    schedule = await dailies.schedule(bot.db, server_id)
    if not schedule:
        return [f"{say('daily.admin.title')}\n{say('daily.admin.none')}"]
    lines = [
        say("daily.admin.title"),
        say(
            "daily.admin.schedule",
            channel=f"<#{schedule.channel_id}>",
            time=f"{schedule.time:%H:%M}",
            zone=code(schedule.zone),
        ),
        say(f"daily.admin.{schedule.stopped}")
        if schedule.stopped
        else await when_next(bot.db, server_id, say),
        *_extras_and_lacks(bot, schedule, say),
    ]
    if schedule.stopped:
        button = _resume.button(say("daily.admin.resume"), style=ButtonStyle.success)
    else:
        button = _pause.button(say("daily.admin.pause"))
    topics = schedule.topics or USUAL_TOPICS
    lines.append(say("daily.admin.topics", topics=[subject_name(it, say) for it in topics]))
    if OWN in topics and not await questions.count(bot.db, server_id):
        lines.append(say("daily.admin.no_questions"))
    entries = [SelectOption(label=subject_name(it, say), value=it, default=it in topics) for it in SUBJECTS]
    menu = _choose_topics.menu(say("daily.admin.pick_topics"), entries, max_values=len(entries))
    return ["\n".join(lines), menu, ui.ActionRow(button)]


def _extras_and_lacks(bot: Shinpan, schedule: Schedule, say: Phrasebook) -> list[str]:
    guild = bot.get_guild(schedule.server_id)
    channel = guild and guild.get_channel(schedule.channel_id)
    if not channel:
        return [] if schedule.stopped is Stop.NO_CHANNEL else [say("daily.admin.no_channel")]
    lines, wanted = [], []
    if role := channel.guild.get_role(schedule.role_id or 0):
        lines.append(say("daily.admin.role", role=role.name if role.is_default() else role.mention))
        wanted += [] if role.mentionable else ["mention_everyone"]
    if schedule.thread:
        lines.append(say("daily.admin.thread"))
        wanted.append("create_public_threads")
    if missing := missing_permissions(channel, say, *wanted):
        lines.append(say("admin.missing", channel=channel.mention, permissions=missing))
    return lines


async def show_status(interaction: Interaction, server_id: int) -> None:
    """After a change, which the scheduler is told of."""
    bot = interaction.client
    status = await daily_status(bot, server_id, (await bot.context(interaction)).say)
    bot.dispatch("daily_changed", server_id)
    await send(interaction, *status, private=True)


async def set_stopped(interaction: Interaction, why: Stop | None) -> None:
    server_id, bot = await require_manager(interaction), interaction.client
    schedule = await dailies.schedule(bot.db, server_id)
    if not schedule:
        raise Refusal("daily.admin.none")
    if not why:
        channel = bot.get_channel(schedule.channel_id)
        if not isinstance(channel, TextChannel):
            raise Refusal("daily.admin.no_channel")
        require_postable(channel, (await bot.context(interaction)).say)
    async with bot.db.transaction() as tx:
        await dailies.set_stopped(tx, server_id, why)
    await show_status(interaction, server_id)


def require_postable(channel: GuildChannel | Thread, say: Phrasebook) -> None:
    if missing := missing_permissions(channel, say):
        raise Refusal("admin.missing", channel=channel.mention, permissions=missing)


@action("daily.topics")
async def _choose_topics(interaction: Interaction, *picked: str) -> None:
    server_id = await require_manager(interaction)
    async with interaction.client.db.transaction() as tx:
        await dailies.set_topics(tx, server_id, tuple(it for it in SUBJECTS if it in picked))
    await show_status(interaction, server_id)


@action("daily.pause")
async def _pause(interaction: Interaction) -> None:
    await set_stopped(interaction, Stop.PAUSED)


@action("daily.resume")
async def _resume(interaction: Interaction) -> None:
    await set_stopped(interaction, None)
