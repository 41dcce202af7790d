"""A live race: timed rounds in a channel, each answered in private and then revealed."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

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
from bot.quiz import boards, wording
from bot.quiz.answering import record, require_puzzle
from bot.quiz.dealing import puzzle_of
from bot.quiz.race_plan import Plan, worth
from bot.storage import puzzles, races, scores
from bot.text.phrasebook import Phrasebook
from cogs.quiz import cards, race_results
from cogs.quiz.crowd import crowd_at, in_turn

LEAD_IN = timedelta(seconds=5)
BREAK = timedelta(seconds=12)  # to read the explanation
MOST_EMPTY_ROUNDS = 3
FEWEST_PLAYERS = 2
SHOWN_BETWEEN_ROUNDS, SHOWN_AT_THE_END = 3, 10

log = logging.getLogger(__name__)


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
    asked: list[str] = field(default_factory=list)
    players: list[Interaction] = field(default_factory=list)  # the first clicks of this round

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
            await self._wait(BREAK if position > 1 else LEAD_IN)
            if not self.stopped:
                await self._play_round(position)
            empty = 0 if self.players else empty + 1
            if self.stopped or empty == MOST_EMPTY_ROUNDS:
                return "stopped" if self.stopped else "deserted"
        return "finished"

    async def _play_round(self, position: int) -> None:
        """It stays open for as long as its timer says, since anybody may still be reading."""
        say, draft = self.say, await self.plan.deal(self.bot.db, self.server_id, position, self.asked)
        self.asked.append(draft.kind)
        async with self.bot.db.transaction() as tx:
            puzzle_id = await puzzles.add(tx, draft, position, server_id=self.server_id, race_id=self.id)
        card = await cards.card(draft.content, say)
        posed = card.under(say("race.round", position=position, of=self.plan.rounds))
        self.players, seconds = [], timedelta(seconds=self.plan.seconds)
        clock = say("race.clock", when=format_dt(utcnow() + seconds, "R"))
        message = await _post(
            self.channel, *posed, *card.choices(_answer, puzzle_id, self.plan.seconds), clock
        )

        await self._wait(seconds)
        if not self.stopped:
            await self._score_round(puzzle_id)
        right = puzzle_of(draft.content).right
        view, files = layout([*posed, *card.closed_choices(right, discord.ButtonStyle.success)])
        with suppress(discord.HTTPException):  # A moderator may have deleted it.
            await message.edit(view=view, attachments=files)
        if not self.stopped:
            await self._reveal(puzzle_id, card.said[right])

    async def _score_round(self, puzzle_id: int) -> None:
        """It takes its turn behind the clicks that came in time."""
        await crowd_at(self.bot).catch_up()
        async with self.bot.db.transaction() as tx:
            await races.finish_round(tx, self.id)
            _, answered = await puzzles.tally(tx, puzzle_id)
            if answered >= FEWEST_PLAYERS:
                await scores.count(tx, self.server_id, puzzle_id)

    async def _reveal(self, puzzle_id: int, solution: str) -> None:
        db, say = self.bot.db, self.say
        stored, (right, answered) = await require_puzzle(db, puzzle_id), await puzzles.tally(db, puzzle_id)
        unranked = say("race.unranked") if 0 < answered < FEWEST_PLAYERS else ""
        parts: list[Part] = [
            say("race.reveal", position=stored.position, solution=solution),
            await cards.reason(stored.content, say, wording.tally(right, answered, say), unranked),
            ui.ActionRow(race_results.button(say, self.id, puzzle_id), *cards.ruling_buttons(stored, say)),
        ]
        standings = await races.standings(db, self.id)
        if stored.position < self.plan.rounds:
            leaders = [it for it in standings[:SHOWN_BETWEEN_ROUNDS] if it.points]
            upcoming = say("race.next", when=format_dt(utcnow() + BREAK, "R"))
            parts += [ui.Separator(), boards.lines(leaders, say), upcoming, self.stop_button()]
        await _post(self.channel, *parts)
        await race_results.tell(self.players, stored, standings)

    async def _wait(self, time: timedelta) -> None:
        """Or less long, if the race is stopped."""
        until = utcnow() + time

        @tasks.loop(seconds=0.5)
        async def watch() -> None:
            if self.stopped or utcnow() >= until:
                watch.stop()

        await watch.start()

    def stop_button(self) -> Part:
        return ui.ActionRow(_stop.button(self.say("race.stop"), self.id))


RUNNING: dict[int, Race] = {}  # by channel


async def _post(channel: discord.PartialMessageable, *parts: Part) -> discord.Message:
    view, files = layout(parts)
    return await channel.send(view=view, files=files)


async def end(
    bot: Shinpan, race_id: int, channel: discord.PartialMessageable, say: Phrasebook, how: str
) -> None:
    async with bot.db.transaction() as tx:
        await races.end(tx, race_id)
    standings = await races.standings(bot.db, race_id)
    podium = boards.lines([it for it in standings[:SHOWN_AT_THE_END] if it.points], say)
    own = ui.ActionRow[ui.LayoutView](race_results.button(say, race_id)) if standings else ""
    try:
        await _post(channel, say(f"race.end.{how}"), podium or say("race.no_scores"), own)
    except discord.HTTPException as error:
        log.warning("Race %s has ended without its podium: %s", race_id, error)


@action("race.answer")
@in_turn
async def _answer(interaction: Interaction, puzzle_id: str, seconds: str, choice: str) -> list[Part]:
    """Discord's own clock times the answer, so a busy bot costs nobody their bonus."""
    assert interaction.message
    taken = (interaction.created_at - interaction.message.created_at).total_seconds()
    click = cards.click_of(interaction, puzzle_id, choice)
    async with interaction.client.db.transaction() as tx:
        stored, given, first = await record(tx, click, worth(taken, int(seconds)))
    if (
        first
        and (race := RUNNING.get(interaction.message.channel.id))
        and len(race.players) < race_results.MOST_TOLD
    ):
        race.players.append(interaction)
    say = (await interaction.client.context(interaction)).say
    chosen = (await cards.card(stored.content, say)).said[given.choice]
    return [say("race.noted" if first else "race.already", chosen=chosen)]


@action("race.stop")
async def _stop(interaction: Interaction, race_id: str) -> None:
    race = RUNNING.get(interaction.channel_id or 0)
    if not race or race.id != int(race_id):
        raise Refusal("race.over")
    if interaction.user.id != race.starter_id and not await is_manager(interaction):
        raise Refusal("race.not_yours")
    race.stopped = True
    await send(
        interaction, (await interaction.client.context(interaction)).say("race.stopping"), private=True
    )
