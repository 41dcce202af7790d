"""/houserules: the rules played here, for anyone to read, and a user's own rules for elsewhere."""

from discord import app_commands

from bot.admin.editing import Place
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import send
from bot.discord.permissions import is_manager
from bot.discord.presets import suggest_presets
from bot.parsing.rulesets import read_rules
from bot.storage import house_rules
from cogs.admin.pages import house_page, own_page
from cogs.admin.request import SETUP
from cogs.admin.wording import lines, rule_list
from config.presets import GENERAL, HouseRules


async def _choose_own(interaction: Interaction, text: str) -> HouseRules:
    owner = house_rules.Owner(user_id=interaction.user.id)
    async with interaction.client.db.transaction() as tx:
        house = read_rules(text, await house_rules.load(tx, owner) or GENERAL)
        await house_rules.save(tx, owner, house)
    return house


@app_commands.command(extras={"example": "/houserules mine:tenhou red_fives=false"})
@app_commands.autocomplete(mine=suggest_presets)
async def houserules(interaction: Interaction, mine: str | None = None) -> None:
    context = await interaction.client.context(interaction)
    say = context.say
    if mine:
        house = await _choose_own(interaction, mine)
        await send(
            interaction,
            lines(say("page.own_chosen", rules=house), rule_list(say, house.changes)),
            private=True,
        )
    elif context.server_id:
        # This button lets the named role in, even while Discord hides /setup from it.
        more = [SETUP.button(say("admin.setup"))] if await is_manager(interaction) else []
        place = Place(context.server_id, context.channel_id)
        page = await house_page(interaction.client, say, place)
        await send(interaction, *page.parts("page.as_of", *more), private=not context.public)
    else:
        await send(interaction, *own_page(say, context.house), private=True)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(houserules)
