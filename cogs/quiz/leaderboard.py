"""/leaderboard: the server's best players of the week, the month, the season and all time."""

from discord import ButtonStyle, app_commands, ui
from discord.utils import utcnow

from bot.discord.actions import action
from bot.discord.client import Shinpan
from bot.discord.context import Context, Interaction
from bot.discord.messages import Part, button_rows, send, update
from bot.discord.pager import Page
from bot.discord.requests import Refusal
from bot.discord.tree import choices
from bot.quiz import boards, clock
from bot.quiz.boards import Span
from bot.storage import scores
from bot.storage.database import Reader
from cogs.quiz.daily import in_server

PAGE = 10
CURRENT = 0


async def board_page(
    db: Reader, context: Context, user_id: int | None, span: Span, season: int = CURRENT, page: int = 0
) -> list[Part]:
    """Without a `user_id` it is for everybody to read, and says nothing of "you"."""
    say, server_id = context.say, in_server(context)
    current = await scores.season(db, server_id)
    if season > current:
        raise Refusal("board.no_such_season", season=current)
    shown_season = (season if span is Span.SEASON else CURRENT) or current
    board = span.board(server_id, shown_season, await clock.local_day(db, server_id, utcnow()))
    players = await scores.size(db, board)
    shown = Page(page, PAGE, players)
    standings = await scores.standings(db, board, PAGE, shown.start)
    styles = dict.fromkeys(Span, ButtonStyle.secondary) | {span: ButtonStyle.primary}
    labels = {it: say(f"board.span.{it}") for it in Span}
    more = shown.buttons(
        say, lambda label, to: turn.button(label, span, season, to, "page"), ("board.previous", "board.next")
    )
    if season not in (CURRENT, current):
        labels[Span.SEASON] = say("board.season", season=season)
        more.append(turn.button(say("board.season", season=current), Span.SEASON, CURRENT, 0, "now"))
    lines = [boards.lines(standings, say) or say("board.empty")]
    if standings and user_id:
        own = await scores.standing_of(db, board, user_id)
        place = own and say("board.own", place=own.place, players=players, points=own.points)
        lines.append(place or say("board.absent"))
    elif standings:
        more.append(turn.button(say("board.mine"), span, season, page, "own"))
    return [
        say(f"board.title.{span}", season=board.season),
        "\n".join(lines),
        ui.ActionRow(*(turn.button(labels[it], it, season, 0, "span", style=styles[it]) for it in Span)),
        *button_rows(more),
    ]


@app_commands.command()
@app_commands.guild_only()
@app_commands.choices(period=choices("board.span", Span))
async def leaderboard(
    interaction: Interaction, period: str = Span.WEEK.value, season: app_commands.Range[int, 1] | None = None
) -> None:
    context = await interaction.client.context(interaction)
    span = Span.SEASON if season else Span(period)
    reader = None if context.public else interaction.user.id
    parts = await board_page(interaction.client.db, context, reader, span, season or CURRENT)
    await send(interaction, *parts, private=not context.public)


@action("board.page")
async def turn(interaction: Interaction, span: str, season: str, page: str, _unique: str) -> None:
    """The last argument only keeps two buttons of one message from having the same id."""
    db, context = interaction.client.db, await interaction.client.context(interaction)
    parts = await board_page(db, context, interaction.user.id, Span(span), int(season), int(page))
    await update(interaction, *parts)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(leaderboard)
