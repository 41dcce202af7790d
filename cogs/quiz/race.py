"""A live race: timed rounds in a channel, each answered in private and then revealed."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import discord
from discord import ui
from discord.ext import tasks
from discord.utils import format_dt, utcnow

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, layout, send
from bot.discord.permissions import is_manager
from bot.discord.requests import Refusal
from bot.puzzles import trap_name
from bot.quiz import boards
from bot.service.worker import compute
from bot.storage import puzzles, races, scores
from bot.text.phrasebook import Phrasebook
from cogs.quiz import cards
from cogs.quiz.answering import record
from cogs.quiz.crowd import in_turn, turns
from config.presets import HouseRules
from rules.puzzles import Kind, Level, Topic

BREAK = timedelta(seconds=12)  # to read the explanation
LAST_CALL = timedelta(seconds=5)  # for newcomers, once the last round's players have all answered
MOST_EMPTY_ROUNDS = 3
FEWEST_PLAYERS = 2
WORTH, SPEED_BONUS = 0.2, 0.5  # of a daily puzzle's points; of that, for an instant answer
SHOWN_BETWEEN_ROUNDS, SHOWN_AT_THE_END = 3, 10

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Plan:
    """Without a topic, any may come. Without a level, the rounds rise from easy to hard."""

    rounds: int
    seconds: int
    topic: Topic | None
    level: Level | None
    house: HouseRules

    def deal(self, position: int) -> puzzles.Draft:
        kind = cards.secret_random().choice(self.topic.kinds if self.topic else list(Kind))
        rising = list(Level)[(position - 1) * len(Level) // self.rounds]
        return cards.deal(kind, self.level or rising, self.house)


@dataclass(slots=True)
class Race:
    bot: Shinpan
    server_id: int
    channel: discord.PartialMessageable
    starter_id: int
    plan: Plan
    say: Phrasebook
    id: int = 0
    stopped: bool = False
    players: set[int] = field(default_factory=set)  # of this round

    async def run(self) -> None:
        """If it is cancelled, the race is left for `end` after the next start."""
        try:
            ending = await self._play_rounds()
        except discord.HTTPException as error:
            log.warning("Race %s could not go on: %s", self.id, error)
            ending = "failed"
        except Exception:
            log.exception("Race %s could not go on", self.id)
            ending = "failed"
        await end(self.bot, self.id, self.channel, self.say, ending)

    async def _play_rounds(self) -> str:
        empty = 0
        for position in range(1, self.plan.rounds + 1):
            await self._wait(utcnow() + (BREAK if position > 1 else LAST_CALL))
            if not self.stopped:
                await self._play_round(position)
            empty = 0 if self.players else empty + 1
            if self.stopped or empty == MOST_EMPTY_ROUNDS:
                return "stopped" if self.stopped else "deserted"
        return "finished"

    async def _play_round(self, position: int) -> None:
        say, seconds = self.say, timedelta(seconds=self.plan.seconds)
        draft = await compute(self.plan.deal, position)
        async with self.bot.db.transaction() as tx:
            puzzle_id = await puzzles.add(tx, draft, position, server_id=self.server_id, race_id=self.id)
        card = await cards.card(draft.content, say)
        posed = card.under(say("race.round", position=position, of=self.plan.rounds))
        expected, self.players = self.players, set()
        clock = say("race.clock", when=format_dt(utcnow() + seconds, "R"))
        choices = card.choices(_answer, puzzle_id, self.plan.seconds)
        message = await _post(self.channel, *posed, *choices, clock)

        closes = utcnow() + seconds
        await self._wait(closes, lambda: bool(expected) and expected <= self.players)
        await self._wait(min(closes, utcnow() + LAST_CALL))
        if not self.stopped:
            await self._score_round(puzzle_id)
        right = cards.puzzle_of(draft.content).right
        view, files = layout([*posed, *card.choices(_answer, puzzle_id, 0, right=right)])
        with suppress(discord.HTTPException):  # A moderator may have deleted it.
            await message.edit(view=view, attachments=files)
        if not self.stopped:
            await self._reveal(puzzle_id, position, draft, card.labels[right])

    async def _score_round(self, puzzle_id: int) -> None:
        """It takes its turn behind the clicks that came in time."""
        async with turns(self.bot), self.bot.db.transaction() as tx:
            await races.finish_round(tx, self.id)
            _, answered = await puzzles.tally(tx, puzzle_id)
            if answered >= FEWEST_PLAYERS:
                await scores.count(tx, self.server_id, puzzle_id)

    async def _reveal(self, puzzle_id: int, position: int, draft: puzzles.Draft, solution: str) -> None:
        say, (right, answered) = self.say, await puzzles.tally(self.bot.db, puzzle_id)
        small_print = [trap_name(draft.trap, say), cards.tally(right, answered, say)]
        if 0 < answered < FEWEST_PLAYERS:
            small_print.append(say("race.unranked"))
        parts = [
            say("race.reveal", position=position, solution=solution) + f"\n-# {' · '.join(small_print)}",
            *await cards.explanation(draft.content, say),
            ui.Separator(),
        ]
        if position < self.plan.rounds:
            leaders = (await races.standings(self.bot.db, self.id))[:SHOWN_BETWEEN_ROUNDS]
            upcoming = say("race.next", when=format_dt(utcnow() + BREAK, "R"))
            parts += [boards.lines(leaders, say), upcoming, self.stop_button()]
        await _post(self.channel, *parts)

    async def _wait(self, until: datetime, done: Callable[[], bool] = lambda: False) -> None:
        """Or less long, if the race is stopped or `done` comes true."""

        @tasks.loop(seconds=0.5)
        async def watch() -> None:
            if self.stopped or done() or utcnow() >= until:
                watch.stop()

        await watch.start()

    def stop_button(self) -> Part:
        return ui.ActionRow(_stop.button(self.say("race.stop"), self.id))


class Races:
    """Those that are running, by channel."""

    def __init__(self) -> None:
        self.by_channel: dict[int, Race] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, interaction: Interaction, race: Race) -> None:
        say, plan, channel_id = race.say, race.plan, race.channel.id
        if running := self.by_channel.get(channel_id):
            return await send(interaction, say("race.running"), running.stop_button(), private=True)
        self.by_channel[channel_id] = race
        try:
            async with race.bot.db.transaction() as tx:
                race.id = await races.start(tx, race.server_id, channel_id, say.language)
            opening = say("race.opening", rounds=plan.rounds, seconds=plan.seconds)
            await send(interaction, opening, race.stop_button())
        except BaseException:
            del self.by_channel[channel_id]
            raise
        task = asyncio.create_task(race.run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: self.by_channel.pop(channel_id))
        return None

    async def end_abandoned(self, bot: Shinpan) -> None:
        """Those that the last process left running."""
        for race in await races.running(bot.db):
            if race.channel_id not in self.by_channel:
                channel = bot.get_partial_messageable(race.channel_id)
                await end(bot, race.id, channel, Phrasebook(race.language), "restarted")

    async def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


RACES = Races()


async def _post(channel: discord.PartialMessageable, *parts: Part) -> discord.Message:
    view, files = layout(parts)
    return await channel.send(view=view, files=files)


async def end(
    bot: Shinpan, race_id: int, channel: discord.PartialMessageable, say: Phrasebook, how: str
) -> None:
    async with bot.db.transaction() as tx:
        await races.end(tx, race_id)
    podium = boards.lines((await races.standings(bot.db, race_id))[:SHOWN_AT_THE_END], say)
    try:
        await _post(channel, say(f"race.end.{how}"), podium or say("race.no_scores"))
    except discord.HTTPException as error:
        log.warning("Race %s has ended without its podium: %s", race_id, error)


@action("race.answer")
@in_turn
async def _answer(interaction: Interaction, puzzle_id: str, seconds: str, choice: str) -> list[Part]:
    """Discord's own clock times the answer, so a busy bot costs nobody their bonus."""
    assert interaction.message
    taken = (interaction.created_at - interaction.message.created_at).total_seconds()
    worth = WORTH * (1 + SPEED_BONUS * min(max(1 - taken / int(seconds), 0), 1))
    async with interaction.client.db.transaction() as tx:
        stored, given, first = await record(tx, interaction, int(puzzle_id), int(choice), worth)
    if first and (race := RACES.by_channel.get(interaction.message.channel.id)):
        race.players.add(interaction.user.id)
    say = (await interaction.client.context(interaction)).say
    chosen = (await cards.card(stored.content, say)).labels[given.choice]
    return [say("race.noted" if first else "race.already", chosen=chosen)]


@action("race.stop")
async def _stop(interaction: Interaction, race_id: str) -> None:
    race = RACES.by_channel.get(interaction.channel_id or 0)
    if not race or race.id != int(race_id):
        raise Refusal("race.over")
    if interaction.user.id != race.starter_id and not await is_manager(interaction):
        raise Refusal("race.not_yours")
    race.stopped = True
    await send(
        interaction, (await interaction.client.context(interaction)).say("race.stopping"), private=True
    )
