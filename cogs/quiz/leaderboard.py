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
    db: Reader, context: Context, user_id: int, span: Span, season: int = CURRENT, page: int = 0
) -> list[Part]:
    say, server_id = context.say, in_server(context)
    current = await scores.season(db, server_id)
    if season > current:
        raise Refusal("board.no_such_season", season=current)
    board = span.board(server_id, season or current, await clock.local_day(db, server_id, utcnow()))
    players = await scores.size(db, board)
    shown = Page(page, PAGE, players)
    standings = await scores.standings(db, board, PAGE, shown.start)
    own = await scores.standing_of(db, board, user_id)
    asker = (
        say("board.own", place=own.place, players=players, points=own.points) if own else say("board.absent")
    )
    styles = dict.fromkeys(Span, ButtonStyle.secondary) | {span: ButtonStyle.primary}
    spans = (turn.button(say(f"board.span.{it}"), it, CURRENT, 0, "span", style=styles[it]) for it in Span)
    paging = shown.buttons(
        say, lambda label, to: turn.button(label, span, season, to, "page"), ("board.previous", "board.next")
    )
    return [
        say(f"board.title.{span}", season=board.season),
        f"{boards.lines(standings, say)}\n{asker}" if standings else say("board.empty"),
        ui.ActionRow(*spans),
        *button_rows(paging),
    ]


@app_commands.command()
@app_commands.guild_only()
@app_commands.choices(period=choices("board.span", Span))
async def leaderboard(
    interaction: Interaction, period: str = Span.WEEK.value, season: app_commands.Range[int, 1] | None = None
) -> None:
    context = await interaction.client.context(interaction)
    span = Span.SEASON if season else Span(period)
    parts = await board_page(interaction.client.db, context, interaction.user.id, span, season or CURRENT)
    await send(interaction, *parts, private=not context.public)


@action("board.page")
async def turn(interaction: Interaction, span: str, season: str, page: str, _unique: str) -> None:
    """The last argument only keeps two buttons of one message from having the same id."""
    db, context = interaction.client.db, await interaction.client.context(interaction)
    parts = await board_page(db, context, interaction.user.id, Span(span), int(season), int(page))
    await update(interaction, *parts)


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(leaderboard)
