"""/stats: the asker's streaks, points, and accuracy by topic."""

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, Picture, send
from bot.pictures.chart import accuracy_chart
from bot.puzzles import name_of
from bot.service.worker import compute
from bot.storage import puzzles, ratings, scores
from bot.storage.database import Reader
from bot.text.phrasebook import Phrasebook
from cogs.quiz.daily import streaks


async def _in_this_server(db: Reader, server_id: int, user_id: int, say: Phrasebook) -> str:
    played = await streaks(db, server_id, user_id)
    lines = [say("stats.streaks", current=played.current, best=played.best, days=played.days)]
    if standing := await scores.standing_of(db, scores.Board(server_id), user_id):
        lines.append(say("stats.standing", points=standing.points, place=standing.place))
    return "\n".join(lines)


async def _by_topic(db: Reader, user_id: int, say: Phrasebook) -> list[Part]:
    by_topic, rating = await puzzles.accuracy(db, user_id), await ratings.load(db, user_id)
    if not any(answered for _, answered in by_topic.values()):
        return [say("stats.nothing")]
    lines = "\n".join(
        f"{at}. "
        + say("stats.topic", topic=name_of(it, say), right=right, answered=answered, rating=str(rating[it]))
        for at, (it, (right, answered)) in enumerate(by_topic.items(), 1)
    )
    chart = await compute(accuracy_chart, list(by_topic.values()))
    return [f"{say('stats.topics')}\n{lines}", Picture(chart, lines)]


@app_commands.command()
async def stats(interaction: Interaction) -> None:
    db, user_id, context = (
        interaction.client.db,
        interaction.user.id,
        await interaction.client.context(interaction),
    )
    here = await _in_this_server(db, context.server_id, user_id, context.say) if context.server_id else ""
    await send(
        interaction,
        context.say("stats.title"),
        here,
        *await _by_topic(db, user_id, context.say),
        private=True,
    )


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(stats)
