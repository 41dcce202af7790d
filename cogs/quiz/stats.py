"""/stats: the asker's streaks, points, and accuracy by topic."""

from discord import app_commands

from bot.discord.client import Shinpan
from bot.discord.context import Interaction
from bot.discord.messages import Part, send
from bot.quiz.challenge import streaks
from bot.quiz.dealing import SUBJECTS
from bot.quiz.wording import subject_name
from bot.storage import puzzles, ratings, scores
from bot.storage.database import Reader
from bot.storage.puzzles import OWN
from bot.text.phrasebook import Phrasebook
from rules.puzzles import Topic

BAR = 10  # squares


async def _in_this_server(db: Reader, server_id: int, user_id: int, say: Phrasebook) -> str:
    played = await streaks(db, server_id, user_id)
    lines = [say("stats.streaks", current=played.current, best=played.best, days=played.days)]
    if standing := await scores.standing_of(db, scores.Board(server_id), user_id):
        lines.append(say("stats.standing", points=standing.points, place=standing.place))
    return "\n".join(lines)


def _bar(right: int, answered: int) -> str:
    filled = round(BAR * right / answered)
    return f"{'🟩' * filled}{'⬛' * (BAR - filled)} {right / answered:.0%}"


async def _by_topic(db: Reader, user_id: int, say: Phrasebook) -> list[Part]:
    by_kind, rating = await puzzles.accuracy(db, user_id), await ratings.load(db, user_id)
    lines = []
    for subject in SUBJECTS:
        topic = None if subject == OWN else Topic(subject)
        if met := [by_kind[kind] for kind in (topic.kinds if topic else [OWN]) if kind in by_kind]:
            right, answered = map(sum, zip(*met, strict=True))
            label = say("stats.topic", topic=subject_name(subject, say), right=right, answered=answered)
            if topic and rating[topic] != ratings.FIRST_RATING:  # only practice moves it
                label += say("stats.rating", rating=str(rating[topic]))
            lines += [label, _bar(right, answered)]
    return ["\n".join([say("stats.topics"), *lines]) if lines else say("stats.nothing")]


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
