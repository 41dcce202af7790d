"""A racer's own result, in private."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import aiohttp
import discord
from discord import ui

from bot.discord.actions import action
from bot.discord.context import Interaction
from bot.discord.messages import Part, edit
from bot.quiz.dealing import puzzle_of
from bot.storage import puzzles, races
from bot.storage.puzzles import Stored
from bot.storage.scores import Standing
from bot.text.phrasebook import Phrasebook
from cogs.quiz import cards
from cogs.quiz.crowd import in_turn

MOST_TOLD = 40  # The others press the button, so that a crowd holds up no round.
TOLD_AT_ONCE = 8
WHOLE_RACE = 0


def button(say: Phrasebook, race_id: int, puzzle_id: int = WHOLE_RACE) -> ui.Button[Any]:
    return _asked.button(say("race.mine"), race_id, puzzle_id)


async def _result(interaction: Interaction, stored: Stored | None, standings: list[Standing]) -> list[Part]:
    say, user_id, lines = (await interaction.client.context(interaction)).say, interaction.user.id, []
    if stored and (answers := await puzzles.answers_of(interaction.client.db, user_id, stored.id)):
        given, said = answers[stored.id], (await cards.card(stored.content, say)).said
        right = said[puzzle_of(stored.content).right]
        lines.append(
            say("quiz.right" if given.correct else "quiz.wrong", chosen=said[given.choice], right=right)
        )
        lines += [say("quiz.points", points=given.points)] if given.points else []
    elif stored:
        lines.append(say("race.sat_out"))
    if own := next((it for it in standings if it.user_id == user_id), None):
        lines.append(say("race.own", players=len(standings), **asdict(own)))
    return ["\n".join(lines) or say("race.not_in")]


async def tell(clicks: list[Interaction], stored: Stored, standings: list[Standing]) -> None:
    """Turns the note that each player got for their answer into their result."""

    async def work(queue: Iterator[Interaction]) -> None:
        for click in queue:
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError):  # The button remains.
                await edit(click, *await _result(click, stored, standings))

    queue = iter(clicks)
    await asyncio.gather(*(work(queue) for _ in range(TOLD_AT_ONCE)))


@action("race.result")
@in_turn
async def _asked(interaction: Interaction, race_id: str, puzzle_id: str) -> list[Part]:
    db = interaction.client.db
    stored = await puzzles.load(db, int(puzzle_id))
    return await _result(interaction, stored, await races.standings(db, int(race_id)))
