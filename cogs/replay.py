"""/replay: the moments of a game log, and the ruling on the one that is picked."""

import asyncio

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, button_rows, layout, send, update
from bot.discord.pager import Page
from bot.discord.presets import suggest_presets
from bot.discord.requests import Refusal
from bot.discord.tree import choices
from bot.parsing.rulesets import read_rules
from bot.replay import wording
from bot.replay.recent import KEPT_MINUTES, RecentReviews
from bot.replay.reviews import Review, review_log
from bot.service.worker import compute
from bot.text.phrasebook import Phrasebook
from cogs.referee.rulings import render
from config.presets import HouseRules
from rules.core.tiles import Seat, seats
from rules.logs.files import check_size

MOMENTS_A_PAGE = 6
PATIENCE_SECONDS = 1.5
EVERYBODY = "all"
_SEATS = {str(seat): seat for seat in Seat}


class Replay(commands.Cog):
    def __init__(self) -> None:
        self.recent = RecentReviews()
        # Reviews share one interpreter, so many at once would only starve every other answer.
        self._reviewing = asyncio.Semaphore(2)

    @app_commands.command()
    @app_commands.choices(seat=choices("command.choice", Seat))
    @app_commands.autocomplete(rules=suggest_presets)
    async def replay(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        link: str | None = None,
        seat: str = EVERYBODY,
        rules: str = "",
        private: bool = False,
    ) -> None:
        context = await interaction.client.context(interaction)
        if bool(file) == bool(link):
            raise Refusal("replay.not_both" if file else "replay.how")
        check_size(file.size if file else 0)
        house = read_rules(rules, context.house)
        listing = asyncio.create_task(self._list(file or str(link), house, seat, context.say))
        await asyncio.wait([listing], timeout=PATIENCE_SECONDS)
        if listing.done():
            await send(interaction, *await listing, private=private or not context.public)
        else:
            # Privacy is fixed by the first response, and this may yet turn out to be an error.
            await interaction.response.defer(ephemeral=True)
            view, _ = layout(await listing)
            await interaction.edit_original_response(view=view)

    async def _list(
        self, log: discord.Attachment | str, house: HouseRules, seat: str, say: Phrasebook
    ) -> list[Part]:
        async with self._reviewing:
            data = log.encode(errors="replace") if isinstance(log, str) else await _download(log)
            review = await asyncio.to_thread(review_log, data, house, say)
        return _listing(review, self.recent.put(review) if review.moments else "", seat, 0, say)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException:
        raise Refusal("replay.no_download") from None


def _listing(review: Review, key: str, seat: str, page_number: int, say: Phrasebook) -> list[Part]:
    moments = review.moments_of(_SEATS.get(seat))
    page = Page(page_number, MOMENTS_A_PAGE, len(moments))
    shown = page.of(list(moments.items()))
    parts: list[Part] = [wording.heading(review, len(moments), _SEATS.get(seat), say)]
    for number, moment in shown:
        parts += [ui.Separator(), f"{number}\\. {wording.describe(review, moment, say)}"]
    parts += ["" if shown else say("replay.looked_for"), wording.small_print(review, say)]
    entries = [
        discord.SelectOption(
            label=f"{number}. {wording.title(moment, say)}",
            description=wording.when(moment, say),
            value=str(number),
        )
        for number, moment in shown
    ]
    if entries:
        parts.append(_show_moment.menu(say("replay.pick"), entries, key))
    buttons = page.buttons(say, lambda label, to: _show_list.button(label, key, to, seat))
    return [*parts, *([_players(review, key, say)] if key else []), *button_rows(buttons)]


def _players(review: Review, key: str, say: Phrasebook) -> Part:
    entries = [discord.SelectOption(label=say("replay.everybody"), value=EVERYBODY)]
    for seat in seats(len(review.names)):
        began = say("replay.began", seat=seat)
        name = review.name(seat)
        entries.append(
            discord.SelectOption(label=name or began, description=began if name else None, value=str(seat))
        )
    return _show_list.menu(say("replay.whose"), entries, key, 0)


async def _recall(interaction: Interaction, key: str) -> tuple[Review, Phrasebook]:
    cog = interaction.client.get_cog(Replay.__cog_name__)
    assert isinstance(cog, Replay)
    if not (review := cog.recent.get(key)):
        raise Refusal("replay.forgotten", minutes=KEPT_MINUTES)
    return review, (await interaction.client.context(interaction)).say


@action("replay.list")
async def _show_list(interaction: Interaction, key: str, page: str, seat: str) -> None:
    review, say = await _recall(interaction, key)
    await update(interaction, *_listing(review, key, seat, int(page), say))


@action("replay.moment")
async def _show_moment(interaction: Interaction, key: str, number: str) -> None:
    review, say = await _recall(interaction, key)
    moment = review.moments[int(number) - 1]
    ruling = await compute(lambda: render(wording.answer_for(review, moment, say), say, review.asked(moment)))
    await send(interaction, wording.describe(review, moment, say), ui.Separator(), *ruling, private=True)


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(Replay())
