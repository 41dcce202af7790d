"""The races that are running."""

import asyncio

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import send
from bot.storage import races
from bot.text.phrasebook import Phrasebook
from cogs.quiz.race import RUNNING, Race, end


class Races:
    """Starts them, and ends those that the process cannot finish."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, interaction: Interaction, race: Race) -> None:
        say, plan, channel_id = race.say, race.plan, race.channel.id
        if running := RUNNING.get(channel_id):
            return await send(interaction, say("race.running"), running.stop_button(), private=True)
        RUNNING[channel_id] = race
        try:
            async with race.bot.db.transaction() as tx:
                race.id = await races.start(tx, race.server_id, channel_id, say.language)
            opening = say("race.opening", rounds=plan.rounds, seconds=plan.seconds)
            await send(interaction, opening, race.stop_button())
        except BaseException:
            del RUNNING[channel_id]
            raise
        task = asyncio.create_task(race.run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: RUNNING.pop(channel_id))
        return None

    async def end_abandoned(self, bot: Shinpan) -> None:
        """Those that the last process left running."""
        for race in await races.running(bot.db):
            if race.channel_id not in RUNNING:
                channel = bot.get_partial_messageable(race.channel_id)
                await end(bot, race.id, channel, Phrasebook(race.language), "restarted")

    async def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


RACES = Races()
