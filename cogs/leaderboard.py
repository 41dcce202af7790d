"""/leaderboard: the server's best players of the week, the month, the season and all time."""

from discord import ButtonStyle, app_commands, ui
from discord.utils import utcnow

from bot.client import Shinpan
from bot.context import Context, Interaction
from bot.quiz import boards, clock
from bot.quiz.boards import Span
from bot.quiz.daily import in_server
from bot.storage import scores
from bot.storage.database import Reader
from bot.ui.actions import action
from bot.ui.messages import Part, send, update
from bot.ui.serving import Refusal
from bot.ui.tree import choices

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
    last_page = max(players - 1, 0) // PAGE
    page = min(page, last_page)
    standings = await scores.standings(db, board, PAGE, page * PAGE)
    own = await scores.standing_of(db, board, user_id)
    asker = (
        say("board.own", place=own.place, players=players, points=own.points) if own else say("board.absent")
    )
    styles = dict.fromkeys(Span, ButtonStyle.secondary) | {span: ButtonStyle.primary}
    spans = (turn.button(say(f"board.span.{it}"), it, CURRENT, 0, "span", style=styles[it]) for it in Span)
    paging = ui.ActionRow[ui.LayoutView](
        turn.button(say("board.previous"), span, season, max(page - 1, 0), "back", disabled=not page),
        turn.button(say("board.next"), span, season, page + 1, "on", disabled=page == last_page),
    )
    return [
        say(f"board.title.{span}", season=board.season),
        f"{boards.lines(standings, say)}\n{asker}" if standings else say("board.empty"),
        ui.ActionRow(*spans),
        paging if last_page else "",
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
