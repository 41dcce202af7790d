"""/ruleset use, set, reset, undo, history and publish."""

from discord import app_commands

from bot.admin import editing, publishing, switching
from bot.admin.desk import PUBLISH, Desk, RuledChannel
from bot.admin.options import read_setting, suggest_options, suggest_values
from bot.admin.pages import history_page
from bot.client import Shinpan
from bot.context import Interaction
from bot.reading.rulesets import read_option
from bot.ui.actions import action
from bot.ui.admin import add_ruleset_commands
from bot.ui.serving import Refusal
from bot.ui.tree import Command, choices
from config.presets import PRESETS, HouseRules


@app_commands.command()
@app_commands.choices(preset=[*choices("preset", PRESETS), *choices("switch.choice", [switching.SERVER])])
async def use(interaction: Interaction, preset: str, channel: RuledChannel | None = None) -> None:
    desk = await Desk.open(interaction, channel)
    wanted = None if preset == switching.SERVER else HouseRules(PRESETS[preset])
    if not (wanted or channel):
        raise Refusal("switch.needs_channel")
    if change := await switching.switch(desk, wanted):
        await desk.report(change)


@app_commands.command(name="set", extras={"example": "/ruleset set option:kan_in_riichi value:waits"})
@app_commands.autocomplete(option=suggest_options, value=suggest_values)
async def set_option(
    interaction: Interaction, option: str, value: str, channel: RuledChannel | None = None
) -> None:
    desk = await Desk.open(interaction, channel)
    chosen, new = read_setting(desk.say, option, value)
    await desk.report(await desk.amend(lambda house: house.changed({chosen.name: new})))


@app_commands.command(extras={"example": "/ruleset reset option:red_fives"})
@app_commands.autocomplete(option=suggest_options)
async def reset(
    interaction: Interaction, option: str | None = None, channel: RuledChannel | None = None
) -> None:
    desk = await Desk.open(interaction, channel)
    chosen = None if option is None else read_option(option)

    def without(house: HouseRules) -> HouseRules:
        preset = house.preset
        return house.changed({chosen.name: chosen.of(preset.rules)}) if chosen else HouseRules(preset)

    await desk.report(await desk.amend(without))


@app_commands.command()
async def undo(interaction: Interaction) -> None:
    desk = await Desk.open(interaction)
    if not (change := await editing.undo(desk.bot.db, desk.place.server_id, interaction.user.id)):
        raise Refusal("change.nothing_to_undo")
    await desk.report(change, desk.say("change.undone"))


@app_commands.command()
async def history(interaction: Interaction) -> None:
    desk = await Desk.open(interaction)
    await desk.show(*await history_page(interaction))


async def _publish(interaction: Interaction) -> None:
    desk = await Desk.open(interaction)
    message = await publishing.publish(desk.bot, await desk.start_posting(), desk.say.language)
    await desk.show(desk.say("page.published", link=message.jump_url))


action(PUBLISH.name)(_publish)
publish: Command = app_commands.command(name="publish")(_publish)


async def setup(bot: Shinpan) -> None:
    add_ruleset_commands(bot, use, set_option, reset, undo, history, publish)
