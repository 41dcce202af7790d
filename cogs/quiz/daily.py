"""Playing the daily challenge, in private."""

from discord import ButtonStyle, ui
from discord.utils import format_dt, utcnow

from bot.discord.actions import action
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, send
from bot.discord.requests import Refusal
from bot.quiz import clock
from bot.quiz.answering import record, require_try
from bot.quiz.challenge import all_puzzles, streaks
from bot.storage import dailies, puzzles, scores
from bot.storage.dailies import Daily
from bot.storage.database import Database, Reader
from bot.storage.puzzles import Given, Stored
from bot.text.phrasebook import Phrasebook, code
from cogs.quiz import cards
from cogs.quiz.crowd import in_turn


def in_server(context: Context) -> int:
    if not context.server_id:
        raise Refusal("quiz.servers_only")
    return context.server_id


async def when_next(db: Reader, server_id: int, say: Phrasebook) -> str:
    schedule = await dailies.schedule(db, server_id)
    if not schedule or schedule.stopped:
        return say("daily.stopped" if schedule else "daily.not_set_up")
    now, last = utcnow(), await dailies.latest(db, server_id)
    moment = clock.moment(schedule, clock.next_day(schedule, last, now))
    if moment <= now or (last and last.sending_since):
        return say("daily.on_its_way")
    return say("daily.next", when=format_dt(moment, "R"))


@in_turn
async def open_daily(interaction: Interaction, clicked: str = "") -> list[Part]:
    """The first puzzle that the user has not answered, or their result. An old post opens the latest."""
    db, context = interaction.client.db, await interaction.client.context(interaction)
    server_id = in_server(context)
    daily = await dailies.latest(db, server_id)
    if not daily or (daily.sending_since and clicked != str(daily.number)):
        return [await when_next(db, server_id, context.say)]
    if daily.sending_since:  # The click shows that the post is out.
        async with db.transaction() as tx:
            await dailies.mark_posted(tx, server_id, daily.number)
    await require_try(db, server_id, daily.number, interaction.user.id)
    return await _next_step(db, daily, interaction.user.id, context)


play = action("daily.play")(open_daily)


async def _next_step(db: Database, daily: Daily, user_id: int, context: Context) -> list[Part]:
    say, todays = context.say, await all_puzzles(db, daily)
    given = await puzzles.answers_of(db, user_id, *(stored.id for stored in todays))
    for stored in todays:
        if stored.id not in given:
            card = await cards.card(stored.content, say)
            heading = say("daily.puzzle", number=daily.number, position=stored.position, of=len(todays))
            return [*card.under(heading), *card.choices(_answer, stored.id)]
    again = (_review.button(say("daily.review", position=it.position), it.id) for it in todays)
    share = _share.button(say("daily.share"), daily.number, style=ButtonStyle.primary)
    return [
        await _result(db, daily.server_id, daily.number, user_id, say),
        f"-# {await when_next(db, daily.server_id, say)}",
        ui.ActionRow(*again),
        ui.ActionRow(share) if context.public else "",
    ]


async def _result(db: Reader, server_id: int, number: int, user_id: int, say: Phrasebook) -> str:
    ids = [stored.id for stored in await puzzles.of_daily(db, server_id, number)]
    given = await puzzles.answers_of(db, user_id, *ids)
    if len(given) < len(ids):
        raise Refusal("app.outdated")
    return say(
        "daily.result",
        number=number,
        squares="".join("🟩" if given[puzzle_id].correct else "🟥" for puzzle_id in ids),
        points=sum(answer.points for answer in given.values()),
        streak=say("daily.streak", count=(await streaks(db, server_id, user_id)).current),
    )


async def _verdict(
    interaction: Interaction, stored: Stored, given: Given, recall: bool = False
) -> list[Part]:
    say = (await interaction.client.context(interaction)).say
    gain = say("quiz.points", points=given.points) if given.points else ""
    onward = play.button(say("daily.continue"), stored.daily, style=ButtonStyle.success)
    return await cards.verdict(stored, given, say, gain, onward, recall=recall)


@action("daily.answer")
@in_turn
async def _answer(interaction: Interaction, puzzle_id: str, choice: str) -> list[Part]:
    async with interaction.client.db.transaction() as tx:
        stored, given, first = await record(tx, cards.click_of(interaction, puzzle_id, choice), worth=1)
        if first and stored.server_id:
            await scores.count(tx, stored.server_id, stored.id, interaction.user.id)
    return await _verdict(interaction, stored, given)


@action("daily.review")
@in_turn
async def _review(interaction: Interaction, puzzle_id: str) -> list[Part]:
    db = interaction.client.db
    stored = await puzzles.load(db, int(puzzle_id))
    given = await puzzles.answers_of(db, interaction.user.id, int(puzzle_id))
    if not stored or not given:
        raise Refusal("app.outdated")
    return await _verdict(interaction, stored, given[stored.id], recall=True)


@action("daily.share")
async def _share(interaction: Interaction, number: str) -> None:
    context, user = await interaction.client.context(interaction), interaction.user
    db, server_id = interaction.client.db, in_server(context)
    result = await _result(db, server_id, int(number), user.id, context.say)
    async with db.transaction() as tx:
        if not await scores.note_shared(tx, server_id, user.id, int(number)):
            raise Refusal("daily.shared")
    try:
        await send(interaction, f"{result}\n-# {code(user.display_name)}", private=not context.public)
    except Exception:
        async with db.transaction() as tx:
            await scores.note_unshared(tx, server_id, user.id)
        raise
