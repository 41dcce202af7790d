"""/replay: the moments of a game log, and the ruling on the one that is picked."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot.answers.answer import Answer
from bot.answers.fitting import fitted
from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, Picture, button_rows, clip, pages, patiently, send, update
from bot.discord.pager import Page
from bot.discord.presets import suggest_presets
from bot.discord.requests import Refusal
from bot.discord.tree import choices
from bot.parsing.rulesets import read_rules
from bot.replay import scores, wording
from bot.replay.answers import answer_for, has_other_rules
from bot.replay.recent import KEPT_MINUTES, RecentReviews
from bot.replay.reviews import Review, review_log
from bot.service.worker import compute
from bot.text.phrasebook import Phrasebook
from cogs.referee.rulings import MOST_FOLLOW_UP_MESSAGES, render
from config.presets import PRESETS, HouseRules
from rules.core.tiles import Seat, seats
from rules.logs.files import check_size
from rules.logs.moments import Moment

MOMENTS_A_PAGE = 3
MOST_ENTRIES = 25
LONGEST_DESCRIPTION = 100
EVERYBODY = "all"
_SEATS = {str(seat): seat for seat in Seat}


@dataclass(frozen=True, slots=True)
class _Game:
    """One game of the file whose reviews are kept under `key`, and the language of whoever looks at it."""

    key: str
    reviews: Sequence[Review]
    index: int
    say: Phrasebook

    @property
    def review(self) -> Review:
        return self.reviews[self.index]

    @property
    def address(self) -> str:
        return f"{self.key}.{self.index}"

    def moment(self, number: str) -> Moment:
        return self.review.moments[int(number) - 1]

    def answer(self, number: str, preset: str) -> Answer:
        house = HouseRules(PRESETS[preset]) if preset else None
        return answer_for(self.review, self.moment(number), self.say, house)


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
        listing = await patiently(interaction, self._list(file or str(link), house, seat, context.say))
        await send(interaction, *listing, private=private or not context.public)

    async def _list(
        self, log: discord.Attachment | str, house: HouseRules, seat: str, say: Phrasebook
    ) -> list[Part]:
        async with self._reviewing:
            data = log.encode(errors="replace") if isinstance(log, str) else await _download(log)
            reviews = await asyncio.to_thread(review_log, data, house, say)
        return await compute(_listing, _Game(self.recent.put(reviews), reviews, 0, say), seat, 0)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException:
        raise Refusal("replay.no_download") from None


def _listing(game: _Game, seat: str, page_number: int) -> list[Part]:
    """It draws, so keep it off the event loop."""
    review, say, first_seat = game.review, game.say, _SEATS.get(seat)
    moments = review.moments_of(first_seat)
    page = Page(page_number, MOMENTS_A_PAGE, len(moments))
    shown = page.of(list(moments.items()))
    which = (
        say("replay.game_of", number=game.index + 1, count=len(game.reviews)) if len(game.reviews) > 1 else ""
    )
    parts: list[Part] = [which, wording.heading(review, len(moments), first_seat, say)]
    parts += [f"{number}\\. {wording.describe(review, moment, say)}" for number, moment in shown]
    parts += [wording.looked_for(review, first_seat, say), *(_chart(game) if not page.number else ())]
    parts.append(wording.small_print(review, say))
    entries = [
        discord.SelectOption(
            label=f"{number}. {wording.title(moment, say)}",
            description=wording.when(moment, say),
            value=str(number),
        )
        for number, moment in shown
    ]
    if entries:
        parts.append(_show_moment.menu(say("replay.pick"), entries, game.address))
    if review.moments:
        parts.append(_players(game))
    if len(game.reviews) > 1:
        parts.append(_games(game))
    buttons = page.buttons(say, lambda label, to: _show_list.button(label, game.address, to, seat))
    return [*parts, *button_rows([*buttons, _show_scores.button(say("replay.scores"), game.address)])]


def _chart(game: _Game) -> list[Part]:
    review, say = game.review, game.say
    if not (drawn := scores.chart(review, say)):
        return []
    names = [scores.player_name(review, seat, say) for seat in seats(len(review.names)) if review.name(seat)]
    alt = "\n".join([say("replay.chart"), *scores.standings(review, say)])
    return [Picture(drawn, alt), f"-# {say.join(names, 'list')}" if names else ""]


def _players(game: _Game) -> Part:
    review, say = game.review, game.say
    entries = [discord.SelectOption(label=say("replay.everybody"), value=EVERYBODY)]
    for seat in seats(len(review.names)):
        began = say("replay.began", seat=seat)
        name = review.name(seat)
        entries.append(
            discord.SelectOption(label=name or began, description=began if name else None, value=str(seat))
        )
    return _show_list.menu(say("replay.whose"), entries, game.address, 0)


def _games(game: _Game) -> Part:
    """A menu holds only so many, so it shows those around this one."""
    count, first = len(game.reviews), max(0, game.index - MOST_ENTRIES // 2)
    entries = (
        discord.SelectOption(
            label=game.say("replay.game_of", number=index + 1, count=count),
            description=clip(", ".join(filter(None, review.names)), LONGEST_DESCRIPTION) or None,
            value=replace(game, index=index).address,
        )
        for index, review in enumerate(game.reviews[first : first + MOST_ENTRIES], first)
    )
    return _show_list.menu(game.say("replay.which_game"), entries)


def _opened(game: _Game, number: str, page_number: int, preset: str) -> list[Part]:
    """One moment's ruling. Its buttons come back to the log, which knows more than a question could tell."""
    say, answer = game.say, fitted(game.answer(number, preset), "")
    moment, here = game.moment(number), (game.address, number)
    page = Page(page_number, answer.rows_a_page, len(answer.rows))
    buttons = [_why.button(say("app.why"), *here, preset)] if answer.details else []
    buttons += page.buttons(say, lambda label, to: _show_moment.button(label, *here, to, preset))
    parts = [
        wording.describe(game.review, moment, say),
        ui.Separator(),
        *render(answer, say, page=page.number),
    ]
    parts += button_rows(buttons)
    if has_other_rules(moment):
        seated = (it for it in PRESETS.values() if it.rules.players == len(game.review.names))
        entries = (discord.SelectOption(label=say.format_field(it, ""), value=it.name) for it in seated)
        parts.append(_show_moment.menu(say("app.other_rules"), entries, *here, 0))
    return parts


async def _recall(interaction: Interaction, address: str) -> _Game:
    cog = interaction.client.get_cog(Replay.__cog_name__)
    assert isinstance(cog, Replay)
    key, _, index = address.partition(".")
    if not (reviews := cog.recent.get(key)):
        raise Refusal("replay.forgotten", minutes=KEPT_MINUTES)
    return _Game(key, reviews, int(index), (await interaction.client.context(interaction)).say)


@action("replay.list")
async def _show_list(interaction: Interaction, address: str, page: str = "0", seat: str = EVERYBODY) -> None:
    await update(interaction, *await compute(_listing, await _recall(interaction, address), seat, int(page)))


@action("replay.moment")
async def _show_moment(
    interaction: Interaction, address: str, number: str, page: str | None = None, preset: str = ""
) -> None:
    """A moment that is picked from the list opens beside it, and then changes in place."""
    parts = await compute(_opened, await _recall(interaction, address), number, int(page or 0), preset)
    await (send(interaction, *parts, private=True) if page is None else update(interaction, *parts))


@action("replay.why")
async def _why(interaction: Interaction, address: str, number: str, preset: str) -> None:
    game = await _recall(interaction, address)
    answer = fitted(await compute(game.answer, number, preset), "")
    for text in pages(answer.details)[:MOST_FOLLOW_UP_MESSAGES] or [game.say("app.outdated")]:
        await send(interaction, text, private=True)


@action("replay.scores")
async def _show_scores(interaction: Interaction, address: str) -> None:
    game = await _recall(interaction, address)
    review, say = game.review, game.say
    lines = [*scores.standings(review, say), "", *scores.hand_lines(review, say), say("replay.scores_note")]
    for text in pages(lines)[:MOST_FOLLOW_UP_MESSAGES]:
        await send(interaction, text.strip(), private=True)


async def setup(bot: Shinpan) -> None:
    await bot.add_cog(Replay())
