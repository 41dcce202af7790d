"""/ruleset use, set, reset, undo, history and publish."""

from discord import app_commands

from bot.admin import editing
from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.permissions import add_ruleset_commands
from bot.discord.requests import Refusal
from bot.discord.tree import Command
from bot.parsing.rulesets import read_option
from cogs.admin import publishing, switching
from cogs.admin.history import history_page
from cogs.admin.options import read_preset, read_setting, suggest_options, suggest_switches, suggest_values
from cogs.admin.request import PUBLISH, AdminRequest, RuledChannel
from config.presets import HouseRules


@app_commands.command(extras={"example": "/ruleset use preset:tenhou"})
@app_commands.autocomplete(preset=suggest_switches)
async def use(interaction: Interaction, preset: str, channel: RuledChannel | None = None) -> None:
    request = await AdminRequest.open(interaction, channel)
    wanted = read_preset(preset)
    if not (wanted or channel):
        raise Refusal("switch.needs_channel")
    if change := await switching.switch(request, wanted):
        await request.report(change)


@app_commands.command(name="set", extras={"example": "/ruleset set option:kan_in_riichi value:waits"})
@app_commands.autocomplete(option=suggest_options, value=suggest_values)
async def set_option(
    interaction: Interaction, option: str, value: str, channel: RuledChannel | None = None
) -> None:
    request = await AdminRequest.open(interaction, channel)
    chosen, new = read_setting(request.say, option, value)
    await request.report(await request.amend(lambda house: house.changed({chosen.name: new})))


@app_commands.command(extras={"example": "/ruleset reset option:red_fives"})
@app_commands.autocomplete(option=suggest_options)
async def reset(
    interaction: Interaction, option: str | None = None, channel: RuledChannel | None = None
) -> None:
    request = await AdminRequest.open(interaction, channel)
    chosen = None if option is None else read_option(option)
    if (await request.standing()).follows:
        raise Refusal("change.nothing_to_reset", place=f"<#{request.place.channel_id}>")

    def without(house: HouseRules) -> HouseRules:
        return house.without(chosen.name) if chosen else HouseRules(house.preset)

    await request.report(await request.amend(without))


@app_commands.command()
async def undo(interaction: Interaction) -> None:
    request = await AdminRequest.open(interaction)
    if not (change := await editing.undo(request.bot.db, request.place.server_id, interaction.user.id)):
        raise Refusal("change.nothing_to_undo")
    await request.report(change, request.say("change.undone"))


@app_commands.command()
async def history(interaction: Interaction) -> None:
    request = await AdminRequest.open(interaction)
    await request.show(*await history_page(interaction))


async def _publish(interaction: Interaction) -> None:
    request = await AdminRequest.open(interaction)
    say = request.say
    page, retired = await publishing.publish(request.bot, await request.start_posting(), say.language)
    links, most = [it.link for it in retired], publishing.MOST_KEPT_CURRENT
    await request.show_changed(
        say("page.published", link=page.link), say("page.pushed_out", links=links, most=most) if links else ""
    )


action(PUBLISH.name)(_publish)
publish: Command = app_commands.command(name="publish")(_publish)


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, use, set_option, reset, undo, history, publish)
